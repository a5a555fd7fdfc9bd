import {sumOf} from '../../engine/collections';
import type {Budget, Constraint} from '../clues';
import {anyNeed} from '../odds/build-graph';
import {type Component, cellsIn, componentsOf} from '../odds/components';
import {type ChanceGroup, countComponent, logChoose} from '../odds/count';
import {chanceOf, chancesOf, type LayerGraph, type Node, zeros} from '../odds/layer-graph';

// A scenario is a position that the look-ahead imagines. It shares every unchanged component with the position before
// it, and is weighed in plain doubles. That is enough to choose a guess, but nothing here counts as proven.

type Numbers = readonly number[];

type CountedComponent = {
	readonly boxes: Component;
	readonly graph: LayerGraph;
	readonly end: Node;
	readonly constraints: readonly Constraint[];
};

/** `interior` counts the undecided cells that no number touches. */
export type Scenario = {
	readonly components: readonly CountedComponent[];
	readonly interior: number;
	readonly minesLeft: number;
};

export type ScenarioOdds = Scenario & {
	readonly logLayouts: number;
	readonly groups: readonly ChanceGroup[];
	readonly interiorChance: number;
};

function constraintsOf(boxes: Component, all: readonly Constraint[]): Constraint[] {
	const own = new Set<Constraint>();
	for (const box of boxes) for (const index of box.constraints) own.add(all[index]);
	return [...own];
}

/** Gives each component one entry for each end of its graph. Returns undefined past the budget, or with no end. */
function countComponents(constraints: readonly Constraint[], budget: Budget): CountedComponent[][] | undefined {
	const counted: CountedComponent[][] = [];
	for (const component of componentsOf(constraints)) {
		// A wildcard is always the first constraint. Counting it last means that it splits only the last layers.
		const boxes = component.toReversed();
		const graph = countComponent(boxes, constraints, budget);
		if (!graph) return undefined;
		const own = constraintsOf(boxes, constraints);
		counted.push(graph.ends.map(end => ({boxes, graph, end, constraints: own})));
	}
	return counted.some(({length}) => length === 0) ? undefined : counted;
}

function convolve(a: Numbers, b: Numbers): number[] {
	const sums = zeros(a.length + b.length - 1);
	for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) sums[i + j] += a[i] * b[j];
	return sums;
}

function correlate(weights: Numbers, worth: Numbers): number[] {
	const sums = zeros(worth.length - weights.length + 1);
	for (let shift = 0; shift < sums.length; shift++) {
		for (let n = 0; n < weights.length; n++) sums[shift] += weights[n] * worth[n + shift];
	}
	return sums;
}

/** Returns undefined if no layout fits. */
export function oddsOf(scenario: Scenario): ScenarioOdds | undefined {
	const {components, interior, minesLeft} = scenario;
	const upTo = [zeros(1).fill(1)];
	let mostMines = minesLeft;
	for (const {end} of components) {
		upTo.push(convolve(upTo[upTo.length - 1], end.before));
		mostMines -= end.least;
	}
	const frontier = upTo[components.length];
	const fewest = Math.max(0, mostMines - frontier.length + 1);
	const ways = zeros(frontier.length);
	let [total, asMine] = [0, 0];
	for (let mines = fewest, weight = 1; mines <= Math.min(interior, mostMines); mines++) {
		ways[mostMines - mines] = weight;
		total += weight * frontier[mostMines - mines];
		asMine += weight * frontier[mostMines - mines] * mines;
		weight *= (interior - mines) / (mines + 1);
	}
	if (!(total > 0 && Number.isFinite(total))) return undefined;

	const groups: ChanceGroup[] = [];
	for (let index = components.length - 1, onward = ways; index >= 0; index--) {
		const {boxes, graph, end} = components[index];
		const chances = chancesOf(graph, end, correlate(upTo[index], onward), boxes);
		for (let layer = 0; layer < boxes.length; layer++) groups.push({cells: boxes[layer].cells, chance: chances[layer]});
		if (index > 0) onward = correlate(end.before, onward);
	}
	const interiorChance = interior === 0 ? 1 : chanceOf(asMine, Math.max(0, total * interior - asMine));
	const logLayouts = Math.log(total) + logChoose(interior, fewest);
	return {components, interior, minesLeft, groups, interiorChance, logLayouts};
}

