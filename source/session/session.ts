import type {Kind} from '../engine/kind';
import type {Failure, Result} from '../engine/result';
import type {Odds} from '../solver/odds';
import type {Marks} from './explain';
import type {Entry} from './history';
import type {Job, Jobs} from './jobs';
import type {Match} from './match';
import type {Review} from './review';
import type {Stats} from './stats';

/** What was said when a match ended. `share` is the line of it that is meant to be copied. */
export type Ending = {readonly text: string; readonly share?: string};

export type Session = {
	/** Unset while the welcome question stands. */
	readonly match?: Match;
	/** Counts the matches begun, and so tells a new one from the same one a move later. */
	readonly serial: number;
	/** Set while the load question stands: the part of a code that was given so far. */
	readonly loading?: string;
	readonly ending?: Ending;
	/** For the welcome: a few words on the game that `resume` would bring back. */
	readonly resumable?: string;
	/** What a bare `new` deals. */
	readonly kind: Kind;
	readonly seed: string;
	readonly seeded: boolean;
	/** How many boards have come from the seed. */
	readonly deals: number;
	readonly timeLimit?: number;
};

export type Reply = {readonly text?: string} & (
	| {readonly type: 'board'; readonly cell?: number}
	| {readonly type: 'note' | 'error' | 'help' | 'quit'}
	| {readonly type: 'code'; readonly code: string}
	| {readonly type: 'hint'; readonly cell: number; readonly marks?: Marks}
	| {readonly type: 'odds'; readonly odds: Odds}
	| {readonly type: 'review'; readonly match: Match; readonly review: Review}
	| {readonly type: 'replay'; readonly match: Match}
	| {readonly type: 'stats'; readonly stats: Stats}
	| {readonly type: 'wait'; readonly job: Job; finish(session: Session, result: unknown): Outcome}
);

export type Outcome = {readonly session: Session; readonly reply: Reply};

/** `take` makes it the match in hand, so that it is no longer on the shelf. */
export type Unfinished = {readonly match: Match; take(): void};

/** The history as it was before a game, and whether that game got into it. */
export type Recorded = {readonly history: readonly Entry[]; readonly isRecorded: boolean};

/** The stored games. Both lists have the latest first, and open a game only when it is asked for. */
export type Shelf = {
	unfinished(): Iterable<Unfinished>;
	finished(): (() => Result<Match>)[];
	history(): readonly Entry[];
	record(match: Match, entry: Entry): Recorded;
};

/** All that a session can ask of the outside. */
export type World = {
	/** Whole milliseconds on a clock that never jumps. */
	now(): number;
	/** The date and time in UTC, in ISO form. */
	date(): string;
	readonly shelf: Shelf;
	readFile(path: string, limit?: number): Result<Uint8Array>;
	writeFile(path: string, content: string | Uint8Array): Result<void>;
};

export const todayOf = (world: World): string => world.date().slice(0, 10);

export const refuse = (session: Session, {message}: Pick<Failure, 'message'>): Outcome => ({
	session,
	reply: {type: 'error', text: message},
});

export const note = (session: Session, text?: string): Outcome => ({session, reply: {type: 'note', text}});

export const begin = (session: Session, match: Match, text?: string): Outcome => ({
	session: {...session, match, serial: session.serial + 1, loading: undefined, ending: undefined},
	reply: {type: 'board', text},
});

/** Asks the front end to run a job, and to come back with its result. `text` says what is going on. */
export function defer<Name extends keyof Jobs>(
	session: Session,
	text: string,
	name: Name,
	input: Parameters<Jobs[Name]>,
	finish: (later: Session, result: ReturnType<Jobs[Name]>) => Outcome,
): Outcome {
	return {session, reply: {type: 'wait', text, job: {name, input}, finish}};
}
