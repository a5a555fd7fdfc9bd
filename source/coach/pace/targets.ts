import {type Game, numberAt} from '../../engine/game';
import {cellCount, neighboursAt} from '../../engine/grid';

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
