import type {Game} from '../engine/game';
import type {Action} from '../engine/play';
import type {Command} from '../session/commands';
import {isInProgress} from '../session/match';
import {directions, jump, shift} from './cursor';
import {fieldOf, isEmpty, textOf} from './field';
import {bodyRows} from './layout';
import {menuOf} from './menu';
import {replayBindings, reviewBindings} from './playback-bindings';
import {boardOf, type Effect, type Screen, type State, screenOf} from './state';

export type Binding = {
	readonly keys: readonly string[];
	/** How the keys are written, and what they do, in the footer. */
	readonly footer?: readonly [string, string];
	/** The same at more length, for the help screen. */
	readonly help?: readonly [string, string];
	/** Without this, the keys always work on their screen. */
	when?(state: State): boolean;
	act(state: State, key: string): Effect;
};

const arrowKeys = Object.keys(directions);
const letterKeys = ['h', 'j', 'k', 'l'];
const edgeKeys = ['home', 'pagedown', 'pageup', 'end'];

/** Each list of four keys runs in the order of `directions`. */
function cursorKeys(keys: string[], to: (game: Game, from: number, direction: string) => number): Binding {
	return {
		keys,
		act(state, key) {
			const game = boardOf(state)?.game;
			return game ? {cursor: to(game, state.view.cursor, arrowKeys[keys.indexOf(key) % 4])} : {};
		},
	};
}

const send = (command: Command) => (): Effect => ({command});
const atCursor =
	(action: Action) =>
	({view}: State): Effect => ({command: {type: 'move', action, cell: view.cursor}});

const nothingTyped = ({view: {field}}: State): boolean => !field || isEmpty(field);

const newGame: Command = {type: 'new', wish: {}};

const move: Binding = {
	...cursorKeys([...arrowKeys, ...letterKeys], (game, from, way) => shift(game, from, directions[way])),
	footer: ['←↑↓→', 'move'],
	help: ['arrows, h j k l', 'move the cursor'],
};
const travel: Binding[] = [
	{
		...cursorKeys(
			arrowKeys.map(key => `jump-${key}`),
			(game, from, way) => jump(game, from, directions[way]),
		),
		help: ['Shift/Ctrl+arrow', 'jump to the next hidden cell beside an open one'],
	},
	{
		...cursorKeys(edgeKeys, (game, from, way) => shift(game, from, directions[way], game.open.length)),
		help: ['Home End PgUp PgDn', 'go to the left, right, top or bottom edge'],
	},
];
const openPrompt: Binding = {
	keys: ['enter', ':'],
	footer: ['enter', 'command'],
	help: ['Enter, :', 'open the prompt; or just type a cell, like c5'],
	act: () => ({field: fieldOf()}),
};
const askNew: Binding = {
	keys: ['n'],
	footer: ['n', 'new'],
	help: ['n', 'new game'],
	act: ({session: {match}}) => (match && isInProgress(match) ? {confirmingNew: true} : {command: newGame}),
};
const retry: Binding = {
	keys: ['ctrl+r'],
	footer: ['^R', 'retry'],
	help: ['Ctrl-R', 'after a game, try its board again'],
	act: send({type: 'retry'}),
};
const coaching: Binding[] = [
	{keys: ['t'], footer: ['t', 'hint'], help: ['t', 'a hint (tip), with its reason'], act: send({type: 'hint'})},
	{
		keys: ['o'],
		footer: ['o', 'odds'],
		help: ['o', 'show or hide the odds'],
		act: ({view}) => (view.odds ? {odds: undefined, message: undefined} : {command: {type: 'odds'}}),
	},
];
const review: Binding = {
	keys: ['r'],
	footer: ['r', 'review'],
	help: ['r', 'review a game that has ended'],
	act: send({type: 'review'}),
};
const help: Binding = {keys: ['?'], footer: ['?', 'help'], help: ['?', 'this help'], act: send({type: 'help'})};
const quit: Binding = {keys: ['q'], footer: ['q', 'quit'], help: ['q, Ctrl-C', 'quit'], act: send({type: 'quit'})};