export const chanceIn = ({groups, interiorChance}: ScenarioOdds, cell: number): number =>
	groups.find(({cells}) => cells.includes(cell))?.chance ?? interiorChance;

const touches = ({boxes}: CountedComponent, cells: Numbers): boolean =>
	boxes.some(box => box.cells.some(cell => cells.includes(cell)));

function without(constraint: Constraint, mines: Numbers, safe: Numbers): Constraint {
	const {cells, need, source} = constraint;
	const isDecided = (cell: number): boolean => mines.includes(cell) || safe.includes(cell);
	if (!cells.some(isDecided)) return constraint;
	const found = cells.filter(cell => mines.includes(cell)).length;
	return {source, cells: cells.filter(cell => !isDecided(cell)), need: need - found};
}

type Rest = {kept: CountedComponent[]; constraints: Constraint[]; free: number};

/** Turns the components on `cells` back into constraints, less the decided cells. Returns undefined if one breaks. */
function reopen(scenario: Scenario, cells: Numbers, mines: Numbers, safe: Numbers): Rest | undefined {
	const kept: CountedComponent[] = [];
	const constraints: Constraint[] = [];
	let free = scenario.interior - mines.length - safe.length;
	for (const component of scenario.components) {
		if (!touches(component, cells)) {
			kept.push(component);
			continue;
		}
		free += cellsIn(component.boxes);
		for (const constraint of component.constraints) {
			const left = without(constraint, mines, safe);
			if (left.need < 0 || left.need > left.cells.length) return undefined;
			if (left.cells.length > 0) constraints.push(left);
		}
	}
	return {kept, constraints, free};
}

export function scenarioOf(
	constraints: readonly Constraint[],
	cells: number,
	minesLeft: number,
	budget: Budget,
	kept: readonly CountedComponent[] = [],
): Scenario | undefined {
	const counted = countComponents(constraints, budget);
	if (!counted) return undefined;
	const components = counted.map(([component]) => component);
	const interior = cells - sumOf(components, ({boxes}) => cellsIn(boxes));
	return {components: [...components, ...kept], minesLeft, interior};
}

/** Returns the odds if these undecided cells were mines and these safe, or undefined if that is impossible. */
export function assuming(scenario: Scenario, mines: Numbers, safe: Numbers, budget: Budget): ScenarioOdds | undefined {
	const rest = reopen(scenario, [...mines, ...safe], mines, safe);
	const next = rest && scenarioOf(rest.constraints, rest.free, scenario.minesLeft - mines.length, budget, rest.kept);
	return next && oddsOf(next);
}

/** Returns a scenario for each number that `cell` could show. `around` has its undecided neighbours. */
export function afterRevealing(scenario: Scenario, cell: number, around: Numbers, budget: Budget): Scenario[] {
	const rest = reopen(scenario, [cell, ...around], [], [cell]);
	const shown = {source: cell, cells: around, need: anyNeed};
	const counted = rest && around.length > 0 ? countComponents([shown, ...rest.constraints], budget) : undefined;
	if (!rest || !counted) return [];
	const [outcomes, ...split] = counted;
	const others = [...split.map(([component]) => component), ...rest.kept];
	const interior = rest.free - sumOf(counted, ([{boxes}]) => cellsIn(boxes));
	return outcomes.map((component, index) => {
		const known = {source: cell, cells: around, need: component.graph.shown[index]};
		const constraints = component.constraints.map(constraint => (constraint === shown ? known : constraint));
		return {components: [{...component, constraints}, ...others], interior, minesLeft: scenario.minesLeft};
	});
}
