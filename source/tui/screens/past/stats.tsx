import type {ReactNode} from 'react';
import {foldedKinds, kindsOn, type Progress} from '../../../coach/progress/progress';
import {clamp, keysOf} from '../../../engine/collections';
import type {BoardFilter} from '../../../match/stats/boards';
import type {DetailedKind} from '../../../match/stats/kind-details';
import {listsToShow, listTitles} from '../../../match/stats/record-sentences';
import type {ListName, RecordGame} from '../../../match/stats/records';
import {LinesAt} from '../../components/line';
import {modalWidth, ruleOf} from '../../components/modal';
import type {Action} from '../../input/actions';
import {directions, screenRows} from '../../look/geometry';
import type {Pointer} from '../../terminal/input';
import {closing, isClick, quit} from '../common-bindings';
import {paintLine, paragraph, wheelStep} from '../page';
import type {Binding, Context, Effect, ScreenDefinition, ScreenProps} from '../screen';
import {pickable} from './pickable';
import {foldLines, progressLines, recordLines, type StatsLine} from './stats-lines';
import {type Chooser, chooserBindings, chooserButtons, chooserLine, hasAnyChoice} from './tab-bar';

type StatsScreen = {
	readonly type: 'stats';
	readonly stats: Progress;
	readonly askedFor?: BoardFilter;
	/** A place among the boards, once a key has chosen one. */
	readonly board?: number;
	/** The records that are wanted in place of the progress. A board may have none such. */
	readonly list?: ListName;
	/** In a list the record that is picked, and otherwise the first line in sight. */
	readonly place?: number;
	readonly refusal?: string;
};

type Board = {readonly name: string; readonly kinds: readonly DetailedKind[]; readonly isFold?: boolean};

function boardsOf({stats, askedFor}: StatsScreen): Board[] {
	const folded = foldedKinds(stats, askedFor);
	const foldedNames = new Set(folded.map(({board}) => board));
	const boards = stats.boards.flatMap(({board}) =>
		foldedNames.has(board) ? [] : {name: board, kinds: kindsOn(stats, board)},
	);
	return folded.length > 0 ? [...boards, {name: 'other boards', kinds: folded, isFold: true}] : boards;
}

type Choice = {boards: Board[]; place: number; board?: Board; lists: ListName[]; list?: ListName};

function choiceOf(screen: StatsScreen): Choice {
	const boards = boardsOf(screen);
	const place = screen.board ?? boards.findIndex(({name}) => name === screen.stats.board);
	const board = boards[place];
	const lists = board && !board.isFold ? listsToShow(board.kinds) : [];
	return {boards, place, board, lists, list: lists.find(name => name === screen.list)};
}

const changed = (screen: StatsScreen, change: Partial<StatsScreen>): Effect<StatsScreen> => ({
	screen: {...screen, place: 0, refusal: undefined, ...change},
});

function chooserOf(screen: StatsScreen): Chooser<StatsScreen> {
	const {boards, place, lists, list} = choiceOf(screen);
	const tabs = [undefined, ...lists];
	return {
		tabs: {
			names: tabs.map(name => (name ? listTitles[name] : 'progress')),
			chosen: tabs.indexOf(list),
			choose: tab => changed(screen, {list: tabs[tab]}),
		},
		boards: {names: boards.map(({name}) => name), chosen: place, choose: board => changed(screen, {board})},
	};
}

function linesOf(screen: StatsScreen, {window, theme}: Context): StatsLine[] {
	const {board, list} = choiceOf(screen);
	const kinds = board?.kinds ?? [];
	const width = modalWidth(window);
	if (board?.isFold) return foldLines(kinds, width);
	return list ? recordLines(kinds, list, width) : progressLines(screen.stats, kinds, width, theme.hasUnicode);
}

/** `y` is the row of the title, and `firstRow` that of the first line in sight. */
type Layout = {
	x: number;
	y: number;
	width: number;
	firstRow: number;
	lines: StatsLine[];
	games: RecordGame[];
	room: number;
	top: number;
	lastPlace: number;
	picked?: RecordGame;
};

/** In a tall window it starts where a page of this many rows would, so that the chooser stays put. */
const usualRows = 34;

