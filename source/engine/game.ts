import {cellCount, columnOf, countAround, type Grid, rowOf} from './grid';
import {type Rules, ruleSets} from './kind';

/** The masks hold a 0 or a 1 for each cell, and are never changed once they are in a game. */
export type Game = Grid & {
	readonly rules: Rules;
	readonly mineMask: Uint8Array;
	readonly open: Uint8Array;
	/** A seal is this game's word for a flag. */
	readonly seals: Uint8Array;
	// These are running totals, so that neither a frame nor a replayed move has to scan the board.
	readonly mineCount: number;
	readonly openCount: number;
	readonly sealCount: number;
	/** A lost game has the cell of the mine that was revealed. */
	readonly hit?: number;
};

export type Status = 'playing' | 'won' | 'lost';

const sum = (mask: Uint8Array): number => mask.reduce((total, bit) => total + bit, 0);

export function createGame(
	{width, height}: Grid,
	rules: Rules,
	mineMask: Uint8Array,
	open: Uint8Array = new Uint8Array(mineMask.length),
	seals: Uint8Array = new Uint8Array(mineMask.length),
): Game {
	const [mineCount, openCount, sealCount] = [mineMask, open, seals].map(sum);
	return {width, height, rules, mineMask, open, seals, mineCount, openCount, sealCount};
}

export const safeCount = (game: Grid & Pick<Game, 'mineCount'>): number => cellCount(game) - game.mineCount;
export const minesLeft = (game: Game): number => game.mineCount - game.sealCount;
export const numberAt = (game: Game, cell: number): number => countAround(game, game.mineMask, cell);

export function statusOf(game: Game): Status {
	if (game.hit !== undefined) return 'lost';
	// With every safe cell open, each seal is on a mine.
	const sealedEnough = !ruleSets[game.rules].mustSealMines || minesLeft(game) === 0;
	return game.openCount === safeCount(game) && sealedEnough ? 'won' : 'playing';
}

export function progressOf(game: Grid & Pick<Game, 'mineCount' | 'openCount'>): string {
	const safe = safeCount(game);
	// The rounding uses whole numbers, because floats round some halves down.
	const rounded = Math.floor((game.openCount * 20_000 + safe) / (2 * safe));
	const hundredths = game.openCount < safe ? Math.min(rounded, 9999) : rounded;
	return `${(hundredths / 100).toFixed(2)}%`;
}

/** A face is what a cell shows to the player. */
export type Face = number | 'hidden' | 'seal' | 'mine' | 'hit' | 'sealedMine' | 'wrongSeal';

/** `lost` is passed in because a game can also be lost on time. */
export function faceOf(game: Game, cell: number, lost: boolean): Face {
	if (game.open[cell]) return game.mineMask[cell] ? 'hit' : numberAt(game, cell);
	if (!lost) return game.seals[cell] ? 'seal' : 'hidden';
	if (game.mineMask[cell]) return game.seals[cell] ? 'sealedMine' : 'mine';
	return game.seals[cell] ? 'wrongSeal' : 'hidden';
}

const symbols = {hidden: '#', seal: 'S', mine: 'X', hit: 'X', sealedMine: 'X', wrongSeal: '!'};

export const symbolOf = (face: Face): string => (typeof face === 'number' ? String(face || '.') : symbols[face]);

/** Applies one of the eight symmetries: 1 to 3 flip the board, and 4 to 7 also swap its rows and columns. */
export function withSymmetry(game: Game, symmetry: number): Game {
	const [flipsX, flipsY, swaps] = [1, 2, 4].map(bit => symmetry & bit);
	const grid = swaps ? {width: game.height, height: game.width} : game;
	const turn = (mask: Uint8Array): Uint8Array =>
		mask.map((_, cell) => {
			const x = swaps ? rowOf(grid, cell) : columnOf(grid, cell);
			const y = swaps ? columnOf(grid, cell) : rowOf(grid, cell);
			const row = flipsY ? game.height - 1 - y : y;
			return mask[row * game.width + (flipsX ? game.width - 1 - x : x)];
		});
	return createGame(grid, game.rules, turn(game.mineMask), turn(game.open), turn(game.seals));
}
