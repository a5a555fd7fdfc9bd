import type {Grid} from '../../engine/grid';
import type {Budget} from '../../solver/clues';
import {buildGraph} from '../../solver/odds/build-graph';
import {componentsOf} from '../../solver/odds/components';
import {count, logZero} from '../../solver/odds/count';
import {byNearness, constraintsOf, type Deduction, type Knowledge, type KnownCount} from './knowledge';
import {type Claim, settledAs} from './proof';

// When no readable steps are found, the solver enumerates layouts to show which numbers are enough to prove a claim.

type Numbers = Knowledge['numbers'];

const workLimit = 1_500_000;
const maxClaims = 3;

/** Tells whether these numbers prove the claim. Past the budget it returns false. */
export function followsFrom(claim: Claim, numbers: Numbers, total: KnownCount | undefined, budget: Budget): boolean {
	if (budget.work < 0) return false;
	budget.work -= 100 + numbers.length * 100;
	const opposite = {source: claim.cell, cells: [claim.cell], need: Number(!claim.isMine)};
	const constraints = [opposite, ...constraintsOf(numbers)];
	if (total)
		return count({constraints, cells: total.cells.length, minesLeft: total.need}, budget)?.logLayouts === logZero;
	const [component = []] = componentsOf(constraints);
	return buildGraph(component, constraints, budget)?.ends.length === 0;
}

/** Drops numbers from the end, in ever smaller batches, until each one left is needed. */
function prune(all: Numbers, areEnough: (numbers: Numbers) => boolean, budget: Budget): Numbers {
	let kept = all;
	for (let batch = all.length; batch > 0; batch = batch > 1 ? Math.ceil(batch / 2) : 0) {
		for (let end = kept.length; end > 0 && budget.work > 0; end -= batch) {
			const fewer = kept.filter((_, index) => index >= end || index < end - batch);
			if (areEnough(fewer)) kept = fewer;
		}
	}
	return kept;
}

/** Given true claims and the whole board's knowledge, the result is true even if the budget ends the pruning early. */
export function byEnumeration(grid: Grid, knowledge: Knowledge, claims: readonly Claim[]): Deduction | undefined {
	const budget = {work: workLimit};
	const enumerations = claims.slice(0, maxClaims).map((claim): Deduction => {
		const all = byNearness(grid, knowledge.numbers, claim.cell);
		const total = followsFrom(claim, all, undefined, budget) ? undefined : knowledge.count;
		const numbers = prune(all, fewer => followsFrom(claim, fewer, total, budget), budget);
		const from = total ? [total, ...numbers] : numbers;
		return {type: 'deduction', rule: 'enumerate', from, ...settledAs([claim.cell], claim.isMine)};
	});
	return enumerations.sort((a, b) => a.from.length - b.from.length)[0];
}
