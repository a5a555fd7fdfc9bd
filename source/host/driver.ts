import {encodeGame} from '../engine/save-code';
import type {Command} from '../session/commands';
import {isInProgress} from '../session/match';
import type {Reply, Session, World} from '../session/session';
import {step} from '../session/step';

/** Holds the running session for a front end. */
export class Driver {
	constructor(
		public session: Session,
		readonly world: World,
	) {}

	send(command: Command): Reply {
		const {session, reply} = step(this.session, command, this.world);
		this.session = session;
		return reply;
	}

	/** How to get back to a game that is being left. */
	farewell(): string | undefined {
		const {match} = this.session;
		return match && isInProgress(match) ? `Save code: ${encodeGame(match.game)}` : undefined;
	}
}
