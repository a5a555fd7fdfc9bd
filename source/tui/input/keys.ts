import {byKeyPlace} from '../../session/lines/typos';
import type {Binding, Context, Mode} from '../screens/screen';
import {modeOf, type Screen} from '../screens/table';
import {type Action, actionNames, isMovement, type Keymap} from './actions';
import {characterOf} from './field';

/** The key itself, and then what it would be without an IME, Caps Lock or another alphabet's layout. */
function readingsOf(key: string): string[] {
	if (characterOf(key) === undefined) return [key];
	const narrow = key.normalize('NFKC');
	const latin = byKeyPlace(narrow);
	return [key, narrow === ' ' ? 'space' : narrow, narrow.toLowerCase(), latin, latin.toLowerCase()];
}

const offers = <State>({bindings}: Mode<State>, action: Action): boolean =>
	bindings.some(({actions}) => actions.includes(action));

/** The keys of an action that work for this binding: where text is being typed, most characters do not. */
export function keysFor<State>(
	action: Action,
	binding: Binding<State>,
	mode: Mode<State>,
	{keymap}: Pick<Context, 'keymap'>,
): string[] {
	const takesCharacters = !mode.isTyping || binding.outranksText;
	// Enter may reveal on the board, and still accepts wherever there is something to accept.
	const taken = action === 'reveal' && offers(mode, 'accept') ? keymap.accept : [];
	return keymap[action].filter(key => !taken.includes(key) && (takesCharacters || characterOf(key) === undefined));
}

export function bindingsNow(screen: Screen, context: Context): Binding<Screen>[] {
	return modeOf(screen, context).bindings.filter(binding => binding.when?.(screen, context) ?? true);
}

/** A key that is bound to anything keeps to that, also on a screen that does not offer it. */
function keyMeantBy(key: string, keymap: Keymap): string {
	const isBound = (reading: string): boolean => actionNames.some(action => keymap[action].includes(reading));
	return readingsOf(key).find(isBound) ?? key;
}

export const isKeyFor = (action: Action, key: string, keymap: Keymap): boolean =>
	keymap[action].includes(keyMeantBy(key, keymap));

export const isMovementKey = (key: string, keymap: Keymap): boolean =>
	actionNames.some(action => isMovement(action) && isKeyFor(action, key, keymap));

export type BoundKey = {readonly binding: Binding<Screen>; readonly action: Action};

export function findBinding(screen: Screen, context: Context, key: string): BoundKey | undefined {
	const mode = modeOf(screen, context);
	const meant = keyMeantBy(key, context.keymap);
	for (const binding of bindingsNow(screen, context)) {
		const action = binding.actions.find(name => keysFor(name, binding, mode, context).includes(meant));
		if (action) return {binding, action};
	}
	return undefined;
}

export const labelOf = ({label}: Binding<Screen>, screen: Screen, context: Context): string | undefined =>
	typeof label === 'function' ? label(screen, context) : label;
