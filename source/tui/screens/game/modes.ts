import {isGuided, isInProgress} from '../../../match/match';
import type {Command} from '../../../session/commands';
import {findActivity} from '../../../session/session';
import {pageTurnBinding} from '../../board/board-page';
import {commandBinding, help, quit} from '../common-bindings';
import {
	askHint,
	boardKeys,
	escapeBinding,
	ignoreBinding,
	jumpBindings,
	openPrompt,
	prompting,
	stepAndSealActions,
	stepBinding,
	toggleOdds,
} from '../play/bindings';
import {boardOf, type PlayScreen, withoutQuestion, withPromptClosed} from '../play/state';
import type {Binding, Context, Effect, Mode} from '../screen';
import {gameView} from './view';

const newGame: Command = {type: 'new', request: {}};

export function newGameAfter(screen: PlayScreen, context: Context, isWorthAsking: boolean): Effect<PlayScreen> {
	const next = isGuided(boardOf(screen, context).match) ? 'one that is not guided' : 'a new one';
	const question = {text: `Leave this game for ${next}? Press y for yes, or click the face.`, command: newGame};
	return isWorthAsking && context.settings['ask-before-new'] === 'on'
		? {screen: {...screen, question}}
		: {screen, command: newGame};
}

export const answerYes = (screen: PlayScreen): Effect<PlayScreen> => ({
	screen: withoutQuestion(screen),
	command: screen.question?.command,
});

const askNew: Binding<PlayScreen> = {
	actions: ['new'],
	label: 'new',
	act: (screen, context) => newGameAfter(screen, context, isInProgress(boardOf(screen, context).match)),
};

const newAtOnce = commandBinding('new-at-once', undefined, newGame);
const review = commandBinding('review', 'review', {type: 'review-board'});
const undoMove = commandBinding('undo', 'undo', {type: 'undo'});
const challenge = {
	...commandBinding('challenge', 'challenge', {type: 'challenge', argument: ''}),
	yieldsToPlayer: true,
};
const toMenu = escapeBinding('menu', {command: {type: 'menu'}});

export const running: Mode<PlayScreen> = {
	bindings: [
		pageTurnBinding(gameView, ['hint'], ({hint, message}) => hint !== undefined && !message),
		pageTurnBinding(gameView, ['edge-down'], ({message}) => message !== undefined),
		...boardKeys,
		{...review, label: (_, {session}) => (findActivity(session, 'game')?.reviewed ? 'review' : undefined)},
		askHint,
		openPrompt,
		toggleOdds,
		askNew,
		newAtOnce,
		commandBinding('pause', 'pause', {type: 'pause'}),
		undoMove,
		toMenu,
		help,
		quit,
	],
};

const hasHitMine = (screen: PlayScreen, context: Context): boolean =>
	boardOf(screen, context).match.game.hit !== undefined;

export const afterGameBindings: readonly Binding<PlayScreen>[] = [
	{...askNew, label: 'new game'},
	review,
	commandBinding('retry', 'retry', {type: 'retry'}),
	{...undoMove, when: hasHitMine},
	// The end card has four places, and after a loss `undo` has the last. Then the footer offers this.
	{...challenge, when: (screen, context) => !hasHitMine(screen, context)},
];

export const ended: Mode<PlayScreen> = {
	bindings: [
		pageTurnBinding(gameView, ['reveal', 'edge-down']),
		...afterGameBindings,
		{...challenge, when: hasHitMine},
		ignoreBinding('hint', 'seal', 'seal-around', 'odds'),
		newAtOnce,
		openPrompt,
		stepBinding,
		...jumpBindings,
		toMenu,
		help,
		quit,
	],
};

/** Enter goes on, whatever else it is bound to. The screen's `modes` are checked for doubled keys, so this is not one. */
export const endedInCourse: Mode<PlayScreen> = {
	bindings: [
		commandBinding('accept', 'go on', {type: 'go-on'}),
		// The other ways on still work, but only one is named.
		...afterGameBindings.map(binding => ({...binding, label: undefined})),
		...ended.bindings.filter(({actions}) => !afterGameBindings.some(way => way.actions === actions)),
	],
};

export const typing: Mode<PlayScreen> = {
	...prompting,
	bindings: [
		...prompting.bindings,
		{...newAtOnce, act: screen => ({screen: withPromptClosed(screen), command: newGame})},
	],
};

export const asking: Mode<PlayScreen> = {
	bindings: [
		{actions: ['yes', 'accept'], label: 'yes', act: answerYes},
		{actions: ['back', 'new'], label: 'keep playing', act: screen => ({screen: withoutQuestion(screen)})},
		newAtOnce,
		quit,
	],
};

/** Any key that plays also answers no. Enter may be bound to one, so this too is left out of the screen's `modes`. */
export const askingOrPlayingOn: Mode<PlayScreen> = {
	bindings: [
		...asking.bindings,
		ignoreBinding('reveal'),
		{
			actions: stepAndSealActions,
			act: screen => ({screen: withPromptClosed(withoutQuestion(screen)), dispatchesKeyAgain: true}),
		},
		{
			actions: running.bindings.flatMap(({actions}) => actions).filter(action => action !== 'prompt'),
			act: screen => ({screen: withoutQuestion(screen)}),
		},
	],
};
