import {type Game, numberAt} from '../../engine/game';
import {countAround, neighboursAt} from '../../engine/grid';
import {ruleSets} from '../../engine/kind';
import {cellsOpenedBy, isSealing, mutableCopyOf, playInPlace} from '../../engine/play';
import type {Match, Miss} from '../../match/match';

export const wastes = ['short chord', 'spent chord', 'open cell', 'unused seal', 'stray'] as const;
/** A waste is why a click did nothing. `stray` covers the rest, such as a click on a seal or off the board. */
export type Waste = (typeof wastes)[number];

/** `move` is the click's index among the moves or, if it changed nothing, that of the next move. */
export type TimedClick = {readonly at: number; readonly cell: number; readonly move: number; readonly waste?: Waste};

/** A reveal on a number chords in this game, but not in the desktop games that replays are imported from. */
function wasteOf(game: Game, {verb, cell}: Miss, revealChords: boolean): Waste {
	if (!game.open[cell]) return 'stray';
	const number = numberAt(game, cell);
	const isChord = verb === 'chord' || (verb === 'reveal' && revealChords && number > 0);
	if (!isChord) return 'open cell';
	if (cellsOpenedBy(game, cell).length === 0) return 'spent chord';
	return countAround(game, game.seals, cell) < number ? 'short chord' : 'stray';
}

/** Returns every click from the first reveal on, in order. */
export function clicksOf({initial, moves, misses, aids}: Match): TimedClick[] {
	const game = mutableCopyOf(initial);
	const revealChords = !aids.includes('imported');
	const {mustSealMines} = ruleSets[game.rules];
	const clicks: TimedClick[] = [];
	/** Maps each cell to the click that last sealed it. That click is wasted until a chord uses the seal. */
	const seals = new Map<number, {waste?: Waste}>();
	let nextMiss = 0;

	function takeMissesBefore(move: number): void {
		for (let miss = misses[nextMiss]; miss?.after === move; miss = misses[++nextMiss]) {
			clicks.push({at: miss.at, cell: miss.cell, move, waste: wasteOf(game, miss, revealChords)});
		}
	}

	function useSealsAround(chord: number): void {
		for (const cell of neighboursAt(game, chord)) {
			const seal = seals.get(cell);
			if (seal && game.seals[cell]) seal.waste = undefined;
		}
	}

	for (const [move, {at, verb, cell}] of moves.entries()) {
		takeMissesBefore(move);
		if (game.open[cell]) useSealsAround(cell);
		playInPlace(game, verb, cell);
		const isNeeded = mustSealMines && game.mineMask[cell];
		const mayBeUnused = game.seals[cell] && !isNeeded;
		const click: TimedClick = {at, cell, move, waste: mayBeUnused ? 'unused seal' : undefined};
		if (mayBeUnused) seals.set(cell, click);
		clicks.push(click);
	}
	takeMissesBefore(moves.length);
	const firstReveal = moves.findIndex(({verb}) => !isSealing(verb));
	return firstReveal < 0 ? [] : clicks.slice(clicks.findLastIndex(({move}) => move === firstReveal));
}
