import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import type {IPty} from '@lydell/node-pty';
import {deal} from '../source/engine/deal';
import {createGame} from '../source/engine/game';
import {cellsWhere} from '../source/engine/grid';
import {defaultKind} from '../source/engine/kind';
import {seededRandom} from '../source/engine/random';
import {type Position, positionOf} from '../source/formats/format';
import {encodeMatch} from '../source/formats/match-file';
import {encodePosition, symbolAt} from '../source/formats/positions/typed-position';
import {advance, type Match} from '../source/match/match';
import {conflictIn} from '../source/solver/conflict';
import {analyse} from '../source/solver/odds/odds';
import {fastWin} from '../test/support/fast-games';
import {scratchFolder} from '../test/support/scratch';
import {cli} from '../test/support/terminal';
import {reportFrames, timeInput, timeInputs, timeToLastByte} from './frames';
import {outputOf, startNode, stop} from './pty';
import {median, ms, quantile, report, timed} from './report';

const positionAfter = ({initial, moves}: Match, share: number): Position =>
	positionOf(advance(initial, moves.slice(0, Math.ceil(moves.length * share))));

function fileWith(text: string): string {
	const path = join(scratchFolder(), 'input.txt');
	writeFileSync(path, text);
	return path;
}

async function started(args: string[], text: string): Promise<IPty> {
	const pty = startNode([cli, ...args]);
	await outputOf(pty, text);
	await sleep(500);
	return pty;
}

/** Types a position cell by cell. The odds come in a frame of their own, so the time runs until the output has ended. */
async function edits(): Promise<void> {
	const position = positionAfter(fastWin('edits', 'expert'), 0.6);
	const pty = await started(['analyse', 'expert'], 'Type a position');
	const times: number[] = [];
	for (const [cell, number] of position.numbers.slice(0, -1).entries()) {
		const {time} = await timeToLastByte(pty, symbolAt(position, cell), 40);
		if (number > 0) times.push(time);
	}
	reportFrames('a typed number on expert, to the frame with its odds', times, 1);
	await stop(pty);
}

/** Open cells that are scattered at random make a frontier too wide to count. */
async function editsDuringSlowCount(): Promise<void> {
	const game = deal({...defaultKind, width: 30, height: 30, mines: 300}, 'slow');
	const random = seededRandom('slow');
	const open = game.mineMask.map(mine => Number(!mine && random(100) < 40));
	const position = positionOf(createGame(game, 'classic', game.mineMask, open));
	const count = timed(() => analyse(position));
	const pty = await started(['analyse', fileWith(encodePosition(position))], 'Next');
	const times: number[] = [];
	for (let cell = 0; cell < 100; cell++) {
		times.push((await timeInput(pty, symbolAt(position, cell))).time);
		await sleep(20);
	}
	reportFrames(`an edit to its frame, while a count of ${ms(count)} runs`, times, 1);
	await stop(pty);
}

async function seeks(): Promise<void> {
	const pty = await started(['review', fileWith(encodeMatch(fastWin('seeks', 'expert')))], 'Advice');
	await timeInput(pty, '\t');
	// Home and End cross the whole game, and Shift with an arrow goes by a tenth.
	const keys = `\x1B[H ${'\x1B[1;2C '.repeat(7)}\x1B[F ${'\x1B[1;2D '.repeat(7)}`.repeat(12).trim().split(' ');
	reportFrames('a seek in an expert game, by a tenth or more', (await timeInputs(pty, keys)).times, 1);
	await stop(pty);
}

/** Mistypes one number of a position from play. One that lacks hidden neighbours for its value is too easy to count. */
function conflicts(): void {
	const games = Array.from({length: 10}, (_, n) => fastWin(`conflicts ${n}`, 'expert'));
	const random = seededRandom('conflicts');
	const times: number[] = [];
	while (times.length < 300) {
		const position = positionAfter(games[random(games.length)] as Match, (10 + random(85)) / 100);
		const numbers = cellsWhere(position, cell => (position.numbers[cell] ?? 0) > 0);
		const cell = numbers[random(numbers.length)] ?? 0;
		position.numbers[cell] = (position.numbers[cell] ?? 0) + (random(2) ? 1 : -1);
		const start = performance.now();
		if (!analyse(position).ok && conflictIn(position).cells.length > 1) times.push(performance.now() - start);
	}
	const slow = quantile(times, 0.95);
	const figures = `95th percentile ${ms(slow)} (median ${ms(median(times))})`;
	report('the numbers that disagree, on expert', figures, '<= 100 ms', slow <= 100);
}

export const analysisBenchmarks = {edits, 'slow-count': editsDuringSlowCount, seeks, conflicts};
