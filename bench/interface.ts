import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import type {IPty} from '@lydell/node-pty';
import {seededRandom} from '../source/engine/random';
import {cli, RealTerminal} from '../test/support/terminal';
import {outputOf, residentMegabytes, startNode, stop, timeToStart} from './pty';
import {median, ms, quantile, race, report, times} from './report';

const expert = ['--preset', 'expert', '--seed', 'bench'];
const largest = ['--size', '255x255', '--seed', 'bench'];

async function startGame(flags: string[]): Promise<IPty> {
	const pty = startNode([cli, ...flags]);
	await outputOf(pty, 'quit');
	return pty;
}

/** Opens most of the board, since a frame full of coloured numbers is the costly one. */
async function startMidGame(flags: string[]): Promise<IPty> {
	const printed = execFileSync(process.execPath, [cli, ...flags], {input: 'save\n', encoding: 'utf8'});
	const [size, mines] = /Save code: (.*)/.exec(printed)?.[1].split(' ') ?? [];
	const random = seededRandom('bench');
	const open = mines.replace(/./g, digit => (~Number.parseInt(digit, 16) & (random(16) | random(16))).toString(16));
	const pty = await startGame(['load', size, mines, `0${open.slice(1)}`]);
	await timeKey(pty, 's');
	return pty;
}

async function timeKey(pty: IPty, key: string): Promise<{time: number; output: string}> {
	const answer = outputOf(pty);
	const start = performance.now();
	pty.write(key);
	const output = await answer;
	return {time: performance.now() - start, output};
}

/** Round and round a rectangle, so that every key moves the cursor. */
const lap = (width: number, height: number): string =>
	'l'.repeat(width) + 'j'.repeat(height) + 'h'.repeat(width) + 'k'.repeat(height);

async function timeKeys(pty: IPty, keys: string): Promise<{times: number[]; outputs: string[]}> {
	const results = [];
	for (const key of keys) {
		results.push(await timeKey(pty, key));
		// The rest of a long frame must not pass for the next key's answer.
		await sleep(2);
	}
	return {times: results.map(({time}) => time), outputs: results.map(({output}) => output)};
}

async function startUp(): Promise<void> {
	const [node, screen, line] = await race(21, [
		() => timeToStart(['-e', '0']),
		() => timeToStart([cli], 'quit'),
		() => timeToStart([cli, '--plain'], 'load: '),
	]);
	const against = (time: number): string => `${times(time / node)} (${ms(time)}; node -e 0 ${ms(node)})`;
	report('start to first frame', against(screen), '<= 6 x', screen <= 6 * node);
	report('start to first answer in line mode', against(line), '<= 2.5 x', line <= 2.5 * node);
}

async function keyToFrame(): Promise<void> {
	const [small, large] = [await startMidGame(expert), await startMidGame(largest)];
	const moves = await timeKeys(small, lap(29, 15).repeat(6));
	const scrolls = await timeKeys(large, lap(80, 52).repeat(2));
	const [time, largeTime] = [median(moves.times), median(scrolls.times)];
	report(
		'key to frame, expert',
		`${ms(time)} (99th percentile ${ms(quantile(moves.times, 0.99))})`,
		'<= 8 ms',
		time <= 8,
	);
	report('the same on 255x255, mostly scrolling', times(largeTime / time), '<= 1.5 x', largeTime <= 1.5 * time);
	const bytes = moves.outputs.map(output => Buffer.byteLength(output));
	const clears = moves.outputs.filter(output => /\x1B\[\d?J/.test(output)).length;
	const most = Math.max(...bytes);
	report(
		'bytes for a cursor move',
		`median ${median(bytes)}, most ${most}, ${clears} clears`,
		'<= 600',
		most <= 600 && !clears,
	);

	const [unsaved, saved] = [await timeKeys(large, 'lh'.repeat(250)), await timeKeys(large, 's'.repeat(500))];
	const ratio = median(saved.times) / median(unsaved.times);
	report('on 255x255, a seal with its autosave against a cursor move', times(ratio), '<= 1.5 x', ratio <= 1.5);
	await Promise.all([stop(small), stop(large)]);
}

async function burst(): Promise<void> {
	const terminal = new RealTerminal(expert);
	await terminal.shows('quit');
	let frames = 0;
	terminal.pty.onData(() => frames++);
	// 100 seals on 100 cells, so one lost key would show in the count.
	terminal.type(`${'sl'.repeat(24)}sj${'sh'.repeat(24)}sj`.repeat(2));
	await terminal.shows('-1 mines left');
	report('200 keys in one burst', `all counted, in ${frames} writes`, '<= 10 frames', frames <= 10);
	await stop(terminal.pty);
}

async function idle(): Promise<void> {
	const pty = await startGame(expert);
	const status = `/proc/${pty.pid}/status`;
	const wakeUps = (): number =>
		existsSync(status) ? Number(/^voluntary\D+(\d+)/m.exec(readFileSync(status, 'utf8'))?.[1]) : Number.NaN;
	// V8 tidies its heap for a while after a start.
	await sleep(10_000);
	let bytes = 0;
	pty.onData(data => {
		bytes += data.length;
	});
	const before = wakeUps();
	await sleep(5000);
	const woken = wakeUps() - before;
	report('idle for 5 s with the clock stopped', `${bytes} bytes, ${woken} wake-ups`, 'none', bytes === 0 && !woken);
	await stop(pty);
}

async function memory(): Promise<void> {
	const [node, pty] = [startNode(['-e', 'setInterval(() => {}, 1e6)']), await startMidGame(expert)];
	// One sample for each 100 moves.
	const sizes: number[] = [];
	while (sizes.length < 300) {
		for (const key of lap(29, 15) + 's'.repeat(12)) await timeKey(pty, key);
		sizes.push(residentMegabytes(pty));
	}
	const [base, size] = [residentMegabytes(node), sizes[49]];
	const figures = `${times(size / base)} (${size.toFixed(0)} MB; idle Node ${base.toFixed(0)} MB)`;
	report('resident memory after 5,000 moves', figures, '<= 3 x', size <= 3 * base);
	// Memory rises and falls with the garbage collector, so growth shows only in the peaks.
	const [early, late] = [Math.max(...sizes.slice(0, 150)), Math.max(...sizes.slice(150))];
	const peaks = `${early.toFixed(0)} MB, then ${late.toFixed(0)} MB`;
	report('its peak in 15,000 moves and in the next 15,000', peaks, 'not growing', late <= early * 1.03);
	await Promise.all([stop(node), stop(pty)]);
}

export const interfaceBenchmarks = {start: startUp, keys: keyToFrame, burst, idle, memory};
