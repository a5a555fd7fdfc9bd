import {decodeBoard} from '../engine/foreign';
import type {Game} from '../engine/game';
import {cellName} from '../engine/grid';
import {fail, ok, type Result} from '../engine/result';
import {inputLimit, plural, tidy} from '../engine/text';
import {bestReveal} from '../session/hint';
import {type Clues, cluesOf} from '../solver/clues';
import {type Analysis, analyse} from '../solver/odds';
import {cluesFromJson, cluesFromText} from './position';
import {readLines, type Streams} from './streams';

export type SolveOptions = {mines?: number; json?: boolean};

function findings(analysis: Analysis): {safe: string[]; mines: string[]; best: string | null; why?: string} {
	const name = (cell: number): string => cellName(analysis.clues, cell);
	const best = bestReveal(analysis);
	return {
		safe: analysis.safe.map(name),
		mines: analysis.mines.map(name),
		best: best ? name(best.cell) : null,
		why: best?.text,
	};
}

function asJson(analysis: Result<Analysis>): string {
	if (!analysis.ok) return `${JSON.stringify({error: analysis.message})}\n`;
	const {safe, mines, best} = findings(analysis.value);
	// JSON writes an open cell's NaN as null.
	return `${JSON.stringify({safe, mines, best, exact: analysis.value.exact, odds: [...analysis.value.chances]})}\n`;
}

function asText(analysis: Analysis): string {
	const {safe, mines, best, why = 'Every safe cell is open.'} = findings(analysis);
	const caveat = analysis.exact ? '' : 'The position is too large to count exactly, so more may be provable.\n';
	return `Safe: ${safe.join(' ') || 'none'}\nMines: ${mines.join(' ') || 'none'}\nBest: ${best ?? 'none'}\n${why}\n${caveat}`;
}

const analysed = (clues: Result<Clues>): Result<Analysis> => (clues.ok ? analyse(clues.value) : clues);

function cluesFromGame(game: Result<Game>, mines?: number): Result<Clues> {
	if (!game.ok) return game;
	if (mines === undefined || mines === game.value.mineCount) return ok(cluesOf(game.value));
	return fail('mines', `--mines says ${mines}, and the code holds ${plural(game.value.mineCount, 'mine')}.`);
}

function cluesFrom(text: string, mines?: number): Result<Clues> {
	if (!text) return fail('empty', 'There is nothing to solve: give a save code, a board or JSON Lines.');
	if (text.startsWith('{')) return cluesFromJson(text);
	if (text.startsWith('[')) return fail('json', 'A JSON array is no position: give one object a line.');
	const game = decodeBoard(text);
	const isBoard = !game.ok && text.includes('\n') && (mines !== undefined || /[#?]/.test(text));
	if (!isBoard) return cluesFromGame(game, mines);
	return mines === undefined
		? fail('mines', 'A board needs its mine count: add --mines N.')
		: cluesFromText(text, mines);
}

async function answer(clues: Result<Clues>, json: boolean | undefined, streams: Streams): Promise<Result<void>> {
	const analysis = analysed(clues);
	if (json) await streams.write(asJson(analysis));
	else if (analysis.ok) await streams.write(asText(analysis.value));
	return analysis.ok ? ok(undefined) : analysis;
}

export const solveGame = (game: Result<Game>, {mines, json}: SolveOptions, streams: Streams): Promise<Result<void>> =>
	answer(cluesFromGame(game, mines), json, streams);

/** JSON Lines are answered as they come. Anything else is one position, and is read to its end. */
export async function solve({mines, json}: SolveOptions, streams: Streams): Promise<Result<void>> {
	const lines: string[] = [];
	let size = 0;
	let conversing = false;
	for await (const line of readLines(streams.input)) {
		if (!line.ok) return answer(line, json || conversing, streams);
		const text = tidy(line.value);
		if (text) lines.push(line.value);
		// A brace by itself opens one position, written over several lines.
		conversing ||= /^\{./.test(text) && tidy(lines[0]) !== '{';
		size += conversing ? 0 : line.value.length + 1;
		if (size > inputLimit)
			return answer(fail('too-large', 'The input is larger than the limit of 1 MiB.'), json, streams);
		for (const asked of conversing ? lines.splice(0) : []) await streams.write(asJson(analysed(cluesFromJson(asked))));
	}
	const text = tidy(lines.join('\n'));
	return conversing ? ok(undefined) : answer(cluesFrom(text, mines), json || text.startsWith('{'), streams);
}
