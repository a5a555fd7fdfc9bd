import type {Binding, Context} from '../screens/screen';
import {modeOf, type Screen} from '../screens/table';
import {type Action, actionNames, isMovement, type Keymap} from './actions';
import {isKeyFor, keysFor, normaliseKey} from './binding-keys';

const appliesNow = ({when}: Binding<Screen>, screen: Screen, context: Context): boolean =>
	when?.(screen, context) ?? true;

export function bindingsNow(screen: Screen, context: Context): Binding<Screen>[] {
	return modeOf(screen, context).bindings.filter(binding => appliesNow(binding, screen, context));
}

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