function layoutOf(screen: StatsScreen, context: Context): Layout {
	const {window} = context;
	const width = modalWidth(window);
	const lines = linesOf(screen, context);
	const games = lines.flatMap(({game}) => game ?? []);
	const y = Math.max(0, screenRows(window) - usualRows) >> 1;
	const firstRow = y + (hasAnyChoice(chooserOf(screen)) ? 2 : 1);
	const room = screenRows(window) - firstRow - (screen.refusal ? 2 : 1);
	const lastTop = Math.max(0, lines.length - room);
	const lastPlace = games.length > 0 ? games.length - 1 : lastTop;
	const place = Math.min(screen.place ?? 0, lastPlace);
	const picked = games[place];
	const wantedTop = picked ? lines.findIndex(({game}) => game === picked) - (room >> 1) : place;
	const top = clamp(wantedTop, 0, lastTop);
	return {x: (window.columns - width) >> 1, y, width, firstRow, lines, games, room, top, lastPlace, picked};
}

function move(screen: StatsScreen, {lastPlace}: Layout, by: number): Effect<StatsScreen> {
	return changed(screen, {place: clamp(Math.min(screen.place ?? 0, lastPlace) + by, 0, lastPlace)});
}

function replaying(screen: StatsScreen, game?: RecordGame): Effect<StatsScreen> {
	if (game?.number) return {command: {type: 'replay', argument: String(game.number)}};
	return {screen: {...screen, refusal: 'The moves of that game are not stored.'}};
}

const stepsFor = (screenful: number): Partial<Record<Action, number>> => ({
	up: -1,
	down: 1,
	'edge-up': -screenful,
	'edge-down': screenful,
	'edge-left': -Infinity,
	'edge-right': Infinity,
});

const bindings: Binding<StatsScreen>[] = [
	{
		actions: ['accept', 'reveal'],
		label: 'replay',
		when: screen => choiceOf(screen).list !== undefined,
		act: (screen, context) => replaying(screen, layoutOf(screen, context).picked),
	},
	{
		actions: keysOf(stepsFor(0)),
		label: screen => (choiceOf(screen).list ? 'choose' : 'scroll'),
		labelledKeys: ['up', 'down'],
		when: (screen, context) => layoutOf(screen, context).lastPlace > 0,
		act(screen, context, action) {
			const layout = layoutOf(screen, context);
			return move(screen, layout, stepsFor(layout.room - 1)[action] ?? 0);
		},
	},
	...chooserBindings(chooserOf, 'records'),
	{
		actions: ['drill'],
		label: ({stats: {weakest}}) => (weakest ? `drill ${weakest}` : 'drill'),
		act: ({stats: {weakest}}) => ({closes: true, command: {type: 'drill', argument: weakest ?? ''}}),
	},
	closing('close', 'back', 'accept', 'reveal', 'help'),
	quit,
];

/** A click picks a record, and a click on the picked one replays it. */
function onPointer(screen: StatsScreen, context: Context, pointer: Pointer): Effect<StatsScreen> {
	if (pointer.event !== 'wheel' && !isClick(pointer, context)) return {};
	const layout = layoutOf(screen, context);
	const {lines, games, top, room, firstRow, picked} = layout;
	if (pointer.event === 'wheel') return move(screen, layout, directions[pointer.way].y * (picked ? 1 : wheelStep));
	const game = lines.slice(top, top + room)[pointer.y - firstRow]?.game;
	if (!game) return {};
	return game === picked ? replaying(screen, game) : changed(screen, {place: games.indexOf(game)});
}

function Stats({screen, context}: ScreenProps<StatsScreen>): ReactNode {
	const {theme} = context;
	const {x, y, width, lines, room, top, picked} = layoutOf(screen, context);
	const chooser = chooserOf(screen);
	const paint = (line: StatsLine): string =>
		line.game ? pickable(line.text ?? '', line.game === picked, width, theme) : paintLine(line, theme);
	const refusal = screen.refusal ? paragraph(screen.refusal, width).slice(0, 1) : [];
	const rows = [
		ruleOf(top > 0 ? `Stats ${theme.glyphs.up}` : 'Stats', width, theme),
		...(hasAnyChoice(chooser) ? [chooserLine(chooser, width, theme)] : []),
		...lines.slice(top, top + room).map(paint),
		ruleOf(top + room < lines.length ? `${theme.glyphs.down} more` : undefined, width, theme),
		...refusal.map(({text = ''}) => theme.bad(text)),
	];
	return <LinesAt x={x} y={y} lines={rows} />;
}

export const stats: ScreenDefinition<StatsScreen> = {
	modes: [{bindings}],
	buttonsOf(screen, context) {
		const {x, y, width} = layoutOf(screen, context);
		return chooserButtons(chooserOf(screen), {x, y: y + 1}, width, context.theme);
	},
	onPointer,
	onReply: (screen, _, reply) => (reply.type === 'error' ? {...screen, refusal: reply.text} : screen),
	Component: Stats,
};
