import {type Game, numberAt} from '../../engine/game';
import {cellCount, neighboursAt} from '../../engine/grid';

/** One unit of 3BV is the empty cells of an opening, or a number that borders no opening. */
export type Target = {readonly cells: readonly [number, ...number[]]; readonly isOpening: boolean};

/** `all` is in the order of the cells, and `at` finds the unit that a cell belongs to. */
export type Targets = {readonly all: readonly Target[]; readonly at: ReadonlyMap<number, Target>};

export function targetsOn(game: Game): Targets {
	const isEmpty = game.mineMask.map((mine, cell) => Number(!mine && numberAt(game, cell) === 0));
	const all: Target[] = [];
	const at = new Map<number, Target>();
	for (let first = 0; first < cellCount(game); first++) {
		if (game.mineMask[first] || at.has(first)) continue;
		const isOpening = isEmpty[first] === 1;
		if (!isOpening && neighboursAt(game, first).some(cell => isEmpty[cell])) continue;
		const cells: [number, ...number[]] = [first];
		const target = {cells, isOpening};
		all.push(target);
		at.set(first, target);
		for (const cell of cells) {
			const further = neighboursAt(game, cell).filter(other => isEmpty[other] && !at.has(other));
			for (const other of further) at.set(other, target);
			cells.push(...further);
		}
	}
	return {all, at};
}
