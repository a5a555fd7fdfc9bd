import {Box, Transform} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Point} from '../look/geometry';

/** Ink caches every text that it measures, and never frees one. So it measures a blank, and a transform supplies the text. */
export const Line = memo(({text}: {text: string}): ReactNode => <Transform transform={() => text}> </Transform>);

/** Draws lines at a point of the window. They are not wrapped or cut, so they must fit. */
export function LinesAt({x, y, lines}: Point & {lines: readonly string[]}): ReactNode {
	return (
		<Box position="absolute" flexDirection="column" marginLeft={x} marginTop={y}>
			{lines.map((text, index) => (
				<Line key={index} text={text} />
			))}
		</Box>
	);
}
