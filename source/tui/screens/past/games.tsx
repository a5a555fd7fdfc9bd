import type {ReactNode} from 'react';
import {clamp, keysOf} from '../../../engine/collections';
import type {Command} from '../../../session/commands';
import {filterWords, type GameQuery, queryWords} from '../../../session/past/game-query';
import {emptyListSentence, type GameRow, gameColumns} from '../../../session/past/games';
import type {Activity} from '../../../session/session';
import {LinesAt} from '../../components/line';
import {type Message, messageAfter, withBanners} from '../../components/message';
import {ruleOf} from '../../components/modal';
import type {Action} from '../../input/actions';
import {directions, screenRows} from '../../look/geometry';
import {wrap} from '../../look/text';
import type {Pointer} from '../../terminal/input';
import {closing, help, isClick, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {pickable, pointerWidth} from './pickable';
import {type Chooser, chooserBindings, chooserButtons, chooserLine} from './tab-bar';

type GamesScreen = Omit<Activity<'games'>, 'serial'> & {
	readonly choice: number;
	/** The row to pick on the page that has been asked for. */
	readonly nextChoice?: number;
	readonly message?: Message;
	/** When to ask for the verdicts that the page lacks. */
	readonly judgeAt?: number;
};

/** The page is drawn before its games are opened and judged. */
const timeToDraw = 50;

const chosen = ({rows, choice}: GamesScreen): GameRow | undefined => rows[choice];

function showing(screen: GamesScreen, argument: string, nextChoice = 0): Effect<GamesScreen> {
	return {screen: {...screen, nextChoice}, command: {type: 'games', argument}};
}

const turnTo = (screen: GamesScreen, page: GameQuery['page'], nextChoice: number): Effect<GamesScreen> =>
	showing(screen, queryWords({...screen.query, page}), nextChoice);

const withChoice = (screen: GamesScreen, choice: number): Effect<GamesScreen> => ({
	screen: {...screen, message: undefined, choice: clamp(choice, 0, screen.rows.length - 1)},
});

/** Words that were typed together get a tab of their own. */
function chooserOf(screen: GamesScreen): Chooser<GamesScreen> {
	const filter = screen.query.filters.join(' ');
	const board = screen.query.board?.word ?? '';
	const filters = [...new Set(['', ...filterWords, filter])];
	const boards = [...new Set(['', ...screen.boards, board])];
	return {
		tabs: {
			names: filters.map(name => name || 'all'),
			chosen: filters.indexOf(filter),
			choose: place => showing(screen, `${board} ${filters[place]}`),
		},
		boards: {
			names: boards.map(name => name || 'every board'),
			chosen: boards.indexOf(board),
			choose: place => showing(screen, `${boards[place]} ${filter}`),
		},
	};
}

/** Past either end of a page comes the next. */
function choose(screen: GamesScreen, by: number): Effect<GamesScreen> {
	const choice = screen.choice + by;
	if (choice < 0 && screen.page > 1) return turnTo(screen, screen.page - 1, Infinity);
	if (choice >= screen.rows.length && screen.hasMore) return turnTo(screen, screen.page + 1, 0);
	return withChoice(screen, choice);
}

const toFirst = (screen: GamesScreen): Effect<GamesScreen> =>
	screen.page > 1 ? turnTo(screen, 1, 0) : withChoice(screen, 0);

const toLast = (screen: GamesScreen): Effect<GamesScreen> =>
	screen.hasMore ? turnTo(screen, 'last', Infinity) : withChoice(screen, Infinity);

function opening(type: 'replay' | 'review' | 'resume' | 'forget', actions: readonly Action[]): Binding<GamesScreen> {
	return {
		actions,
		label: type,
		when: screen => chosen(screen)?.isFinished === (type !== 'resume'),
		act: screen => ({command: {type, argument: String(chosen(screen)?.number)}}),
	};
}

const notFinished: Message = {text: 'Only a finished game can be forgotten.'};

const steps: Partial<Record<Action, number>> = {up: -1, down: 1, 'edge-up': -Infinity, 'edge-down': Infinity};

const bindings: Binding<GamesScreen>[] = [
	// The pointer shows that these work, and the footer has no room for them.
	{actions: keysOf(steps), act: (screen, _, action) => choose(screen, steps[action] ?? 0)},
	{actions: ['edge-left'], act: toFirst},
	{actions: ['edge-right'], act: toLast},
	opening('resume', ['accept', 'reveal']),
	opening('review', ['accept', 'review']),
	opening('replay', ['reveal']),
	...chooserBindings(chooserOf, 'filter'),
	opening('forget', ['forget']),
	{
		actions: ['forget'],
		when: screen => chosen(screen) !== undefined,
		act: screen => ({screen: {...screen, message: notFinished}}),
	},
	{...help, label: undefined},
	closing('close', 'back'),
	quit,
];

/** Under the title and the chooser, and above the lower rule and a message. */
function placeOf(
	{rows, choice}: GamesScreen,
	{window}: Context,
): {x: number; y: number; width: number; first: number; shown: number} {
	const width = Math.min(96, window.columns - 2);
	const room = screenRows(window) - 5;
	const shown = Math.min(rows.length, room);
	const first = clamp(choice - (shown >> 1), 0, rows.length - shown);
	return {x: (window.columns - width) >> 1, y: Math.max(0, room - 18) >> 1, width, first, shown};
}

/** A click picks a game, and a click on the picked one opens it. */
function onPointer(screen: GamesScreen, context: Context, pointer: Pointer): Effect<GamesScreen> {
	if (pointer.event === 'wheel') return choose(screen, directions[pointer.way].y);
	const {y, first, shown} = placeOf(screen, context);
	const line = pointer.y - y - 2;
	const row = screen.rows[first + line];
	if (!row || line < 0 || line >= shown || !isClick(pointer, context)) return {};
	const command: Command = {type: row.isFinished ? 'review' : 'resume', argument: String(row.number)};
	return row === chosen(screen) ? {command} : {screen: {...screen, choice: first + line}};
}

const joined = (cells: readonly string[]): string => cells.filter(Boolean).join('  ').trimEnd();

/** Each cell fills its column while the row has room, so one long row bends no other. */
function padded(cells: readonly string[], columnWidths: readonly number[], width: number): string {
	let spare = Math.max(0, width - joined(cells).length);
	const filled = cells.map((text, column) => {
		const padding = Math.min(spare, (columnWidths[column] ?? 0) - text.length);
		spare -= padding;
		return text + ' '.repeat(padding);
	});
	return joined(filled);
}

/** A kind's name is kept whole. The time of day gives way first, then the straight columns, the year and the date. */
function textsOf(rows: readonly GameRow[], width: number): string[] {
	const cells = rows.map(row => gameColumns(row, 2));
	const laidOut = (from: number, to: number, room: number): string[] => {
		const table = cells.map(([date = '', ...rest]) => [date.slice(from, to), ...rest]);
		const columnWidths = table[0]?.map((_, column) => Math.max(...table.map(row => row[column]?.length ?? 0)));
		return table.map(row => padded(row, columnWidths ?? [], room));
	};
	const layouts = [laidOut(0, 16, Infinity), laidOut(0, 10, width), laidOut(5, 10, width), laidOut(0, 0, width)];
	return layouts.find(texts => texts.every(text => text.length <= width)) ?? layouts.at(-1) ?? [];
}

function Games({screen, context}: ScreenProps<GamesScreen>): ReactNode {
	const {theme} = context;
	const {x, y, width, first, shown} = placeOf(screen, context);
	const texts = textsOf(screen.rows, width - pointerWidth);
	const rows = texts
		.map((text, place) => pickable(text, place === screen.choice, width, theme))
		.slice(first, first + shown);
	const hasMore = screen.hasMore || first + shown < screen.rows.length;
	const lines = [
		ruleOf(screen.page > 1 ? `Your games, page ${screen.page}` : 'Your games', width, theme),
		chooserLine(chooserOf(screen), width, theme),
		...(rows.length > 0 ? rows : [emptyListSentence(screen.query).slice(0, width)]),
		ruleOf(hasMore ? `${theme.glyphs.down} more` : undefined, width, theme),
		...wrap(withBanners(screen.message, context)?.text ?? '', width).slice(0, 2),
	];
	return <LinesAt x={x} y={y} lines={lines} />;
}

export const games: ActivityScreen<GamesScreen, 'games'> = {
	open({serial: _, ...list}, {now}, replaced) {
		const choice = replaced?.nextChoice ?? replaced?.choice ?? 0;
		const judgeAt = list.lacksVerdicts ? now + timeToDraw : undefined;
		return {...list, judgeAt, choice: clamp(choice, 0, list.rows.length - 1)};
	},
	wakesAt: ({judgeAt}) => judgeAt,
	onWake: screen => ({screen: {...screen, judgeAt: undefined}, command: {type: 'judge-games', page: screen.page}}),
	modes: [{bindings}],
	buttonsOf(screen, context) {
		const {x, y, width} = placeOf(screen, context);
		return chooserButtons(chooserOf(screen), {x, y: y + 1}, width, context.theme);
	},
	onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: Games,
};
