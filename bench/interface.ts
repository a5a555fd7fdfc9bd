import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {scratchFolder} from '../test/support/scratch';
import {cleanEnv, cli, RealTerminal} from '../test/support/terminal';
import {expert, lap, startGame, startMidGame, timeInput} from './frames';
import {residentMegabytes, startNode, stop, timeToStart} from './pty';
import {ms, race, report, times} from './report';

async function startUp(): Promise<void> {
	const [node, screen, answered, line] = await race(21, [
		() => timeToStart(['-e', '0']),
		() => timeToStart([cli], 'quit'),
		() => timeToStart([cli], 'quit', undefined, {background: 'rgb:ffff/ffff/ffff'}),
		() => timeToStart([cli, '--plain'], 'load: '),
	]);
	const against = (time: number): string => `${times(time / node)} (${ms(time)}; node -e 0 ${ms(node)})`;
	report('start to first frame', against(screen), '<= 5 x', screen <= 5 * node);
	report('the same where the terminal tells its background', against(answered), '<= 5 x', answered <= 5 * node);
	report('start to first answer in line mode', against(line), '<= 3 x', line <= 3 * node);
}

const npm = (folder: string, ...args: string[]): string =>
	execFileSync('npm', [...args, '--silent'], {cwd: folder, encoding: 'utf8'}).trim();

/** Another patch of the same major version starts as fast, and V8 takes no compiled code from one to the other. */
const otherNodeVersion = '20.19.5';

async function installedStart(): Promise<void> {
	const folder = scratchFolder();
	const tarball = npm('.', 'pack', '--ignore-scripts', '--pack-destination', folder);
	npm(folder, 'install', '--prefix', '.', `./${tarball}`, `node@${otherNodeVersion}`);
	const installed = join(folder, 'node_modules/terminal-minesweeper/dist/cli.js');
	const otherNode = join(folder, 'node_modules/node/bin/node');
	const startOn = (node: string, cache: string): Promise<number> =>
		timeToStart([installed], 'quit', cleanEnv({XDG_CACHE_HOME: cache}), {node});
	const startTwiceOn = async (node: string): Promise<number> => {
		const cache = scratchFolder();
		await startOn(node, cache);
		return startOn(node, cache);
	};
	const [builder, other, first] = await race(15, [
		() => startTwiceOn(process.execPath),
		() => startTwiceOn(otherNode),
		() => startOn(process.execPath, scratchFolder()),
	]);
	const figures = `${times(other / builder)} (${ms(other)} against ${ms(builder)}; a first start ${times(first / builder)})`;
	report(`second start of the tarball on Node ${otherNodeVersion}`, figures, '<= 1.15 x', other <= 1.15 * builder);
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
		for (const key of lap(29, 15) + 's'.repeat(12)) await timeInput(pty, key);
		sizes.push(residentMegabytes(pty));
	}
	const [base, size] = [residentMegabytes(node), sizes[49] ?? Number.NaN];
	const figures = `${times(size / base)} (${size.toFixed(0)} MB; idle Node ${base.toFixed(0)} MB)`;
	report('resident memory after 5,000 moves', figures, '<= 3 x', size <= 3 * base);
	// Memory rises and falls with the garbage collector, so growth shows only in the peaks.
	const [early, late] = [Math.max(...sizes.slice(0, 150)), Math.max(...sizes.slice(150))];
	const peaks = `${early.toFixed(0)} MB, then ${late.toFixed(0)} MB`;
	report('its peak in 15,000 moves and in the next 15,000', peaks, 'not growing', late <= early * 1.03);
	await Promise.all([stop(node), stop(pty)]);
}

export const interfaceBenchmarks = {start: startUp, installed: installedStart, burst, idle, memory};
