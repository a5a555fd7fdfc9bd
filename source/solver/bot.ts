import {deal} from '../engine/deal';
import {type Game, safeCount} from '../engine/game';
import type {Kind} from '../engine/kind';
import {uncover} from '../engine/play';
import {ok, type Result} from '../engine/result';
import {type Clues, cluesOf} from './clues';
import {bestFirstCell, bestGuess} from './guess';
import {LocalLogic} from './local-logic';
import {dealNoGuess} from './no-guess';
import {analyseReal} from './odds';

function nextCells(clues: Clues): {cells: readonly number[]; guessed: boolean} {
	// Most turns need no counting.
	const {safeCells} = new LocalLogic(clues).deduce();
	if (safeCells.length > 0) return {cells: safeCells, guessed: false};
	const analysis = analyseReal(clues);
	const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
	return guess ? {cells: [guess.cell], guessed: true} : {cells: analysis.provenSafe, guessed: false};
}

/** Opens every safe cell, and takes the best guess when there is none. `watch` sees each position. */
export function playOut(start: Game, watch?: (clues: Clues) => void): {won: boolean; guesses: number} {
	let game = start;
	let guesses = 0;
	while (game.hit === undefined && game.openCount < safeCount(game)) {
		const clues = cluesOf(game);
		watch?.(clues);
		const {cells, guessed} = nextCells(clues);
		guesses += Number(guessed);
		game = uncover(game, cells);
	}
	return {won: game.hit === undefined, guesses};
}

/** A board of this kind after the bot's first reveal. */
export function firstPosition(kind: Kind, seed: string): Result<Game> {
	if (kind.noGuess) return dealNoGuess(kind, seed);
	const first = bestFirstCell(kind);
	return ok(uncover(deal(kind, seed, first), [first]));
}

/** Wilson's 95% interval for the win rate. */
export function winInterval(wins: number, games: number): [number, number] {
	const z = 1.96;
	const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
	const bound = (offset: number): number => Math.min(1, Math.max(0, (wins + z ** 2 / 2 + offset) / (games + z ** 2)));
	return [bound(-spread), bound(spread)];
}
