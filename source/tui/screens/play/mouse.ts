import {keysOf} from '../../../engine/collections';
import {allUp, type Button, type ButtonChange, pressButton, releaseButton, verbFor} from '../../../match/buttons';
import {arrowUnder, cellUnder, placeBoard, scrollByArrow, scrollByWheel} from '../../board/viewport';
import {screenRows} from '../../look/geometry';
import type {Pointer} from '../../terminal/input';
import type {Context, Effect} from '../screen';
import {nothingTyped} from '../typing';
import {boardOf, type MouseState, type PlayScreen, withPromptClosed} from './state';

type ButtonEvent = Extract<Pointer, {button: Button}>;

/** A held button with no event for this long counts as released at the next press, since its release was lost. */
const stuckButtonTime = 5000;

function buttonChangeOf(
	{buttons, lastEventAt}: MouseState,
	{event, button, isModified}: ButtonEvent,
	now: number,
	isOnOpen: boolean,
): ButtonChange {
	if (event === 'drag') return {buttons};
	if (event === 'release') return releaseButton(buttons, button);
	if (button === 'left' && isModified) return {buttons: allUp, click: 'right'};
	const isStuck = keysOf(lastEventAt).some(
		other => buttons[other] && now - (lastEventAt[other] ?? now) > stuckButtonTime,
	);
	return pressButton(isStuck ? allUp : buttons, button, isOnOpen);
}

export function onPointer(screen: PlayScreen, context: Context, pointer: Pointer): Effect<PlayScreen> {
	const {match, ending} = boardOf(screen, context);
	const {game} = match;
	if (screen.question) return {};
	if (pointer.event === 'wheel') {
		return {screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, game, context)}};
	}
	const placed = placeBoard(screen.viewport, game, context);
	const cell = cellUnder(pointer, placed, game);
	if (pointer.event === 'hover') {
		const follows = cell !== undefined && cell !== screen.viewport.cursor && nothingTyped(screen);
		return follows ? {screen: {...screen, mouse: undefined, viewport: {cursor: cell, scroll: placed.scroll}}} : {};
	}
	const arrow = pointer.event === 'press' ? arrowUnder(pointer, placed, game) : undefined;
	if (arrow)
		return {screen: {...withPromptClosed(screen), viewport: scrollByArrow(screen.viewport, arrow, game, context)}};

	const before = screen.mouse ?? {buttons: allUp, lastEventAt: {}};
	const {buttons, click, isIdle} = buttonChangeOf(
		before,
		pointer,
		context.now,
		cell !== undefined && game.open[cell] === 1,
	);
	const tracked = {
		...screen,
		mouse: {buttons, cell, lastEventAt: {...before.lastEventAt, [pointer.button]: context.now}},
	};
	// The footer's labels work on the prompt, so a press there leaves it open.
	const isOnFooter = pointer.y >= screenRows(context.window);
	const pressed = pointer.event === 'press' && !isOnFooter ? withPromptClosed(tracked) : tracked;
	if (cell === undefined) return {screen: pressed};

	const pointed = {...pressed, viewport: {cursor: cell, scroll: placed.scroll}};
	if (!click || ending || (isIdle && !game.open[cell])) return {screen: pointed};
	const isChordDisabled = click === 'left' && game.open[cell] === 1 && context.settings['click-chords'] === 'off';
	const verb = click === 'left' && screen.tapsSeal && !game.open[cell] ? 'seal' : verbFor[click];
	return {screen: pointed, command: {type: 'move', verb, cell, by: 'mouse', isIdle: isChordDisabled}};
}
