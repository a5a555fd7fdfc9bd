import {type Game, numberAt} from '../engine/game';
import type {Grid} from '../engine/grid';

/** The clues are all that the solver may know. They hold no mine and no seal. */
export type Clues = Grid & {
	/** This may be `unknownCount`. */
	readonly mineCount: number;
	/** An open cell has its number here, or `unnumbered`. Any other has `hidden`. */
	readonly numbers: Int8Array;
};

export const hidden = -1;
/** This cell is open, but its number is not given. */
export const unnumbered = -2;
export const isNumber = (value: number): boolean => value >= 0;

/** No layout can use this count up, so nothing is ever deduced from it. */
export const unknownCount = Infinity;

export function blankClues({width, height}: Grid, mineCount: number): Clues {
	return {width, height, mineCount, numbers: new Int8Array(width * height).fill(hidden)};
}

export function cluesOf(game: Game): Clues {
	const clues = blankClues(game, game.mineCount);
	for (let cell = 0; cell < game.open.length; cell++) if (game.open[cell]) clues.numbers[cell] = numberAt(game, cell);
	return clues;
}

/** The number on `source` says that exactly `need` of these cells are mines. */
export type Constraint = {readonly cells: readonly number[]; readonly need: number; readonly source: number};

/** A puzzle is what local logic left undecided: the constraints, and how many cells share how many mines. */
export type Puzzle = {readonly constraints: readonly Constraint[]; readonly cells: number; readonly minesLeft: number};

/** Work is counted in operations, not in time, so that an answer is the same on every machine. */
export type Budget = {work: number};
