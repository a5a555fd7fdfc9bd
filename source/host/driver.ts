import {encodeGame} from '../engine/save-code';
import type {Command} from '../session/commands';
import {isInProgress} from '../session/match';
import type {Reply, Session} from '../session/session';
import {step} from '../session/step';
import type {JobRunner} from './job-runner';
import type {RealWorld} from './world';

export type Pending = Promise<Reply> & {readonly doing: string};

/** Holds the running session for a front end, and autosaves it. */
export class Driver {
	constructor(
		public session: Session,
		readonly world: RealWorld,
		readonly runner: JobRunner,
	) {}

	/** The reply comes at once, unless the command needs a job and the runner takes its time. */
	send(command: Command): Reply | Pending {
		const {session, reply} = step(this.session, command, this.world);
		this.session = session;
		if (session.match) this.world.shelf.keep(session.match, session.serial);
		if (reply.type !== 'wait') return reply;
		const finish = (result: unknown): Reply =>
			this.send({type: 'job-done', finish: later => reply.finish(later, result)}) as Reply;
		const result = this.runner.run(reply.job);
		return result instanceof Promise ? Object.assign(result.then(finish), {doing: reply.text ?? ''}) : finish(result);
	}

	/** What went wrong with stored data since the last call. */
	takeNotices(): string[] {
		return this.world.shelf.folder.takeNotices();
	}

	/** Saves the clock, and gives what should stay in the terminal: the way back to a game, or a result. */
	close(): string | undefined {
		this.send({type: 'tick'});
		const {match, ending} = this.session;
		if (!match || !isInProgress(match)) return ending?.share;
		return this.world.shelf.isSaved
			? 'To go on with this game: minesweeper resume'
			: `Save code: ${encodeGame(match.game)}`;
	}
}
