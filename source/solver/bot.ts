import {clamp} from '../engine/collections';
import {deal} from '../engine/deal';
import {type Game, numberAt} from '../engine/game';
import type {Kind} from '../engine/kind';
import {uncover} from '../engine/play';
import {nthSeed} from '../engine/random';
import {ok, type Result} from '../engine/result';
import {type Clues, cluesOf} from './clues';
import {bestFirstCell, bestGuess} from './guess/guess';
import {LocalLogic, safe} from './local-logic';
import {dealNoGuess} from './no-guess';
import {analyseAfterLogic} from './odds/odds';

/** Plays to the end by opening safe cells, or else the best guess. `watch` sees each position that needs counting. */
export function playOut(game: Game, watch?: (clues: Clues) => void): {won: boolean; guesses: number} {
	const logic = new LocalLogic(cluesOf(game));
	const clues = {...cluesOf(game), numbers: logic.numbers};
	for (let guesses = 0; ; ) {
		logic.openAll(cell => numberAt(game, cell));
		if (logic.isSolved) return {won: true, guesses};
		watch?.({...clues, numbers: clues.numbers.slice()});
		const analysis = analyseAfterLogic(clues, logic);
		const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
		if (guess) guesses++;
		const cells = guess ? [guess.cell] : analysis.provenSafe;
		if (cells.length === 0) return {won: true, guesses};
		if (cells.some(cell => game.mineMask[cell])) return {won: false, guesses};
		for (const cell of cells) logic.decide(cell, safe);
	}
}

export function firstPosition(kind: Kind, seed: string): Result<Game> {
	if (kind.noGuess) return dealNoGuess(kind, seed);
	const first = bestFirstCell(kind);
	return ok(uncover(deal(kind, seed, first), [first]));
}

export type BotScore = {readonly wins: number; readonly guesses: number};

/** Each game follows from the seed and its own number, whichever thread plays it. */
export function playGames(kind: Kind, seed: string, first: number, count: number): Result<BotScore> {
	const score = {wins: 0, guesses: 0};
	for (let n = first; n < first + count; n++) {
		const start = firstPosition(kind, nthSeed(seed, n));
		if (!start.ok) return start;
		if (start.value.hit !== undefined) continue;
		const {won, guesses} = playOut(start.value);
		score.wins += Number(won);
		score.guesses += guesses;
	}
	return ok(score);
}

/** Returns Wilson's 95% confidence interval for the win rate. */
export function winInterval(wins: number, games: number): [number, number] {
	const z = 1.96;
	const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
	const bound = (offset: number): number => clamp((wins + z ** 2 / 2 + offset) / (games + z ** 2), 0, 1);
	return [bound(-spread), bound(spread)];
}
