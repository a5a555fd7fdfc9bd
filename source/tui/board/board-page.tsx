import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../engine/collections';
import {type Match, outcomeOf} from '../../match/match';
import {LinesAt} from '../components/line';
import {type Message, withBanners} from '../components/message';
import {pagesOfPanel} from '../components/panel';
import {PromptRow} from '../components/prompt';
import type {Action} from '../input/actions';
import {type Field, fieldOf} from '../input/field';
import {type Size, screenRows} from '../look/geometry';
import type {Theme} from '../look/theme';
import type {Binding, Context} from '../screens/screen';
import {Board, linesOfCells} from './board';
import type {Scene} from './cell-look';
import {fewestChartRows, type Layout, promptColumn} from './layout';
import {legendOf} from './legend';
import {type Opponent, raceBars} from './race-bars';
import {type Gauge, type HeaderParts, headerLine, statusLines} from './status-lines';
import {placeBoard, type Viewport} from './viewport';

/** The page of the panel that is in view, and the text that it was turned for. */
export type Turned = {readonly text?: string; readonly page: number};

/** Draws lines that are no wider than its room. Those that pass its rows are left out. */
export type Chart = (room: Size, theme: Theme) => string[];

/** All that a screen with a board shows. */
export type BoardView = Pick<Scene, 'numbers' | 'marks' | 'odds' | 'picture' | 'pressed'> &
	HeaderParts & {
		readonly match: Match;
		readonly viewport: Viewport;
		readonly hidesCursor?: boolean;
		readonly name: string;
		readonly gauge?: Gauge;
		/** With an opponent, two bars take the place of the name and the gauge. */
		readonly opponent?: Opponent;
		readonly message?: Message;
		readonly turned?: Turned;
		/** The row at which the panel ends, where the screen has buttons under it. */
		readonly panelEnd?: number;
		readonly prompt?: {readonly field?: Field; readonly examples: string};
		/** A word that stands in the place of the cells. */
		readonly cover?: string;
		/** This too stands in their place. */
		readonly chart?: Chart;
	};

function sceneOf(view: BoardView, {cell}: Layout, {theme}: Context): Scene {
	const {match, numbers, marks, odds, picture, pressed, viewport} = view;
	const cursor = view.hidesCursor ? undefined : viewport.cursor;
	return {game: match.game, status: outcomeOf(match), numbers, marks, odds, picture, pressed, cursor, theme, cell};
}

/** A line that was begun on the board is typed over whatever its first letters opened, such as a pause. */
const promptOf = ({prompt}: BoardView, {run}: Context): BoardView['prompt'] =>
	run?.text === undefined ? prompt : {field: fieldOf(run.text), examples: ''};

function panelOf(view: BoardView, context: Context): {pages: string[][]; page: number} {
	const {layout} = placeBoard(view.viewport, view.match.game, context);
	const message = withBanners(view.message, context);
	const legend = view.chart ? [] : legendOf(sceneOf(view, layout, context));
	const end = view.panelEnd ?? screenRows(context.window) - (promptOf(view, context) ? 1 : 0);
	const rows = end - layout.panel.y;
	const pages = pagesOfPanel(
		{message, legend, needsLegend: Boolean(view.picture?.legend.length)},
		{...layout.panel, rows},
		context.theme,
	);
	const page = view.turned && view.turned.text === view.message?.text ? view.turned.page : 0;
	return {pages, page: Math.min(page, pages.length - 1)};
}

/** While the panel has another page, these actions turn to it before they do anything else. */
export function pageTurnBinding<State extends {readonly turned?: Turned}>(
	viewOf: (screen: State, context: Context) => BoardView,
	actions: readonly Action[],
	isWanted: (screen: State) => boolean = () => true,
): Binding<State> {
	return {
		actions,
		label: 'more',
		when(screen, context) {
			const view = isWanted(screen) ? viewOf(screen, context) : undefined;
			const panel = view?.message && panelOf(view, context);
			return panel !== undefined && panel.page < panel.pages.length - 1;
		},
		act(screen, context) {
			const view = viewOf(screen, context);
			return {screen: {...screen, turned: {text: view.message?.text, page: panelOf(view, context).page + 1}}};
		},
	};
}

function Cover({word, layout: {origin, shown, cell}}: {word: string; layout: Layout}): ReactNode {
	const x = origin.x + Math.floor((shown.width * cell.columns - word.length) / 2);
	return <LinesAt x={x} y={origin.y + Math.floor((shown.height * cell.rows) / 2)} lines={[word]} />;
}

function ChartInPlace({chart, layout, context}: {chart: Chart; layout: Layout; context: Context}): ReactNode {
	const {header, status, panel} = layout;
	const {x, columns} = panel.isBeside ? header : status;
	const boardEnd = layout.origin.y + layout.shown.height * layout.cell.rows;
	const top = header.y + 1;
	const end = panel.isBeside ? clamp(top + fewestChartRows, boardEnd, screenRows(context.window)) : boardEnd;
	const lines = chart({columns, rows: end - top}, context.theme).slice(0, end - top);
	return <LinesAt x={x} y={top + ((end - top - lines.length) >> 1)} lines={lines} />;
}

export function BoardPage({view, context}: {view: BoardView; context: Context}): ReactNode {
	const {theme} = context;
	const {match, viewport, cover, chart} = view;
	const prompt = promptOf(view, context);
	const {layout, scroll} = placeBoard(viewport, match.game, context);
	const {header, status, panel} = layout;
	const {pages, page} = panelOf(view, context);
	const statusRows = view.opponent
		? raceBars(match, view.opponent, status, theme)
		: statusLines(view.name, view.gauge, status, theme);
	return (
		<>
			<LinesAt lines={[headerLine(match, view, header, theme)]} {...header} />
			{cover && <Cover word={cover} layout={layout} />}
			{chart && <ChartInPlace chart={chart} layout={layout} context={context} />}
			{!cover && !chart && <Board scene={sceneOf(view, layout, context)} layout={layout} scroll={scroll} />}
			<LinesAt lines={statusRows} {...status} />
			<LinesAt lines={pages[page] ?? []} {...panel} />
			<Box flexGrow={1} />
			{prompt && <PromptRow {...prompt} x={promptColumn(layout, context.window)} context={context} />}
		</>
	);
}

/** The board alone, to lie under a modal. A game's clock may be stopped there, and then it must not be studied. */
export function DimmedBoard({view, context}: {view: BoardView; context: Context}): ReactNode {
	const {match, viewport} = view;
	const {layout, scroll} = placeBoard(viewport, match.game, context);
	const isClockStopped = outcomeOf(match) === 'playing' && match.elapsed > 0 && match.runningSince === undefined;
	const dimming = isClockStopped ? 'without numbers' : 'dimmed';
	const scene: Scene = {...sceneOf(view, layout, context), cursor: undefined, dimming};
	const {origin, shown} = layout;
	const firstCells = Array.from({length: shown.height}, (_, row) => (scroll.y + row) * match.game.width + scroll.x);
	const lines = firstCells.flatMap(first => linesOfCells(first, shown.width, scene));
	return <LinesAt x={origin.x - 1} y={origin.y} lines={lines} />;
}
