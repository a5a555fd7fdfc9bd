import type {Game} from '../engine/game';
import {isSealing, mutableCopyOf, toggleSeal} from '../engine/play';
import {advance, type Match} from './match';

/** A timeline is a match at one moment. `seek` reaches any other moment without replaying the moves. */
export type Timeline = {
	readonly match: Match;
	/** Counts the moves that it took to open each cell: 0 if it started open, and `never` if it stayed hidden. */
	readonly openedAfter: Uint32Array;
	readonly moveCount: number;
	readonly game: Game;
	readonly elapsed: number;
};

const never = 2 ** 32 - 1;

export function timelineOf(match: Match): Timeline {
	const {initial, moves} = match;
	const openedAfter = Uint32Array.from(initial.open, isOpen => (isOpen ? 0 : never));
	advance(initial, moves, (opened, index) => {
		for (const cell of opened) openedAfter[cell] = index + 1;
	});
	return {match, openedAfter, moveCount: 0, game: initial, elapsed: 0};
}

function gameAfter({match, openedAfter, moveCount: from, game}: Timeline, to: number): Game {
	if (to === from) return game;
	if (to === match.moves.length) return match.game;
	// Only the last move can have hit a mine.
	const draft = {...mutableCopyOf(game), hit: undefined, openCount: 0};
	for (let cell = 0; cell < openedAfter.length; cell++) {
		const isOpen = Number((openedAfter[cell] ?? never) <= to);
		draft.open[cell] = isOpen;
		draft.openCount += isOpen;
	}
	// Toggling a seal is its own inverse, so this works in both directions.
	const between = match.moves.slice(Math.min(from, to), Math.max(from, to));
	for (const {verb, cell} of between) if (isSealing(verb)) toggleSeal(draft, cell);
	return draft;
}

export function seek(timeline: Timeline, moveCount: number, elapsed = 0): Timeline {
	return {...timeline, moveCount, elapsed, game: gameAfter(timeline, moveCount)};
}

/** The result is only for display, since its `moves` are still those of the whole match. */
export const matchShown = ({match, game, elapsed}: Timeline): Match => ({...match, game, elapsed});
