import type {Budget} from '../../solver/clues';
import {brokenCount, byCounting} from './counting';
import {type Deduction, type Knowledge, stepsOf, supposing, withDeductions} from './knowledge';
import {type Claim, citesMineCount, numbersIn, type ProofStep, settledAs} from './proof';
import {deductionOf, isBroken, type Quota, quotasBySize, settles} from './quotas';

// These are the strategies for proving one claim. Each returns its steps, or undefined if it fails.

export type Attempt = readonly ProofStep[] | undefined;

const maxChainLength = 9;
/** A proof that needs more rounds than this is too long to follow. */
const maxRounds = 12;

/** Finds the quotas that pass the test and use the fewest numbers, up to `most` of them. */
function smallestQuotas({numbers}: Knowledge, most: number, budget: Budget, test: (quota: Quota) => boolean): Quota[] {
	let size = 0;
	for (const level of quotasBySize(numbers, budget)) {
		const found = level.filter(test);
		if (found.length > 0 || ++size === most) return found;
	}
	return [];
}

/** Keeps only the numbers that touch the cell, and those that share a cell with one of them. */
function pairsOn({numbers}: Knowledge, target: number): Knowledge {
	const reach = new Set(numbers.flatMap(({cells}) => (cells.includes(target) ? cells : [])));
	return {numbers: numbers.filter(({cells}) => cells.some(cell => reach.has(cell)))};
}

export function chainsIn(known: Knowledge, budget: Budget, target?: number, mostNumbers = maxChainLength): Deduction[] {
	const isWanted = (quota: Quota): boolean => settles(quota) && (target === undefined || quota.cells.includes(target));
	const searched = target !== undefined && mostNumbers <= 2 ? pairsOn(known, target) : known;
	return smallestQuotas(searched, mostNumbers, budget, isWanted).map(deductionOf);
}

export const fewestSteps = (proofs: readonly Attempt[]): Attempt =>
	proofs.filter(steps => steps !== undefined).sort((a, b) => a.length - b.length)[0];

/** An attempt settles more than the claim needs, so it is repeated without each number to find a shorter proof. */
function trimmed(knowledge: Knowledge, attempt: (less: Knowledge) => Attempt): Attempt {
	let best = attempt(knowledge);
	if (!best || best.length <= 2 || best.some(citesMineCount)) return best;
	const cellsOf = (steps: readonly ProofStep[]): number[] => numbersIn({steps}).map(({cell}) => cell);
	for (const spare of cellsOf(best)) {
		const kept = cellsOf(best).filter(cell => cell !== spare);
		const steps = attempt({numbers: knowledge.numbers.filter(({cell}) => kept.includes(cell))});
		if (steps && steps.length <= best.length) best = steps;
	}
	return best;
}

function refute(start: Knowledge, claim: Claim, usesCount: boolean, budget: Budget): Attempt {
	const supposed = {cell: claim.cell, isMine: !claim.isMine};
	const conclusion = settledAs([claim.cell], claim.isMine);
	const conclude = (broken: Pick<Deduction, 'from' | 'hasTooMany'>): ProofStep[] =>
		stepsOf({type: 'deduction', rule: 'refute', ...conclusion, ...broken}, supposed);

	let knowledge = supposing(start, supposed);
	for (let round = 0; round < maxRounds; round++) {
		const overrun = usesCount ? brokenCount(knowledge, budget) : undefined;
		if (overrun) return conclude(overrun);
		const found = smallestQuotas(knowledge, 2, budget, quota => settles(quota) || isBroken(quota));
		const broken = found
			.filter(isBroken)
			.map(quota => conclude({from: deductionOf(quota).from, hasTooMany: !quota.isMine}));
		if (broken.length > 0 || found.length === 0) return fewestSteps(broken);
		knowledge = withDeductions(knowledge, found.map(deductionOf));
	}
	return undefined;
}

/** Proves by contradiction: it supposes the opposite, and follows easy steps until a number or the count breaks. */
export const byContradiction = (knowledge: Knowledge, claim: Claim, usesCount: boolean, budget: Budget): Attempt =>
	trimmed(knowledge, less => refute(less, claim, usesCount, budget));

function settleUpTo(start: Knowledge, target: number, mostNumbers: number, budget: Budget): Attempt {
	let knowledge = start;
	for (let round = 0; round < maxRounds; round++) {
		const direct = fewestSteps(chainsIn(knowledge, budget, target, 2).map(last => stepsOf(last)));
		if (direct) return direct;
		const chains = chainsIn(knowledge, budget, undefined, mostNumbers);
		const counted = chains.length > 0 || mostNumbers <= 2 ? undefined : byCounting(knowledge, budget);
		const found = counted ? [counted] : chains;
		const last = found.find(({cells}) => cells.includes(target));
		if (last || found.length === 0) return last && stepsOf(last);
		knowledge = withDeductions(knowledge, found);
	}
	return undefined;
}

/** Settles other cells on the way, the easiest first. */
export const byEasierMoves = (
	knowledge: Knowledge,
	target: number,
	budget: Budget,
	mostNumbers = maxChainLength,
): Attempt => trimmed(knowledge, less => settleUpTo(less, target, mostNumbers, budget));
