import type {LossVerdict} from '../coach/review/loss';
import {quote} from '../engine/text';
import {encodeGame} from '../formats/boards/save-code';
import {isInProgress, type Match, tick} from '../match/match';
import type {Command} from '../session/commands';
import {matchInHand, withMatch} from '../session/game/in-hand';
import type {Job, JobName, JobResults} from '../session/jobs';
import {proceed, takeTurn} from '../session/obey';
import {keepStudies} from '../session/past/studying';
import type {Reply} from '../session/reply';
import {findActivity, type Session} from '../session/session';
import {type Continuation, type Turn, tell} from '../session/turn';
import {DeferredWrites, type PendingWrite} from './deferred-writes';
import type {JobRunner} from './jobs/job-runner';
import type {RealHost} from './real-host';

export type PendingReply = Promise<Reply> & {readonly doing: string};

/** A state to go back to, with the writes that were waiting then. */
export type Checkpoint = {readonly session: Session; readonly writes?: readonly PendingWrite[]};

/** Long enough for the end of the game to be drawn first. */
const studyDelay = 200;

function failed(error: Error): Reply {
	return {type: 'abandoned', text: `That could not be worked out: ${quote(error.message, 100)}. Nothing has changed.`};
}

/** Time is not taken back with a key. So a pause that is taken back stays uncounted. */
function withClockOf(current: Session, earlier: Session): Session {
	const [now, then] = [matchInHand(current), matchInHand(earlier)];
	if (then?.runningSince === undefined || then.id !== now?.id) return earlier;
	return withMatch(earlier, {...then, elapsed: now.elapsed, runningSince: now.runningSince});
}

/** Holds the running session for a front end, runs its jobs, and autosaves it. */
export class SessionRunner {
	private isClosed = false;
	private backgroundWork: Promise<unknown> = Promise.resolve();
	private readonly writes: DeferredWrites;
	/** The latest save code that the player asked for. */
	private savedCode?: string;

	constructor(
		public session: Session,
		readonly host: RealHost,
		readonly jobs: JobRunner,
		/** Where each game is studied as it ends, without the player waiting for it. */
		private readonly background?: JobRunner,
	) {
		this.writes = new DeferredWrites(host);
	}

	/** The reply comes at once, unless the command needs a job and that takes its time. */
	send(command: Command): Reply | PendingReply {
		return this.follow(takeTurn(this.session, command, this.writes.host));
	}

	/** From here until `commit`, nothing is stored that `restore` could not undo. */
	checkpoint(): Checkpoint {
		this.writes.defer();
		return {session: this.session, writes: this.writes.pending};
	}

	/** No reveal and no result may lie between the checkpoint and now. */
	restore({session, writes}: Checkpoint): void {
		this.writes.pending = writes;
		this.follow(tell(withClockOf(this.session, session)));
	}

	commit(): void {
		this.writes.flush();
	}

	/** For before work that may be killed. It ends no game, so that the next command can tell of that. */
	saveClock(): void {
		const match = matchInHand(this.session);
		if (match?.runningSince !== undefined) this.host.archive.keep(tick(match, this.host.now(), true));
	}

	/** Leaves out the time since the clock was last read, in which the machine slept. */
	skipSleep(): void {
		const match = matchInHand(this.session);
		if (match) this.session = withMatch(this.session, {...match, runningSince: undefined});
	}

	/** What went wrong with stored data since the last call. */
	takeNotices(): string[] {
		return this.host.archive.folder.takeNotices();
	}

	/** Saves the clock, and gives what should stay in the terminal: the way back to a game, or a result. */
	close(): string | undefined {
		// A game that has been let go may be another window's by now.
		if (this.isClosed) return undefined;
		this.isClosed = true;
		this.commit();
		this.send({type: 'tick'});
		const {isSaved} = this.host.archive;
		this.host.archive.letGo();
		const game = findActivity(this.session, 'game');
		const code = game && isInProgress(game.match) ? encodeGame(game.match.game) : undefined;
		if (code && !isSaved) return `Save code: ${code}`;
		const wayBack = code ? 'To go on with this game: minesweeper resume' : game?.ending?.share;
		return [...this.savedCodeLines(code), wayBack].filter(Boolean).join('\n') || undefined;
	}

	/** The full screen vanishes on leaving, and would take the code with it. */
	private savedCodeLines(currentCode?: string): string[] {
		if (!this.savedCode || this.session.frontEnd !== 'screen') return [];
		const line = `Save code: ${this.savedCode}`;
		return this.savedCode === currentCode ? [line] : ['You have played on since your last save, which was:', line];
	}

	/** Worked out in the background, so that neither the frame nor a restart waits for it. */
	verdictOn(match: Match): Promise<LossVerdict | undefined> {
		return this.inBackground({name: 'lossVerdictOf', input: [match]});
	}

	/** Undefined if the thread died. */
	private inBackground<Name extends JobName>(job: Job<Name>): Promise<JobResults[Name] | undefined> {
		const result = this.backgroundWork.then(() => this.background?.run(job)).catch(() => undefined);
		this.backgroundWork = result;
		return result;
	}

	/** What is missed here is caught up on at the next look at the stats or the drills. */
	private async study(match: Match): Promise<void> {
		const games = [{id: match.id, date: this.host.date(), match, isThorough: true}];
		const studies = await this.inBackground({name: 'studyGames', input: [games]});
		keepStudies(games, studies ?? [], this.host);
	}

	private follow({session, reply, deferred}: Turn): Reply | PendingReply {
		const game = findActivity(session, 'game');
		const hasJustEnded = game?.ending && game.ending !== findActivity(this.session, 'game')?.ending;
		if (hasJustEnded && this.background) setTimeout(() => this.study(game.match), studyDelay).unref();
		this.session = session;
		if (reply.type === 'code') this.savedCode = reply.code;
		if (game) this.writes.host.archive.keep(game.match);
		if (!deferred) return reply;

		const goOn = (rest: Continuation): Reply | PendingReply =>
			this.follow(proceed(this.session, rest, this.writes.host));
		const rest = deferred.start(this.jobs.run);
		return rest instanceof Promise ? Object.assign(rest.then(goOn, failed), {doing: deferred.doing}) : goOn(rest);
	}
}
