import {cellsWhere, neighboursAt} from '../../engine/grid';
import {seededRandom} from '../../engine/random';
import type {Budget} from '../clues';
import {undecided} from '../local-logic';

import type {Analysis} from '../odds/odds';

// When few layouts are left, a search of the whole game tree finds the guess that wins the most of them.

/** A limit of 1,000 wins 0.02 percentage points more, but takes a third of the time of a whole game. */
const maxLayouts = 300;
const maxCells = 100;
const searchLimit = 3_000_000;

/** Lists every layout, each as a mask over `cells`. */
function listLayouts({puzzle}: Analysis, cells: readonly number[], budget: Budget): Uint8Array[] {
	const rules = puzzle.constraints.map(({cells, need}) => ({cells, need, room: cells.length}));
	const total = {need: puzzle.minesLeft, room: cells.length};
	const over = cells.map(cell => [total, ...rules.filter(rule => rule.cells.includes(cell))]);
	const layouts: Uint8Array[] = [];
	const layout = new Uint8Array(cells.length);

	function extend(index: number): void {
		if (index === cells.length) layouts.push(layout.slice());
		budget.work -= 10;
		if (index === cells.length || budget.work < 0) return;
		for (const bit of [0, 1]) {
			if (over[index].some(({need, room}) => need < bit || need - bit > room - 1)) continue;
			layout[index] = bit;
			for (const rule of over[index]) {
				rule.need -= bit;
				rule.room--;
			}
			extend(index + 1);
			for (const rule of over[index]) {
				rule.need += bit;
				rule.room++;
			}
		}
	}
	extend(0);
	return layouts;
}

/** A probe has the number that a cell shows in each layout, or `mineHit`. */
type Probe = {readonly cell: number; readonly shows: Uint8Array};
const mineHit = 9;

const tellsApart = (a: number, b: number): boolean => a !== b && a !== mineHit && b !== mineHit;

/** A set of layouts is hashed as the sum of its fingerprints. Two sets collide about once in 10^12. */
const random = seededRandom('fingerprints');
const fingerprints = Array.from({length: maxLayouts}, () => random(2 ** 21) * 2 ** 22 + random(2 ** 22));

function splitBy({shows}: Probe, layouts: readonly number[]): number[][] {
	const groups: number[][] = [];
	for (const layout of layouts) {
		const number = shows[layout];
		if (number === mineHit) continue;
		groups[number] ??= [];
		groups[number].push(layout);
	}
	return groups.filter(Boolean);
}

/** Finds the probe after which perfect play wins the most of these layouts. */
function search(probes: readonly Probe[], all: readonly number[], budget: Budget): {cell?: number; wins: number} {
	const known = new Map<number, number>();

	function winsOf(layouts: readonly number[], useful: readonly Probe[]): number {
		if (layouts.length === 1) return 1;
		if (layouts.length === 2) return useful.some(({shows}) => tellsApart(shows[layouts[0]], shows[layouts[1]])) ? 2 : 1;
		let key = 0;
		for (const layout of layouts) key += fingerprints[layout];
		const wins = known.get(key) ?? best(layouts, useful).wins;
		known.set(key, wins);
		return wins;
	}

	function best(layouts: readonly number[], among: readonly Probe[]): {cell?: number; wins: number} {
		budget.work -= layouts.length * among.length + 50;
		// A cell that can show only one number tells nothing, here or further on.
		const options: {probe: Probe; survivors: number}[] = [];
		for (const probe of among) {
			let survivors = 0;
			let seen = 0;
			for (const layout of layouts) {
				if (probe.shows[layout] === mineHit) continue;
				survivors++;
				seen |= 1 << probe.shows[layout];
			}
			if (seen & (seen - 1)) options.push({probe, survivors});
		}
		options.sort((a, b) => b.survivors - a.survivors);
		const useful = options.map(({probe}) => probe);

		let found: {cell?: number; wins: number} = {wins: 1};
		for (const {probe, survivors} of options) {
			let atMost = survivors;
			for (const group of atMost > found.wins ? splitBy(probe, layouts) : []) {
				if (atMost > found.wins && budget.work > 0) atMost -= group.length - winsOf(group, useful);
			}
			if (atMost > found.wins) found = {cell: probe.cell, wins: atMost};
			// Opening a safe cell can never do harm.
			if (survivors === layouts.length) break;
		}
		return found;
	}
	return best(all, probes);
}

/** Returns undefined if there are too many layouts to search. The result has no cell if all guesses do alike. */
export function searchEndgame(analysis: Analysis): {cell?: number; winChance: number} | undefined {
	const {clues, logic, puzzle, layoutCount} = analysis;
	if (layoutCount.logLayouts > Math.log(maxLayouts + 0.5) || puzzle.cells > maxCells) return undefined;
	const budget = {work: searchLimit};
	const isInterior = (cell: number): boolean => !puzzle.constraints.some(({cells}) => cells.includes(cell));
	const open = cellsWhere(clues, cell => logic.verdicts[cell] === undecided);
	const cells = [...layoutCount.groups.flatMap(group => group.cells), ...open.filter(isInterior)];
	const layouts = listLayouts(analysis, cells, budget);

	const probes = open.map((cell): Probe => {
		const around = neighboursAt(clues, cell)
			.map(other => cells.indexOf(other))
			.filter(index => index >= 0);
		const own = cells.indexOf(cell);
		const shows = layouts.map(layout =>
			layout[own] ? mineHit : around.reduce((sum, index) => sum + layout[index], 0),
		);
		return {cell, shows: Uint8Array.from(shows)};
	});
	const {cell, wins} = search(probes, [...layouts.keys()], budget);
	return budget.work > 0 ? {cell, winChance: wins / layouts.length} : undefined;
}
