import {type Budget, logAdd, never} from './log-math';

// Each path through a layer graph is one way to choose a number of mines for every layer.
// It counts a part of the frontier, with a layer for each box, and the board, with a layer for each part.

/** `before[n]` weighs the paths that arrive with `least + n` mines, and `after[n]` the ways on from there. */
export type Node = {least: number; most: number; before: number[]; after: number[]};

/** After `weighBackward`, `outside` weighs all that paths through this edge choose in the other layers. */
export type Edge = {from: Node; to: Node; mines: number; weight: number; outside: number};

export type LayerGraph = {readonly layers: readonly (readonly Edge[])[]; readonly end: Node};

export const newNode = (): Node => ({least: Infinity, most: -Infinity, before: [], after: []});
export const startNode = (): Node => ({least: 0, most: 0, before: [0], after: []});

export function link(from: Node, to: Node, mines: number, weight: number): Edge {
	to.least = Math.min(to.least, from.least + mines);
	to.most = Math.max(to.most, from.most + mines);
	return {from, to, mines, weight, outside: never};
}

function nevers({least, most}: Node): number[] {
	const weights: number[] = [];
	for (let mines = least; mines <= most; mines++) weights.push(never);
	return weights;
}

/** Fills in `before`. Does nothing, and gives false, where that would pass the budget. */
export function weighForward({layers}: LayerGraph, budget: Budget): boolean {
	let steps = 0;
	for (const edges of layers) for (const {from} of edges) steps += from.most - from.least + 1;
	if (steps > budget.steps) return false;
	budget.steps -= steps;

	for (const edges of layers) {
		for (const {from, to, mines, weight} of edges) {
			if (to.before.length === 0) to.before = nevers(to);
			const offset = from.least + mines - to.least;
			for (let n = 0; n < from.before.length; n++) {
				to.before[n + offset] = logAdd(to.before[n + offset], from.before[n] + weight);
			}
		}
	}
	return true;
}

/** Fills in `outside`, given what a whole path is worth for its number of mines. */
export function weighBackward({layers, end}: LayerGraph, worth: (mines: number) => number): void {
	end.after = end.before.map((_, n) => worth(end.least + n));
	for (let layer = layers.length - 1; layer >= 0; layer--) {
		for (const edge of layers[layer]) {
			const {from, to, mines, weight} = edge;
			if (to.after.length === 0) continue;
			if (from.after.length === 0) from.after = nevers(from);
			const offset = from.least + mines - to.least;
			for (let n = 0; n < from.before.length; n++) {
				from.after[n] = logAdd(from.after[n], to.after[n + offset] + weight);
				edge.outside = logAdd(edge.outside, from.before[n] + to.after[n + offset]);
			}
		}
	}
}
