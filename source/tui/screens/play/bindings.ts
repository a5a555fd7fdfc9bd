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
import {boardOf, moveCursor, type PlayScreen, showHint, withPromptClosed} from './state';

type PlayBinding = Binding<PlayScreen>;

/** Makes one binding for the four actions that share a prefix, such as `jump-left` to `jump-right`. */
function cursorBinding(
	prefix: '' | 'jump-' | 'edge-',
	to: (game: Game, from: number, direction: Point) => number,
): PlayBinding {
	const directionOf = new Map<Action, Point>(keysOf(directions).map(name => [`${prefix}${name}`, directions[name]]));
	return {
		actions: [...directionOf.keys()],
		act(screen, context, action) {
			const direction = directionOf.get(action);
			return direction
				? {
						screen: moveCursor(
							screen,
							context,
							to(boardOf(screen, context).match.game, screen.viewport.cursor, direction),
						),
					}
				: {};
		},
	};
}

export const stepBinding = cursorBinding('', shift);
export const jumpBindings = [
	cursorBinding('jump-', jump),
	cursorBinding('edge-', (game, from, direction) => shift(game, from, direction, game.open.length)),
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

function toggleTapsSeal(screen: PlayScreen): Effect<PlayScreen> {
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

/** Esc is ignored for this long after a prompt has closed, since a second press was meant for the prompt. */
const secondEscapeTime = 1000;

const hasOverlay = ({hint, odds}: PlayScreen): boolean => hint !== undefined || odds !== undefined;

/** Binds Esc. It hides a hint or the odds, and otherwise has the given effect, which leaves the screen. */
export function escapeBinding(label: string, effect: Effect<PlayScreen>): PlayBinding {
	return {
		actions: ['back'],
		label: screen => (hasOverlay(screen) ? 'hide' : label),
		act(screen, {now, promptClosedAt = -Infinity}) {
			if (hasOverlay(screen)) return {screen: {...screen, hint: undefined, odds: undefined, message: undefined}};
			return now - promptClosedAt < secondEscapeTime ? {} : effect;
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

/** These actions dismiss a question or a pause and then act too, since the player may not have noticed it. */
export const stepAndSealActions: readonly Action[] = [stepBinding, ...jumpBindings, alongTheFrontier, sealAround]
	.flatMap(({actions}) => actions)
	.concat('seal');

export const openPrompt: PlayBinding = {
	actions: ['prompt'],
	label: 'type',
	act: screen => ({screen: {...screen, field: fieldOf()}}),
};

/** The bindings that move the cursor and play the cell under it. */
export const boardKeys: readonly PlayBinding[] = [
	{...stepBinding, label: 'move', labelledKeys: ['left', 'up', 'down', 'right']},
	refuseHintedMine,
	{...atCursor('reveal', 'reveal'), when: screen => !isOnHintedMine(screen)},
	{...atCursor('seal', 'seal'), footerSwitch: {isOn: ({tapsSeal}) => tapsSeal === true, flip: toggleTapsSeal}},
	sealAround,
	alongTheFrontier,
	...jumpBindings,
];

/** Binds actions to nothing, so that their letters do not open the prompt. */
export const ignoreBinding = (...actions: Action[]): PlayBinding => ({actions, act: () => ({})});

/** The mode while the prompt is open. `routing.ts` handles the keys that close the prompt and then act. */
export const prompting: Mode<PlayScreen> = {
	isTyping: true,
	bindings: [
		{actions: ['accept'], label: 'run', act: submit},
		{
			actions: ['back'],
			label: (_, {window}) => (window.columns < 40 ? 'keys' : 'back to the keys'),
			act: screen => ({screen: withPromptClosed(screen)}),
		},
		lastLine(),
	],
};
