import type {Driver, Pending} from '../host/driver';
import type {Command} from '../session/commands';
import type {Reply} from '../session/session';
import type {Input} from './input';
import {clamp, type Size, scrollTo} from './layout';
import {onKey, onPaste} from './on-key';
import {onMouse} from './on-mouse';
import {onReply} from './on-reply';
import {contentOf} from './pages';
import {boardOf, type Effect, type State, screenOf, type View} from './state';
import {Timers} from './timers';

export type Process = {quit(): void; suspend(): void};

const scrollMargin = 2;
/** A job that takes longer is announced, and keys no longer wait for it unless they must. */
const patience = 250;

/** During a slow job the view answers at once. A command waits, and so does all that follows it, to keep the order. */
const mustWait = ({command}: Effect, held: readonly Input[]): boolean =>
	command?.type !== 'quit' && (held.length > 0 || (command !== undefined && command.type !== 'help'));

/** Applies a change, and keeps the cursor and the page in sight. */
function revise(state: State, change: Partial<View>): State {
	const view = {...state.view, ...change};
	const next = {...state, view};
	if (screenOf(next) === 'small') return next;
	const board = boardOf(next);
	// The mouse sets its own scroll: the board must not slide away under the pointer.
	const margin = view.cursor === state.view.cursor || change.scroll ? 0 : scrollMargin;
	if (board) view.scroll = scrollTo(board.layout, board.game, view.scroll, view.cursor, margin);
	if (view.page) {
		const {lines, shown} = contentOf(view.page, view.window);
		view.pageTop = clamp(view.pageTop, 0, lines.length - shown);
		view.pageOverflows = lines.length > shown;
	}
	return next;
}

/** Takes every input at once and in order, and tells React once for each read. */
export class Store {
	private state: State;
	private readonly listeners = new Set<() => void>();
	private readonly timers: Timers;
	private noticeWasShown = false;
	private closed = false;
	/** While a job runs: the inputs that wait for its result, and the timer that tells a slow job from a quick one. */
	private job?: {held: Input[]; timer: NodeJS.Timeout};

	constructor(
		private readonly driver: Driver,
		private readonly process: Process,
		window: Size,
		opening: Reply | Pending,
	) {
		const session = {...driver.session, match: undefined, serial: 0};
		this.state = {session, view: {window, cursor: 0, scroll: {x: 0, y: 0}, pageTop: 0, choice: 0}};
		this.timers = new Timers(driver.world.now, effect => this.dispatch(effect));
		this.receive(opening);
		this.publish();
	}

	readonly snapshot = (): State => this.state;

	readonly subscribe = (listener: () => void): (() => void) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};

	readonly take = (inputs: readonly Input[]): void => {
		for (const input of inputs) if (!this.closed) this.handle(input);
		const {session, view} = this.state;
		const oddsAreStale = view.odds && view.odds.open !== session.match?.game.open && !session.match?.paused;
		if (oddsAreStale && !this.job) this.apply({command: {type: 'odds'}});
		this.publish();
	};

	dispatch(effect: Effect): void {
		this.apply(effect);
		this.publish();
	}

	private handle(input: Input): void {
		const key = input.type === 'key' ? input.name : undefined;
		const {job, state} = this;
		const effect = {maybeTyping: undefined, ...this.effectOf(input)};
		if (key === 'ctrl+z') this.process.suspend();
		else if (!job || key === 'ctrl+c') this.apply(effect);
		else if (!state.view.busy) job.held.push(input);
		else if (key === 'escape' && !state.view.page) this.abandonJob();
		else if (!mustWait(effect, job.held)) this.apply(effect);
		else job.held.push(input);
	}

	private await(pending: Pending): void {
		const announce = (): void => {
			this.state = revise(this.state, {busy: pending.doing});
			this.take(job.held.splice(0));
		};
		const job = {held: [], timer: setTimeout(announce, patience)};
		this.job = job;
		pending.then(reply => {
			this.endJob();
			this.receive(reply);
			this.take(job.held);
		});
	}

	private endJob(): void {
		clearTimeout(this.job?.timer);
		this.job = undefined;
		this.state = revise(this.state, {busy: undefined});
	}

	private abandonJob(): void {
		this.driver.runner.abandon?.();
		this.endJob();
		this.apply({odds: undefined, message: {text: 'Cancelled.'}});
	}

	private effectOf(input: Input): Effect {
		if (input.type === 'mouse') return onMouse(this.state, input);
		if (input.type === 'paste') return onPaste(this.state, input.text);
		return input.name === 'ctrl+c' ? {command: {type: 'quit'}} : onKey(this.state, input.name);
	}

	private apply({command, ...change}: Effect): void {
		this.state = revise(this.state, change);
		if (command) this.receive(this.driver.send(command), command);
	}

	private receive(reply: Reply | Pending, command?: Command): void {
		if (reply instanceof Promise) {
			this.await(reply);
			return;
		}
		const state = {...this.state, session: this.driver.session};
		this.state = revise(state, onReply(state, this.state.session, reply, command));
		const notice = this.driver.takeNotices().join(' ');
		// The player's own next move takes a notice away, and the clock does not.
		if (notice || (command && command.type !== 'tick' && this.noticeWasShown))
			this.state = revise(this.state, {notice});
		if (notice) this.noticeWasShown = false;
		if (reply.type !== 'quit') return;
		this.closed = true;
		this.timers.stop();
		this.process.quit();
	}

	private publish(): void {
		if (!this.closed) this.timers.follow(this.state);
		this.noticeWasShown = !this.state.view.page;
		for (const listener of this.listeners) listener();
	}
}
