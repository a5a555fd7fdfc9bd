import {neighboursOf} from '../../engine/grid';
import type {Budget} from '../clues';
import type {Analysis} from '../odds/odds';
import {type Shape, survivalBonusOf} from './future-fifty-fifty';
import {afterRevealing, chanceIn, oddsOf, type ScenarioOdds} from './scenario';

// Chooses a guess by the chance to survive both it and the next move. docs/solver.md gives the method.

/** A candidate must be at least this many times as likely to be safe as the safest cell. */
const minSafety = 0.85;
/** The next move's safety is a blend of the safest cell's and, by this share, the second's. */
const secondShare = 0.3;
/** Between equal scores, the guess that is likelier to prove a safe cell wins. */
const progressBonus = 0.001;
/** The best few, if their scores are this close to the top, are looked into one move further. */
const finalists = {most: 3, closeness: 0.96};
/** In that further move the safest few cells are tried, or only the safest if the number shown is a rare one. */
const nextMoves = {most: 3, minSafety: 0.9, rareShare: 0.02};
/** With this many safe cells, no guess is needed as far as the look-ahead sees. */
const plentyOfSafeCells = 3;

type Shapes = readonly Shape[];
type Search = {readonly analysis: Analysis; readonly budget: Budget; readonly candidates: readonly number[]};
/** An outcome is one number that a guess may show. `share` is its chance, and the safeties are of the next move. */
type Outcome = {readonly share: number; readonly next: ScenarioOdds; readonly safest: number; readonly second: number};

/** A neighbour on the frontier is half known already, and a number beside it tells more. */
const frontierWeight = 0.4;
const maxCandidates = 24;
const maxInteriorCandidates = 6;
/** The cells of a future 50/50 that is this likely are candidates wherever they lie. */
const likelyShape = 0.02;

/** Picks the cells with the fewest unknown neighbours among those that no number touches. */
function bestOfInterior({clues, chances}: Analysis, frontier: readonly number[]): number[] {
	const weights = new Float32Array(chances.length);
	for (let cell = 0; cell < chances.length; cell++) weights[cell] = Number(chances[cell] < 1);
	for (const cell of frontier) weights[cell] = frontierWeight;
	const neighbours = neighboursOf(clues);
	const best: {cell: number; unknowns: number}[] = [];
	for (let cell = 0; cell < chances.length; cell++) {
		if (weights[cell] !== 1) continue;
		let unknowns = 0;
		for (const other of neighbours[cell]) unknowns += weights[other];
		const isAmongBest = unknowns < (best[maxInteriorCandidates - 1]?.unknowns ?? Infinity);
		if (unknowns === 0 || !isAmongBest) continue;
		const index = best.findLastIndex(other => other.unknowns <= unknowns) + 1;
		best.splice(index, 0, {cell, unknowns});
	}
	return best.slice(0, maxInteriorCandidates).map(({cell}) => cell);
}

function candidatesOf(analysis: Analysis, now: ScenarioOdds, shapes: Shapes): number[] {
	const frontier = now.groups.flatMap(({cells}) => cells);
	const inShapes = shapes.flatMap(({cells, chance}) => (chance > likelyShape ? cells : []));
	const cells = new Set([...frontier, ...bestOfInterior(analysis, frontier), ...inShapes]);
	const rank = (cell: number): number => Math.round(analysis.chances[cell] * 1e9);
	return [...cells].sort((a, b) => rank(a) - rank(b) || a - b).slice(0, maxCandidates);
}

/** Returns the safety of the two safest cells. With only mines left the game is won, which counts as safe. */
function safestTwo({groups, interior, interiorChance}: ScenarioOdds): {safest: number; second: number} {
	let lowest = interiorChance;
	let next = interior > 1 ? interiorChance : 1;
	for (const {cells, chance} of groups) {
		if (chance >= next) continue;
		next = cells.length > 1 ? chance : Math.max(lowest, chance);
		lowest = Math.min(lowest, chance);
	}
	const safest = lowest === 1 ? 1 : 1 - lowest;
	return {safest, second: next === 1 ? safest : 1 - next};
}

/** Returns an outcome for each number that the cell could show. `revealed` was opened by the move before. */
function outcomesOf({analysis, budget}: Search, now: ScenarioOdds, cell: number, revealed?: number): Outcome[] {
	const {clues, chances} = analysis;
	const around = neighboursOf(clues)[cell].filter(other => chances[other] < 1 && other !== revealed);
	const outcomes: Outcome[] = [];
	for (const scenario of afterRevealing(now, cell, around, budget)) {
		const next = oddsOf(scenario);
		budget.work -= 20 * (next?.groups.length ?? 1);
		if (next) outcomes.push({share: Math.exp(next.logLayouts - now.logLayouts), next, ...safestTwo(next)});
	}
	return outcomes;
}

