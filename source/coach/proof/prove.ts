import {distance, type Grid} from '../../engine/grid';
import type {Budget, Clues} from '../../solver/clues';
import {byCounting} from './counting';
import {type Attempt, byContradiction, byEasierMoves, chainsIn, fewestSteps} from './derive';
import {byEnumeration} from './enumerate';
import {
	byNearness,
	type Deduction,
	type Found,
	type Knowledge,
	knowledgeAround,
	knowledgeOf,
	stepsOf,
} from './knowledge';
import {nameProof, rankOf} from './patterns';
import {type Claim, isShort, numbersIn, type Pattern, type Proof, type ProofStep} from './proof';

// Searches for the proof that is easiest to follow. docs/solver.md lists the strategies in their order.

const workLimit = 300_000;
/** Proofs cost time, and the nearest cells are the ones a player is looking at. */
const maxClaims = 12;
const maxNumbers = 120;

/** Of the cells that the last step settles, the claim is about the nearest. */
export function proofOf(grid: Grid, steps: readonly ProofStep[], {numbers}: Knowledge, near: number): Proof {
	const {cells = [], least = 0} = steps.at(-1) ?? {};
	const cell = cells.reduce((best, other) => (distance(grid, other, near) < distance(grid, best, near) ? other : best));
	return {cell, isMine: least > 0, steps, ...nameProof(grid, steps, numbers)};
}

/** On a large board only the numbers near a claim are searched, and then the count is of no use. */
function narrowed(grid: Grid, knowledge: Knowledge, cell: number): Knowledge {
	const {numbers} = knowledge;
	return numbers.length <= maxNumbers ? knowledge : {numbers: byNearness(grid, numbers, cell).slice(0, maxNumbers)};
}

/** A supposition is harder to hold in mind than a few more steps. */
function effortOf(steps: readonly ProofStep[]): number {
	const supposes = steps.some(({rule}) => rule === 'refute');
	return (isShort({steps}) ? 0 : 100) + steps.length + numbersIn({steps}).length + (supposes ? 6 : 0);
}

const leastEffort = (proofs: readonly Attempt[]): Attempt =>
	proofs.filter(steps => steps !== undefined).sort((a, b) => effortOf(a) - effortOf(b))[0];

/** Tries each way in turn, and stops at the first that gives a short proof. */
function firstShort(ways: readonly (() => Attempt[])[]): Attempt {
	const tried: Attempt[] = [];
	for (const way of ways) {
		tried.push(...way());
		const steps = leastEffort(tried);
		if (steps && isShort({steps})) return steps;
	}
	return leastEffort(tried);
}

const stepsIf = (last: Deduction | undefined): Attempt => last && stepsOf(last);

function hardProof(
	grid: Grid,
	whole: Knowledge,
	claims: readonly Claim[],
	near: number,
	target?: number,
): Proof | undefined {
	const nearest = byNearness(grid, claims, near).slice(0, maxClaims);
	const [first] = nearest;
	if (!first) return undefined;
	const knowledge = narrowed(grid, whole, first.cell);
	const budget: Budget = {work: workLimit};
	const steps = firstShort([
		() => [
			...chainsIn(knowledge, budget, target).map(stepsIf),
			stepsIf(byCounting(whole, budget, target)),
			target === undefined ? undefined : byEasierMoves(knowledge, target, budget),
		],
		() => nearest.map(claim => byContradiction(knowledge, claim, false, budget)),
		() => nearest.map(claim => byContradiction(knowledge, claim, true, budget)),
	]);
	if (steps) return proofOf(grid, steps, knowledge, target ?? near);
	const enumeration = byEnumeration(grid, whole, nearest);
	return enumeration && {...proofOf(grid, stepsOf(enumeration), knowledge, near), ranOutOfWork: budget.work <= 0};
}

/** Returns the proofs that need one number or, if there are none, two. */
export function easyProofs(grid: Grid, knowledge: Knowledge, near: number, count = Infinity): Proof[] {
	const found = chainsIn(knowledge, {work: Infinity}, undefined, 2).map(last => ({last, cell: last.cells[0] ?? near}));
	return byNearness(grid, found, near)
		.slice(0, count)
		.map(({last}) => proofOf(grid, stepsOf(last), knowledge, near));
}

export const oneTwos: readonly Pattern[] = ['1-2', '1-2-1', '1-2-2-1'];

/** By one number, a safe cell is easier to see than a mine. In a 1-2, the mine is. */
export function compareEase(a: Proof, b: Proof): number {
	const isSecondChoice = ({pattern, isMine}: Proof): number =>
		Number(pattern === 'one' ? isMine : !isMine && oneTwos.includes(pattern));
	const isReduced = ({pattern, reduced}: Proof): number => Number(reduced && pattern !== 'one');
	return rankOf(a.pattern) - rankOf(b.pattern) || isSecondChoice(a) - isSecondChoice(b) || isReduced(a) - isReduced(b);
}

/** Finds the easiest thing to prove next. `claims` are all that can be proven, less the found mines. */
export function easiestProof(clues: Clues, found: Found, claims: readonly Claim[], near: number): Proof | undefined {
	if (claims.length === 0) return undefined;
	const knowledge = knowledgeOf(clues, found);
	const [easy] = byNearness(clues, easyProofs(clues, knowledge, near, maxNumbers), near).sort(compareEase);
	return easy ?? hardProof(clues, knowledge, claims, near);
}

/** Looks for a proof by steps of one or two numbers near the cell, at the same cost on any board. */
export function localProof(clues: Clues, found: Found, cell: number): Proof | undefined {
	const budget = {work: workLimit};
	const beside = knowledgeAround(clues, found, cell, 1);
	const byOne = fewestSteps(chainsIn(beside, budget, cell, 1).map(stepsIf));
	if (byOne) return proofOf(clues, byOne, beside, cell);
	const around = knowledgeAround(clues, found, cell, 4);
	const steps = byEasierMoves(around, cell, budget, 2);
	return steps && isShort({steps}) ? proofOf(clues, steps, around, cell) : undefined;
}

/** The claim must be true. */
export function proveClaim(clues: Clues, found: Found, claim: Claim): Proof | undefined {
	const {cell} = claim;
	return localProof(clues, found, cell) ?? hardProof(clues, knowledgeOf(clues, found), [claim], cell, cell);
}
