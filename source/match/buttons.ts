import type {Game} from '../engine/game';
import {checkMove, type Verb} from '../engine/play';

// Turns presses and releases of the mouse buttons into clicks, as the desktop games do.

export type Button = 'left' | 'middle' | 'right';

/** `double` is both buttons, or the middle one. */
export type Click = 'left' | 'right' | 'double';

export type Buttons = Readonly<Record<Button, boolean>> & {
	/** The left button has stayed down since a chord, so its release reveals nothing. */
	readonly hasChorded: boolean;
	/** The right button went down on an open cell. It is a click only if no chord comes of it. */
	readonly isRightIdle?: boolean;
};

export type ButtonChange = {
	readonly buttons: Buttons;
	readonly click?: Click;
	/** The right button went down on an open cell: the click counts, but seals nothing anywhere. */
	readonly isIdle?: boolean;
};

export const allUp: Buttons = {left: false, middle: false, right: false, hasChorded: false};

export function pressButton(before: Buttons, button: Button, isOnOpenCell: boolean): ButtonChange {
	// A button that goes down twice lost its release, and the others may have too.
	const held = before[button] ? allUp : before;
	const buttons = {...held, [button]: true};
	if (button !== 'right' || held.left) return {buttons};
	return isOnOpenCell ? {buttons: {...buttons, isRightIdle: true}} : {buttons, click: 'right'};
}

function clickOnRelease(held: Buttons, button: Button): Click | undefined {
	if (!held[button]) return undefined;
	if (button === 'middle' || (held.left && held.right)) return 'double';
	if (button === 'right') return held.isRightIdle ? 'right' : undefined;
	return held.hasChorded ? undefined : 'left';
}

export function releaseButton(held: Buttons, button: Button): ButtonChange {
	const click = clickOnRelease(held, button);
	const after = {...held, [button]: false, isRightIdle: false};
	const hasChorded = after.left && (held.hasChorded || click === 'double');
	return {buttons: {...after, hasChorded}, click, isIdle: click === 'right'};
}

export const verbFor = {left: 'reveal', right: 'seal', double: 'chord'} as const satisfies Record<Click, Verb>;

/** Returns the cells that would open if the player let go now. */
export function cellsPressed(game: Game, held: Buttons, cell: number): readonly number[] {
	const click = clickOnRelease(held, held.middle ? 'middle' : 'left');
	const targets = click && checkMove(game, verbFor[click], cell);
	return targets?.ok ? targets.value : [];
}
