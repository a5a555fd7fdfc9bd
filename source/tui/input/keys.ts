import {toLatinLayout} from '../../session/lines/typos';
import type {Binding, Context} from '../screens/screen';
import {modeOf, type Screen} from '../screens/table';
import {type Action, actionNames, isMovement, type Keymap} from './actions';
import {keysFor} from './binding-keys';
import {characterOf} from './field';

/** Returns the key, and then what it would be without an IME, Caps Lock or another alphabet's layout. */
function variantsOf(key: string): string[] {
	if (characterOf(key) === undefined) return [key];
	const narrow = key.normalize('NFKC');
	const latin = toLatinLayout(narrow);
	return [key, narrow === ' ' ? 'space' : narrow, narrow.toLowerCase(), latin, latin.toLowerCase()];
}

const appliesNow = ({when}: Binding<Screen>, screen: Screen, context: Context): boolean =>
	when?.(screen, context) ?? true;

export function bindingsNow(screen: Screen, context: Context): Binding<Screen>[] {
	return modeOf(screen, context).bindings.filter(binding => appliesNow(binding, screen, context));
}

/** Returns the first variant of the key that is bound to any action, even one that this screen lacks. */
function normaliseKey(key: string, keymap: Keymap): string {
	const isBound = (variant: string): boolean => actionNames.some(action => keymap[action].includes(variant));
	return variantsOf(key).find(isBound) ?? key;
}

export const isKeyFor = (action: Action, key: string, keymap: Keymap): boolean =>
	keymap[action].includes(normaliseKey(key, keymap));

export const isMovementKey = (key: string, keymap: Keymap): boolean =>
	actionNames.some(action => isMovement(action) && isKeyFor(action, key, keymap));

export type BoundKey = {readonly binding: Binding<Screen>; readonly action: Action};

export function findBinding(screen: Screen, context: Context, key: string): BoundKey | undefined {
	const mode = modeOf(screen, context);
	const normalised = normaliseKey(key, context.keymap);
	for (const binding of mode.bindings) {
		const action = binding.actions.find(name => keysFor(name, binding, mode, context).includes(normalised));
		// The key is checked first, since `when` may have to lay out a page of text.
		if (action && appliesNow(binding, screen, context)) return {binding, action};
	}
	return undefined;
}

export const labelOf = ({label}: Binding<Screen>, screen: Screen, context: Context): string | undefined =>
	typeof label === 'function' ? label(screen, context) : label;
