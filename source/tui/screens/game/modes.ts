import {isGuided, isInProgress} from '../../../match/match';
import type {Command} from '../../../session/commands';
import {findActivity} from '../../../session/session';
import {turningPages} from '../../board/board-page';
import {help, quit, sending} from '../common-bindings';
import {
	askHint,
	boardKeys,
	ignoring,
	leaps,
	leaving,
	oneCell,
	openPrompt,
	prompting,
	stepsAndSeals,
	toggleOdds,
} from '../play/bindings';
import {boardOf, onBoard, type PlayScreen, withoutQuestion} from '../play/state';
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

const newAtOnce = sending('new-at-once', undefined, newGame);
const review = sending('review', 'review', {type: 'review-board'});
const undoMove = sending('undo', 'undo', {type: 'undo'});
const challenge = {...sending('challenge', 'challenge', {type: 'challenge', argument: ''}), yieldsToPlayer: true};
const toMenu = leaving('menu', {command: {type: 'menu'}});

export const running: Mode<PlayScreen> = {
	bindings: [
		turningPages(gameView, ['hint'], ({hint, message}) => hint !== undefined && !message),
		turningPages(gameView, ['edge-down'], ({message}) => message !== undefined),
		...boardKeys,
		{...review, label: (_, {session}) => (findActivity(session, 'game')?.reviewed ? 'review' : undefined)},
		askHint,
		openPrompt,
		toggleOdds,
		askNew,
		newAtOnce,
		sending('pause', 'pause', {type: 'pause'}),
		undoMove,
		toMenu,
		help,
		quit,
	],
};

const hasHitMine = (screen: PlayScreen, context: Context): boolean =>
	boardOf(screen, context).match.game.hit !== undefined;

export const waysOn: readonly Binding<PlayScreen>[] = [
	{...askNew, label: 'new game'},
	review,
	sending('retry', 'retry', {type: 'retry'}),
	{...undoMove, when: hasHitMine},
	// The end card has four places, and after a loss `undo` has the last. Then the footer offers this.
	{...challenge, when: (screen, context) => !hasHitMine(screen, context)},
];

export const ended: Mode<PlayScreen> = {
	bindings: [
		turningPages(gameView, ['reveal', 'edge-down']),
		...waysOn,
		{...challenge, when: hasHitMine},
		ignoring('hint', 'seal', 'seal-around', 'odds'),
		newAtOnce,
		openPrompt,
		oneCell,
		...leaps,
		toMenu,
		help,
		quit,
	],
};

/** Enter goes on, whatever else it is bound to. So this stays out of `modes`, where that would be a clash of keys. */
export const endedInCourse: Mode<PlayScreen> = {
	bindings: [
		sending('accept', 'go on', {type: 'go-on'}),
		// The other ways on still work, but only one is named.
		...waysOn.map(binding => ({...binding, label: undefined})),
		...ended.bindings.filter(({actions}) => !waysOn.some(way => way.actions === actions)),
	],
};

export const typing: Mode<PlayScreen> = {
	...prompting,
	bindings: [...prompting.bindings, {...newAtOnce, act: screen => ({screen: onBoard(screen), command: newGame})}],
};

export const asking: Mode<PlayScreen> = {
	bindings: [
		{actions: ['yes', 'accept'], label: 'yes', act: answerYes},
		{actions: ['back', 'new'], label: 'keep playing', act: screen => ({screen: withoutQuestion(screen)})},
		newAtOnce,
		quit,
	],
};

/** Whoever plays on has said no. Enter may be one of those keys, so this stays out of `modes` too. */
export const askingOrPlayingOn: Mode<PlayScreen> = {
	bindings: [
		...asking.bindings,
		ignoring('reveal'),
		{actions: stepsAndSeals, act: screen => ({screen: onBoard(withoutQuestion(screen)), repeatsKey: true})},
		{
			actions: running.bindings.flatMap(({actions}) => actions).filter(action => action !== 'prompt'),
			act: screen => ({screen: withoutQuestion(screen)}),
		},
	],
};
