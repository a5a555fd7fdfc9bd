import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import type {IPty} from '@lydell/node-pty';
import {type Game, statusOf} from '../source/engine/game';
import {cellsWhere, columnOf, type Grid, rowOf, sizeName} from '../source/engine/grid';
import {presets} from '../source/engine/kind';
import {uncover} from '../source/engine/play';
import {seededRandom} from '../source/engine/random';
import {andThen} from '../source/engine/result';
import {decodeGame, encodeGame} from '../source/formats/boards/save-code';
import {encodeChallenge} from '../source/formats/challenge';
import {defaultSettings} from '../source/formats/settings';
import {challengeOf} from '../source/match/race';
import {layoutOf} from '../source/tui/board/layout';
import type {Size} from '../source/tui/look/geometry';
import {fastWin} from '../test/support/fast-games';
import {cleanEnv, cli, RealTerminal} from '../test/support/terminal';
import {outputOf, startNode, stop} from './pty';
import {median, ms, quantile, report, times} from './report';

const halfAFrame = 1000 / 120;

export const expert = ['--preset', 'expert', '--seed', 'bench'];
const largest = ['--size', '255x255', '--seed', 'bench'];
const smallWindow: Size = {columns: 80, rows: 24};
const largeWindow: Size = {columns: 200, rows: 55};

export async function startGame(flags: string[], window = smallWindow, settings = ''): Promise<IPty> {
	const env = cleanEnv({COLORTERM: 'truecolor'});
	writeFileSync(join(env.MINESWEEPER_HOME, 'settings.ini'), settings);
	const pty = startNode([cli, ...flags], env, window);
	await outputOf(pty, 'quit');
	return pty;
}

function codeOf(flags: string[]): string {
	const printed = execFileSync(process.execPath, [cli, ...flags], {input: 'save\n', encoding: 'utf8', env: cleanEnv()});
	return /Save code: (.*)/.exec(printed)?.[1] ?? '';
}

/** Only a hidden cell looks pressed, so only a drag from one to another makes a frame. */
function hiddenCellsOf(flags: string[], count: number): number[] {
	const game = decodeGame(codeOf(flags));
	if (!game.ok) throw new Error(game.message);
	const mines = cellsWhere(game.value, cell => cell > 0 && game.value.mineMask[cell]);
	return Array.from({length: count}, (_, n) => mines[n % mines.length] ?? 0);
}

/** Opens most of the board, since a frame full of coloured numbers is the costly one. */
export function midGameFlags(flags: string[]): string[] {
	const [size = '', mines = ''] = codeOf(flags).split(' ');
	const random = seededRandom('bench');
	const open = mines.replace(/./g, digit => (~Number.parseInt(digit, 16) & (random(16) | random(16))).toString(16));
	return ['load', size, mines, `0${open.slice(1)}`];
}

export async function startMidGame(flags: string[], window = smallWindow, settings = ''): Promise<IPty> {
	const pty = await startGame(midGameFlags(flags), window, settings);
	await timeInput(pty, 's');
	return pty;
}

export async function timeInput(pty: IPty, input: string): Promise<{time: number; output: string}> {
	const answer = outputOf(pty);
	const start = performance.now();
	pty.write(input);
	const output = await answer;
	return {time: performance.now() - start, output};
}

/** Round and round a rectangle, so that every key moves the cursor. */
export const lap = (width: number, height: number): string =>
	'l'.repeat(width) + 'j'.repeat(height) + 'h'.repeat(width) + 'k'.repeat(height);

/** A frame comes in several reads, and is over once nothing has come for `silence` milliseconds. */
export async function timeToLastByte(pty: IPty, input: string, silence = 3): Promise<{time: number; output: string}> {
	let output = '';
	let lastRead = 0;
	const listener = pty.onData(data => {
		output += data;
		lastRead = performance.now();
	});
	const start = performance.now();
	await timeInput(pty, input);
	while (performance.now() - lastRead < silence) await sleep(silence);
	listener.dispose();
	return {time: lastRead - start, output};
}

export async function timeInputs(pty: IPty, inputs: Iterable<string>): Promise<{times: number[]; outputs: string[]}> {
	const results = [];
	for (const input of inputs) results.push(await timeToLastByte(pty, input));
	return {times: results.map(({time}) => time), outputs: results.map(({output}) => output)};
}

