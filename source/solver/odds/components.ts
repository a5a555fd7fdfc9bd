import {addTo} from '../../engine/collections';
import type {Constraint} from '../clues';

// Splits the frontier into connected components, which can be counted independently.

/** A box is the cells under the same constraints, so only how many of them are mines matters. */
type Box = {readonly cells: number[]; readonly constraints: readonly number[]};

/** A component is the boxes that constraints tie together, in an order that keeps few constraints half done. */
export type Component = readonly Box[];

type Unplaced = Box & {isReached: boolean};

function isSame(a: readonly number[], b: readonly number[]): boolean {
	if (a.length !== b.length) return false;
	for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
	return true;
}

function boxesUnder(constraints: readonly Constraint[]): Unplaced[][] {
	const over = new Map<number, number[]>();
	for (let index = 0; index < constraints.length; index++) {
		for (const cell of constraints[index].cells) addTo(over, cell, index);
	}
	const under = constraints.map((): Unplaced[] => []);
	over.forEach((indexes, cell) => {
		const known = under[indexes[0]].find(box => isSame(box.constraints, indexes));
		const box = known ?? {cells: [], constraints: indexes, isReached: false};
		box.cells.push(cell);
		if (!known) for (const index of indexes) under[index].push(box);
	});
	return under;
}

export function componentsOf(constraints: readonly Constraint[]): Component[] {
	const under = boxesUnder(constraints);
	const toGo = under.map(({length}) => length);

	/** Returns how many more constraints are half done after this box than before it. */
	function widening(box: Box): number {
		let change = 0;
		for (const index of box.constraints) {
			change += Number(toGo[index] === under[index].length) - Number(toGo[index] === 1);
		}
		return change;
	}

	function takeNarrowest(candidates: Unplaced[]): Unplaced {
		let best = 0;
		let least = Infinity;
		for (let index = 0; index < candidates.length; index++) {
			const change = widening(candidates[index]);
			if (change >= least) continue;
			best = index;
			least = change;
		}
		const box = candidates[best];
		for (let index = best + 1; index < candidates.length; index++) candidates[index - 1] = candidates[index];
		candidates.pop();
		return box;
	}

	function componentFrom(first: Unplaced): Component {
		const component: Box[] = [];
		const candidates = [first];
		first.isReached = true;
		while (candidates.length > 0) {
			const box = takeNarrowest(candidates);
			component.push(box);
			for (const index of box.constraints) {
				toGo[index]--;
				for (const next of under[index]) {
					if (!next.isReached) candidates.push(next);
					next.isReached = true;
				}
			}
		}
		return component;
	}

	const components: Component[] = [];
	for (const [first] of under) if (first && !first.isReached) components.push(componentFrom(first));
	return components;
}

export const cellsIn = (component: Component): number => component.reduce((sum, box) => sum + box.cells.length, 0);
