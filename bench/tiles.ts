import {setTimeout as sleep} from 'node:timers/promises';
import type {IPty} from '@lydell/node-pty';
import type {Size} from '../source/tui/look/geometry';
import {cleanEnv, cli} from '../test/support/terminal';
import {expert, lap, midGameFlags, reportFrames, timeInputs, timeToLastByte} from './frames';
import {outputOf, startNode, stop} from './pty';
import {median, ms, race, report, times} from './report';

/** Expert has cells of 4x2 in this window, and a character has 11x22 pixels, so a tile has 44x44. */
const window: Size = {columns: 130, rows: 45};
const size = '\x1B[6;22;11t';

/** Each terminal answers two rounds of questions. The second round starts with `secondQuestion`. */
const terminals = {
	kitty: {
		first: `\x1BP>|kitty(0.26.5)\x1B\\${size}\x1B[?62;c`,
		secondQuestion: '\x1B_Gi=31',
		second: '\x1B_Gi=31;OK\x1B\\\x1B[?62;c',
		maxBytes: {move: 400, board: 60_000},
	},
	sixel: {
		first: `\x1BP>|XTerm(379)\x1B\\${size}\x1B[?63;4c`,
		secondQuestion: '\x1B[?1;1;0S',
		second: '\x1B[?1;0;256S\x1B[?63;4c',
		maxBytes: {move: 4000, board: 150_000},
	},
};

type Terminal = (typeof terminals)[keyof typeof terminals];
type Started = {readonly pty: IPty; readonly firstFrame: number; readonly tilesAfterAnswers: number};

async function startWithTiles(flags: string[], {first, secondQuestion, second}: Terminal): Promise<Started> {
	const start = performance.now();
	const pty = startNode([cli, ...flags], cleanEnv({COLORTERM: 'truecolor'}), window);
	const timeOf = (text: string, answer = ''): Promise<number> =>
		outputOf(pty, text).then(() => {
			pty.write(answer);
			return performance.now();
		});
	const [, answered, firstFrame, tiles] = await Promise.all([
		timeOf('\x1B[16t', first),
		timeOf(secondQuestion, second),
		timeOf('quit'),
		timeOf('\x1B[?2026l'),
	]);
	return {pty, firstFrame: firstFrame - start, tilesAfterAnswers: tiles - answered};
}

function reportBytes(measure: string, outputs: readonly string[], max: number): void {
	const most = Math.max(...outputs.map(output => Buffer.byteLength(output)));
	report(`bytes for ${measure}`, `at most ${most}`, `<= ${max}`, most <= max);
}

async function cursorMoves(name: string, terminal: Terminal): Promise<void> {
	const {pty} = await startWithTiles(midGameFlags(expert), terminal);
	await sleep(300);
	// The first lap sends each look with the cursor on it, which kitty's protocol does only once.
	await timeInputs(pty, lap(29, 15));
	const moves = await timeInputs(pty, lap(29, 15).repeat(4));
	reportFrames(`a cursor move by ${name}`, moves.times);
	reportBytes(`a cursor move by ${name}`, moves.outputs, terminal.maxBytes.move);
	await stop(pty);
}

/** With 30 mines one reveal opens most of an expert-sized board, and a new game covers it again. */
async function wholeBoards(name: string, terminal: Terminal): Promise<void> {
	const {pty} = await startWithTiles(['--size', '30x16', '--mines', '30', '--seed', 'bench'], terminal);
	await sleep(300);
	const rounds = [];
	while (rounds.length < 40) {
		const opening = await timeToLastByte(pty, ' ', 40);
		const newGame = await timeToLastByte(pty, '\x1BOQ', 40);
		if (opening.output.length > terminal.maxBytes.board / 3) rounds.push({opening, newGame});
	}
	for (const [measure, results] of [
		[`a large opening by ${name}`, rounds.map(({opening}) => opening)],
		[`a new game by ${name}`, rounds.map(({newGame}) => newGame)],
	] as const) {
		const [times, outputs] = [results.map(({time}) => time), results.map(({output}) => output)];
		reportFrames(measure, times, 3);
		reportBytes(measure, outputs, terminal.maxBytes.board);
	}
	await stop(pty);
}

async function firstFrames(name: string, terminal: Terminal): Promise<void> {
	const delays: number[] = [];
	const withTiles = async (): Promise<number> => {
		const {pty, firstFrame, tilesAfterAnswers} = await startWithTiles(expert, terminal);
		delays.push(tilesAfterAnswers);
		await stop(pty);
		return firstFrame;
	};
	const withoutAnswers = async (): Promise<number> => {
		const start = performance.now();
		const pty = startNode([cli, ...expert], cleanEnv({COLORTERM: 'truecolor'}), window);
		await outputOf(pty, 'quit');
		const time = performance.now() - start;
		await stop(pty);
		return time;
	};
	const [tiles, text] = await race(15, [withTiles, withoutAnswers]);
	report(`the first frame by ${name}, against text`, times(tiles / text), '<= 1.05 x', tiles <= 1.05 * text);
	report('its tiles after the last answer', ms(median(delays)), '<= 100 ms', median(delays) <= 100);
}

async function tiles(): Promise<void> {
	for (const [name, terminal] of Object.entries(terminals)) {
		for (const measure of [cursorMoves, wholeBoards, firstFrames]) await measure(name, terminal);
	}
}

export const tileBenchmarks = {tiles};
