import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {contentOf, modalWidth, type PageLine} from '../pages';
import type {Page} from '../state';
import type {Theme} from '../theme';
import {Message} from './message';
import {Prompt} from './prompt';
import type {Props} from './props';

type ModalProps = {title: string; foot?: string; width: number; theme: Theme; children: ReactNode};

/** Rules above and below, and none at the sides, so that selecting a row takes only its text. */
function Modal({title, foot, width, theme, children}: ModalProps): ReactNode {
	const rule = (label?: string): string => {
		const text = label ? ` ${label} ` : '';
		const line = (length: number): string => theme.muted(theme.glyphs.empty.repeat(length));
		return line(2) + theme.accent(text) + line(width - 2 - text.length);
	};
	return (
		<Box flexGrow={1} alignItems="center" justifyContent="center">
			<Box flexDirection="column" width={width}>
				<Text>{rule(title)}</Text>
				{children}
				<Text>{rule(foot)}</Text>
			</Box>
		</Box>
	);
}

function paintLine({lead = '', text = '', style}: PageLine, theme: Theme): string {
	const paint = style && {heading: theme.accent, code: theme.bold}[style];
	return theme.bold(lead) + (paint ? paint(text) : text) || ' ';
}

export function PageModal({state: {view}, theme, page}: Props & {page: Page}): ReactNode {
	const {title, lines, width, shown} = contentOf(page, view.window, theme.hasUnicode);
	const foot = view.pageTop + shown < lines.length ? `${theme.glyphs.down} more` : undefined;
	return (
		<Modal title={view.pageTop > 0 ? `${title} ${theme.glyphs.up}` : title} foot={foot} width={width} theme={theme}>
			{lines.slice(view.pageTop, view.pageTop + shown).map((line, index) => (
				<Text key={index} wrap="truncate">
					{paintLine(line, theme)}
				</Text>
			))}
		</Modal>
	);
}

export function LoadModal({state: {session, view}, theme}: Props): ReactNode {
	const width = modalWidth(view.window);
	const isLow = view.window.rows < 14;
	const ask = session.loading ? 'Now the rest of the code.' : 'Give a save code, or a file.';
	return (
		<Modal title="Load a game" width={width} theme={theme}>
			<Text wrap="truncate">{ask}</Text>
			<Box marginY={isLow ? 0 : 1}>
				<Prompt field={view.field} theme={theme} width={width} />
			</Box>
			<Message {...view.message} theme={theme} width={width} rows={width < 60 ? 4 : 3} />
		</Modal>
	);
}
