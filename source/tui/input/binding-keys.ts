import {toLatinLayout} from '../../session/lines/typos';
import type {Binding, Context, Mode} from '../screens/screen';
import {type Action, actionNames, type Keymap, usualKeys} from './actions';
import {characterOf} from './field';

/** Returns the key, and then what it would be without an IME, Caps Lock or another alphabet's layout. */
function variantsOf(key: string): string[] {
	if (characterOf(key) === undefined) return [key];
	const narrow = key.normalize('NFKC');
	const latin = toLatinLayout(narrow);
	return [key, narrow === ' ' ? 'space' : narrow, narrow.toLowerCase(), latin, latin.toLowerCase()];
}

/** Returns the first variant of the key that is bound to any action, even one that this screen lacks. */
export function normaliseKey(key: string, keymap: Keymap): string {
	const isBound = (variant: string): boolean => actionNames.some(action => keymap[action].includes(variant));
	return variantsOf(key).find(isBound) ?? key;
}

export const isKeyFor = (action: Action, key: string, keymap: Keymap): boolean =>
	keymap[action].includes(normaliseKey(key, keymap));

const hasAction = <State>({bindings}: Mode<State>, action: Action): boolean =>
	bindings.some(({actions}) => actions.includes(action));

const isUsual = (action: Action, key: string): boolean => (usualKeys[action] as readonly string[]).includes(key);

/** Returns the action's usual keys that the player has bound to another action of the mode. */
function keysTakenByPlayer<State>(action: Action, {bindings}: Mode<State>, keymap: Keymap): string[] {
	const isTaken = (key: string): boolean =>
		bindings.some(({actions}) => actions.some(other => keymap[other].includes(key) && !isUsual(other, key)));
	return keymap[action].filter(key => isUsual(action, key) && isTaken(key));
}

/** Returns the keys that trigger an action of this binding. While text is typed, a character is no such key. */
export function keysFor<State>(
	action: Action,
	binding: Binding<State>,
	mode: Mode<State>,
	{keymap}: Pick<Context, 'keymap'>,
): string[] {
	const takesCharacters = !mode.isTyping || binding.outranksText;
	// A player may bind Enter to reveal, but in a mode that has something to accept, Enter still accepts.
	const reserved = action === 'reveal' && hasAction(mode, 'accept') ? keymap.accept : [];
	const givenWay = mode.yieldsToPlayer || binding.yieldsToPlayer ? keysTakenByPlayer(action, mode, keymap) : [];
	return keymap[action].filter(
		key => !reserved.includes(key) && !givenWay.includes(key) && (takesCharacters || characterOf(key) === undefined),
	);
}
