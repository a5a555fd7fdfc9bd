import type {Action} from './actions';
import {characterOf} from './field';
import type {Binding, Context, Mode} from './screens/screen';
import {modeOf, type Screen} from './screens/table';

/** The keys of an action that work for this binding: where text is being typed, most characters do not. */
export function keysFor<State>(
	action: Action,
	binding: Binding<State>,
	mode: Mode<State>,
	{keymap}: Pick<Context, 'keymap'>,
): string[] {
	const takesCharacters = !mode.isTyping || binding.outranksText;
	return keymap[action].filter(key => takesCharacters || characterOf(key) === undefined);
}

export function bindingsNow(screen: Screen, context: Context): Binding<Screen>[] {
	return modeOf(screen, context).bindings.filter(binding => binding.when?.(screen, context) ?? true);
}

export function findBinding(
	screen: Screen,
	context: Context,
	key: string,
): {binding: Binding<Screen>; action: Action} | undefined {
	const mode = modeOf(screen, context);
	for (const binding of bindingsNow(screen, context)) {
		const action = binding.actions.find(name => keysFor(name, binding, mode, context).includes(key));
		if (action) return {binding, action};
	}
	return undefined;
}
