import type {Aid} from './match';

/** A purpose is something that a game can count towards. A game without an aid counts towards all of them. */
export type Purpose =
	// It adds to the numbers of games and wins.
	| 'history'
	// Losing it or leaving it ends a streak.
	| 'streak'
	// A win sets a time, and adds to a streak.
	| 'record'
	// It is in the figures that say whether the player is improving.
	| 'trend'
	// It is counted among the causes of losses, and its errors come back as drills.
	| 'mistakes'
	// Its moves say how well the player knows each pattern.
	| 'skills'
	// The menu offers its board first.
	| 'last-board';

const ownPlay: readonly Purpose[] = ['history', 'streak', 'mistakes', 'skills', 'last-board'];

/** An aid is anything that keeps a game from setting a record. docs/playing.md says when a game gets each. */
const stillCountsFor: Record<Aid | 'forgotten', readonly Purpose[]> = {
	saved: ownPlay,
	seeded: ownPlay,
	paused: ownPlay,
	undone: ownPlay,
	loaded: ['history', 'streak', 'mistakes', 'skills'],
	coached: ['history', 'streak', 'mistakes', 'last-board'],
	// Moves from memory look like lucky guesses.
	retried: ['history', 'streak', 'last-board'],
	// This is not a stored aid. A loss that the player has deleted still ends the streak.
	forgotten: ['streak'],
	imported: ['history', 'trend', 'mistakes', 'skills'],
	practice: [],
	// A guided game cannot be lost, and the moves that were stopped are not in it.
	guided: [],
};

const purposesByAid = new Map<string, readonly Purpose[]>(Object.entries(stillCountsFor));

/** Takes a match or a history entry. An aid that this release does not know counts as a retry does. */
export function countsFor({aids}: {readonly aids: readonly string[]}, purpose: Purpose): boolean {
	return aids.every(aid => (purposesByAid.get(aid) ?? stillCountsFor.retried).includes(purpose));
}
