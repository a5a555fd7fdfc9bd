import {type Game, numberAt} from './game';
import {cellCount, neighboursAt, neighboursOf} from './grid';

/**
 * 3BV is the fewest reveals that clear the board without chording: one for each opening, and one for each number that
 * borders no opening. `done` is how many of them the open cells account for.
 */
export function threeBV(game: Game): {total: number; done: number} {
	const neighbours = neighboursOf(game);
	const isEmpty = game.mineMask.map((mine, cell) => Number(!mine && numberAt(game, cell) === 0));
	const seen = new Uint8Array(isEmpty.length);
	let total = 0;
	let done = 0;
	for (let first = 0; first < isEmpty.length; first++) {
		if (game.mineMask[first] || seen[first]) continue;
		if (!isEmpty[first] && neighbours[first].some(cell => isEmpty[cell])) continue;
		const area = [first];
		seen[first] = 1;
		for (const cell of area) {
			for (const other of neighbours[cell]) {
				if (!isEmpty[other] || seen[other]) continue;
				seen[other] = 1;
				area.push(other);
			}
		}
		total++;
		if (area.every(cell => game.open[cell])) done++;
	}
	return {total, done};
}

/** One unit of 3BV is the empty cells of an opening, or a number that borders no opening. */
export type ThreeBVUnit = {readonly cells: readonly [number, ...number[]]; readonly isOpening: boolean};

/** `all` is in the order of the cells, and `at` finds the unit that a cell belongs to. */
export type ThreeBVUnits = {readonly all: readonly ThreeBVUnit[]; readonly at: ReadonlyMap<number, ThreeBVUnit>};

export function threeBVUnitsOf(game: Game): ThreeBVUnits {
	const isEmpty = game.mineMask.map((mine, cell) => Number(!mine && numberAt(game, cell) === 0));
	const all: ThreeBVUnit[] = [];
	const at = new Map<number, ThreeBVUnit>();
	for (let first = 0; first < cellCount(game); first++) {
		if (game.mineMask[first] || at.has(first)) continue;
		const isOpening = isEmpty[first] === 1;
		if (!isOpening && neighboursAt(game, first).some(cell => isEmpty[cell])) continue;
		const cells: [number, ...number[]] = [first];
		const unit = {cells, isOpening};
		all.push(unit);
		at.set(first, unit);
		for (const cell of cells) {
			const further = neighboursAt(game, cell).filter(other => isEmpty[other] && !at.has(other));
			for (const other of further) at.set(other, unit);
			cells.push(...further);
		}
	}
	return {all, at};
}
