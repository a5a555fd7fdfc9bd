import type {Puzzle} from './clues';
import {type Edge, type LayerGraph, link, newNode, startNode, weighBackward, weighForward} from './layer-graph';
import {type Budget, logAdd, logChoose, never} from './log-math';
import {graphOf, type Part, partsOf} from './parts';

/** Cells that share one chance of being a mine. It is 0 or 1 only where that is proven. */
export type Group = {readonly cells: readonly number[]; readonly chance: number};

export type Tally = {
	/** The logarithm of the number of layouts. With `never`, the chances mean nothing. */
	readonly layouts: number;
	readonly groups: readonly Group[];
	/** The cells that no constraint touches. */
	readonly interior: {readonly size: number; readonly chance: number};
};

/** The chance for each of `size` cells, from the weight of each number of mines among them. */
function chanceOf(choices: readonly Pick<Edge, 'mines' | 'weight' | 'outside'>[], size: number): number {
	let heaviest = never;
	for (const {weight, outside} of choices) heaviest = Math.max(heaviest, weight + outside);
	let total = 0;
	let expected = 0;
	let canBeMine = false;
	let canBeSafe = false;
	for (const {mines, weight, outside} of choices) {
		if (weight + outside === never) continue;
		const share = Math.exp(weight + outside - heaviest);
		total += share;
		expected += share * mines;
		canBeMine ||= mines > 0;
		canBeSafe ||= mines < size;
	}
	if (!canBeMine || !canBeSafe) return Number(canBeMine);
	return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, expected / total / size));
}

/** The chances within a part, given what each of its totals of mines is worth. */
export function groupsOf(part: Part, graph: LayerGraph, worth: (mines: number) => number): Group[] {
	weighBackward(graph, worth);
	return part.map(({cells}, layer) => ({cells, chance: chanceOf(graph.layers[layer], cells.length)}));
}

export function countPart(part: Part, puzzle: Pick<Puzzle, 'constraints'>, budget: Budget): LayerGraph | undefined {
	const graph = graphOf(part, puzzle.constraints, budget);
	return graph && weighForward(graph, budget) ? graph : undefined;
}

export const cellsIn = (parts: readonly Part[]): number =>
	parts.reduce((sum, part) => part.reduce((inner, box) => inner + box.cells.length, sum), 0);

const impossible: Tally = {layouts: never, groups: [], interior: {size: 0, chance: 0}};

/** Exact chances, the mine count included. Undefined past the budget. */
export function count(puzzle: Puzzle, budget: Budget, parts = partsOf(puzzle.constraints)): Tally | undefined {
	const graphs: LayerGraph[] = [];
	const layers: Edge[][] = [];
	let end = startNode();
	for (const part of parts) {
		const graph = countPart(part, puzzle, budget);
		if (!graph) return undefined;
		if (graph.end.before.length === 0) return impossible;
		const from = end;
		const to = newNode();
		layers.push(graph.end.before.map((weight, n) => link(from, to, graph.end.least + n, weight)));
		graphs.push(graph);
		end = to;
	}
	if (!weighForward({layers, end}, budget)) return undefined;

	// Weights for the interior are taken against the first possible one, which keeps their digits.
	const size = puzzle.cells - cellsIn(parts);
	const fewest = Math.max(0, puzzle.minesLeft - end.most);
	const ways: number[] = [];
	for (let mines = fewest; mines <= Math.min(size, puzzle.minesLeft - end.least); mines++) {
		ways.push(mines === fewest ? 0 : ways[ways.length - 1] + Math.log((size - mines + 1) / mines));
	}
	const choices = ways.map((weight, n) => ({
		mines: fewest + n,
		weight,
		outside: end.before[puzzle.minesLeft - fewest - n - end.least],
	}));
	const total = choices.reduce((sum, {weight, outside}) => logAdd(sum, weight + outside), never);
	if (total === never) return impossible;

	weighBackward({layers, end}, mines => ways[puzzle.minesLeft - mines - fewest] ?? never);
	const groups = parts.flatMap((part, index) =>
		groupsOf(part, graphs[index], mines => layers[index][mines - graphs[index].end.least].outside),
	);
	return {layouts: total + logChoose(size, fewest), groups, interior: {size, chance: chanceOf(choices, size)}};
}