const blended = ({safest, second}: Outcome): number => (1 - secondShare) * safest + secondShare * second;

/** The score is the chance to survive this move and the next, with a tiny bonus if the next is certain. */
function scoreOf(outcomes: readonly Outcome[], worthOf: (outcome: Outcome) => number): number {
	let [survival, progress] = [0, 0];
	for (const outcome of outcomes) {
		survival += outcome.share * worthOf(outcome);
		if (outcome.safest === 1) progress += outcome.share;
	}
	return survival * (1 + progress * progressBonus);
}

/** Scores the best next move after this outcome of a guess on `guessed`. */
function deeperWorth(search: Search, outcome: Outcome, guessed: number): number {
	const {next, safest, share} = outcome;
	const safestCells = next.groups
		.filter(({chance}) => 1 - chance >= safest * nextMoves.minSafety)
		.flatMap(({cells}) => cells);
	const tried = [...new Set([...safestCells, ...search.candidates])]
		.filter(cell => cell !== guessed)
		.map(cell => ({cell, safety: 1 - chanceIn(next, cell)}))
		.sort((a, b) => b.safety - a.safety);
	const safeCount = tried.filter(({safety}) => safety === 1).length;
	if (safest === 1 && (safeCount === 0 || safeCount >= plentyOfSafeCells)) return 1;
	let best = 0;
	const mostTried = share < nextMoves.rareShare || safest === 1 ? 1 : nextMoves.most;
	for (const {cell, safety} of tried.slice(0, mostTried)) {
		if (safety > best) best = Math.max(best, scoreOf(outcomesOf(search, next, cell, guessed), blended));
	}
	// A cell with no hidden neighbour has no outcomes, and leaves the position as it is.
	return best || blended(outcome) * safest;
}

type Scored = {
	readonly cell: number;
	readonly score: number;
	readonly survivalBonus: number;
	readonly outcomes: readonly Outcome[];
};

const bestFirst = (scored: readonly Scored[]): Scored[] =>
	scored.toSorted((a, b) => Math.round((b.score - a.score) * 1e12));

/** A cell that can show only one number is dead: it tells nothing, so it gets no score. */
function scoreCandidates(search: Search, now: ScenarioOdds, shapes: Shapes): {scored: Scored[]; dead: number[]} {
	const {chances} = search.analysis;
	const scored: Scored[] = [];
	const dead: number[] = [];
	for (const cell of search.candidates) {
		const safety = 1 - chances[cell];
		const bar = scored.length > 0 ? (1 - chances[scored[0].cell]) * minSafety : 0;
		if (safety < bar || search.budget.work < 0) break;
		const survivalBonus = survivalBonusOf(shapes, cell, chances[cell]);
		if (scored.some(({score}) => score >= safety * survivalBonus * (1 + progressBonus))) continue;
		const outcomes = outcomesOf(search, now, cell);
		if (outcomes.length < 2) dead.push(cell);
		else scored.push({cell, survivalBonus, outcomes, score: survivalBonus * scoreOf(outcomes, blended)});
	}
	return {scored: bestFirst(scored), dead};
}

function winnerAmong(scored: readonly Scored[], search: Search): Scored | undefined {
	// Cells with one score are mirror images, so one of them is enough.
	const distinct = scored.filter(({score}, index) => index === 0 || scored[index - 1].score - score > 1e-12);
	const close = distinct.filter(({score}) => score >= scored[0].score * finalists.closeness).slice(0, finalists.most);
	if (close.length < 2) return close[0];
	const deepened = close.map(one => ({
		...one,
		score: one.survivalBonus * scoreOf(one.outcomes, outcome => deeperWorth(search, outcome, one.cell)),
	}));
	return search.budget.work < 0 ? close[0] : bestFirst(deepened)[0];
}

export type LookAheadGuess = {
	readonly cell: number;
	readonly why: 'prospects' | 'safest-is-dead' | 'averts-fifty-fifty';
};

export function lookAhead(
	analysis: Analysis,
	now: ScenarioOdds,
	shapes: Shapes,
	safest: number,
	budget: Budget,
): LookAheadGuess {
	const search = {analysis, budget, candidates: candidatesOf(analysis, now, shapes)};
	const {scored, dead} = scoreCandidates(search, now, shapes);
	const {cell = safest} = winnerAmong(scored, search) ?? {};
	if (dead.includes(safest)) return {cell, why: 'safest-is-dead'};
	const {chances} = analysis;
	const survivalOf = (other: number): number => (1 - chances[other]) * survivalBonusOf(shapes, other, chances[other]);
	return {cell, why: survivalOf(cell) > survivalOf(safest) + 1e-9 ? 'averts-fifty-fifty' : 'prospects'};
}
