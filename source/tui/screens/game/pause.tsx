import type {ReactNode} from 'react';
import {isInProgress} from '../../../match/match';
import {currentMatch} from '../../../session/game/current-game';
import {BoardPage} from '../../board/board-page';
import {boardName, progressGauge} from '../../board/status-lines';
import {atCorner} from '../../board/viewport';
import {type Message, messageAfter} from '../../components/message';
import {isKeyFor} from '../../input/binding-keys';
import {closeBinding, help, quit} from '../common-bindings';
import {stepAndSealActions} from '../play/bindings';
import type {ActivityScreen, Binding, ScreenProps} from '../screen';
import {opponentIn} from './view';

type PauseScreen = {readonly type: 'pause'; readonly message?: Message};

const safeToQuit: Message = {text: 'If you quit now, resume brings this game back.'};

function Pause({screen, context}: ScreenProps<PauseScreen>): ReactNode {
	const match = currentMatch(context.session);
	if (!match) return undefined;
	const view = {
		match,
		viewport: atCorner,
		name: boardName(match),
		gauge: progressGauge(match.game),
		opponent: opponentIn(match, context),
		clock: context.settings.clock,
		hasFace: true,
		cover: 'Paused',
		message: screen.message ?? (isInProgress(match) ? safeToQuit : undefined),
	};
	return <BoardPage view={view} context={context} />;
}

const stillPaused: Message = {text: 'The game is paused. Enter goes on.'};

const passToBoard = {closes: true, dispatchesKeyAgain: true} as const;

/** Once another letter has been pressed, these are probably part of a word, such as `resume`. */
const playOn: Binding<PauseScreen> = {
	actions: stepAndSealActions,
	when: ({message}) => message !== stillPaused,
	act: () => passToBoard,
};

export const pause: ActivityScreen<PauseScreen, 'pause'> = {
	open: () => ({type: 'pause'}),
	modes: [{bindings: [closeBinding('go on', 'pause', 'reveal', 'accept', 'back'), playOn, help, quit]}],
	// The prompt cannot have a binding here, since it shares Enter with going on.
	onKey: (screen, {keymap}, key) =>
		isKeyFor('prompt', key, keymap) ? passToBoard : {screen: {...screen, message: stillPaused}},
	onPaste: () => passToBoard,
	onPointer: (_, __, pointer) => ({closes: pointer.event === 'release'}),
	onReply: (screen, _, reply) => ({...screen, message: reply.type === 'error' ? messageAfter(reply) : undefined}),
	Component: Pause,
};
