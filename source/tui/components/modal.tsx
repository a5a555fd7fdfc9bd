import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../look/geometry';
import type {Theme} from '../look/theme';

type ModalProps = {title: string; width: number; theme: Theme; children: ReactNode};

export const modalWidth = (window: Size): number => Math.min(76, window.columns - 2);

export function ruleOf(label: string | undefined, width: number, theme: Theme): string {
	const line = (length: number): string => theme.muted(theme.glyphs.empty.repeat(length));
	const text = label ? ` ${label} ` : '';
	return line(2) + theme.accent(text) + line(width - 2 - text.length);
}

/** A modal has no borders at its sides, so that selecting a row with the mouse copies only its text. */
export function Modal({title, width, theme, children}: ModalProps): ReactNode {
	return (
		<Box flexGrow={1} alignItems="center" justifyContent="center">
			<Box flexDirection="column" width={width}>
				<Text>{ruleOf(title, width, theme)}</Text>
				{children}
				<Text>{ruleOf(undefined, width, theme)}</Text>
			</Box>
		</Box>
	);
}
