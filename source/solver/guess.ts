import {cellsWhere} from '../engine/grid';
import type {Kind} from '../engine/kind';
import {assume, hidden} from './clues';
import {findCoinToss} from './coin-toss';
import {count, type Tally} from './count';
import {searchEndgame} from './endgame';
import {type Budget, never} from './log-math';
import {type Analysis, workLimit} from './odds';
import {partsOf} from './parts';

export type Guess = {
	readonly cell: number;
	readonly why: 'coin-toss' | 'endgame' | 'prospects' | 'safest-is-dead';
	readonly winChance?: number;
};

/** How much less safe than the safest a cell may be, to be looked at. */
const leeway = 0.9;
/** What a sure next move is worth beyond surviving it. */
const progressBonus = 0.052;
/** A neighbour on the frontier is half known already, and a number beside it tells more. */
const frontierWeight = 0.4;
const mostCandidates = 24;
const mostInteriorCandidates = 6;

/** The chance to survive the move after the guess on `guessed`. */
function nextSafety({groups, interior}: Tally, guessed: number): number {
	let lowest = interior.size > 0 ? interior.chance : 1;
	for (const {cells, chance} of groups) if (cells[0] !== guessed) lowest = Math.min(lowest, chance);
	// With only mines left, the game is won.
	return lowest === 1 ? 1 : 1 - lowest;
}

/** Weighs every number that the cell could show. Gives up, with a score of 0, once it cannot pass `toBeat`. */
function prospectsOf(
	analysis: Analysis,
	cell: number,
	toBeat: number,
	budget: Budget,
): {score: number; isDead: boolean} {
	const {puzzle, logic, tally, chances} = analysis;
	const around = logic.undecidedNeighbours(cell);
	const shown = {cells: around, need: 0, source: cell};
	const constraints = [...puzzle.constraints, assume(cell, false), shown];
	const parts = partsOf(constraints);
	budget.steps -= constraints.length * 20;

	let unseen = 1 - chances[cell];
	let survival = 0;
	let progress = 0;
	let outcomes = 0;
	for (; shown.need <= around.length && unseen > 1e-9; shown.need++) {
		if ((survival + unseen) * (1 + (progress + unseen) * progressBonus) <= toBeat) return {score: 0, isDead: false};
		const next = count({...puzzle, constraints}, budget, parts);
		if (!next) return {score: 0, isDead: false};
		if (next.layouts === never) continue;
		const share = Math.exp(next.layouts - tally.layouts);
		const safety = nextSafety(next, cell);
		outcomes++;
		unseen -= share;
		survival += share * safety;
		if (safety === 1) progress += share;
	}
	return {score: survival * (1 + progress * progressBonus), isDead: outcomes === 1};
}

/** Safest first. Of the many cells that no number touches, only those with the fewest unknowns around them. */
function candidatesOf({clues, chances, logic, tally}: Analysis): number[] {
	const frontier = new Set(tally.groups.flatMap(({cells}) => cells));
	const isOpenQuestion = (cell: number): boolean => chances[cell] > 0 && chances[cell] < 1;
	const unknownsAround = (cell: number): number =>
		logic.undecidedNeighbours(cell).reduce((sum, other) => sum + (frontier.has(other) ? frontierWeight : 1), 0);
	const interior = cellsWhere(clues, cell => isOpenQuestion(cell) && !frontier.has(cell))
		.filter(cell => logic.undecidedAround[cell] > 0)
		.map(cell => ({cell, unknowns: unknownsAround(cell)}))
		.sort((a, b) => a.unknowns - b.unknowns)
		.slice(0, mostInteriorCandidates)
		.map(({cell}) => cell);
	const rank = (cell: number): number => Math.round(chances[cell] * 1e9);
	return [...[...frontier].filter(isOpenQuestion), ...interior].sort((a, b) => rank(a) - rank(b) || a - b);
}

export function safestCell({chances}: Analysis): number | undefined {
	let safest: number | undefined;
	for (let cell = 0; cell < chances.length; cell++) {
		if (chances[cell] < (safest === undefined ? 1 : chances[safest] - 1e-12)) safest = cell;
	}
	return safest;
}

function lookAhead(analysis: Analysis, safest: number): Guess {
	const budget = {steps: workLimit};
	let best = {cell: safest, score: 0};
	let bar: number | undefined;
	let safestIsDead = false;
	for (const cell of candidatesOf(analysis).slice(0, mostCandidates)) {
		const safety = 1 - analysis.chances[cell];
		if (safety < (bar ?? 0) || budget.steps < 0) break;
		const {score, isDead} = prospectsOf(analysis, cell, best.score, budget);
		if (isDead) {
			safestIsDead ||= cell === safest;
			continue;
		}
		bar ??= safety * leeway;
		if (score > best.score + 1e-12) best = {cell, score};
	}
	return {cell: best.cell, why: safestIsDead ? 'safest-is-dead' : 'prospects'};
}

/** The best move where no cell is safe. Undefined when only mines are left. */
export function bestGuess(analysis: Analysis): Guess | undefined {
	const safest = safestCell(analysis);
	if (safest === undefined) return undefined;
	if (!analysis.exact) return {cell: safest, why: 'prospects'};
	const endgame = searchEndgame(analysis);
	if (endgame) return {...endgame, cell: endgame.cell ?? safest, why: 'endgame'};
	const toss = findCoinToss(analysis);
	if (toss !== undefined) return {cell: toss, why: 'coin-toss'};
	// On a blank board a corner is likeliest to open an area.
	if (analysis.clues.numbers.every(number => number === hidden)) return {cell: 0, why: 'prospects'};
	return lookAhead(analysis, safest);
}

/** A corner or, where the first reveal is sure to open an area, a little way in from it. */
export function bestFirstCell({width, height, start}: Kind): number {
	const inset = (side: number): number => (start === 'opening' ? Math.min(3, Math.floor((side - 1) / 2)) : 0);
	return inset(height) * width + inset(width);
}
