import type {Failure} from '../engine/result';
import type {Job, JobName, JobResults, RunJob} from './jobs';
import type {Reply} from './reply';
import type {Session} from './session';

/** The rest of a command after its job. It gets the session as it is by then, since the clock has kept running. */
export type Continuation = (later: Session) => Turn;

/** A job that is still to run. `busyText` is shown while it does. */
export type Deferred = {readonly busyText: string; start(run: RunJob): Continuation | Promise<Continuation>};

/** The result of a command: the next session, a reply, and perhaps a job. */
export type Turn = {readonly session: Session; readonly reply: Reply; readonly deferred?: Deferred};

export const refuse = (session: Session, {message, quotedInput}: Failure): Turn => ({
	session,
	reply: {type: 'error', text: message, quotedInput},
});

/** The command succeeded, and has at most a message to show. */
export const respond = (session: Session, text?: string): Turn => ({session, reply: {type: 'message', text}});

export const opened = (session: Session): Turn => ({session, reply: {type: 'opened'}});

/** Ends the turn with a job for the front end to run. `finish` completes the command with the job's result. */
export function defer<Name extends JobName>(
	session: Session,
	busyText: string,
	job: Job<Name>,
	finish: (later: Session, result: JobResults[Name]) => Turn,
): Turn {
	const continueWith =
		(result: JobResults[Name]): Continuation =>
		later =>
			finish(later, result);
	const start = (run: RunJob): Continuation | Promise<Continuation> => {
		const result = run(job);
		return result instanceof Promise ? result.then(continueWith) : continueWith(result);
	};
	return {...respond(session), deferred: {busyText, start}};
}
