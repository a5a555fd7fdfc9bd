import type {Kind} from '../engine/kind';
import type {Result} from '../engine/result';
import type {HistoryEntry} from '../match/history';
import type {Match, Outline} from '../match/match';
import type {Stats} from '../match/stats';
import {statsOf} from '../match/stats';

/** `take` reads it whole, and keeps every other window from it. */
export type Unfinished = {readonly outline: Outline; readonly isOpenElsewhere: boolean; take(): Result<Match>};

/** The history as it was before a game, and whether that game got into it. */
export type Recorded = {readonly history: readonly HistoryEntry[]; readonly isRecorded: boolean};

/** The stored games. Both lists have the latest first, and open a game only when it is asked for. */
export type Archive = {
	/** Without the game in hand. Those that are open in another window come last. */
	unfinished(): Iterable<Unfinished>;
	unfinishedDaily(date: string): Unfinished | undefined;
	/** Keeps every other window from a game that does not exist yet. */
	claim(id: string): Result<void>;
	/** Stores a match as it is, and makes it the one in hand. */
	keep(match: Match): void;
	wasLeft(kind: Kind): boolean;
	finished(): (() => Result<Match>)[];
	history(): readonly HistoryEntry[];
	record(match: Match, entry: HistoryEntry): Recorded;
};

/** All that a session can ask of the outside. */
export type Host = {
	/** Whole milliseconds on a clock that never jumps. */
	now(): number;
	/** The date and time in UTC, in ISO form. */
	date(): string;
	/** An identity that no other game has, on any machine. */
	newId(): string;
	readonly archive: Archive;
	readFile(path: string, limit?: number): Result<Uint8Array>;
	writeFile(path: string, content: string | Uint8Array): Result<void>;
};

export const todayOf = (host: Host): string => host.date().slice(0, 10);

export const statsNow = (host: Host): Stats =>
	statsOf(host.archive.history(), todayOf(host), kind => host.archive.wasLeft(kind));
