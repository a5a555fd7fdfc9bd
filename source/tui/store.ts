import type {Checkpoint, PendingReply, SessionRunner} from '../host/session-runner';
import type {Match} from '../match/match';
import {nextAlarm} from '../session/activities';
import type {Command} from '../session/commands';
import {currentMatch} from '../session/game/current-game';
import type {Reply} from '../session/reply';
import {BestWinCache} from './best-win';
import {keyName} from './input/actions';
import {Aim} from './input/aim';
import {InputQueue, type Queued} from './input/queue';
import {continuesLine, quitDelay, quitLetterOf} from './input/quit-key';
import {effectOf, globalActionOf} from './input/routing';
import {TypedLines} from './input/typed-lines';
import {type Size, screenRows} from './look/geometry';
import type {Context, Effect} from './screens/screen';
import {definitionOf, modeOf, type Screen} from './screens/table';
import type {Preferences} from './settings/preferences';
import {type Input, keyOf} from './terminal/input';
import type {TerminalFacts} from './terminal/questions';
import {Alarm, hasSlept, nextWake} from './timers';
import {
	followSession,
	frontScreenOf,
	hasPageInFront,
	showReply,
	type View,
	withContext,
	withFront,
	withoutFront,
} from './view';

export type Process = {quit(): void; suspend(): void; repaint(): void};

/** A running job, as the timer that will call it slow. */
type Job = NodeJS.Timeout;
type Snapshot = {readonly screens: View['screens']; readonly checkpoint: Checkpoint};

/** A job that takes longer is announced, and keys no longer wait for it unless they must. */
const slowJob = 250;

/** Takes every input at once and in order, and tells React once for each read. */
export class Store {
	private view: View;
	private readonly listeners = new Set<() => void>();
	private readonly queue = new InputQueue();
	private readonly aim: Aim;
	private readonly lines: TypedLines<Snapshot>;
	private readonly alarms: Record<'clock' | 'screen' | 'quit', Alarm>;
	private readonly bestWins: BestWinCache;
	private job?: Job;
	private beforeEscape?: Snapshot;
	/** The quit key has been pressed, and may yet turn out to start a line. */
	private quitting?: {readonly letter: string; readonly at: number};
	private isAnalysing = false;
	private noticeWasShown = false;
	private isClosed = false;

	constructor(
		private readonly runner: SessionRunner,
		private readonly process: Process,
		private readonly preferences: Preferences,
		window: Size,
		firstReply: Reply | PendingReply,
	) {
		const {now} = runner.host;
		const session = {...runner.session, activities: []};
		const context = {...preferences.current, window, now: now(), session, notice: preferences.notice};
		this.view = followSession({context, screens: []}, runner.session);
		this.aim = new Aim(this.view);
		this.bestWins = new BestWinCache(runner.host);
		this.lines = new TypedLines<Snapshot>({
			view: this.snapshot,
			perform: input => this.perform(input),
			performNext: input => this.queue.putFirst({...input, ...this.aim.arrival(this.view.context.now)}),
			snapshot: () => ({screens: this.view.screens, checkpoint: runner.checkpoint()}),
			restore: snapshot => this.restore(snapshot),
			endRun: () => this.endRun(),
		});
		this.alarms = {
			clock: new Alarm(now, () => this.send({type: 'tick'})),
			screen: new Alarm(now, () => this.wakeScreen()),
			quit: new Alarm(now, () => this.take([])),
		};
		this.receive(firstReply);
		this.publish();
	}

	readonly snapshot = (): View => this.view;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	readonly take = (inputs: readonly Input[]): void => {
		this.readClock();
		const arrival = this.aim.arrival(this.view.context.now);
		this.queue.add(inputs.map(input => ({...input, ...arrival})));
		this.drainQueue();
		if (this.quitting && this.quitting.at <= this.view.context.now) this.run({type: 'quit'});
		const front = frontScreenOf(this.view);
		if (!this.job) this.apply({command: definitionOf(front).followUp?.(front, this.view.context)});
		this.publish();
	};

	send(command: Command): void {
		this.readClock();
		this.apply({command});
		this.publish();
	}

	resize(window: Size): void {
		this.view = withContext(this.view, {window});
		this.publish();
	}

	learnOfTerminal(facts: TerminalFacts): void {
		this.view = withContext(this.view, this.preferences.learnOfTerminal(facts));
		this.publish();
	}

	private readClock(): void {
		this.view = withContext(this.view, {now: this.runner.host.now()});
		if (!hasSlept(this.view)) return;
		this.lines.end();
		this.runner.skipSleep();
		this.run({type: 'pause'});
	}

