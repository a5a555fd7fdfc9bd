import {firstMoves, type Kind, kindName, ruleNames} from '../engine/kind';
import {threeBV} from '../engine/three-bv';
import {type Aid, type Match, outcomeOf} from './match';

/** One finished game: a line of the history file. */
export type Entry = Kind & {
	readonly version: number;
	/** The date and time in UTC. */
	readonly ended: string;
	readonly won: boolean;
	readonly milliseconds: number;
	readonly threeBV: number;
	/** The part of the 3BV that the player's own moves cleared. */
	readonly cleared: number;
	readonly moves: number;
	readonly aids: readonly Aid[];
	readonly daily?: string;
};

const version = 1;

export function entryOf(match: Match, ended: string): Entry {
	const {total, done} = threeBV(match.game);
	return {
		version,
		ended,
		...match.kind,
		won: outcomeOf(match) === 'won',
		milliseconds: match.elapsed,
		threeBV: total,
		cleared: done - threeBV(match.start).done,
		moves: match.moves.length,
		aids: match.aids,
		daily: match.daily,
	};
}

const counts = ['width', 'height', 'mines', 'milliseconds', 'threeBV', 'cleared', 'moves'] as const;

/** Nothing of an entry reaches the screen unchecked. */
function isEntry(entry: Entry): boolean {
	return (
		entry.version === version &&
		counts.every(key => Number.isSafeInteger(entry[key]) && entry[key] >= 0) &&
		ruleNames.includes(entry.rules) &&
		firstMoves.includes(entry.start) &&
		typeof entry.noGuess === 'boolean' &&
		typeof entry.won === 'boolean' &&
		Array.isArray(entry.aids) &&
		typeof entry.ended === 'string' &&
		/^[\dTZ:.-]+$/.test(entry.ended)
	);
}

export function parseEntry(line: string): Entry | 'newer' | 'damaged' {
	try {
		const entry: Entry = JSON.parse(line);
		if (entry.version > version) return 'newer';
		return isEntry(entry) ? entry : 'damaged';
	} catch {
		return 'damaged';
	}
}

export const setsRecord = ({won, aids}: Entry): boolean => won && aids.length === 0;

export const isSameKind = (a: Kind, b: Kind): boolean => a.mines === b.mines && kindName(a) === kindName(b);
