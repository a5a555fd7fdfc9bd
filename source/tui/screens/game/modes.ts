import {keysOf} from '../../../engine/collections';
import type {Game} from '../../../engine/game';
import type {Verb} from '../../../engine/play';
import {isInProgress} from '../../../match/match';
import type {Command} from '../../../session/commands';
import type {Action} from '../../actions';
import {keyName} from '../../actions';
import {alongFrontier, jump, shift} from '../../board/cursor';
import {fieldOf} from '../../field';
import {directions, type Point} from '../../geometry';
import {help, quit, sending} from '../common-bindings';
import type {Binding, Mode} from '../screen';
import {lastLine, nothingTyped, submit} from '../typing';
import {nextStage, nextStageLabel} from './hint-stages';
import {type GameScreen, gameIn, moveCursor, onBoard, showHint} from './state';

type GameBinding = Binding<GameScreen>;

const newGame: Command = {type: 'new', request: {}};

/** One binding for the four actions that share a prefix, such as `jump-left` to `jump-right`. */
function travel(prefix: '' | 'jump-' | 'edge-', to: (game: Game, from: number, way: Point) => number): GameBinding {
	const ways = new Map<Action, Point>(keysOf(directions).map(name => [`${prefix}${name}`, directions[name]]));
	return {
		actions: [...ways.keys()],
		act(screen, context, action) {
			const way = ways.get(action);
			return way
				? {screen: moveCursor(screen, context, to(gameIn(context).match.game, screen.viewport.cursor, way))}
				: {};
		},
	};
}

const step = travel('', shift);
const leaps = [travel('jump-', jump), travel('edge-', (game, from, way) => shift(game, from, way, game.open.length))];

const alongTheFrontier: GameBinding = {
	actions: ['next-cell', 'previous-cell'],
	act(screen, context, action) {
		const cell = alongFrontier(gameIn(context).match.game, screen.viewport.cursor, action === 'next-cell' ? 1 : -1);
		return {screen: moveCursor(screen, context, cell)};
	},
};

const sealAround: GameBinding = {
	actions: ['seal-around'],
	act: ({viewport}) => ({command: {type: 'seal-around', cell: viewport.cursor}}),
};

const newAtOnce = sending('new-at-once', undefined, newGame);

const atCursor = (action: Action, verb: Verb): GameBinding => ({
	actions: [action],
	label: action,
	act: ({viewport}) => ({command: {type: 'move', verb, cell: viewport.cursor, by: 'key'}}),
});

const askHint: GameBinding = {
	actions: ['hint'],
	label: ({hint}) => (hint ? nextStageLabel(hint) : 'hint'),
	act: (screen, context) =>
		screen.hint
			? {screen: showHint(screen, context, nextStage(screen.hint))}
			: {command: {type: 'hint', depth: 'look'}},
};

const endHint: GameBinding = {
	actions: ['back'],
	when: ({hint}) => hint !== undefined,
	act: screen => ({screen: {...screen, hint: undefined, message: undefined}}),
};

const isOnHintedMine = ({hint, viewport}: GameScreen): boolean =>
	hint?.advice === 'seal' && hint.stage !== 'look' && hint.cell === viewport.cursor && !hint.hasWarned;

const refuseHintedMine: GameBinding = {
	actions: ['reveal'],
	when: isOnHintedMine,
	act(screen, {keymap}) {
		const text = `The hint says that this is a mine: ${keyName(keymap.seal[0] ?? 'seal')} seals it. Press again to reveal it all the same.`;
		return {screen: {...screen, hint: screen.hint && {...screen.hint, hasWarned: true}, message: {text, tone: 'bad'}}};
	},
};

const toggleOdds: GameBinding = {
	actions: ['odds'],
	label: 'odds',
	act: screen => (screen.odds ? {screen: {...screen, odds: undefined, message: undefined}} : {command: {type: 'odds'}}),
};

const openPrompt: GameBinding = {
	actions: ['prompt'],
	label: 'command',
	act: screen => ({screen: {...screen, focus: 'prompt', field: fieldOf()}}),
};

const askNew: GameBinding = {
	actions: ['new'],
	label: 'new',
	act(screen, context) {
		const asks = isInProgress(gameIn(context).match) && context.settings['ask-before-new'] === 'on';
		const question = {text: 'Leave this game for a new one? Press y for yes.', command: newGame};
		return asks ? {screen: {...screen, question}} : {command: newGame};
	},
};

export const playing: Mode<GameScreen> = {
	bindings: [
		{...step, label: 'move', labelledKeys: ['left', 'up', 'down', 'right']},
		refuseHintedMine,
		{...atCursor('reveal', 'reveal'), when: screen => !isOnHintedMine(screen)},
		atCursor('seal', 'seal'),
		sealAround,
		alongTheFrontier,
		newAtOnce,
		...leaps,
		askHint,
		endHint,
		toggleOdds,
		sending('review', undefined, {type: 'review', argument: ''}),
		openPrompt,
		askNew,
		sending('pause', 'pause', {type: 'pause'}),
		help,
		quit,
	],
};

export const over: Mode<GameScreen> = {
	bindings: [
		askNew,
		sending('retry', 'retry', {type: 'retry'}),
		sending('review', 'review', {type: 'review', argument: ''}),
		openPrompt,
		newAtOnce,
		step,
		...leaps,
		help,
		quit,
	],
};

export const prompting: Mode<GameScreen> = {
	isTyping: true,
	bindings: [
		{actions: ['accept'], label: 'run', act: submit},
		{actions: ['back'], label: 'back to the board', act: screen => ({screen: onBoard(screen)})},
		{...step, when: nothingTyped, act: (screen, context, action) => step.act(onBoard(screen), context, action)},
		lastLine(),
		newAtOnce,
		{...help, when: nothingTyped, outranksText: true},
	],
};

export const withoutQuestion = (screen: GameScreen): GameScreen => ({...screen, question: undefined});

export const asking: Mode<GameScreen> = {
	bindings: [
		{
			actions: ['yes', 'accept'],
			label: 'yes',
			act: screen => ({screen: withoutQuestion(screen), command: screen.question?.command}),
		},
		{actions: ['back', 'new'], label: 'keep playing', act: screen => ({screen: withoutQuestion(screen)})},
		quit,
	],
};
