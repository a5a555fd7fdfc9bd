import {inputLimit, printable} from '../engine/text';
import {bindingsNow} from './bindings';
import {edit, fieldOf, insert, isCharacter} from './field';
import {type Effect, type Screen, type State, screenOf} from './state';

const takesText: readonly Screen[] = ['welcome', 'load', 'prompt'];
const opensPrompt: readonly Screen[] = ['play', 'over'];

/** `h5` and `save` can be typed straight on the board, although `h` and `s` are keys there. */
function reinterpret({view: {maybeTyping, field}}: State, key: string): Effect | undefined {
	if (maybeTyping === 'h' && /^\d$/.test(key)) return {field: fieldOf(`h${key}`), maybeTyping: 'h-and-digits'};
	if (maybeTyping === 'h-and-digits' && field) {
		if (/^[\d ,]$/.test(key)) return {field: insert(field, key), maybeTyping};
		if (/^[a-z]$/i.test(key)) return {field: fieldOf(field.before.slice(1) + key)};
	}
	if (maybeTyping === 's' && key === 'a') return {field: fieldOf('sa'), message: undefined};
	if (maybeTyping === 's-and-sealed' && key === 'a') return {field: fieldOf('sa'), command: {type: 'take-back'}};
	return undefined;
}

function withinLimit(effect: Effect): Effect {
	if (!effect.field || effect.field.before.length + effect.field.after.length <= inputLimit) return effect;
	return {message: {text: 'That is longer than the limit of 1 MiB for a line.', tone: 'bad'}};
}

export function onKey(state: State, key: string): Effect {
	const {session, view} = state;
	const screen = screenOf(state);
	const typed = reinterpret(state, key);
	if (typed) return typed;

	const bound = bindingsNow(state)
		.find(({keys}) => keys.includes(key))
		?.act(state, key);
	const onBoard = opensPrompt.includes(screen);
	if (onBoard && key === 'h') return {...bound, maybeTyping: 'h'};
	if (onBoard && key === 's') {
		const seals = screen === 'play' && !session.match?.game.open[view.cursor];
		return {...bound, maybeTyping: seals ? 's-and-sealed' : 's'};
	}
	if (bound) return bound;
	if (takesText.includes(screen) || (onBoard && isCharacter(key) && key !== ' ')) {
		return withinLimit({field: edit(view.field ?? fieldOf(), key)});
	}
	return screen === 'confirm' ? {confirmingNew: false} : {};
}

export function onPaste(state: State, text: string): Effect {
	const screen = screenOf(state);
	if (screen === 'small' || screen === 'paused' || state.view.playback) return {};
	const field = insert(state.view.field ?? fieldOf(), printable(text.replace(/[\r\n]/g, ' ')));
	return withinLimit({field, page: undefined, confirmingNew: false});
}