function submit({view: {field = fieldOf()}}: State): Effect {
	const text = textOf(field);
	return {field: fieldOf(), ...(text && {lastLine: text}), command: {type: 'line', text}};
}

const recall: Binding = {
	keys: ['ctrl+p'],
	help: ['Ctrl-P', 'at a prompt, bring back the last line'],
	act: ({view}) => ({field: fieldOf(view.lastLine)}),
};

function pick(state: State): Effect {
	return {command: menuOf(state)[state.view.choice].command};
}

function scrollPage({view}: State, key: string): Effect {
	const page = bodyRows(view.window) - 2;
	const steps: Record<string, number> = {up: -1, k: -1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity};
	return {pageTop: view.pageTop + (steps[key] ?? 1)};
}

/** Feeds the key handler, the footer and the help screen. */
export const bindings: Record<Screen, readonly Binding[]> = {
	play: [
		move,
		{
			keys: [' '],
			footer: ['space', 'reveal'],
			help: ['space', 'reveal, or chord on a number'],
			act: atCursor('reveal'),
		},
		{keys: ['s'], footer: ['s', 'seal'], help: ['s', 'seal or unseal'], act: atCursor('seal')},
		...travel,
		...coaching,
		{...review, footer: undefined},
		openPrompt,
		askNew,
		{keys: ['p'], footer: ['p', 'pause'], help: ['p', 'pause'], act: send({type: 'pause'})},
		help,
		quit,
	],
	review: [...reviewBindings, {keys: ['n'], act: state => (state.session.ending ? {command: newGame} : {})}, quit],
	replay: [...replayBindings, quit],
	over: [askNew, retry, review, openPrompt, {...move, footer: undefined}, ...travel, help, quit],
	prompt: [
		{keys: ['enter'], footer: ['enter', 'run'], act: submit},
		{keys: ['escape'], footer: ['esc', 'back to the board'], act: () => ({field: undefined})},
		{keys: arrowKeys, when: nothingTyped, act: (state, key) => ({field: undefined, ...move.act(state, key)})},
		recall,
		{...help, when: nothingTyped},
	],
	welcome: [
		{
			keys: ['up', 'down'],
			footer: ['↑↓', 'choose'],
			act(state, key) {
				const {length} = menuOf(state);
				return {choice: (state.view.choice + length + directions[key].y) % length};
			},
		},
		{
			keys: ['enter'],
			footer: ['enter', 'start'],
			act: state => (nothingTyped(state) ? pick(state) : submit(state)),
		},
		{keys: [' '], when: nothingTyped, act: pick},
		{keys: ['tab'], footer: ['tab', 'no-guess'], act: send({type: 'toggle-no-guess'})},
		{keys: ['escape'], act: () => ({field: undefined, message: undefined})},
		recall,
		{...help, when: nothingTyped},
		{...quit, when: nothingTyped},
	],
	load: [
		{keys: ['enter'], footer: ['enter', 'load'], act: submit},
		{...recall, keys: ['up', ...recall.keys], footer: ['up', 'last line']},
		{keys: ['escape'], footer: ['esc', 'cancel'], act: () => ({field: undefined, command: {type: 'cancel'}})},
	],
	page: [
		{keys: ['escape', 'enter', ' ', '?'], footer: ['esc', 'close'], act: () => ({page: undefined})},
		{
			keys: ['up', 'down', 'j', 'k', ...edgeKeys],
			footer: ['↑↓', 'scroll'],
			when: ({view}) => view.pageOverflows === true,
			act: scrollPage,
		},
		quit,
	],
	confirm: [
		{keys: ['y', 'Y', 'enter'], footer: ['y', 'new game'], act: () => ({confirmingNew: false, command: newGame})},
		{keys: ['escape', 'n', 'N'], footer: ['esc', 'keep playing'], act: () => ({confirmingNew: false})},
		quit,
	],
	paused: [{keys: ['p', ' ', 'enter', 'escape'], footer: ['p', 'go on'], act: send({type: 'unpause'})}, help, quit],
	small: [quit],
};

export const bindingsNow = (state: State): Binding[] =>
	bindings[screenOf(state)].filter(({when}) => when?.(state) ?? true);
