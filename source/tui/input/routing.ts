import {buttonAt} from '../footer';
import {isTooSmall} from '../look/geometry';
import {isClick} from '../screens/common-bindings';
import type {Context, Effect} from '../screens/screen';
import {definitionOf, type Screen} from '../screens/table';
import {type Input, keyOf, type Pointer} from '../terminal/input';
import {frontScreenOf, type View} from '../view';
import type {Keymap} from './actions';
import {isKeyFor} from './binding-keys';
import {characterOf, fieldOf, textOf} from './field';
import {type BoundKey, findBinding, isMovementKey} from './keys';

const quit: Effect<Screen> = {command: {type: 'quit'}};

/** Whether a line may be typed on the screen in front without opening the prompt first. */
export function takesTypedLine(view: View): boolean {
	const screen = frontScreenOf(view);
	return !isTooSmall(view.context.window) && (definitionOf(screen).takesTypedLine?.(screen, view.context) ?? false);
}

/** Whether the key closes a board's prompt that holds this text, and then acts on the board. */
export function closesPrompt(key: string, text: string, keymap: Keymap): boolean {
	if (key === 'space') return text === '';
	const movesCaret = key === 'home' || key === 'end';
	return characterOf(key) === undefined && !movesCaret && isMovementKey(key, keymap);
}

const promptTextOf = (screen: Screen): string => ('field' in screen && screen.field ? textOf(screen.field) : '');

/** Typing the letter of one key at a board's prompt, and then Enter, does what that key does. */
export function keyAtPrompt(view: View): BoundKey | undefined {
	const screen = frontScreenOf(view);
	const closed = definitionOf(screen).withoutPrompt?.(screen);
	const letter = promptTextOf(screen).trim();
	if (!closed || [...letter].length !== 1) return undefined;
	return findBinding(closed, view.context, letter);
}

function onKey(screen: Screen, context: Context, key: string): Effect<Screen> {
	const bound = findBinding(screen, context, key);
	if (bound) return bound.binding.act(screen, context, bound.action);
	return definitionOf(screen).onKey?.(screen, context, key) ?? {};
}

function onKeyOrPrompt(view: View, key: string): Effect<Screen> {
	const screen = frontScreenOf(view);
	const {context} = view;
	const closed = definitionOf(screen).withoutPrompt?.(screen);
	if (closed && closesPrompt(key, promptTextOf(screen), context.keymap)) {
		return {screen: closed, ...onKey(closed, context, key)};
	}
	const spelled = isKeyFor('accept', key, context.keymap) ? keyAtPrompt(view) : undefined;
	if (!spelled) return onKey(screen, context, key);
	const emptied = {...screen, field: fieldOf()};
	return {screen: emptied, ...spelled.binding.act(emptied, context, spelled.action)};
}

const globalActions = ['repaint', 'graphics'] as const;

/** These actions work on every screen, unless the player has given their key another job there. */
export function globalActionOf(input: Input, view: View): (typeof globalActions)[number] | undefined {
	const key = keyOf(input) ?? '';
	const action = globalActions.find(name => isKeyFor(name, key, view.context.keymap));
	return action && !findBinding(frontScreenOf(view), view.context, key) ? action : undefined;
}

function onPointer(view: View, pointer: Pointer): Effect<Screen> {
	const screen = frontScreenOf(view);
	const {context} = view;
	const button = isClick(pointer, context) ? buttonAt(view, pointer) : undefined;
	// A drag from the board along its row may end on a button beside it.
	const wasPressed = button && context.pressedAt && buttonAt(view, context.pressedAt)?.name === button.name;
	if (wasPressed) return button.act(screen, context);
	return definitionOf(screen).onPointer?.(screen, context, pointer) ?? {};
}

/** What an input does to the screen in front. It changes nothing itself. */
export function effectOf(view: View, input: Input): Effect<Screen> {
	const key = input.type === 'key' ? input.name : '';
	if (key === 'ctrl+c') return quit;
	if (isTooSmall(view.context.window)) return isKeyFor('quit', key, view.context.keymap) ? quit : {};
	switch (input.type) {
		case 'key':
			return onKeyOrPrompt(view, key);
		case 'pointer':
			return onPointer(view, input);
		case 'focus':
		case 'not-escape':
			return {};
		case 'paste':
			return definitionOf(frontScreenOf(view)).onPaste?.(frontScreenOf(view), view.context, input.text) ?? {};
	}
}
