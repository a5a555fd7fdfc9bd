import {mayStartLine} from '../../session/lines/reading';
import {definitionOf} from '../screens/table';
import {type Input, keyOf} from '../terminal/input';
import {frontScreenOf, type View} from '../view';
import {characterOf} from './field';
import {findBinding} from './keys';

// The quit key is the only key that waits, because quitting cannot be undone and `q` also starts `quit` and `q5`.

export const quitDelay = 400;

/** Returns the key's letter if the key would quit, but could also start a typed line on this screen. */
export function quitLetterOf(input: Input, view: View): string | undefined {
	const screen = frontScreenOf(view);
	const key = keyOf(input) ?? '';
	const letter = characterOf(key);
	const takesText = definitionOf(screen).onPaste && view.context.settings['typed-lines'] === 'on';
	if (!letter || !takesText || !mayStartLine(`${letter}1`)) return undefined;
	return findBinding(screen, view.context, key)?.action === 'quit' ? letter : undefined;
}

export function continuesLine(letter: string, next: Input): boolean {
	const character = characterOf(keyOf(next) ?? '');
	return character !== undefined && mayStartLine(letter + character);
}
