import {clamp} from '../../../engine/collections';
import {filterWords, type GameQuery, queryWords} from '../../../session/past/game-query';
import {emptyListSentence, type GameRow, gameColumns} from '../../../session/past/games';
import type {Activity} from '../../../session/session';
import {createList, type ListContent, rowIndent, textRow} from '../../components/list';
import {type Message, messageAfter, withBanners} from '../../components/message';
import type {Action} from '../../input/actions';
import {centredX, screenRows} from '../../look/geometry';
import {wrap} from '../../look/text';
import {closeBinding, help, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect} from '../screen';
import {drawTabBar, type TabBar, tabBarBindings, tabBarButtons} from './tab-bar';

type GamesScreen = Omit<Activity<'games'>, 'serial'> & {
	readonly selected: number;
	/** This row is selected when the requested page arrives. */
	readonly selectedNext?: number;
	readonly message?: Message;
	/** At this time the screen asks for the verdicts that its page lacks. */
	readonly judgeAt?: number;
};

/** Judging games is slow, so it waits until the page has been drawn. */
const judgeDelay = 50;

const selectedGame = ({rows, selected}: GamesScreen): GameRow | undefined => rows[selected];

function runQuery(screen: GamesScreen, argument: string, selectedNext = 0): Effect<GamesScreen> {
	return {screen: {...screen, selectedNext}, command: {type: 'games', argument}};
}

const goToPage = (screen: GamesScreen, page: GameQuery['page'], selectedNext: number): Effect<GamesScreen> =>
	runQuery(screen, queryWords({...screen.query, page}), selectedNext);

/** A typed combination of filters gets a tab of its own. */
function tabBarOf(screen: GamesScreen): TabBar<GamesScreen> {
	const filter = screen.query.filters.join(' ');
	const board = screen.query.board?.word ?? '';
	const filters = [...new Set(['', ...filterWords, filter])];
	const boards = [...new Set(['', ...screen.boards, board])];
	return {
		tabs: {
			names: filters.map(name => name || 'all'),
			selected: filters.indexOf(filter),
			select: index => runQuery(screen, `${board} ${filters[index]}`),
		},
		boards: {
			names: boards.map(name => name || 'every board'),
			selected: boards.indexOf(board),
			select: index => runQuery(screen, `${boards[index]} ${filter}`),
		},
	};
}

const joinCells = (cells: readonly string[]): string => cells.filter(Boolean).join('  ').trimEnd();

/** Cells are padded only while their row has room, so one long row does not misalign the others. */
function padCells(cells: readonly string[], columnWidths: readonly number[], width: number): string {
	let spare = Math.max(0, width - joinCells(cells).length);
	const filled = cells.map((text, column) => {
		const padding = Math.min(spare, (columnWidths[column] ?? 0) - text.length);
		spare -= padding;
		return text + ' '.repeat(padding);
	});
	return joinCells(filled);
}

/** A narrow table drops the time of day, then its alignment, the year and the date, and last the words of a board's name. */
function tableLines(rows: readonly GameRow[], width: number): string[] {
	const cells = rows.map(row => gameColumns(row, 2));
	const aligned = (table: readonly string[][], room: number): string[] => {
		const columnWidths = table[0]?.map((_, column) => Math.max(...table.map(row => row[column]?.length ?? 0)));
		return table.map(row => padCells(row, columnWidths ?? [], room));
	};
	const dated = (start: number, end: number): string[][] =>
		cells.map(([date = '', ...rest]) => [date.slice(start, end), ...rest]);
	const tables = [
		aligned(dated(0, 16), Infinity),
		...[dated(0, 10), dated(5, 10), dated(0, 0)].map(table => aligned(table, width)),
	];
	return tables.find(texts => texts.every(text => text.length <= width)) ?? cells.map(row => shortLine(row, width));
}

/** The result always stays whole. The board is named by its size where its name does not fit. */
function shortLine([, kind = '', result = '', remark = '']: readonly string[], width: number): string {
	const size = /\d{1,3}x\d{1,3}/.exec(kind)?.[0] ?? '';
	const choices = [
		[kind, result, remark],
		[kind, result],
		[size, result, remark],
		[size, result],
	];
	return choices.map(joinCells).find(line => line.length <= width) ?? result;
}

/** A full page has this many games. The list is centred as if it were full, so that the tab bar stays in place. */
const assumedHeight = 18;
const messageRows = 2;

