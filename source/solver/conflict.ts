import {cellsWhere, neighboursAt} from '../engine/grid';
import {type Budget, type Clues, hidden, isNumber, unknownCount, unnumbered} from './clues';
import {LocalLogic} from './local-logic';
import {buildGraph} from './odds/build-graph';
import {componentsOf} from './odds/components';
import {count, logZero} from './odds/count';

// Finds a smallest set of numbers that no layout fits, which is known as a minimum unsatisfiable subset.

type Cells = readonly number[];

/** No layout fits the numbers on these cells. With `needsCount` they only disagree with the mine count. */
export type Conflict = {readonly cells: Cells; readonly needsCount: boolean};

const searchLimit = 1_000_000;
const pruneLimit = 10_000_000;

/** Tells whether the numbers on these cells fit no layout. Past the budget it returns false. */
function disagree(clues: Clues, cells: Cells, budget: Budget): boolean {
	const numbers = clues.numbers.map(number => (number === hidden ? hidden : unnumbered));
	for (const cell of cells) numbers[cell] = clues.numbers[cell];
	budget.work -= numbers.length;
	const logic = new LocalLogic({...clues, numbers}).deduce();
	if (logic.brokenNumber() !== undefined) return true;
	const puzzle = logic.puzzle();
	if (clues.mineCount !== unknownCount) return count(puzzle, budget)?.logLayouts === logZero;
	return componentsOf(puzzle.constraints).some(part => buildGraph(part, puzzle.constraints, budget)?.ends.length === 0);
}

/** Drops items from the end, in ever smaller batches, until each one left is needed. */
export function prune<Item>(
	all: readonly Item[],
	areEnough: (items: readonly Item[]) => boolean,
	budget: Budget,
): readonly Item[] {
	let kept = all;
	for (let batch = all.length; batch > 0; batch = batch > 1 ? Math.ceil(batch / 2) : 0) {
		for (let end = kept.length; end > 0 && budget.work > 0; end -= batch) {
			const fewer = kept.filter((_, index) => index >= end || index < end - batch);
			if (areEnough(fewer)) kept = fewer;
		}
	}
	return kept;
}

/** Picks at most `size` cells, so that each of the sets has one of them. */
function hittingSet(sets: readonly Cells[], size: number, budget: Budget): Cells | undefined {
	if (sets.length === 0) return [];
	budget.work -= sets.length;
	if (size === 0 || budget.work < 0) return undefined;
	for (const cell of sets[0]) {
		const missed = sets.filter(set => !set.includes(cell));
		const rest = hittingSet(missed, size - 1, budget);
		if (rest) return [cell, ...rest];
	}
	return undefined;
}

/**
 * A correction is a set of numbers without which the rest agree, so every conflict has a number of every correction.
 * The search tries the smallest set that does so for the corrections found so far. If that agrees, it leads to another.
 */
function smallestConflict(clues: Clues, all: Cells, budget: Budget): Cells | undefined {
	const corrections: Cells[] = [];
	let size = 0;
	while (budget.work > 0) {
		const candidate = hittingSet(corrections, size, budget);
		if (!candidate) {
			size++;
			continue;
		}
		if (disagree(clues, candidate, budget)) return candidate;
		const isCorrection = (dropped: Cells): boolean => !disagree(clues, without(all, dropped), budget);
		corrections.push(prune(without(all, candidate), isCorrection, budget));
	}
	return undefined;
}

function without(cells: Cells, dropped: Cells): Cells {
	const isDropped = new Set(dropped);
	return cells.filter(cell => !isDropped.has(cell));
}

/** The clues must fit no layout. Past the work limit the set may not be the smallest, but it still disagrees. */
export function conflictIn(clues: Clues): Conflict {
	const withoutCount = {...clues, mineCount: unknownCount};
	const broken = new LocalLogic(withoutCount).brokenNumber();
	if (broken !== undefined) return {cells: [broken], needsCount: false};

	const touchesHidden = (cell: number): boolean =>
		neighboursAt(clues, cell).some(other => clues.numbers[other] === hidden);
	const all = cellsWhere(clues, cell => isNumber(clues.numbers[cell]) && touchesHidden(cell));
	const budget = {work: pruneLimit};
	const needsCount = clues.mineCount !== unknownCount && !disagree(withoutCount, all, budget);
	const blamed = needsCount ? clues : withoutCount;
	const smallest = smallestConflict(blamed, all, {work: searchLimit});
	const cells = smallest ?? prune(all, fewer => disagree(blamed, fewer, budget), budget);
	return {cells: cells.toSorted((a, b) => a - b), needsCount};
}
