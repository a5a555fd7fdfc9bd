import {findActivity} from '../../session/session';
import {buttonAt} from '../footer';
import type {Point} from '../look/geometry';
import {definitionOf} from '../screens/table';
import type {Pointer} from '../terminal/input';
import {frontScreenOf, type View} from '../view';

// Drops a click if the thing under the pointer has changed since the player aimed at it.

/** A player needs this many milliseconds to react to a new screen. */
const reactionTime = 300;
/** Two presses are a double click if they are this close in time (the usual desktop default) and in place. */
const doubleClickTime = 500;
const doubleClickDistance = {x: 2, y: 1};
/** A click that raises the window is reported within this time of the focus that it brings. */
const focusClickTime = 100;

/** The time at which an input arrived, and the view that was on the screen then. */
export type Arrival = {readonly at: number; readonly seen: View};

/** A scene is a screen in one phase of one activity. A click means the same for as long as the scene lasts. */
function sceneOf(view: View): string {
	const screen = frontScreenOf(view);
	const serial = view.context.session.activities.at(-1)?.serial;
	return `${serial} ${screen.type} ${definitionOf(screen).phaseOf?.(screen, view.context)}`;
}

const targetOf = (view: View, point: Point): string => `${sceneOf(view)} ${buttonAt(view, point)?.name}`;

/** A click may count across a restart, since the player knows the new board's look before it is drawn. */
function isRestart(before: View, after: View): boolean {
	const [old, fresh] = [before, after].map(view =>
		frontScreenOf(view).type === 'game' ? findActivity(view.context.session, 'game')?.match : undefined,
	);
	if (!old || !fresh || fresh.moves.length > 0) return false;
	const isSameSize = old.kind.width === fresh.kind.width && old.kind.height === fresh.kind.height;
	return old.initial === fresh.initial || (isSameSize && fresh.game.openCount === 0);
}

const isNear = (a: Point, b: Point): boolean =>
	Math.abs(a.x - b.x) <= doubleClickDistance.x && Math.abs(a.y - b.y) <= doubleClickDistance.y;

export class Aim {
	/** The latest accepted press. A key clears it, and each change of scene resets `at`. */
	private lastPress?: {readonly point: Point; readonly view: View; at: number};
	/** The scene in which the held button was pressed. A drag or release in any other scene is dropped. */
	private sceneAtPress?: string;
	/** The game that a key has just replaced by another. */
	private replaced?: {readonly view: View; readonly at: number};
	/** The time at which the window got the focus. The next press clears it. */
	private focusedAt = -Infinity;

	constructor(private shown: View) {}

	arrival(at: number): Arrival {
		return {at, seen: this.shown};
	}

	noteShown(view: View): void {
		const {now} = view.context;
		if (sceneOf(view) !== sceneOf(this.shown)) {
			const isNextGame = [view, this.shown].every(shown => frontScreenOf(shown).type === 'game');
			this.replaced = isNextGame ? {view: this.shown, at: now} : undefined;
			if (this.lastPress) this.lastPress.at = now;
		}
		this.shown = view;
	}

	/** A player who presses a key expects the new screen, so the next click is not compared with the last one. */
	noteKey(): void {
		this.lastPress = undefined;
	}

	noteFocus(at: number): void {
		this.focusedAt = at;
	}

	admits(pointer: Pointer & Arrival, view: View): boolean {
		if (pointer.event === 'wheel' || pointer.event === 'hover') return true;
		if (pointer.event !== 'press') return this.sceneAtPress === sceneOf(view);
		const isAccepted = pointer.at - this.focusedAt > focusClickTime && this.wasAimedAt(view, pointer);
		this.focusedAt = -Infinity;
		this.sceneAtPress = isAccepted ? sceneOf(view) : undefined;
		if (isAccepted) this.lastPress = {point: pointer, view, at: pointer.at};
		return isAccepted;
	}

	private wasAimedAt(view: View, press: Pointer & Arrival): boolean {
		const last = this.lastPress;
		const sinceLastPress = press.at - (last?.at ?? -Infinity);
		const isDouble = last !== undefined && sinceLastPress < doubleClickTime && isNear(press, last.point);
		const {view: replaced = press.seen, at = -Infinity} = this.replaced ?? {};
		const seen = press.at - at < reactionTime ? replaced : press.seen;
		const aimedAt = last && (isDouble || sinceLastPress < reactionTime) ? last.view : seen;
		if (targetOf(aimedAt, press) === targetOf(view, press)) return true;
		return !isDouble && !buttonAt(view, press) && isRestart(aimedAt, view);
	}
}
