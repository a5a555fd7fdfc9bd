import type {Kind} from '../../engine/kind';
import {type Budget, hidden} from '../clues';
import {undecided} from '../local-logic';
import type {Analysis} from '../odds/odds';
import {searchEndgame} from './endgame';
import {findFiftyFifty} from './fifty-fifty';
import {freeFiftyFiftyIn, shapesIn} from './future-fifty-fifty';
import {type LookAheadGuess, lookAhead} from './look-ahead';
import {oddsOf, type ScenarioOdds, scenarioOf} from './scenario';

export type Guess = {
	readonly cell: number;
	readonly why: 'fifty-fifty' | 'endgame' | LookAheadGuess['why'];
	readonly winChance?: number;
};

const lookAheadLimit = 1_000_000;

export function safestCell({chances}: Analysis): number | undefined {
	let safest: number | undefined;
	for (let cell = 0; cell < chances.length; cell++) {
		if (chances[cell] < (safest === undefined ? 1 : chances[safest] - 1e-12)) safest = cell;
	}
	return safest;
}

/** Leaves out the proven mines, which would tie unrelated components together. */
export function currentOdds({puzzle, chances, logic, provenMines}: Analysis, budget: Budget): ScenarioOdds | undefined {
	const newlyProven = provenMines.filter(cell => logic.verdicts[cell] === undecided).length;
	const constraints = puzzle.constraints.map(({source, cells, need}) => {
		const left = cells.filter(cell => chances[cell] < 1);
		return {source, cells: left, need: need - (cells.length - left.length)};
	});
	const live = constraints.filter(({cells}) => cells.length > 0);
	const scenario = scenarioOf(live, puzzle.cells - newlyProven, puzzle.minesLeft - newlyProven, budget);
	return scenario && oddsOf(scenario);
}

/** Picks the best move when no cell is proven safe. Returns undefined when only mines are left. */
export function bestGuess(analysis: Analysis): Guess | undefined {
	const safest = safestCell(analysis);
	if (safest === undefined) return undefined;
	if (!analysis.exact) return {cell: safest, why: 'prospects'};
	const endgame = searchEndgame(analysis);
	if (endgame) return {...endgame, cell: endgame.cell ?? safest, why: 'endgame'};
	const fiftyFifty = findFiftyFifty(analysis);
	if (fiftyFifty !== undefined) return {cell: fiftyFifty, why: 'fifty-fifty'};
	// On a blank board a corner is the likeliest cell to be an opening.
	if (analysis.clues.numbers.every(number => number === hidden)) return {cell: 0, why: 'prospects'};
	const budget = {work: lookAheadLimit};
	const now = currentOdds(analysis, budget);
	if (!now) return {cell: safest, why: 'prospects'};
	const shapes = shapesIn(analysis, now, budget);
	const free = freeFiftyFiftyIn(shapes, analysis.chances);
	return free === undefined ? lookAhead(analysis, now, shapes, safest, budget) : {cell: free, why: 'fifty-fifty'};
}

/** Picks a corner or, if the first reveal is sure to be an opening, a cell a little way in from it. */
export function bestFirstCell({width, height, start}: Kind): number {
	const inset = (side: number): number => (start === 'opening' ? Math.min(3, Math.floor((side - 1) / 2)) : 0);
	return inset(height) * width + inset(width);
}
