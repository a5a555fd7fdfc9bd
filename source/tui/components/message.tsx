import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Reply} from '../../session/reply';
import {wrapParagraphs} from '../look/text';
import type {Theme} from '../look/theme';
import type {Context} from '../screens/screen';

export type Bar = {readonly label: string; readonly value: number; readonly figure: string};

/** `bars` and `aside` come second, and are shown where there is room. */
export type Message = {
	readonly text: string;
	readonly tone?: 'bad' | 'good';
	readonly title?: string;
	readonly bars?: readonly Bar[];
	readonly aside?: string;
	/** A footnote is shown only if all the rest fits too. */
	readonly footnote?: string;
};

export function messageAfter({type, text}: Reply): Message | undefined {
	return text ? {text, tone: type === 'error' ? 'bad' : undefined} : undefined;
}

/** A slow job speaks in a message's place. A notice comes after its first line, so neither is pushed out of sight. */
export function withBanners(own: Message | undefined, context: Context): Message | undefined {
	const {busy, run} = context;
	const notice = run?.note ?? context.notice;
	const message = busy ? {text: `${busy} Esc cancels.`} : own;
	if (!notice) return message;
	const isStaleError = run?.note && message?.tone === 'bad' && !message.title;
	if (!message || isStaleError) return {text: notice, tone: 'bad'};
	return {...message, text: message.text.split('\n').toSpliced(1, 0, notice).join('\n')};
}

type MessageProps = Partial<Message> & {theme: Theme; width: number; rows: number};

/** Centred, in rows of its own. The tone colours the first paragraph. */
export const MessageRows = memo(({text = '', tone, theme, width, rows}: MessageProps): ReactNode => {
	const lines = wrapParagraphs(text, Math.min(width, 100), tone && theme[tone]);
	return (
		<Box flexDirection="column" alignItems="center" justifyContent="center" height={rows} flexShrink={0}>
			{lines.slice(0, rows).map((line, index) => (
				<Text key={index}>{line}</Text>
			))}
		</Box>
	);
});
