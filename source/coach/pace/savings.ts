import {addTo, sumOf} from '../../engine/collections';
import {type Game, numberAt} from '../../engine/game';
import {cellsWhere, distance, neighboursAt} from '../../engine/grid';
import {ruleSets} from '../../engine/kind';
import {cellsOpenedBy, isSealing, mutableCopyOf, playInPlace} from '../../engine/play';
import type {Match} from '../../match/match';

/**
 * A saving is a place where fewer clicks would have done. By `chord`: `seals` and one chord would have opened `cells`,
 * which the player revealed from `move` on. By `no seal`: revealing `cells` beats the seals and chords up to `move`.
 */
export type Saving = {
	readonly by: 'chord' | 'no seal';
	readonly move: number;
	readonly chords: readonly number[];
	readonly seals: readonly number[];
	readonly cells: readonly number[];
	readonly clicks: number;
};

/** `cells` are the reveals that would have done as much. */
type Chord = {readonly move: number; readonly cell: number; readonly cells: readonly number[]};

/** The ledger holds the player's clicks. Each saving takes its own out, so that none is saved twice. */
type Ledger = {
	readonly game: Game;
	/** Maps the cell of each plain reveal to its move. */
	readonly reveals: Map<number, number>;
	/** Maps each of the player's own seals to the chords that used it. */
	readonly chordsBySeal: Map<number, Chord[]>;
	/** An earlier saving needs these seals. */
	readonly kept: Set<number>;
};

/** Returns the reveals that would replace a chord. An empty cell opens the numbers beside it for free. */
function revealsFor(game: Game, chord: number): number[] {
	const targets = cellsOpenedBy(game, chord);
	const empty = targets.filter(cell => numberAt(game, cell) === 0);
	return targets.filter(cell => empty.includes(cell) || empty.every(other => distance(game, cell, other) >= 2));
}

function ledgerOf({initial, moves, game: last}: Match): Ledger {
	const game = mutableCopyOf(initial);
	const reveals = new Map<number, number>();
	const chordsBySeal = new Map<number, Chord[]>();
	for (const [move, {verb, cell}] of moves.entries()) {
		const isChord = game.open[cell] === 1;
		const hasLost = last.hit !== undefined && move === moves.length - 1;
		if (hasLost) break;
		if (isChord) {
			const chord = {move, cell, cells: revealsFor(game, cell)};
			const seals = neighboursAt(game, cell).filter(other => game.seals[other] && !initial.seals[other]);
			for (const seal of seals) addTo(chordsBySeal, seal, chord);
		}
		if (!isChord && !isSealing(verb)) reveals.set(cell, move);
		playInPlace(game, verb, cell);
	}
	return {game: last, reveals, chordsBySeal, kept: new Set()};
}

/** Returns the first move at which the cell was open, or was known to be a mine. */
export type KnownFrom = (cell: number) => number;

function chordSaving({game, reveals, kept}: Ledger, number: number, knownFrom: KnownFrom): Saving {
	const around = neighboursAt(game, number);
	const mines = around.filter(cell => game.mineMask[cell]);
	const earliest = Math.max(...[number, ...mines].map(knownFrom));
	const cells = around.filter(cell => (reveals.get(cell) ?? -1) >= earliest);
	const seals = mines.filter(cell => !game.seals[cell] && !kept.has(cell));
	const move = Math.min(...cells.map(cell => reveals.get(cell) ?? 0));
	return {by: 'chord', move, chords: [number], seals, cells, clicks: cells.length - 1 - seals.length};
}

function noSealSaving({game, chordsBySeal, kept}: Ledger, seal: number): Saving {
	const chords = kept.has(seal) ? [] : (chordsBySeal.get(seal) ?? []);
	const isSpare = (cell: number): boolean =>
		!kept.has(cell) && chordsBySeal.get(cell)?.every(chord => chords.includes(chord)) === true;
	const seals = [...new Set(chords.flatMap(({cell}) => neighboursAt(game, cell)))].filter(isSpare);
	const cells = chords.flatMap(chord => chord.cells);
	const clicks = chords.length + seals.length - cells.length;
	return {by: 'no seal', move: chords.at(-1)?.move ?? 0, chords: chords.map(({cell}) => cell), seals, cells, clicks};
}

const mostFirst = (a: {clicks: number}, b: {clicks: number}): number => b.clicks - a.clicks;

/** Takes savings greedily, the largest first. Each is worked out again after those before it are taken. */
function takeBest(
	candidates: readonly number[],
	savingAt: (cell: number) => Saving,
	take: (saving: Saving) => void,
): Saving[] {
	const ranked = candidates.map(cell => ({cell, clicks: savingAt(cell).clicks})).sort(mostFirst);
	return ranked.flatMap(({cell, clicks}) => {
		const saving = clicks >= 0 ? savingAt(cell) : undefined;
		if (!saving || saving.clicks <= 0) return [];
		take(saving);
		return saving;
	});
}

/** Returns the largest saving first. A chord is proposed only once the player had found all its mines. */
export function savingsOf(match: Match, knownFrom: KnownFrom): Saving[] {
	const ledger = ledgerOf(match);
	const {game, reveals, chordsBySeal, kept} = ledger;
	const isBesideReveals = (cell: number): boolean =>
		sumOf(neighboursAt(game, cell), other => Number(reveals.has(other))) > 1;

	function takeChord({chords, cells}: Saving): void {
		for (const cell of cells) reveals.delete(cell);
		for (const cell of chords.flatMap(chord => neighboursAt(game, chord))) if (game.mineMask[cell]) kept.add(cell);
	}

	function dropSeals({chords}: Saving): void {
		for (const cell of chords.flatMap(chord => neighboursAt(game, chord))) {
			const others = chordsBySeal.get(cell)?.filter(chord => !chords.includes(chord.cell)) ?? [];
			if (others.length > 0) chordsBySeal.set(cell, others);
			else chordsBySeal.delete(cell);
		}
	}

	const numbers = cellsWhere(game, cell => game.open[cell] && !game.mineMask[cell] && isBesideReveals(cell));
	const byChord = takeBest(numbers, cell => chordSaving(ledger, cell, knownFrom), takeChord);
	const seals = ruleSets[game.rules].mustSealMines ? [] : [...chordsBySeal.keys()];
	const byNoSeal = takeBest(seals, cell => noSealSaving(ledger, cell), dropSeals);
	return [...byChord, ...byNoSeal].sort(mostFirst);
}
