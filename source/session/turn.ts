import type {Failure} from '../engine/result';
import type {Job, JobName, JobResults, RunJob} from './jobs';
import type {Reply} from './reply';
import type {Session} from './session';

/** The rest of a command. It gets the session as it is after the job, since the clock has gone on. */
export type Continuation = (later: Session) => Turn;

/** `doing` is what the player reads while it runs. */
export type Deferred = {readonly doing: string; start(run: RunJob): Continuation | Promise<Continuation>};

/** What a command gives: the next session, a reply, and perhaps slow work that is still to do. */
export type Turn = {readonly session: Session; readonly reply: Reply; readonly deferred?: Deferred};

export const refuse = (session: Session, {message, quotation}: Failure): Turn => ({
	session,
	reply: {type: 'error', text: message, quotation},
});

export const tell = (session: Session, text?: string): Turn => ({session, reply: {type: 'message', text}});

export const opened = (session: Session): Turn => ({session, reply: {type: 'opened'}});

export function defer<Name extends JobName>(
	session: Session,
	doing: string,
	job: Job<Name>,
	finish: (later: Session, result: JobResults[Name]) => Turn,
): Turn {
	const goOnWith =
		(result: JobResults[Name]): Continuation =>
		later =>
			finish(later, result);
	const start = (run: RunJob): Continuation | Promise<Continuation> => {
		const result = run(job);
		return result instanceof Promise ? result.then(goOnWith) : goOnWith(result);
	};
	return {...tell(session), deferred: {doing, start}};
}
