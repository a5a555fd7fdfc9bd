import {sumOf} from '../../engine/collections';
import type {Budget, Constraint, Puzzle} from '../clues';
import {buildGraph} from './build-graph';
import {type Component, cellsIn, componentsOf} from './components';
import {chanceOf, chancesOf, type LayerGraph, weighForward} from './layer-graph';

// Counts of layouts overflow a double, so they are kept as logarithms. Rounding never gives `logZero`: it marks only
// what is truly impossible.

export const logZero = -Infinity;

function logAdd(a: number, b: number): number {
	if (a === logZero) return b;
	if (b === logZero) return a;
	return a > b ? a + Math.log1p(Math.exp(b - a)) : b + Math.log1p(Math.exp(a - b));
}

const logFactorials = [0];

export function logChoose(n: number, k: number): number {
	if (k < 0 || k > n) return logZero;
	for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
	return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

/** Below this, a weight would round to zero, which means impossible. It is negligible anyway. */
const smallestLog = -700;

/** Turns logarithms into plain weights, scaled so that the largest is 1. */
function fromLogs(logs: readonly number[]): number[] {
	const largest = logs.reduce((most, log) => Math.max(most, log), logZero);
	return logs.map(log => (log === logZero ? 0 : Math.exp(Math.max(smallestLog, log - largest))));
}

/** These cells share one chance of being a mine. It is 0 or 1 only if that is proven. */
export type ChanceGroup = {readonly cells: readonly number[]; readonly chance: number};

export type LayoutCount = {
	/** If this is `logZero`, no layout fits and the chances mean nothing. */
	readonly logLayouts: number;
	readonly groups: readonly ChanceGroup[];
	/** The interior is the undecided cells that no number touches. */
	readonly interior: {readonly size: number; readonly chance: number};
};

/** Returns the chances in a component. `worth` has a log weight for each total of mines, from the least up. */
export function groupsOf(component: Component, graph: LayerGraph, worth: readonly number[]): ChanceGroup[] {
	const [end] = graph.ends;
	// A total that no layout has must not set the scale.
	const weights = fromLogs(worth.map((log, n) => (end.before[n] > 0 ? log : logZero)));
	const chances = chancesOf(graph, end, weights, component);
	return component.map(({cells}, layer) => ({cells, chance: chances[layer]}));
}

export function countComponent(
	component: Component,
	constraints: readonly Constraint[],
	budget: Budget,
): LayerGraph | undefined {
	const graph = buildGraph(component, constraints, budget);
	return graph && weighForward(graph, budget) ? graph : undefined;
}

function logConvolve(a: readonly number[], b: readonly number[]): number[] {
	const sums = new Array<number>(a.length + b.length - 1).fill(logZero);
	for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) sums[i + j] = logAdd(sums[i + j], a[i] + b[j]);
	return sums;
}

/** Cross-correlates two lists of logarithms: entry `shift` sums `weights[n]` times `worth[n + shift]`. */
function logCorrelate(weights: readonly number[], worth: readonly number[]): number[] {
	const sums = new Array<number>(worth.length - weights.length + 1).fill(logZero);
	for (let shift = 0; shift < sums.length; shift++) {
		for (let n = 0; n < weights.length; n++) sums[shift] = logAdd(sums[shift], weights[n] + worth[n + shift]);
	}
	return sums;
}

/** Counts the interior's layouts for each total of the frontier, as logarithms less `scale` to keep precision. */
function interiorWays(size: number, mostMines: number, length: number): {ways: number[]; scale: number} {
	const fewest = Math.max(0, mostMines - length + 1);
	const ways = new Array<number>(length).fill(logZero);
	for (let mines = fewest, log = 0; mines <= Math.min(size, mostMines); mines++) {
		ways[mostMines - mines] = log;
		log += Math.log((size - mines) / (mines + 1));
	}
	return {ways, scale: logChoose(size, fewest)};
}

const impossible: LayoutCount = {logLayouts: logZero, groups: [], interior: {size: 0, chance: 0}};

/** Works out exact chances under the mine count. Returns undefined past the budget. */
export function count(puzzle: Puzzle, budget: Budget): LayoutCount | undefined {
	const components = componentsOf(puzzle.constraints);
	const graphs: LayerGraph[] = [];
	for (const component of components) {
		const graph = countComponent(component, puzzle.constraints, budget);
		if (!graph || graph.ends.length === 0) return graph && impossible;
		graphs.push(graph);
	}
	const weights = graphs.map(({ends: [end]}) => end.before.map(Math.log));
	const upTo = [[0]];
	for (const [index, own] of weights.entries()) {
		budget.work -= upTo[index].length * own.length;
		if (budget.work < 0) return undefined;
		upTo.push(logConvolve(upTo[index], own));
	}

	const frontier = upTo[components.length];
	const size = puzzle.cells - sumOf(components, cellsIn);
	const mostMines = puzzle.minesLeft - sumOf(graphs, ({ends: [end]}) => end.least);
	const {ways, scale} = interiorWays(size, mostMines, frontier.length);
	const [total] = logCorrelate(frontier, ways);
	if (total === logZero) return impossible;

	let onward = ways;
	const groups: ChanceGroup[][] = [];
	for (let index = components.length - 1; index >= 0; index--) {
		groups.push(groupsOf(components[index], graphs[index], logCorrelate(upTo[index], onward)));
		onward = logCorrelate(weights[index], onward);
	}
	const shares = fromLogs(frontier.map((weight, n) => weight + ways[n]));
	const asMine = shares.reduce((sum, share, n) => sum + share * (mostMines - n), 0);
	const asSafe = shares.reduce((sum, share, n) => sum + share * (size - mostMines + n), 0);
	const chance = chanceOf(asMine, asSafe);
	return {logLayouts: total + scale, groups: groups.reverse().flat(), interior: {size, chance}};
}
