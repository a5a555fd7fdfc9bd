import {addTo} from '../engine/collections';
import type {Constraint} from './clues';
import {type Edge, type LayerGraph, link, type Node, newNode, startNode} from './layer-graph';
import {type Budget, logChoose} from './log-math';

/** Cells that lie under the same constraints, so that only how many of them are mines matters. */
export type Box = {readonly cells: number[]; readonly constraints: readonly number[]};

/** Boxes that constraints tie together, in an order that keeps few constraints half done. */
export type Part = readonly Box[];

function boxesOf(constraints: readonly Constraint[]): Box[] {
	const over = new Map<number, number[]>();
	for (const [index, {cells}] of constraints.entries()) {
		for (const cell of cells) addTo(over, cell, index);
	}
	const boxes = new Map<string, Box>();
	for (const [cell, indexes] of over) {
		const key = indexes.join();
		const box = boxes.get(key);
		if (box) box.cells.push(cell);
		else boxes.set(key, {cells: [cell], constraints: indexes});
	}
	return [...boxes.values()];
}

export function partsOf(constraints: readonly Constraint[]): Part[] {
	const boxes = boxesOf(constraints);
	const under = constraints.map((): Box[] => []);
	for (const box of boxes) for (const index of box.constraints) under[index].push(box);

	const toGo = under.map(({length}) => length);
	const placed = new Set<Box>();
	const reached = new Set<Box>();
	/** How many more constraints are half done after this box than before it. */
	function widening(box: Box): number {
		let change = 0;
		for (const index of box.constraints)
			change += Number(toGo[index] === under[index].length) - Number(toGo[index] === 1);
		return change;
	}

	const parts: Box[][] = [];
	for (const first of boxes) {
		if (placed.has(first)) continue;
		const part: Box[] = [];
		const candidates = [first];
		reached.add(first);
		while (candidates.length > 0) {
			const changes = candidates.map(widening);
			const [box] = candidates.splice(changes.indexOf(Math.min(...changes)), 1);
			part.push(box);
			placed.add(box);
			for (const index of box.constraints) {
				toGo[index]--;
				for (const next of under[index]) {
					if (!reached.has(next)) candidates.push(next);
					reached.add(next);
				}
			}
		}
		parts.push(part);
	}
	return parts;
}

/** Making a state costs about as much as this many additions, and one more for each of its slots. */
const stepsForAState = 12;

/**
 * The dynamic programme: a state is what each half-done constraint still needs, one character in a slot each.
 * Layouts that agree on that share a node. Undefined past the budget.
 */
export function graphOf(part: Part, constraints: readonly Constraint[], budget: Budget): LayerGraph | undefined {
	const slots: (number | undefined)[] = [];
	const room = new Map<number, number>();
	const layers: Edge[][] = [];
	let states = new Map<string, Node>([['', startNode()]]);

	for (const {cells, constraints: indexes} of part) {
		const touched = indexes.map(index => {
			const isNew = !room.has(index);
			const free = slots.indexOf(undefined);
			if (isNew) slots[free < 0 ? slots.length : free] = index;
			const left = (room.get(index) ?? constraints[index].cells.length) - cells.length;
			room.set(index, left);
			return {slot: slots.indexOf(index), left, need: isNew ? constraints[index].need : undefined};
		});

		const edges: Edge[] = [];
		const nextStates = new Map<string, Node>();
		for (const [state, from] of states) {
			const needs = slots.map((_, slot) => state.charCodeAt(slot) || 0);
			let least = 0;
			let most = cells.length;
			for (const {slot, left, need} of touched) {
				needs[slot] = need ?? needs[slot];
				least = Math.max(least, needs[slot] - left);
				most = Math.min(most, needs[slot]);
			}
			for (let mines = least; mines <= most; mines++) {
				for (const {slot} of touched) needs[slot] -= mines === least ? least : 1;
				const key = String.fromCharCode(...needs);
				const to = nextStates.get(key) ?? newNode();
				nextStates.set(key, to);
				edges.push(link(from, to, mines, logChoose(cells.length, mines)));
			}
		}
		budget.steps -= edges.length * (stepsForAState + slots.length);
		if (budget.steps < 0) return undefined;
		for (const {slot, left} of touched) if (left === 0) slots[slot] = undefined;
		layers.push(edges);
		states = nextStates;
	}
	return {layers, end: [...states.values()][0] ?? newNode()};
}
