import type {LossVerdict} from '../coach/review/loss';
import {quote} from '../engine/text';
import {encodeGame} from '../formats/boards/save-code';
import {challengeLine} from '../formats/challenge';
import {encodePosition} from '../formats/positions/typed-position';
import {isInProgress, type Match, tick} from '../match/match';
import type {Command} from '../session/commands';
import {takeTurn, withClockUpdates} from '../session/dispatch';
import {currentMatch, withMatch} from '../session/game/current-game';
import type {Job, JobName, JobResults} from '../session/jobs';
import {saveStudies} from '../session/past/studying';
import type {Reply} from '../session/reply';
import {findActivity, type Session} from '../session/session';
import {type Continuation, respond, type Turn} from '../session/turn';
import {DeferredWrites, type PendingWrite} from './deferred-writes';
import type {JobRunner} from './jobs/job-runner';
import type {RealHost} from './real-host';

const wayBackToPosition = 'To get this position back, paste the lines above into: minesweeper analyse';

export type PendingReply = Promise<Reply> & {readonly busyText: string};

/** A state to go back to, with the writes that were waiting then. */
export type Checkpoint = {readonly session: Session; readonly writes?: readonly PendingWrite[]};

/** The study of a game waits this many milliseconds, so that its end is drawn first. */
const studyDelay = 200;

function jobFailed(error: Error): Reply {
	return {type: 'abandoned', text: `That could not be worked out: ${quote(error.message, 100)}. Nothing has changed.`};
}

/**
 * Gives the earlier session with the current clock. Taking a key back returns no time, and a pause that is taken back
 * stays uncounted.
 */
function withClockOf(current: Session, earlier: Session): Session {
	const [now, then] = [currentMatch(current), currentMatch(earlier)];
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
	private challengeCode?: string;
	/** The day so far, as of the latest game that ended here. It is left in the terminal after quitting. */
	today?: string;

	constructor(
		public session: Session,
		readonly host: RealHost,
		readonly jobs: JobRunner,
		/** This runner studies each game as it ends, without the player waiting for it. */
		private readonly background?: JobRunner,
	) {
		this.writes = new DeferredWrites(host);
	}

	/** Runs a command. The reply is a promise only if the command needs an asynchronous job. */
	send(command: Command): Reply | PendingReply {
		return this.apply(takeTurn(this.session, command, this.writes.host));
	}

	/** From here until `commit`, nothing is stored that `restore` could not undo. */
	checkpoint(): Checkpoint {
		this.writes.defer();
		return {session: this.session, writes: this.writes.pending};
	}

	/** Goes back to a checkpoint. The caller must not have revealed a cell or ended a game since. */
	restore({session, writes}: Checkpoint): void {
		this.writes.pending = writes;
		this.apply(respond(withClockOf(this.session, session)));
	}

	commit(): void {
		this.writes.flush();
	}

	/**
	 * Saves the elapsed time before work that may be killed. It never ends the game, so the next command reports a
	 * timeout.
	 */
	saveClock(): void {
		const match = currentMatch(this.session);
		if (match?.runningSince !== undefined) this.host.archive.saveUnfinished(tick(match, this.host.now(), true));
	}

	/** Drops the time since the last clock update, because the machine was asleep. */
	skipSleep(): void {
		const match = currentMatch(this.session);
		if (match) this.session = withMatch(this.session, {...match, runningSince: undefined});
	}

	/** Returns the problems with stored data since the last call. */
	takeNotices(): string[] {
		return this.host.archive.folder.takeNotices();
	}

	/** Saves and releases the game. It returns the text to leave in the terminal: how to resume, or a result. */
	close(): string | undefined {
		// A second call must not save again, since another window may have taken the game by now.
		if (this.isClosed) return undefined;
		this.isClosed = true;
		this.commit();
		this.send({type: 'tick'});
		const {isSaved} = this.host.archive;
		this.host.archive.releaseGame();
		const game = findActivity(this.session, 'game');
		const code = game && isInProgress(game.match) ? encodeGame(game.match.game) : undefined;
		const wayBack = code ? 'To go on with this game: minesweeper resume' : game?.ending?.share;
		const gameLines = code && !isSaved ? [`Save code: ${code}`] : [...this.savedCodeLines(code), wayBack];
		// A position may have taken minutes to type, and it is stored nowhere.
		const {editedPosition} = this.session;
		const positionLines = editedPosition ? [encodePosition(editedPosition), wayBackToPosition] : [];
		const challenge = this.challengeCode && challengeLine(this.challengeCode);
		return [...positionLines, challenge, ...gameLines].filter(Boolean).join('\n') || undefined;
	}

	/** Repeats the last save code, since the full screen is erased on exit. */
	private savedCodeLines(currentCode?: string): string[] {
		if (!this.savedCode || this.session.frontEnd !== 'screen') return [];
		const line = `Save code: ${this.savedCode}`;
		return this.savedCode === currentCode ? [line] : ['You have played on since your last save, which was:', line];
	}

	/** Judges a loss in the background, so that neither the frame nor a restart waits for it. */
	verdictOn(match: Match): Promise<LossVerdict | undefined> {
		return this.inBackground({name: 'lossVerdictOf', input: [match]});
	}

	/** Queues a background job. The result is undefined if the thread died. */
	inBackground<Name extends JobName>(job: Job<Name>): Promise<JobResults[Name] | undefined> {
		const result = this.backgroundWork.then(() => this.background?.run(job)).catch(() => undefined);
		this.backgroundWork = result;
		return result;
	}

	/** Studies a finished game. One that is missed here is studied when the stats or the drills next open. */
	private async study(match: Match): Promise<void> {
		const games = [{id: match.id, date: this.host.date(), match, isThorough: true}];
		const studies = await this.inBackground({name: 'studyGames', input: [games]});
		saveStudies(games, studies ?? [], this.host);
	}

	/** Adopts a turn's session, autosaves its game, and runs its job if it has one. */
	private apply({session, reply, deferred}: Turn): Reply | PendingReply {
		const game = findActivity(session, 'game');
		const hasJustEnded = game?.ending && game.ending !== findActivity(this.session, 'game')?.ending;
		if (hasJustEnded && this.background) setTimeout(() => this.study(game.match), studyDelay).unref();
		this.session = session;
		if (reply.type === 'code') this.savedCode = reply.code;
		if (reply.type === 'challenge' && session.frontEnd === 'screen') this.challengeCode = reply.code;
		if (hasJustEnded) this.today = game.ending?.today ?? this.today;
		if (game) this.writes.host.archive.saveUnfinished(game.match);
		if (!deferred) return reply;

		const finish = (continuation: Continuation): Reply | PendingReply =>
			this.apply(withClockUpdates(this.session, continuation, this.writes.host));
		const continuation = deferred.start(this.jobs.run);
		return continuation instanceof Promise
			? Object.assign(continuation.then(finish, jobFailed), {busyText: deferred.busyText})
			: finish(continuation);
	}
}
