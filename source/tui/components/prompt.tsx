import stringWidth from 'fast-string-width';
import {Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {type Field, fieldOf, firstCharacter, isEmpty} from '../field';
import type {Theme} from '../theme';

function tailThatFits(text: string, width: number): string {
	const characters = [...text.slice(-width)];
	while (stringWidth(characters.join('')) > width) characters.shift();
	return characters.join('');
}

type PromptProps = {field?: Field; examples?: string; theme: Theme; width: number};

const ignore = (): void => {};

/**
 * The store edits the text, because TextInput loses keys that arrive together.
 * A new `key` for each text puts TextInput's own caret at its end.
 */
export function Prompt({field = fieldOf(), examples = '', theme, width}: PromptProps): ReactNode {
	const caret = firstCharacter(field.after);
	const after = field.after.slice(caret.length, Math.floor(width / 4));
	const before = tailThatFits(field.before, width - 4 - stringWidth(after));
	return (
		<Text wrap="truncate">
			{theme.accent('> ')}
			<TextInput key={before} value={before} showCursor={!caret} onChange={ignore} />
			<Text inverse>{caret}</Text>
			{isEmpty(field) ? theme.muted(examples.slice(0, width - 4)) : after}
		</Text>
	);
}
