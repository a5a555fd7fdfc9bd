import type {Game} from '../../engine/game';
import {cellsWhere, neighboursAt} from '../../engine/grid';
import {ruleSets} from '../../engine/kind';
import {cellsOpenedBy, playInPlace, type Verb} from '../../engine/play';
import {type ThreeBVUnits, threeBVUnitsOf} from '../../engine/three-bv';
import {anneal} from './anneal';
import {allHidden, greedyByRows, greedyZini} from './greedy-zini';

// Plans the fewest clicks (ZiNi) for a board that has been played. Unlike the rest of the coach, it knows the mines.

export type PlannedClick = {readonly verb: Verb; readonly cell: number};

/** Clears the board by chording on each of these numbers once it is open, and revealing what is left. */
function clicksWith(board: Game, units: ThreeBVUnits, chords: ReadonlySet<number>): PlannedClick[] {
	const game = allHidden(board);
	const clicks: PlannedClick[] = [];
	const ready: number[] = [];
	const isUnsealedMine = (cell: number): boolean => game.mineMask[cell] === 1 && !game.seals[cell];

	function click(verb: Verb, cell: number): void {
		const opened = playInPlace(game, verb, cell);
		if (!opened.ok) throw new Error(opened.message);
		clicks.push({verb, cell});
		for (const other of opened.value) if (chords.has(other)) ready.push(other);
	}

	function chord(cell: number): void {
		if (cellsOpenedBy(game, cell).every(isUnsealedMine)) return;
		for (const mine of neighboursAt(game, cell).filter(isUnsealedMine)) click('seal', mine);
		click('chord', cell);
	}

	const openings = units.all.filter(({isOpening}) => isOpening).sort((a, b) => b.cells.length - a.cells.length);
	const firstCells = (subset: ThreeBVUnits['all']): number[] => subset.map(({cells}) => cells[0]);
	for (const start of [...firstCells(openings), ...chords, ...firstCells(units.all)]) {
		if (!game.open[start]) click('reveal', start);
		for (let next = ready.pop(); next !== undefined; next = ready.pop()) chord(next);
	}
	if (ruleSets[game.rules].mustSealMines) for (const mine of cellsWhere(game, isUnsealedMine)) click('seal', mine);
	return clicks;
}

/** Returns the fewest clicks found that win the board from all hidden, which is never more than greedy ZiNi. */
export function fewestClicks(board: Game): PlannedClick[] {
	const units = threeBVUnitsOf(board);
	// The annealing starts from the plan by rows, so that a board keeps the answer that earlier releases gave.
	const {chords} = greedyByRows(board);
	const candidates = [chords, anneal(board, units, chords), greedyZini(board).chords];
	const plans = candidates.map(candidate => clicksWith(board, units, candidate));
	return plans.reduce((best, plan) => (plan.length < best.length ? plan : best));
}
