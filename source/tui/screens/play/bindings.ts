import {keysOf} from '../../../engine/collections';
import type {Game} from '../../../engine/game';
import type {Verb} from '../../../engine/play';
import {alongFrontier, jump, shift} from '../../board/cursor';
import {type Action, keyName} from '../../input/actions';
import {fieldOf} from '../../input/field';
import {directions, type Point} from '../../look/geometry';
import type {Binding, Effect, Mode} from '../screen';
import {lastLine, submit} from '../typing';
import {nextStage, nextStageLabel} from './hint-stages';
import {boardOf, moveCursor, onBoard, type PlayScreen, showHint} from './state';

type PlayBinding = Binding<PlayScreen>;

/** One binding for the four actions that share a prefix, such as `jump-left` to `jump-right`. */
function travel(prefix: '' | 'jump-' | 'edge-', to: (game: Game, from: number, way: Point) => number): PlayBinding {
	const ways = new Map<Action, Point>(keysOf(directions).map(name => [`${prefix}${name}`, directions[name]]));
	return {
		actions: [...ways.keys()],
		act(screen, context, action) {
			const way = ways.get(action);
			return way
				? {screen: moveCursor(screen, context, to(boardOf(screen, context).match.game, screen.viewport.cursor, way))}
				: {};
		},
	};
}

export const oneCell = travel('', shift);
export const leaps = [
	travel('jump-', jump),
	travel('edge-', (game, from, way) => shift(game, from, way, game.open.length)),
];

const alongTheFrontier: PlayBinding = {
	actions: ['next-cell', 'previous-cell'],
	act(screen, context, action) {
		const cell = alongFrontier(
			boardOf(screen, context).match.game,
			screen.viewport.cursor,
			action === 'next-cell' ? 1 : -1,
		);
		return {screen: moveCursor(screen, context, cell)};
	},
};

const sealAround: PlayBinding = {
	actions: ['seal-around'],
	act: ({viewport}) => ({command: {type: 'seal-around', cell: viewport.cursor}}),
};

const atCursor = (action: Action, verb: Verb): PlayBinding => ({
	actions: [action],
	label: action,
	act: ({viewport}) => ({command: {type: 'move', verb, cell: viewport.cursor, by: 'key'}}),
});

function flipTapsSeal(screen: PlayScreen): Effect<PlayScreen> {
	const tapsSeal = !screen.tapsSeal;
	const text = tapsSeal ? 'A tap or click now seals. Tap seal again to reveal.' : 'A tap or click reveals again.';
	return {screen: {...screen, tapsSeal, message: {text}}};
}

export const askHint: PlayBinding = {
	actions: ['hint'],
	label: ({hint}) => (hint ? nextStageLabel(hint) : 'hint'),
	act: (screen, context) =>
		screen.hint
			? {screen: showHint(screen, context, nextStage(screen.hint))}
			: {command: {type: 'hint', depth: 'look'}},
};

export const toggleOdds: PlayBinding = {
	actions: ['odds'],
	label: ({odds}) => (odds ? 'hide odds' : 'odds'),
	act: screen => (screen.odds ? {screen: {...screen, odds: undefined, message: undefined}} : {command: {type: 'odds'}}),
};

/** A second Esc that was meant for a prompt comes within this time. */
const escapeRest = 1000;

const hasOverlay = ({hint, odds}: PlayScreen): boolean => hint !== undefined || odds !== undefined;

/** Esc takes a hint or the odds away, and with nothing else open it leaves. */
export function leaving(label: string, effect: Effect<PlayScreen>): PlayBinding {
	return {
		actions: ['back'],
		label: screen => (hasOverlay(screen) ? 'hide' : label),
		act(screen, {now, promptClosedAt = -Infinity}) {
			if (hasOverlay(screen)) return {screen: {...screen, hint: undefined, odds: undefined, message: undefined}};
			return now - promptClosedAt < escapeRest ? {} : effect;
		},
	};
}

const isOnHintedMine = ({hint, viewport}: PlayScreen): boolean =>
	hint?.advice === 'seal' && hint.stage !== 'look' && hint.cell === viewport.cursor && !hint.hasWarned;

const refuseHintedMine: PlayBinding = {
	actions: ['reveal'],
	when: isOnHintedMine,
	act(screen, {keymap}) {
		const text = `The hint says that this is a mine: ${keyName(keymap.seal[0] ?? 'seal')} seals it. Press again to reveal it all the same.`;
		return {screen: {...screen, hint: screen.hint && {...screen.hint, hasWarned: true}, message: {text, tone: 'bad'}}};
	},
};

/** A player who did not notice a question or a pause presses these next, and counts on each to act. */
export const stepsAndSeals: readonly Action[] = [oneCell, ...leaps, alongTheFrontier, sealAround]
	.flatMap(({actions}) => actions)
	.concat('seal');

export const openPrompt: PlayBinding = {
	actions: ['prompt'],
	label: 'type',
	act: screen => ({screen: {...screen, field: fieldOf()}}),
};

/** What moves the cursor, and plays at it. */
export const boardKeys: readonly PlayBinding[] = [
	{...oneCell, label: 'move', labelledKeys: ['left', 'up', 'down', 'right']},
	refuseHintedMine,
	{...atCursor('reveal', 'reveal'), when: screen => !isOnHintedMine(screen)},
	{...atCursor('seal', 'seal'), footerSwitch: {isOn: ({tapsSeal}) => tapsSeal === true, flip: flipTapsSeal}},
	sealAround,
	alongTheFrontier,
	...leaps,
];

/** For keys that have no job at the moment. Unbound, their letters would open the prompt. */
export const ignoring = (...actions: Action[]): PlayBinding => ({actions, act: () => ({})});

/** `routing.ts` has the keys that close the prompt and then act. */
export const prompting: Mode<PlayScreen> = {
	isTyping: true,
	bindings: [
		{actions: ['accept'], label: 'run', act: submit},
		{
			actions: ['back'],
			label: (_, {window}) => (window.columns < 40 ? 'keys' : 'back to the keys'),
			act: screen => ({screen: onBoard(screen)}),
		},
		lastLine(),
	],
};
