import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {printable} from '../../../engine/text';
import type {Reply} from '../../../session/reply';
import {findActivity} from '../../../session/session';
import {type Message, MessageRows, messageAfter, withBanners} from '../../components/message';
import {dialogWidth, Modal} from '../../components/modal';
import {Prompt} from '../../components/prompt';
import {type Field, fieldOf, textOf} from '../../input/field';
import {screenRows} from '../../look/geometry';
import {closeBinding} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {lastLine, submit, typeKey, typePaste} from '../typing';

type LoadScreen = {readonly type: 'load'; readonly field?: Field; readonly message?: Message};

const bindings: Binding<LoadScreen>[] = [
	{actions: ['accept'], label: 'load', act: submit},
	{...lastLine(), actions: ['up', 'last-line'], label: 'last line'},
	closeBinding('cancel', 'back'),
];

/** The room that is kept for a refusal, in characters. */
const messageLength = 240;

function Load({screen, context}: ScreenProps<LoadScreen>): ReactNode {
	const {window, theme, session} = context;
	const width = dialogWidth(window);
	const gap = window.rows < 14 ? 0 : 1;
	const promptRows = 2 + 2 * gap;
	const messageRows = Math.min(Math.ceil(messageLength / width), screenRows(window) - 2 - promptRows);
	const hasPiece = findActivity(session, 'load')?.codeSoFar;
	return (
		<Modal title="Load a game" rows={promptRows + messageRows} context={context}>
			<Text wrap="truncate">{hasPiece ? 'Now the rest of the code.' : 'Give a save code, or a file.'}</Text>
			<Box marginY={gap}>
				<Prompt field={screen.field} theme={theme} width={width} />
			</Box>
			<MessageRows {...withBanners(screen.message, context)} theme={theme} width={width} rows={messageRows} />
		</Modal>
	);
}

const refusedText = ({session}: Context): string => printable(findActivity(session, 'load')?.refused ?? '');

function onReply(screen: LoadScreen, context: Context, reply: Reply): LoadScreen {
	const field = reply.type === 'error' ? fieldOf(refusedText(context)) : screen.field;
	return {...screen, field, message: messageAfter(reply)};
}

/** A paste takes the place of a refused code that has not been touched. */
function onPaste(screen: LoadScreen, context: Context, text: string): Effect<LoadScreen> {
	const isUntouched = screen.field?.after === '' && textOf(screen.field) === refusedText(context);
	return typePaste(isUntouched ? {...screen, field: undefined} : screen, context, text);
}

export const load: ActivityScreen<LoadScreen, 'load'> = {
	open: () => ({type: 'load'}),
	modes: [{bindings, isTyping: true}],
	onKey: typeKey,
	onPaste,
	onReply,
	isModal: true,
	Component: Load,
};
