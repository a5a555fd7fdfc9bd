import {assume, type Constraint, type Puzzle} from '../solver/clues';
import {count} from '../solver/count';
import {type Budget, never} from '../solver/log-math';
import {graphOf, partsOf} from '../solver/parts';

export type Claim = {readonly cell: number; readonly isMine: boolean};

/** The numbers that prove a claim, by themselves or with the mine count. */
export type Proof = Claim & {readonly numbers: readonly Constraint[]; readonly usesCount: boolean};

function holds({cell, isMine, numbers, usesCount}: Proof, puzzle: Puzzle, budget: Budget): boolean {
	if (budget.steps < 0) return false;
	budget.steps -= 100 + numbers.length * 100;
	const constraints = [assume(cell, !isMine), ...numbers];
	if (usesCount) return count({...puzzle, constraints}, budget)?.layouts === never;
	const [part = []] = partsOf(constraints);
	return graphOf(part, constraints, budget)?.layers.at(-1)?.length === 0;
}

/** Drops numbers from the end, in ever smaller batches, until each one left is needed. */
function prune(whole: Proof, puzzle: Puzzle, budget: Budget): Proof {
	let proof = whole;
	for (let batch = proof.numbers.length; batch > 0; batch = batch > 1 ? Math.ceil(batch / 2) : 0) {
		for (let end = proof.numbers.length; end > 0 && budget.steps > 0; end -= batch) {
			const numbers = proof.numbers.filter((_, index) => index >= end || index < end - batch);
			if (holds({...proof, numbers}, puzzle, budget)) proof = {...proof, numbers};
		}
	}
	return proof;
}

/** All proofs that are one number longer. Without the count, a number helps only if it touches the rest. */
function lengthen(drafts: readonly Proof[], puzzle: Puzzle, budget: Budget): Proof[] {
	const longer = new Map<string, Proof>();
	for (const draft of drafts) {
		budget.steps -= puzzle.constraints.length;
		if (budget.steps < 0) break;
		const reach = new Set([draft.cell, ...draft.numbers.flatMap(({cells}) => cells)]);
		for (const next of puzzle.constraints) {
			if (draft.numbers.includes(next) || !(draft.usesCount || next.cells.some(cell => reach.has(cell)))) continue;
			const numbers = [...draft.numbers, next].sort((a, b) => a.source - b.source);
			longer.set(`${draft.cell}:${numbers.map(({source}) => source)}`, {...draft, numbers});
			budget.steps -= 20;
		}
	}
	return [...longer.values()];
}

/** Pruning leaves no spare number, but another set may be smaller still. So smaller sets are tried, while work lasts. */
function shortest(proofs: readonly Proof[], puzzle: Puzzle): Proof | undefined {
	const [best] = proofs.toSorted((a, b) => a.numbers.length - b.numbers.length);
	const budget = {steps: 2_000_000};
	let drafts = proofs.map((proof): Proof => ({...proof, numbers: []}));
	for (let size = 1; best && size < best.numbers.length; size++) {
		drafts = lengthen(drafts, puzzle, budget);
		const found = drafts.find(draft => holds(draft, puzzle, budget));
		if (found) return found;
	}
	return best;
}

/** The easiest proof for any of these claims, which must be true. `distance` says which numbers to keep longest. */
export function prove(
	claims: readonly Claim[],
	puzzle: Puzzle,
	distance: (a: number, b: number) => number,
): Proof | undefined {
	const budget = {steps: 10_000_000};
	const proofs = claims.map(claim => {
		const byCountAlone = {...claim, numbers: [], usesCount: true};
		if (holds(byCountAlone, puzzle, budget)) return byCountAlone;
		const numbers = puzzle.constraints.toSorted(
			(a, b) => distance(a.source, claim.cell) - distance(b.source, claim.cell),
		);
		const usesCount = !holds({...claim, numbers, usesCount: false}, puzzle, budget);
		return prune({...claim, numbers, usesCount}, puzzle, budget);
	});
	const [byCount, chain] = [true, false].map(usesCount =>
		shortest(
			proofs.filter(proof => proof.usesCount === usesCount),
			puzzle,
		),
	);
	return byCount && (!chain || byCount.numbers.length < chain.numbers.length) ? byCount : chain;
}

/** Where supposing the opposite goes wrong one number after another: their order, and how the last one fails. */
export function trace({cell, isMine, numbers}: Proof): {order: Constraint[]; tooMany: boolean} | undefined {
	const supposed = new Map([[cell, !isMine]]);
	const order: Constraint[] = [];
	const free = ({cells}: Constraint): number[] => cells.filter(other => !supposed.has(other));
	const needOf = ({cells, need}: Constraint): number => need - cells.filter(other => supposed.get(other)).length;
	for (;;) {
		const broken = numbers.find(number => needOf(number) < 0 || needOf(number) > free(number).length);
		if (broken) return {order: [...order, broken], tooMany: needOf(broken) < 0};
		const next = numbers.find(number => free(number).length > 0 && [0, free(number).length].includes(needOf(number)));
		if (!next) return undefined;
		const areMines = needOf(next) > 0;
		for (const other of free(next)) supposed.set(other, areMines);
		order.push(next);
	}
}