	private wakeScreen(): void {
		this.readClock();
		const front = frontScreenOf(this.view);
		this.apply(definitionOf(front).onWake?.(front, this.view.context) ?? {});
		this.publish();
	}

	private drainQueue(): void {
		while (!this.isClosed) {
			if (this.job && this.queue.takeCancellation(this.view)) {
				this.abandonJob();
				this.receive({type: 'abandoned', text: 'Cancelled.'});
			}
			const input = this.job ? this.queue.nextDuringJob(this.view) : this.queue.next();
			if (!input) return;
			this.route(input);
		}
	}

	private route(input: Queued): void {
		const action = globalActionOf(input, this.view);
		if (input.type === 'focus') this.aim.noteFocus(input.at);
		else if (action === 'repaint') this.process.repaint();
		else if (action === 'graphics') this.toggleGraphics(keyOf(input) ?? '');
		else if (this.isMeant(input)) this.takeInput(input);
	}

	private toggleGraphics(key: string): void {
		const hadTiles = this.view.context.theme.graphics !== undefined;
		this.apply({settings: {graphics: hadTiles ? 'off' : 'auto'}});
		const notice = hadTiles ? `Tiles are off. ${keyName(key)} turns them on again.` : undefined;
		this.view = withContext(this.view, {notice});
	}

	private isMeant(input: Queued): boolean {
		if (input.type === 'pointer') return !this.isIdleHover(input) && this.aim.admits(input, this.view);
		this.aim.noteKey();
		return true;
	}

	private takeInput(input: Input): void {
		const waitingLetter = this.quitting?.letter;
		this.quitting = undefined;
		if (waitingLetter && !continuesLine(waitingLetter, input)) {
			this.run({type: 'quit'});
			return;
		}
		this.leavePauseFor(input);
		const wasTyping = this.isTyping;
		const frontType = frontScreenOf(this.view).type;
		const quitLetter = waitingLetter ? undefined : quitLetterOf(input, this.view);
		if (waitingLetter) this.lines.type(waitingLetter);
		if (quitLetter) this.quitting = {letter: quitLetter, at: this.view.context.now + quitDelay};
		else this.lines.take(input);
		this.view = withContext(this.view, {run: this.lines.shown});
		const isEscape = keyOf(input) === 'escape';
		const hasClosedPrompt = wasTyping && !this.isTyping && (isEscape || frontScreenOf(this.view).type === frontType);
		if (hasClosedPrompt) this.view = withContext(this.view, {promptClosedAt: this.view.context.now});
	}

	/** A key that ends a pause is then taken by the board, where it may start a typed line like `save`. */
	private leavePauseFor(input: Input): void {
		const isPaused = frontScreenOf(this.view).type === 'pause' && this.view.context.run?.text === undefined;
		if (!isPaused || !effectOf(this.view, input).dispatchesKeyAgain) return;
		this.lines.end();
		this.apply({closes: true});
	}

	private endRun(): void {
		this.runner.commit();
		this.view = withContext(this.view, {run: undefined});
		this.showNotices();
	}

	/** A pointer that trembles must not break off a typed line. */
	private isIdleHover(input: Input): boolean {
		return input.type === 'pointer' && input.event === 'hover' && !effectOf(this.view, input).screen;
	}

	private noteDevice(input: Input): void {
		if (input.type === 'key') this.view = withContext(this.view, {isPointing: false});
		if (input.type !== 'pointer' || input.event !== 'press') return;
		// The footer's labels are keys.
		const isPointing = input.y < screenRows(this.view.context.window);
		this.view = withContext(this.view, {pressedAt: input, isPointing});
	}

	private get isTyping(): boolean {
		return modeOf(frontScreenOf(this.view), this.view.context).isTyping === true;
	}

	private perform(input: Input): void {
		if (input.type === 'not-escape' && this.beforeEscape) this.restore(this.beforeEscape);
		const {screens, context} = this.view;
		const mayBeUndone = keyOf(input) === 'escape' && !this.job;
		this.beforeEscape = mayBeUndone ? {screens, checkpoint: {session: context.session}} : undefined;
		const isPastedOverPage =
			input.type === 'paste' && hasPageInFront(this.view) && !definitionOf(frontScreenOf(this.view)).onPaste;
		if (isPastedOverPage) this.view = withoutFront(this.view);
		this.noteDevice(input);
		if (keyOf(input) === 'ctrl+z') this.process.suspend();
		else this.applyInput(input);
	}

	private applyInput(input: Input): void {
		const effect = effectOf(this.view, input);
		this.apply(effect);
		if (effect.dispatchesKeyAgain) this.apply(effectOf(this.view, input));
	}

