import type {Budget, Constraint} from '../clues';
import {type Component, cellsIn} from './components';
import {type Edge, type LayerGraph, link, type Node, newNode, startNode} from './layer-graph';

// Builds a component's graph by dynamic programming, box by box. A state is what each half-done constraint still needs.

/** A constraint with this need is a wildcard: a number not yet shown. The graph has an end for each of its values. */
export const anyNeed = -1;

/** A larger component could have more layouts than a double can count. */
const maxCells = 900;
/** Making a state costs about this many additions, and one more for each of its slots. */
const workForAState = 12;

/** `needs` has a slot for each half-done constraint, and `code` packs those into one number. */
type State = {readonly needs: readonly number[]; readonly code: number; readonly node: Node};

/** A box touches a constraint. `left` counts its cells after this box, and `fresh` is its need at its first box. */
type Touch = {readonly slot: number; readonly left: number; readonly fresh: number; readonly isWildcard: boolean};

type Plan = {readonly touches: Touch[][]; readonly slotCount: number; readonly wildcardSlot?: number};

const notFresh = -1;
/** Each slot is a digit of the code in base 9, for as many slots as a double holds exactly. */
const placeValues = Array.from({length: 16}, (_, slot) => 9 ** slot);
const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const choose = Array.from({length: 9}, (_, n) =>
	Array.from({length: n + 1}, (__, k) => factorial(n) / factorial(k) / factorial(n - k)),
);

/** Holds the states of one layer. There are mostly few, and then a linear search is quicker than a map. */
class Layer {
	readonly states: State[] = [];
	private byKey?: Map<number | string, State>;

	stateFor(needs: readonly number[], code: number): State {
		const isSmall = this.states.length < 12 && needs.length <= placeValues.length;
		if (!isSmall) return this.lookUp(needs, code);
		for (const state of this.states) if (state.code === code) return state;
		return this.add(needs, code);
	}

	private lookUp(needs: readonly number[], code: number): State {
		this.byKey ??= new Map(this.states.map(state => [state.code, state]));
		const key = needs.length <= placeValues.length ? code : String.fromCharCode(...needs);
		const state = this.byKey.get(key) ?? this.add(needs, code);
		this.byKey.set(key, state);
		return state;
	}

	private add(needs: readonly number[], code: number): State {
		const state = {needs: needs.slice(), code, node: newNode()};
		this.states.push(state);
		return state;
	}
}

/** Lists the slots that each box changes. A constraint frees its slot at its last box. */
function planOf(component: Component, constraints: readonly Constraint[]): Plan {
	const slots: number[] = [];
	const room: number[] = [];
	const free = -1;
	let wildcardSlot: number | undefined;
	const touches = component.map(box => {
		const touched = box.constraints.map((index): Touch => {
			const {cells, need} = constraints[index];
			const isWildcard = need === anyNeed;
			const isNew = !slots.includes(index);
			if (isNew) slots[slots.includes(free) ? slots.indexOf(free) : slots.length] = index;
			const slot = slots.indexOf(index);
			room[slot] = (isNew ? cells.length : room[slot]) - box.cells.length;
			if (isWildcard) wildcardSlot = slot;
			// A wildcard counts down from all its cells, and so ends at how many of them are safe.
			const start = isWildcard ? cells.length : need;
			return {slot, left: room[slot], fresh: isNew ? start : notFresh, isWildcard};
		});
		for (const {slot, left, isWildcard} of touched) if (left === 0 && !isWildcard) slots[slot] = free;
		return touched;
	});
	return {touches, slotCount: slots.length, wildcardSlot};
}

function linkOn(from: State, touched: Touch[], size: number, needs: number[], next: Layer, edges: Edge[]): void {
	for (let slot = 0; slot < needs.length; slot++) needs[slot] = from.needs[slot];
	let least = 0;
	let most = size;
	let {code} = from;
	let codeOfAMine = 0;
	for (const {slot, left, fresh, isWildcard} of touched) {
		const placeValue = placeValues[slot] ?? 0;
		if (fresh !== notFresh) {
			needs[slot] = fresh;
			code += fresh * placeValue;
		}
		codeOfAMine += placeValue;
		if (!isWildcard) least = Math.max(least, needs[slot] - left);
		most = Math.min(most, needs[slot]);
	}
	for (let mines = least; mines <= most; mines++) {
		for (const {slot} of touched) needs[slot] -= mines === least ? least : 1;
		const to = next.stateFor(needs, code - mines * codeOfAMine);
		edges.push(link(from.node, to.node, mines, choose[size][mines]));
	}
}

/** Layouts that agree on each half-done constraint share a node. Returns undefined past the budget. */
export function buildGraph(
	component: Component,
	constraints: readonly Constraint[],
	budget: Budget,
): LayerGraph | undefined {
	if (component.length * 8 > maxCells && cellsIn(component) > maxCells) return undefined;
	const {touches, slotCount, wildcardSlot} = planOf(component, constraints);
	const needs: number[] = [];
	while (needs.length < slotCount) needs.push(0);
	const layers: Edge[][] = [];
	let states: State[] = [{needs: needs.slice(), code: 0, node: startNode()}];
	for (let index = 0; index < component.length; index++) {
		const next = new Layer();
		const edges: Edge[] = [];
		for (const state of states) linkOn(state, touches[index], component[index].cells.length, needs, next, edges);
		budget.work -= edges.length * (workForAState + slotCount);
		if (budget.work < 0) return undefined;
		layers.push(edges);
		states = next.states;
	}
	const wildcardSize = constraints.find(({need}) => need === anyNeed)?.cells.length ?? 0;
	const shown = wildcardSlot === undefined ? [] : states.map(state => wildcardSize - state.needs[wildcardSlot]);
	return {layers, shown, ends: states.map(({node}) => node)};
}
