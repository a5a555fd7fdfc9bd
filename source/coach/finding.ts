import {cellName, type Grid} from '../engine/grid';

/** The cells to light up beside a sentence. */
export type Marks = {
	readonly proof: readonly number[];
	readonly safe: readonly number[];
	readonly mines: readonly number[];
	/** Hidden cells that the sentence counts mines in. */
	readonly group?: readonly number[];
	/** The cell that lost the game. */
	readonly fatal?: number;
};

export const labels = ['certain', 'forced guess', 'needless guess'] as const;

export type Finding = {
	/** The place of the reveal among the match's moves. */
	readonly move: number;
	readonly cell: number;
	readonly label: (typeof labels)[number];
	/** The cell's chance of a mine, by what was known then. */
	readonly risk: number;
	readonly detail: string;
	readonly marks?: Marks;
};

export type Review = {readonly verdict: string; readonly tally: string; readonly findings: readonly Finding[]};

export const findingSentence = (grid: Grid, {cell, label, detail}: Finding): string =>
	`${cellName(grid, cell)}: ${label}. ${detail}`.trim();
