import {findActivity} from '../../session/session';
import {buttonAt} from '../footer';
import type {Point} from '../look/geometry';
import {definitionOf} from '../screens/table';
import type {Pointer} from '../terminal/input';
import {frontOf, type View} from '../view';

// A click is meant for what the player saw under the pointer. If something else is there by now, it is dropped.

/** Nobody aims at a new screen sooner than this. */
const reactionTime = 300;
/** The usual limit of the desktops, and how far a hand slips in that time. */
const doubleClickTime = 500;
const doubleClickSlip = {x: 2, y: 1};
/** A click that raises the window is reported within this time of the focus that it brings. */
const focusClickTime = 100;

/** When an input came, and what was on the screen then. */
export type Arrival = {readonly at: number; readonly seen: View};

function sceneOf(view: View): string {
	const screen = frontOf(view);
	const serial = view.context.session.activities.at(-1)?.serial;
	return `${serial} ${screen.type} ${definitionOf(screen).phaseOf?.(screen, view.context)}`;
}

const targetOf = (view: View, point: Point): string => `${sceneOf(view)} ${buttonAt(view, point)?.name}`;

/** After a restart the player knows what the board looks like before it is drawn. */
function isRestart(before: View, after: View): boolean {
	const [old, fresh] = [before, after].map(view =>
		frontOf(view).type === 'game' ? findActivity(view.context.session, 'game')?.match : undefined,
	);
	if (!old || !fresh || fresh.moves.length > 0) return false;
	const isSameSize = old.kind.width === fresh.kind.width && old.kind.height === fresh.kind.height;
	return old.initial === fresh.initial || (isSameSize && fresh.game.openCount === 0);
}

const isNear = (a: Point, b: Point): boolean =>
	Math.abs(a.x - b.x) <= doubleClickSlip.x && Math.abs(a.y - b.y) <= doubleClickSlip.y;

export class Aim {
	/** The latest press that counted, unless a key has come since. `at` moves on with each change of scene. */
	private lastPress?: {readonly place: Point; readonly view: View; at: number};
	/** The scene on which the buttons that are held went down. */
	private heldOn?: string;
	/** The game that a key has just replaced by another. */
	private replaced?: {readonly view: View; readonly at: number};
	/** When the window got the focus, unless a press has come since. */
	private focusedAt = -Infinity;

	constructor(private shown: View) {}

	arrival(at: number): Arrival {
		return {at, seen: this.shown};
	}

	noteShown(view: View): void {
		const {now} = view.context;
		if (sceneOf(view) !== sceneOf(this.shown)) {
			const isNextGame = [view, this.shown].every(some => frontOf(some).type === 'game');
			this.replaced = isNextGame ? {view: this.shown, at: now} : undefined;
			if (this.lastPress) this.lastPress.at = now;
		}
		this.shown = view;
	}

	/** Whoever presses a key expects the screen that it brings. */
	noteKey(): void {
		this.lastPress = undefined;
	}

	noteFocus(at: number): void {
		this.focusedAt = at;
	}

	admits(pointer: Pointer & Arrival, view: View): boolean {
		if (pointer.event === 'wheel' || pointer.event === 'hover') return true;
		if (pointer.event !== 'press') return this.heldOn === sceneOf(view);
		const isMeant = pointer.at - this.focusedAt > focusClickTime && this.isMeantFor(view, pointer);
		this.focusedAt = -Infinity;
		this.heldOn = isMeant ? sceneOf(view) : undefined;
		if (isMeant) this.lastPress = {place: pointer, view, at: pointer.at};
		return isMeant;
	}

	private isMeantFor(view: View, press: Pointer & Arrival): boolean {
		const last = this.lastPress;
		const since = press.at - (last?.at ?? -Infinity);
		const isDouble = last !== undefined && since < doubleClickTime && isNear(press, last.place);
		const {view: replaced = press.seen, at = -Infinity} = this.replaced ?? {};
		const seen = press.at - at < reactionTime ? replaced : press.seen;
		const aimedAt = last && (isDouble || since < reactionTime) ? last.view : seen;
		if (targetOf(aimedAt, press) === targetOf(view, press)) return true;
		return !isDouble && !buttonAt(view, press) && isRestart(aimedAt, view);
	}
}
