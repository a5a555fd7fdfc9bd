import type {Notes, NoteType} from '../coach/progress/notes';
import type {Result} from '../engine/result';
import type {Match, Outline} from '../match/match';
import type {HistoryEntry} from '../match/stats/history';

export type Unfinished = {
	readonly outline: Outline;
	readonly date: string;
	readonly isOpenElsewhere: boolean;
	/** Reads the whole game, and locks it against other windows. */
	take(): Result<Match>;
};

/** A finished game that has a file. */
export type PastGame = {
	readonly id: string;
	/** The N of `review N`. The latest is 1. */
	readonly number: number;
	readonly date: string;
	/** Unset if the game cannot be read. */
	readonly result?: HistoryEntry;
	open(): Result<Match>;
};

/** The store of the coach's notes. A type that has only one note, such as `course`, takes no key. */
export type Notebook = {
	read<Type extends NoteType>(type: Type, key?: string): Notes[Type] | undefined;
	/** The latest first. */
	keys(type: NoteType): string[];
	/** A change to undefined removes the note. */
	update<Type extends NoteType>(type: Type, key: string, change: (old?: Notes[Type]) => Notes[Type] | undefined): void;
};

/** The result as it was stored, unless it could not be, and the history as it was before. */
export type Recorded = {readonly stored?: HistoryEntry; readonly earlier: readonly HistoryEntry[]};

/** How many games were forgotten, and for a single one the wildcard that finds its files. */
export type Forgotten = {readonly count: number; readonly pattern: string};

/** The stored games. `finished` and `history` are two views of one catalogue, so they always agree. */
export type Archive = {
	/** The latest first, without the current game. Those that are open in another window come last. */
	unfinished(): Iterable<Unfinished>;
	/** The latest first. */
	finished(): PastGame[];
	/** Every result that counts, the oldest first, also if its file is lost. A forgotten one counts only for streaks. */
	history(): readonly HistoryEntry[];
	/** Locks a game that does not exist yet against other windows. */
	lockNewGame(id: string): Result<void>;
	/** Autosaves a match, and makes it the current game. */
	saveUnfinished(match: Match): void;
	/** Stores a finished match and its result. */
	record(match: Match, entry: HistoryEntry): Recorded;
	/** Marks the current game as abandoned within seconds. Of such games, only the latest is kept. */
	markAsShortRestart(): void;
	forget(ids: readonly string[]): Result<Forgotten>;
	/** The path of the data folder, to show to the player. */
	readonly home: string;
	/** A piped game stores nothing. */
	readonly isReadOnly: boolean;
};

/** A session's only access to the outside: the clock, randomness, stored data and files. */
export type Host = {
	/** Whole milliseconds on a clock that never jumps. */
	now(): number;
	/** The date and time in UTC, in ISO form. */
	date(): string;
	/** The latest midnight in the player's time zone, in the same form. */
	dayStart(): string;
	/** An identity that no other game has, on any machine. */
	newId(): string;
	readonly archive: Archive;
	readonly notebook: Notebook;
	readFile(path: string, limit?: number): Result<Uint8Array>;
	writeFile(path: string, content: string | Uint8Array): Result<void>;
};

export const todayOf = (host: Host): string => host.date().slice(0, 10);
