import {encodeGame} from '../engine/save-code';
import type {Command} from '../session/commands';
import {isInProgress} from '../session/match';
import type {Reply, Session, World} from '../session/session';
import {step} from '../session/step';
import type {JobRunner} from './job-runner';

export type Pending = Promise<Reply> & {readonly doing: string};

/** Holds the running session for a front end. */
export class Driver {
	constructor(
		public session: Session,
		readonly world: World,
		readonly runner: JobRunner,
	) {}

	/** The reply comes at once, unless the command needs a job and the runner takes its time. */
	send(command: Command): Reply | Pending {
		const {session, reply} = step(this.session, command, this.world);
		this.session = session;
		if (reply.type !== 'wait') return reply;
		const finish = (result: unknown): Reply =>
			this.send({type: 'job-done', finish: later => reply.finish(later, result)}) as Reply;
		const result = this.runner.run(reply.job);
		return result instanceof Promise ? Object.assign(result.then(finish), {doing: reply.text ?? ''}) : finish(result);
	}

	/** How to get back to a game that is being left. */
	farewell(): string | undefined {
		const {match} = this.session;
		return match && isInProgress(match) ? `Save code: ${encodeGame(match.game)}` : undefined;
	}
}
