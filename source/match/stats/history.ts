import * as v from 'valibot';
import {firstMoves, type Kind, kindKey, levels, ruleNames} from '../../engine/kind';
import {isSealing} from '../../engine/play';
import {threeBV} from '../../engine/three-bv';
import {countsFor} from '../counts';
import {type Match, outcomeOf} from '../match';

const version = 2;

/** One custom check is faster than a pipe of `number`, `integer` and `minValue`, which matters in a long history. */
const count = v.custom<number>(value => Number.isSafeInteger(value) && Number(value) >= 0);

/** Only `id`, `aids` and `daily` are free text, which must go through `printable` to be shown. */
export const entrySchema = v.object({
	version: v.picklist([1, version]),
	/** From version 2 on. */
	id: v.optional(v.string()),
	/** The date and time in UTC. */
	ended: v.pipe(v.string(), v.regex(/^[\dTZ:.-]+$/)),
	width: count,
	height: count,
	mines: count,
	rules: v.picklist(ruleNames),
	start: v.picklist(firstMoves),
	noGuess: v.boolean(),
	level: v.optional(v.picklist(levels)),
	won: v.boolean(),
	milliseconds: count,
	threeBV: count,
	/** The part of the 3BV that the player's own moves cleared. */
	cleared: count,
	moves: count,
	/** Clicks that changed nothing. Version 1 did not count them. */
	misses: v.optional(count),
	/** The moves that set or lifted a seal. Left out by releases that did not count them. */
	seals: v.optional(count),
	/** Left out where there was none, and by releases that did not count them. */
	hints: v.optional(count),
	/** A game of this kind was abandoned just before this result, which breaks the streak there. */
	afterLeaving: v.optional(v.boolean()),
	/** A game of this kind was abandoned just after this result, which breaks the streak there. */
	beforeLeaving: v.optional(v.boolean()),
	/** The reasons why the game sets no record, such as `coached` or `undone`. */
	aids: v.array(v.string()),
	/** The date of the daily board, if this game was one. */
	daily: v.optional(v.string()),
});

const newerSchema = v.object({version: v.pipe(v.number(), v.gtValue(version))});

/** One finished game: a line of the history file. */
export type HistoryEntry = Readonly<v.InferOutput<typeof entrySchema>>;

export function entryOf(match: Match, ended: string): HistoryEntry {
	return {
		version,
		id: match.id,
		ended,
		...match.kind,
		won: outcomeOf(match) === 'won',
		milliseconds: match.elapsed,
		...clearedThreeBVOf(match),
		moves: match.moves.length,
		misses: match.misses.length,
		seals: match.moves.filter(({verb}) => isSealing(verb)).length,
		hints: match.hints,
		aids: [...match.aids],
		daily: match.daily,
	};
}

function jsonOf(line: string): unknown {
	try {
		return JSON.parse(line);
	} catch {
		return undefined;
	}
}

export function parseEntry(line: string): HistoryEntry | 'newer' | 'damaged' {
	const json = jsonOf(line);
	if (v.is(entrySchema, json)) return json;
	return v.is(newerSchema, json) ? 'newer' : 'damaged';
}

export const isImported = ({aids}: HistoryEntry): boolean => aids.includes('imported');

export const setsRecord = (entry: HistoryEntry): boolean => entry.won && countsFor(entry, 'record');

/** The games of this kind that can set a record. */
export function recordsIn(history: readonly HistoryEntry[], kind: Kind): HistoryEntry[] {
	const key = kindKey(kind);
	return history.filter(entry => setsRecord(entry) && kindKey(entry) === key);
}

/** Returns the 3BV of the board, and the part of it that the player's own moves cleared. */
export function clearedThreeBVOf({initial, game}: Match): {threeBV: number; cleared: number} {
	const {total, done} = threeBV(game);
	return {threeBV: total, cleared: done - threeBV(initial).done};
}