	private restore({screens, checkpoint}: Snapshot): void {
		this.abandonJob();
		this.runner.restore(checkpoint);
		this.view = {screens, context: {...this.view.context, session: this.runner.session}};
		this.run({type: 'tick'});
	}

	private await(pending: PendingReply): void {
		const announce = (): void => {
			this.view = withContext(this.view, {busy: pending.busyText});
			this.take([]);
		};
		this.job = setTimeout(announce, slowJob);
		pending.then(reply => {
			this.endJob();
			this.receive(reply);
			this.take([]);
		});
	}

	private endJob(): void {
		clearTimeout(this.job);
		this.job = undefined;
		this.view = withContext(this.view, {busy: undefined});
	}

	private abandonJob(): void {
		if (this.job) this.runner.jobs.abandon?.();
		this.endJob();
	}

	private apply({screen, command, closes, settings}: Effect<Screen>): void {
		if (screen) this.view = withFront(this.view, screen);
		if (settings) this.view = withContext(this.view, this.preferences.change(settings));
		if (closes && hasPageInFront(this.view)) this.view = withoutFront(this.view);
		else if (closes) this.run({type: 'close'});
		if (command) this.run(command);
	}

	private run(command: Command): void {
		if (command.type === 'line' && command.text) this.view = withContext(this.view, {lastLine: command.text});
		// The player's own next command takes a notice away, and the clock does not.
		if (command.type !== 'tick' && this.noticeWasShown) this.view = withContext(this.view, {notice: undefined});
		this.receive(this.runner.send(command));
	}

	private receive(reply: Reply | PendingReply): void {
		this.view = followSession(this.view, this.runner.session);
		if (reply instanceof Promise) {
			this.await(reply);
			return;
		}
		// A second that merely passes leaves every message standing.
		if (reply.type !== 'tick') this.view = showReply(this.view, reply);
		if (reply.type === 'board') this.rememberBoard();
		if (reply.type === 'board' && reply.hasEnded) this.noteResult(reply.match);
		this.showNotices();
		if (reply.type !== 'quit') return;
		this.isClosed = true;
		this.quitting = undefined;
		this.runner.commit();
		this.process.quit();
	}

	private rememberBoard(): void {
		this.preferences.rememberBoard(currentMatch(this.runner.session));
		this.view = withContext(this.view, {settings: this.preferences.current.settings});
	}

	private async awaitVerdict(match: Match): Promise<void> {
		const verdict = match.game.hit === undefined ? undefined : await this.runner.verdictOn(match);
		if (!verdict || this.isClosed) return;
		this.view = withContext(this.view, {loss: {...verdict, id: match.id}});
		this.publish();
	}

	/** One position is analysed at a time. Those that come and go meanwhile are skipped. */
	private async analyseInBackground(): Promise<void> {
		const front = frontScreenOf(this.view);
		const {position, near = 0} = definitionOf(front).positionToAnalyse?.(front, this.view.context) ?? {};
		if (!position || position === this.view.context.analysed?.position || this.isAnalysing || this.isClosed) return;
		this.isAnalysing = true;
		const show = (analysed: Context['analysed']): void => {
			this.view = withContext(this.view, {analysed});
			this.publish();
		};
		// The odds of an earlier position must not stay in view for long.
		const outdating = setTimeout(() => show(undefined), slowJob);
		const report = await this.runner.inBackground({name: 'reportOn', input: [position, near]});
		clearTimeout(outdating);
		this.isAnalysing = false;
		if (!this.isClosed) show({position, report: report ?? {text: 'That could not be worked out.'}});
	}

	/** The result has been stored, so no key may go back to before it. */
	private noteResult(match: Match): void {
		this.lines.makeFinal();
		this.beforeEscape = undefined;
		this.awaitVerdict(match);
	}

	private showNotices(): void {
		const notices = this.runner.takeNotices();
		if (notices.length === 0) return;
		this.view = withContext(this.view, {notice: notices.join(' ')});
		this.noticeWasShown = false;
	}

	private publish(): void {
		const ifOpen = (time: number | undefined): number | undefined => (this.isClosed ? undefined : time);
		this.alarms.clock.set(ifOpen(nextAlarm(this.view.context.session)));
		this.alarms.screen.set(ifOpen(this.job ? undefined : nextWake(this.view)));
		this.alarms.quit.set(ifOpen(this.quitting?.at));
		this.analyseInBackground();
		const bestWin = this.bestWins.bestFor(this.view.context);
		if (bestWin !== this.view.context.bestWin) this.view = withContext(this.view, {bestWin});
		this.noticeWasShown = !hasPageInFront(this.view);
		this.aim.noteShown(this.view);
		for (const listener of this.listeners) listener();
	}
}
