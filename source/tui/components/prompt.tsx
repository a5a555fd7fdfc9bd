import stringWidth from 'fast-string-width';
import {Box, Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {type Field, fieldOf, firstCharacter, isEmpty, partThatFits} from '../input/field';
import type {Theme} from '../look/theme';
import type {Context} from '../screens/screen';

type PromptProps = {field?: Field; examples?: string; note?: string; theme: Theme; width: number};

const ignore = (): void => {};

/**
 * The store edits the text, because TextInput loses keys that arrive together.
 * A new `key` for each text puts TextInput's own caret at its end.
 */
export function Prompt({field = fieldOf(), examples = '', note, theme, width}: PromptProps): ReactNode {
	const caret = firstCharacter(field.after);
	const after = partThatFits(field.after.slice(caret.length), Math.floor(width / 4), 'start');
	const before = partThatFits(field.before, width - 4 - stringWidth(after), 'end');
	return (
		<Text wrap="truncate">
			{theme.accent('> ')}
			<TextInput key={before} value={before} showCursor={!caret} onChange={ignore} />
			<Text inverse>{caret}</Text>
			{isEmpty(field) ? theme.muted(examples.slice(0, width - 4)) : after}
			{note && theme.muted(`  ${note}`)}
		</Text>
	);
}

type RowProps = {field?: Field; examples: string; x?: number; context: Context};

export function PromptRow({field, examples, x = 1, context}: RowProps): ReactNode {
	const {theme, window, promptNote} = context;
	return (
		<Box height={1} paddingLeft={x} flexShrink={0}>
			<Prompt field={field} examples={examples} note={promptNote} theme={theme} width={window.columns - x - 1} />
		</Box>
	);
}
