import type {Grid} from '../engine/grid';
import {canBeginLine, isMistypedCommand, isWholeLine} from '../session/line-start';
import {frontBoard} from '../session/session';
import type {Action} from './actions';
import {characterOf} from './field';
import {findBinding} from './keys';
import {isLasting} from './lasting';
import {effectOf} from './route-input';
import {kindOf} from './screens/table';
import {type Input, type Key, keyOf} from './terminal/input';
import {frontOf, type View} from './view';

// Letters on the board are keys, and may also be the start of a typed line. Each does its job at once, and the state
// before it is kept. When a later key shows that they began a line, that state comes back with the text at the prompt.

/** `isDecided` marks an input that has been through here, and is now only to be done. */
export type Queued = Input & {readonly isDecided?: boolean};

export type Stage<Snapshot> = {
	view(): View;
	perform(input: Input): void;
	/** These are taken next, before any input that is still to come. */
	putBack(inputs: readonly Queued[]): void;
	snapshot(): Snapshot;
	restore(snapshot: Snapshot): void;
};

type Stroke<Snapshot> = {
	readonly key: Key;
	readonly character: string;
	readonly at: number;
	readonly before: Snapshot;
	readonly canStartLine: boolean;
	readonly action?: Action;
};

/** How long a key that cannot be taken back waits for the rest of a line. */
const patience = 400;
/** After this long, what was typed is no start of what comes next. */
const memory = 2000;
/** Two letters further apart are a step and a column, not a column of two letters. */
const longestGapInColumn = 600;
/** Only this many keys are kept. Any line has shown itself before it is this long. */
const longestRun = 64;

const decided = (input: Input): Queued => ({...input, isDecided: true});

export class TypedLines<Snapshot> {
	private run: Stroke<Snapshot>[] = [];
	/** From `from` on, the keys of the run have not been done. */
	private waiting?: {readonly from: number; readonly until: number};
	/** The prompt holds the run from `start` on. No line can start after `latest`, the first key without a job. */
	private line?: {readonly start: number; readonly latest: number};

	constructor(private readonly stage: Stage<Snapshot>) {}

	/** When the keys that wait are to be done after all. */
	get deadline(): number | undefined {
		return this.waiting?.until;
	}

	take(input: Queued): void {
		const character = characterOf(keyOf(input) ?? '');
		if (input.isDecided) this.pass(input);
		else if (input.type === 'key' && character) this.takeCharacter(input, character);
		else if (keyOf(input) === 'enter') this.takeEnter(input);
		else this.endWith(input);
	}

	/** Ends the run. The keys that waited are done, ahead of `next`. */
	end(...next: Queued[]): void {
		const [first, ...rest] = this.run.slice(this.waiting?.from ?? Infinity).map(({key}) => key);
		this.forget();
		this.stage.putBack(first ? [decided(first), ...rest, ...next] : next);
	}

	private forget(): void {
		this.run = [];
		this.waiting = undefined;
		this.line = undefined;
	}

	private pass(input: Input): void {
		this.forget();
		this.stage.perform(input);
	}

	private endWith(input: Input): void {
		if (this.waiting) this.end(input);
		else this.pass(input);
	}

	private takeEnter(enter: Input): void {
		const whole = this.earliest(text => isWholeLine(text, this.grid));
		const start = whole ?? this.earliest(isMistypedCommand);
		if (start === undefined || start === this.line?.start) this.endWith(enter);
		else this.startLineAt(start, enter);
	}

	private takeCharacter(key: Key, character: string): void {
		const view = this.stage.view();
		const screen = frontOf(view);
		const {now} = view.context;
		const isStale = !this.line && !this.waiting && now - (this.run.at(-1)?.at ?? now) > memory;
		if (isStale || (this.line && this.run.length >= longestRun)) this.forget();
		if (!this.waiting && this.run.length >= longestRun) this.run.shift();

		const canStartLine = kindOf(screen).takesLine?.(screen) ?? false;
		if (!canStartLine && this.run.length === 0) {
			this.stage.perform(key);
			return;
		}
		const action = findBinding(screen, view.context, key.name)?.action;
		this.run.push({key, character, at: now, before: this.stage.snapshot(), canStartLine, action});
		if (this.line) this.goOnWithLine(key, this.line.start);
		else if (this.waiting) this.goOnWaiting(this.waiting.from, action, now);
		else if (action) this.doOrWait(key, view);
		else this.openLine(key);
	}

	private doOrWait(key: Key, view: View): void {
		const {command} = effectOf(view, key);
		const {session, now} = view.context;
		if (!command || !isLasting(command, session)) this.stage.perform(key);
		else if (this.earliestStart() === undefined) this.pass(key);
		else this.waiting = {from: this.run.length - 1, until: now + this.patienceFor(this.run.length - 1)};
	}

	/** A reveal must feel instant, so it waits only for the rest of its read, unless it comes straight after a seal. */
	private patienceFor(place: number): number {
		const isPlainReveal = this.run[place]?.action === 'reveal' && this.run[place - 1]?.action !== 'seal';
		return isPlainReveal ? 0 : patience;
	}

	private goOnWaiting(from: number, action: Action | undefined, now: number): void {
		const start = this.earliestStart();
		if (start === undefined) this.end();
		else if (action) this.waiting = {from, until: now + this.patienceFor(from)};
		else this.showLine(start);
	}

	private openLine(key: Key): void {
		const start = this.earliestStart();
		if (start === undefined) this.pass(key);
		else this.showLine(start);
	}

	private showLine(start: number): void {
		this.rollBackTo(start);
		this.waiting = undefined;
		this.line = {start, latest: this.run.length - 1};
		this.stage.perform({type: 'paste', text: this.textFrom(start)});
	}

	/** `l5` is a cell, and `l5c` turns out to be a step and a cell. */
	private goOnWithLine(key: Key, start: number): void {
		const better = this.earliestStart() ?? start;
		if (better === start) this.stage.perform(key);
		else this.startLineAt(better);
	}

	private startLineAt(start: number, ...next: Input[]): void {
		const undone = Math.min(start, this.line?.start ?? start);
		const keys = this.run.slice(undone, start).map(({key}) => key);
		const text = this.textFrom(start);
		this.rollBackTo(undone);
		this.forget();
		this.stage.putBack([...keys, {type: 'paste', text} as const, ...next].map(decided));
	}

	private rollBackTo(place: number): void {
		const stroke = this.run[place];
		if (stroke) this.stage.restore(stroke.before);
	}

	private get grid(): Grid | undefined {
		return frontBoard(this.stage.view().context.session)?.match.game;
	}

	private textFrom(start: number): string {
		return this.run
			.slice(start)
			.map(({character}) => character)
			.join('');
	}

	/** The earliest reading is also the one that cannot lose: `s c5` seals, where `c5` would reveal. */
	private earliestStart(): number | undefined {
		return this.earliest(text => canBeginLine(text, this.grid));
	}

	private earliest(fits: (text: string) => boolean): number | undefined {
		const latest = this.line?.latest ?? this.waiting?.from ?? this.run.length - 1;
		for (let start = 0; start <= latest; start++) {
			if (this.mayStartAt(start) && fits(this.textFrom(start))) return start;
		}
		return undefined;
	}

	private mayStartAt(start: number): boolean {
		const [first, second] = this.run.slice(start);
		if (!first?.canStartLine) return false;
		const isSlow = second !== undefined && second.at - first.at > longestGapInColumn;
		return !(isSlow && /^[a-z]{2}[\s,]*\d/i.test(this.textFrom(start)));
	}
}