/** Makes the report of a mouse event on a cell. */
function pointerOn(grid: Grid, window: Size): (code: number, cell: number, end?: string) => string {
	const {origin, cell: size} = layoutOf({window, settings: defaultSettings}, grid);
	return (code, cell, end = 'M') => {
		const x = origin.x + columnOf(grid, cell) * size.columns + 1;
		const y = origin.y + rowOf(grid, cell) * size.rows + 1;
		return `\x1B[<${code};${x};${y}${end}`;
	};
}

const [leftButton, rightButton, leftDrag] = [0, 2, 32];
const hover = 35;

export function reportFrames(measure: string, times: readonly number[], mostFrames = 0.5): void {
	const time = median(times);
	const figures = `${(time / (2 * halfAFrame)).toFixed(2)} frames (${ms(time)}; 99th percentile ${ms(quantile(times, 0.99))})`;
	report(measure, figures, `<= ${mostFrames} frames`, time <= 2 * mostFrames * halfAFrame);
}

async function inputToFrame(): Promise<void> {
	const filling = {width: 96, height: 47};
	for (const [name, grid, window] of [
		['expert in 80x24', presets.expert, smallWindow],
		['expert in 200x55', presets.expert, largeWindow],
		['96x47 in 200x55', filling, largeWindow],
	] as const) {
		const flags = ['--size', sizeName(grid), '--seed', 'bench'];
		const pty = await startMidGame(flags, window);
		const keys = await timeInputs(pty, lap(29, 15).repeat(5));
		reportFrames(`key to frame, ${name}`, keys.times);
		const at = pointerOn(grid, window);
		await timeInput(pty, at(leftButton, 1));
		const drags = await timeInputs(
			pty,
			hiddenCellsOf(flags, 400).map(cell => at(leftDrag, cell)),
		);
		reportFrames(`pointer move to frame, ${name}`, drags.times);
		await stop(pty);
	}
}

/** The keys that win the game, row by row and to and fro: `s` on every mine, and space on every cell still hidden. */
function winningKeys(start: Game): string[] {
	const keys: string[] = [];
	let game = start;
	for (let row = 0; row < game.height; row++) {
		for (let step = 0; step < game.width && statusOf(game) === 'playing'; step++) {
			const isRightwards = row % 2 === 0;
			const cell = row * game.width + (isRightwards ? step : game.width - 1 - step);
			if (step > 0) keys.push(isRightwards ? 'l' : 'h');
			else if (row > 0) keys.push('j');
			if (game.open[cell]) continue;
			keys.push(game.mineMask[cell] ? 's' : ' ');
			game = game.mineMask[cell] ? game : uncover(game, [cell]);
		}
	}
	return keys;
}

async function wholeGame(): Promise<void> {
	const flags = [...expert, '--start', 'any'];
	const game = decodeGame(codeOf(flags));
	if (!game.ok) throw new Error(game.message);
	const pty = await startGame(flags);
	const {times: keyTimes, outputs} = await timeInputs(pty, winningKeys(game.value));
	if (!outputs.join('').includes('Congratulations')) throw new Error('The keys did not win the game.');
	const slowest = quantile(keyTimes, 0.99);
	const figures = `99th percentile ${(slowest / (2 * halfAFrame)).toFixed(2)} frames (${ms(slowest)}; median ${ms(median(keyTimes))})`;
	report(`the ${keyTimes.length} keys of a whole expert game`, figures, '<= 2 frames', slowest <= 4 * halfAFrame);
	await stop(pty);
}

/** Plays one board in a race and by itself. The keys go to each in turn, so that a busy moment hits both alike. */
async function racing(): Promise<void> {
	const recorded = fastWin('race', 'expert');
	const code = andThen(challengeOf(recorded), encodeChallenge);
	if (!code.ok) throw new Error(code.message);
	const inRace = {pty: await startGame(['race', code.value]), times: [] as number[], output: ''};
	const alone = {pty: await startGame(['load', encodeGame(recorded.initial)]), times: [] as number[], output: ''};
	for (const key of winningKeys(recorded.initial)) {
		for (const game of [inRace, alone]) {
			const {time, output} = await timeToLastByte(game.pty, key);
			game.times.push(time);
			game.output += output;
		}
	}
	if (!inRace.output.includes('Congratulations')) throw new Error('The keys did not win the race.');
	const ratio = median(inRace.times) / median(alone.times);
	const figures = `${times(ratio)} (${ms(median(inRace.times))} against ${ms(median(alone.times))})`;
	report('a key in an expert race, against the same key in a plain game', figures, '<= 1.1 x', ratio <= 1.1);
	await Promise.all([stop(inRace.pty), stop(alone.pty)]);
}

