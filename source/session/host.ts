import type {Result} from '../engine/result';
import type {HistoryEntry} from '../match/history';
import type {Match} from '../match/match';

/** `take` makes it the match in hand, so that the archive no longer offers it. */
export type Unfinished = {readonly match: Match; take(): void};

/** The history as it was before a game, and whether that game got into it. */
export type Recorded = {readonly history: readonly HistoryEntry[]; readonly isRecorded: boolean};

/** The stored games. Both lists have the latest first, and open a game only when it is asked for. */
export type Archive = {
	unfinished(): Iterable<Unfinished>;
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
	readonly archive: Archive;
	readFile(path: string, limit?: number): Result<Uint8Array>;
	writeFile(path: string, content: string | Uint8Array): Result<void>;
};

export const todayOf = (host: Host): string => host.date().slice(0, 10);
