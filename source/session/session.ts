import type {Kind} from '../engine/kind';
import type {Failure, Result} from '../engine/result';
import type {Odds} from '../solver/odds';
import type {Marks} from './explain';
import type {Job, Jobs} from './jobs';
import type {Match} from './match';

export type Session = {
	/** Unset while the welcome question stands. */
	readonly match?: Match;
	/** Counts the matches begun, and so tells a new one from the same one a move later. */
	readonly serial: number;
	/** Set while the load question stands: the part of a code that was given so far. */
	readonly loading?: string;
	/** What was said when the match ended. */
	readonly ending?: string;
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
	| {readonly type: 'wait'; readonly job: Job; finish(session: Session, result: unknown): Outcome}
);

export type Outcome = {readonly session: Session; readonly reply: Reply};

/** All that a session can ask of the outside. */
export type World = {
	/** Whole milliseconds on a clock that never jumps. */
	now(): number;
	readFile(path: string, limit?: number): Result<Uint8Array>;
	writeFile(path: string, content: string | Uint8Array): Result<void>;
};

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