async function hovering(): Promise<void> {
	const pty = await startMidGame(expert, largeWindow, 'mouse = hover');
	const at = pointerOn(presets.expert, largeWindow);
	const moves = await timeInputs(
		pty,
		Array.from({length: 400}, (_, n) => at(hover, 399 - n)),
	);
	reportFrames('pointer move to frame, expert in 200x55 with hover', moves.times);
	const keys = await timeInputs(pty, lap(19, 12).repeat(5));
	reportFrames('key to frame, the same', keys.times);
	await stop(pty);
}

/** With 30 mines one reveal opens most of an expert-sized board, and a new game covers it again. */
async function repaints(): Promise<void> {
	const pty = await startGame(['--size', '30x16', '--mines', '30', '--seed', 'bench'], largeWindow);
	const openings: number[] = [];
	const newGames: number[] = [];
	while (openings.length < 60) {
		const opening = await timeToLastByte(pty, ' ', 20);
		const newGame = await timeToLastByte(pty, '\x1BOQ', 20);
		// A small opening is no repaint of the board.
		if (opening.output.length < 20_000) continue;
		openings.push(opening.time);
		newGames.push(newGame.time);
	}
	reportFrames('an opening that repaints 30x16 in 200x55', openings, 2);
	reportFrames('a new game after it', newGames, 2);
	await stop(pty);
}

async function scrolling(): Promise<void> {
	const [small, large] = [await startMidGame(expert), await startMidGame(largest)];
	const moves = await timeInputs(small, lap(29, 15).repeat(6));
	const scrolls = await timeInputs(large, lap(80, 52).repeat(2));
	reportFrames('key to frame, 255x255 in 80x24, mostly scrolling', scrolls.times);
	const most = Math.max(...moves.outputs.map(output => Buffer.byteLength(output)));
	const clears = moves.outputs.filter(output => /\x1B\[\d?J/.test(output)).length;
	report('bytes for a cursor move', `at most ${most}, ${clears} clears`, '<= 600', most <= 600 && !clears);

	const [unsaved, saved] = [await timeInputs(large, 'lh'.repeat(250)), await timeInputs(large, 's'.repeat(500))];
	const ratio = median(saved.times) / median(unsaved.times);
	report('on 255x255, a seal with its autosave against a cursor move', times(ratio), '<= 1.5 x', ratio <= 1.5);
	await Promise.all([stop(small), stop(large)]);
}

/** 250 right clicks on as many cells, each of four reports, so that one lost click would show in the count. */
async function pointerFlood(): Promise<void> {
	const terminal = new RealTerminal(expert, largeWindow);
	await terminal.shows('quit');
	const at = pointerOn(presets.expert, largeWindow);
	const reports = Array.from({length: 250}, (_, cell) => [
		at(rightButton, cell),
		at(leftDrag + rightButton, cell + 1),
		at(leftDrag + rightButton, cell + 2),
		at(rightButton, cell + 2, 'm'),
	]).flat();
	const start = performance.now();
	for (let sent = 0; sent < reports.length; await sleep(1)) {
		const due = Math.ceil(performance.now() - start);
		terminal.type(reports.slice(sent, due).join(''));
		sent = due;
	}
	const lastSent = performance.now();
	await terminal.shows('-151 mines left');
	const lag = performance.now() - lastSent;
	report(
		'1,000 pointer reports in a second',
		`all counted, and shown ${ms(lag)} after the last`,
		'<= 3 frames',
		lag <= 6 * halfAFrame,
	);
	await stop(terminal.pty);
}

export const frameBenchmarks = {
	keys: inputToFrame,
	game: wholeGame,
	race: racing,
	hover: hovering,
	repaints,
	scrolling,
	pointer: pointerFlood,
};