function contentOf(screen: GamesScreen, context: Context): ListContent {
	const {window, theme} = context;
	const width = Math.min(96, window.columns - 2);
	// The two rules and the tab bar take three rows.
	const height = screenRows(window) - 3 - messageRows;
	const rows = tableLines(screen.rows, width - rowIndent).map(text => textRow(text, width, theme));
	return {
		x: centredX(window, width),
		y: Math.max(0, height - assumedHeight) >> 1,
		width,
		height,
		title: screen.page > 1 ? `Your games, page ${screen.page}` : 'Your games',
		header: [drawTabBar(tabBarOf(screen), width, theme)],
		lines: rows.length > 0 ? rows : [emptyListSentence(screen.query).slice(0, width)],
		position: screen.selected,
		note: wrap(withBanners(screen.message, context)?.text ?? '', width).slice(0, messageRows),
		hasPreviousPage: screen.page > 1,
		hasNextPage: screen.hasMore,
	};
}

function turnPage(screen: GamesScreen, position: number): Effect<GamesScreen> | undefined {
	const {page, hasMore} = screen;
	const hasPage = position < 0 ? page > 1 : hasMore;
	if (!hasPage) return undefined;
	if (position === -Infinity) return goToPage(screen, 1, 0);
	if (position === Infinity) return goToPage(screen, 'last', Infinity);
	return position < 0 ? goToPage(screen, page - 1, Infinity) : goToPage(screen, page + 1, 0);
}

type GameCommand = 'replay' | 'review' | 'resume' | 'forget' | 'race' | 'challenge';

const sendForSelected = (screen: GamesScreen, type: GameCommand): Effect<GamesScreen> => ({
	command: {type, argument: String(selectedGame(screen)?.number)},
});

const list = createList<GamesScreen>({
	contentOf,
	withPosition: (screen, selected) => ({...screen, selected, message: undefined}),
	onOverflow: turnPage,
	onClick(screen, _, {wasSelected}) {
		const type = selectedGame(screen)?.isFinished ? 'review' : 'resume';
		return wasSelected ? sendForSelected(screen, type) : {};
	},
});

/** Only an unfinished game can be resumed, and the other commands need a finished one. */
function gameBinding(type: GameCommand, actions: readonly Action[]): Binding<GamesScreen> {
	return {
		actions,
		label: type,
		when: screen => selectedGame(screen)?.isFinished === (type !== 'resume'),
		act: screen => sendForSelected(screen, type),
	};
}

const exportBinding: Binding<GamesScreen> = {
	actions: ['export'],
	label: 'export',
	yieldsToPlayer: true,
	when: screen => selectedGame(screen)?.isFinished === true,
	act: screen => ({command: {type: 'export-stored', number: selectedGame(screen)?.number ?? 0}}),
};

const notFinished: Message = {text: 'Only a finished game can be forgotten.'};

const bindings: Binding<GamesScreen>[] = [
	// The arrows have no label, because the footer has no room for one.
	list.binding(),
	gameBinding('resume', ['accept', 'reveal']),
	gameBinding('review', ['accept', 'review']),
	gameBinding('replay', ['reveal']),
	...tabBarBindings(tabBarOf, 'filter'),
	{...gameBinding('race', ['race']), yieldsToPlayer: true},
	exportBinding,
	{...gameBinding('challenge', ['challenge']), label: undefined, yieldsToPlayer: true},
	gameBinding('forget', ['forget']),
	{
		actions: ['forget'],
		when: screen => selectedGame(screen) !== undefined,
		act: screen => ({screen: {...screen, message: notFinished}}),
	},
	{...help, label: undefined},
	closeBinding('close', 'back'),
	quit,
];

export const games: ActivityScreen<GamesScreen, 'games'> = {
	open({serial: _, ...activity}, {now}, replaced) {
		const selected = replaced?.selectedNext ?? replaced?.selected ?? 0;
		const judgeAt = activity.lacksVerdicts ? now + judgeDelay : undefined;
		return {...activity, judgeAt, selected: clamp(selected, 0, activity.rows.length - 1)};
	},
	wakesAt: ({judgeAt}) => judgeAt,
	onWake: screen => ({screen: {...screen, judgeAt: undefined}, command: {type: 'judge-games', page: screen.page}}),
	modes: [{bindings}],
	buttonsOf: (screen, context) => tabBarButtons(tabBarOf(screen), contentOf(screen, context), context.theme),
	onPointer: list.onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: list.Component,
};
