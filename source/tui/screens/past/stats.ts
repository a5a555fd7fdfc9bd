import {kindsOn, otherBoardKinds, type Progress} from '../../../coach/progress/progress';
import type {BoardFilter} from '../../../match/stats/boards';
import type {DetailedKindStats} from '../../../match/stats/kind-details';
import {listTitles, recordListsToShow} from '../../../match/stats/record-sentences';
import type {RecordListName} from '../../../match/stats/records';
import {createList, type ListContent, textRow} from '../../components/list';
import {modalWidth} from '../../components/modal';
import {centredX, screenRows} from '../../look/geometry';
import {wrap} from '../../look/text';
import {closeBinding, quit} from '../common-bindings';
import {paintLine} from '../page';
import type {Binding, Context, Effect, ScreenDefinition} from '../screen';
import {otherBoardsLines, progressLines, recordLines, type StatsLine} from './stats-lines';
import {drawTabBar, isTabBarShown, type TabBar, tabBarBindings, tabBarButtons} from './tab-bar';

type StatsScreen = {
	readonly type: 'stats';
	readonly stats: Progress;
	readonly askedFor?: BoardFilter;
	/** This is an index into the groups. It is unset until the player selects one. */
	readonly groupIndex?: number;
	/** This tab of records is shown if the board has it. Otherwise the progress is shown. */
	readonly wantedTab?: RecordListName;
	/** This is the index of the selected record, or on the progress tab that of the first visible line. */
	readonly position?: number;
	readonly error?: string;
};

/** A group holds the kinds of game on one board. The last group may hold all the rarely played boards. */
type KindGroup = {
	readonly name: string;
	readonly kinds: readonly DetailedKindStats[];
	readonly isOtherBoards?: boolean;
};

function groupsOf({stats, askedFor}: StatsScreen): KindGroup[] {
	const others = otherBoardKinds(stats, askedFor);
	const otherNames = new Set(others.map(({board}) => board));
	const groups = stats.boards.flatMap(({board}) =>
		otherNames.has(board) ? [] : {name: board, kinds: kindsOn(stats, board)},
	);
	return others.length > 0 ? [...groups, {name: 'other boards', kinds: others, isOtherBoards: true}] : groups;
}

type Selection = {groups: KindGroup[]; groupIndex: number; recordTabs: RecordListName[]; recordTab?: RecordListName};

function selectionOf(screen: StatsScreen): Selection {
	const groups = groupsOf(screen);
	const groupIndex = screen.groupIndex ?? groups.findIndex(({name}) => name === screen.stats.board);
	const group = groups[groupIndex];
	const recordTabs = group && !group.isOtherBoards ? recordListsToShow(group.kinds) : [];
	return {groups, groupIndex, recordTabs, recordTab: recordTabs.find(name => name === screen.wantedTab)};
}

const showsRecords = (screen: StatsScreen): boolean => selectionOf(screen).recordTab !== undefined;

function tabBarOf(screen: StatsScreen): TabBar<StatsScreen> {
	const {groups, groupIndex, recordTabs, recordTab} = selectionOf(screen);
	const tabs = [undefined, ...recordTabs];
	const atTop = {...screen, position: 0, error: undefined};
	return {
		tabs: {
			names: tabs.map(name => (name ? listTitles[name] : 'progress')),
			selected: tabs.indexOf(recordTab),
			select: index => ({screen: {...atTop, wantedTab: tabs[index]}}),
		},
		boards: {
			names: groups.map(({name}) => name),
			selected: groupIndex,
			select: index => ({screen: {...atTop, groupIndex: index}}),
		},
	};
}

function linesOf(screen: StatsScreen, {window, theme}: Context): StatsLine[] {
	const {groups, groupIndex, recordTab} = selectionOf(screen);
	const {kinds = [], isOtherBoards} = groups[groupIndex] ?? {};
	const width = modalWidth(window);
	if (isOtherBoards) return otherBoardsLines(kinds, width);
	return recordTab ? recordLines(kinds, recordTab, width) : progressLines(screen.stats, kinds, width, theme.hasUnicode);
}

/** The page is centred as if it had this height, so that the tab bar stays in place. */
const assumedHeight = 34;

function contentOf(screen: StatsScreen, context: Context): ListContent {
	const {window, theme} = context;
	const width = modalWidth(window);
	const y = Math.max(0, screenRows(window) - assumedHeight) >> 1;
	const tabBar = tabBarOf(screen);
	const header = isTabBarShown(tabBar) ? [drawTabBar(tabBar, width, theme)] : [];
	const errorLines = screen.error ? wrap(screen.error, width).slice(0, 1) : [];
	return {
		x: centredX(window, width),
		y,
		width,
		height: screenRows(window) - y - 2 - header.length - errorLines.length,
		title: 'Stats',
		header,
		lines: linesOf(screen, context).map(line =>
			line.game ? textRow(line.text ?? '', width, theme) : paintLine(line, theme),
		),
		position: screen.position ?? 0,
		note: errorLines.map(line => theme.bad(line)),
	};
}

function replaySelected(screen: StatsScreen, context: Context): Effect<StatsScreen> {
	const records = linesOf(screen, context).flatMap(({game}) => game ?? []);
	const record = records[screen.position ?? 0];
	if (record?.number) return {command: {type: 'replay', argument: String(record.number)}};
	return {screen: {...screen, error: 'The moves of that game are not stored.'}};
}

const list = createList<StatsScreen>({
	contentOf,
	withPosition: (screen, position) => ({...screen, position, error: undefined}),
	onClick: (screen, context, {wasSelected}) => (wasSelected ? replaySelected(screen, context) : {}),
});

const bindings: Binding<StatsScreen>[] = [
	{actions: ['accept', 'reveal'], label: 'replay', when: showsRecords, act: replaySelected},
	list.binding(screen => (showsRecords(screen) ? 'choose' : 'scroll')),
	...tabBarBindings(tabBarOf, 'records'),
	{
		actions: ['drill'],
		label: ({stats: {weakest}}) => (weakest ? `drill ${weakest}` : 'drill'),
		act: ({stats: {weakest}}) => ({closes: true, command: {type: 'drill', argument: weakest ?? ''}}),
	},
	closeBinding('close', 'back', 'accept', 'reveal', 'help'),
	quit,
];

export const stats: ScreenDefinition<StatsScreen> = {
	modes: [{bindings}],
	buttonsOf: (screen, context) => tabBarButtons(tabBarOf(screen), contentOf(screen, context), context.theme),
	onPointer: list.onPointer,
	onReply: (screen, _, reply) => (reply.type === 'error' ? {...screen, error: reply.text} : screen),
	Component: list.Component,
};
