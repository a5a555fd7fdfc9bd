import {createGame, type Game} from './game';
import {cellCount, type Grid, neighboursOf} from './grid';
import type {Kind} from './kind';
import {type Random, seededRandom} from './random';

/** Places mines by a partial shuffle. It draws the safe cells if they are fewer, so a dense board is no slower. */
export function scatter(grid: Grid, count: number, keepClear: readonly number[], random: Random): Uint8Array {
	const mineMask = new Uint8Array(cellCount(grid));
	const free = new Uint16Array(mineMask.length - keepClear.length);
	for (const cell of keepClear) mineMask[cell] = 1;
	const dense = count * 2 > free.length;
	let size = 0;
	for (let cell = 0; cell < mineMask.length; cell++) {
		if (!mineMask[cell]) free[size++] = cell;
	}
	mineMask.fill(dense ? 1 : 0);
	for (const cell of keepClear) mineMask[cell] = 0;

	const draws = dense ? free.length - count : count;
	for (let drawn = 0; drawn < draws; drawn++) {
		const pick = drawn + random(free.length - drawn);
		mineMask[free[pick]] ^= 1;
		free[pick] = free[drawn];
	}
	return mineMask;
}

function protectedCells(kind: Kind, first: number): number[] {
	const area = [first, ...neighboursOf(kind)[first]];
	return kind.start === 'opening' && kind.mines <= cellCount(kind) - area.length ? area : [first];
}

/** Deals a board with nothing open. The cell `first` is safe, or an opening, if the kind promises that. */
export function deal(kind: Kind, seed: string, first?: number): Game {
	const keepClear = first === undefined || kind.start === 'any' ? [] : protectedCells(kind, first);
	return createGame(kind, kind.rules, scatter(kind, kind.mines, keepClear, seededRandom(seed)));
}
