import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Message as Said} from '../state';
import type {Theme} from '../theme';

type MessageProps = Partial<Said> & {theme: Theme; width: number; rows: number};

/** Centred, in rows of its own. The tone colours the first paragraph. */
export const Message = memo(({text = '', tone, theme, width, rows}: MessageProps): ReactNode => {
	const lines = text.split('\n').flatMap((paragraph, index) =>
		wrapAnsi(paragraph, Math.min(width, 100), {hard: true})
			.split('\n')
			.map(line => (tone && index === 0 ? theme[tone](line) : line)),
	);
	return (
		<Box flexDirection="column" alignItems="center" height={rows} flexShrink={0}>
			{lines.slice(0, rows).map((line, index) => (
				<Text key={index}>{line}</Text>
			))}
		</Box>
	);
});
