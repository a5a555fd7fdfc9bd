import {Box} from 'ink';
import type {ReactNode} from 'react';
import {findActivity} from '../../../session/session';
import {MessageRows} from '../../components/message';
import {dialogWidth, Modal} from '../../components/modal';
import {Prompt} from '../../components/prompt';
import type {Field} from '../../input/field';
import {closeBinding} from '../common-bindings';
import type {ActivityScreen, Binding, ScreenProps} from '../screen';
import {submit, typeKey, typePaste} from '../typing';

// The answer is typed and entered, so that no stray key or click forgets a game.

type ForgetScreen = {readonly type: 'forget'; readonly field?: Field};

const bindings: Binding<ForgetScreen>[] = [
	{actions: ['accept'], label: 'answer', act: submit},
	closeBinding('cancel', 'back'),
];

function Forget({screen, context}: ScreenProps<ForgetScreen>): ReactNode {
	const {window, theme, session} = context;
	const width = dialogWidth(window);
	const rows = width < 50 ? 5 : 3;
	const gap = window.rows < 14 ? 0 : 1;
	const text = `${findActivity(session, 'forget')?.question} Type yes or no.`;
	return (
		<Modal title="Forget" rows={rows + gap + 1} context={context}>
			<MessageRows text={text} theme={theme} width={width} rows={rows} />
			<Box marginTop={gap}>
				<Prompt field={screen.field} theme={theme} width={width} />
			</Box>
		</Modal>
	);
}

export const forget: ActivityScreen<ForgetScreen, 'forget'> = {
	open: () => ({type: 'forget'}),
	modes: [{bindings, isTyping: true}],
	onKey: typeKey,
	onPaste: typePaste,
	Component: Forget,
};
