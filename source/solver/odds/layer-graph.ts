import type {Budget} from '../clues';
import type {Component} from './components';

// The graph of a component has a layer of edges for each box. Each path through it chooses a number of mines for every
// box, so a forward and a backward pass count all layouts.

/** `before[n]` counts the layouts up to here with `least + n` mines, and `after[n]` weighs their completions. */
export type Node = {least: number; most: number; before: number[]; after: number[]; pass: number};

export type Edge = {readonly from: Node; readonly to: Node; readonly mines: number; readonly weight: number};

/** The graph has no end if no layout fits. With a wildcard, `shown` has the number that it shows at each end. */
export type LayerGraph = {
	readonly layers: readonly (readonly Edge[])[];
	readonly ends: readonly Node[];
	readonly shown: readonly number[];
};

const unset = zeros(1).slice(1);
const beyondAny = 2 ** 29;

export const newNode = (): Node => ({least: beyondAny, most: -1, before: unset, after: unset, pass: 0});
export const startNode = (): Node => ({least: 0, most: 0, before: zeros(1).fill(1), after: unset, pass: 0});

/** All these arrays hold doubles from the start, which spares V8 from converting them. */
export function zeros(length: number): number[] {
	const values = [0.5];
	values[0] = 0;
	while (values.length < length) values.push(0);
	return values;
}

export function link(from: Node, to: Node, mines: number, weight: number): Edge {
	to.least = Math.min(to.least, from.least + mines);
	to.most = Math.max(to.most, from.most + mines);
	return {from, to, mines, weight};
}

/** Fills in `before`. If that would pass the budget, it does nothing and returns false. */
export function weighForward({layers}: LayerGraph, budget: Budget): boolean {
	let work = 0;
	for (const edges of layers) for (const {from} of edges) work += from.most - from.least + 1;
	if (work > budget.work) return false;
	budget.work -= work;

	for (const edges of layers) {
		for (const {from, to, mines, weight} of edges) {
			if (to.before === unset) to.before = zeros(to.most - to.least + 1);
			const offset = from.least + mines - to.least;
			for (let n = 0; n < from.before.length; n++) to.before[n + offset] += from.before[n] * weight;
		}
	}
	return true;
}

/** This counter tells the nodes that the current backward pass has reached from those of an earlier one. */
let passes = 0;

function startAfter(node: Node): void {
	node.pass = passes;
	if (node.after === unset) node.after = zeros(node.before.length);
	else for (let n = 0; n < node.after.length; n++) node.after[n] = 0;
}

/**
 * Returns the chance of a mine for a cell of each box, over the layouts that reach `end`. `worth[n]` weighs those that
 * have `end.least + n` mines. A chance is 0 or 1 only if no layout of any weight says otherwise.
 */
export function chancesOf({layers}: LayerGraph, end: Node, worth: number[], boxes: Component): number[] {
	end.pass = ++passes;
	end.after = worth;
	const chances = zeros(layers.length);
	for (let layer = layers.length - 1; layer >= 0; layer--) {
		const size = boxes[layer].cells.length;
		let [asMine, asSafe] = [0, 0];
		for (const {from, to, mines, weight} of layers[layer]) {
			if (to.pass !== passes) continue;
			if (from.pass !== passes) startAfter(from);
			const offset = from.least + mines - to.least;
			let through = 0;
			for (let n = 0; n < from.before.length; n++) {
				const onward = to.after[n + offset] * weight;
				from.after[n] += onward;
				through += from.before[n] * onward;
			}
			asMine += through * mines;
			asSafe += through * (size - mines);
		}
		chances[layer] = chanceOf(asMine, asSafe);
	}
	return chances;
}

/** Rounding never makes a chance certain. */
export function chanceOf(asMine: number, asSafe: number): number {
	if (asMine === 0 || asSafe === 0) return asMine === 0 ? 0 : 1;
	return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, asMine / (asMine + asSafe)));
}
