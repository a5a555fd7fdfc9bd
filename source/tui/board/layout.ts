import {clamp} from '../../engine/collections';
import type {Grid} from '../../engine/grid';
import type {CellSizeName, Settings} from '../../formats/settings';
import {type Point, type Size, screenRows} from '../look/geometry';
import type {Theme} from '../look/theme';
import {glyphRow} from './cell-text';

export type Area = Point & Size;

/** What decides a layout, besides the board. No message, hint or overlay does, so nothing jumps. */
export type Room = {readonly window: Size; readonly settings: Pick<Settings, 'cell-size'>; readonly theme?: Theme};

/** Where the board lies in the window, and all that goes with it. */
export type Layout = {
	readonly cell: Size;
	readonly labelWidth: number;
	readonly letterRows: number;
	/** How many cells are in sight. */
	readonly shown: Grid;
	/** The window position of the first cell in sight. */
	readonly origin: Point;
	readonly header: Area;
	/** For the board's name and the progress: under the board, or over a panel beside it. */
	readonly status: Area;
	/** For messages, the coach and the legend. The prompt takes its last row while that is open. */
	readonly panel: Area & {readonly isBeside: boolean};
};

export const cellSizes: Record<CellSizeName, Size> = {
	'2x1': {columns: 2, rows: 1},
	'3x1': {columns: 3, rows: 1},
	'4x2': {columns: 4, rows: 2},
	'6x3': {columns: 6, rows: 3},
};

/** Of the rows and columns of a cell, the one that holds its glyph. */
export const glyphPlace = (cell: Size): Point => ({x: cell.columns > 4 ? 2 : 1, y: glyphRow(cell)});

const narrowestHeader = 32;
const beside = {narrowest: 30, usual: 36, widest: 48, gap: 3, fewestRows: 17, statusRows: 3};
const below = {fewestRows: 2, mostRows: 7, ampleRows: 10, narrowest: 78, widest: 110};

const labelWidthOf = (grid: Grid): number => String(grid.height).length;
const letterRowsOf = (grid: Grid, cell: Size): number => (grid.width > 26 && cell.columns < 3 ? 2 : 1);

/** On each side of the cells go a space, and the arrow that says there is more. */
const columnsForCells = (window: Size, grid: Grid): number => window.columns - labelWidthOf(grid) - 4;

/** All but the header, the letters and the prompt. */
const rowsForCells = (window: Size, grid: Grid, cell: Size): number =>
	screenRows(window) - letterRowsOf(grid, cell) - 2;

/** The columns that are left for a panel, with the board as far left as it goes. */
function columnsBeside(window: Size, grid: Grid, boardColumns: number): number {
	return window.columns - labelWidthOf(grid) - 3 - Math.max(boardColumns, narrowestHeader) - beside.gap;
}

const hasRoomBeside = (window: Size, grid: Grid, boardColumns: number): boolean =>
	screenRows(window) > beside.fewestRows && columnsBeside(window, grid, boardColumns) >= beside.narrowest;

/** With the row of the status. Text needs more rows in a narrow window. */
const fewestRowsBelow = ({columns, rows}: Size): number => 1 + (columns < 72 && rows >= 16 ? 4 : below.fewestRows);

function shownOf(window: Size, grid: Grid, cell: Size): Grid {
	const width = Math.min(grid.width, Math.floor(columnsForCells(window, grid) / cell.columns));
	// A panel beside the board can take the prompt, which frees that row.
	const rowsBelow = hasRoomBeside(window, grid, width * cell.columns) ? -1 : fewestRowsBelow(window);
	const height = Math.min(grid.height, Math.floor((rowsForCells(window, grid, cell) - rowsBelow) / cell.rows));
	return {width, height};
}

/** Text cannot centre a digit in two rows. Only a board this low, which would otherwise look lost, is worth that. */
const highestBoardIn4x2 = 10;

/** These run from the best to the worst. Images look best when they are square. */
function autoSizes({theme}: Room, grid: Grid): CellSizeName[] {
	if (theme?.graphics) return ['6x3', '4x2', '2x1'];
	return grid.height > highestBoardIn4x2 ? ['6x3', '3x1', '2x1'] : ['6x3', '4x2', '3x1', '2x1'];
}

/** The best cells that show the whole board. A chosen size is kept while it shows at least two rows. */
function cellSizeOf(room: Room, grid: Grid): Size {
	const {window, settings} = room;
	const chosen = settings['cell-size'];
	if (chosen !== 'auto' && shownOf(window, grid, cellSizes[chosen]).height >= 2) return cellSizes[chosen];
	const fits = (cell: Size): boolean => {
		const {width, height} = shownOf(window, grid, cell);
		return width === grid.width && (height === grid.height || cell.rows === 1);
	};
	const candidates = autoSizes(room, grid).map(name => cellSizes[name]);
	return candidates.find(fits) ?? cellSizes['2x1'];
}

/** A row that is centred under or over another area, as far as the window lets it. */
function rowAround({x, columns}: Area, fewest: number, y: number, window: Size): Area {
	const wanted = Math.min(Math.max(columns, fewest), window.columns - 2);
	const left = x - Math.floor((wanted - columns) / 2);
	return {x: clamp(left, 1, window.columns - 1 - wanted), y, columns: wanted, rows: 1};
}

type Arrangement = {readonly x: number; readonly isBeside: boolean; readonly isCentred: boolean};
type Surroundings = Pick<Layout, 'status' | 'panel'>;

/** A low board has its panel start higher up, so that the text has room, and stays put from one lesson to the next. */
function panelBeside(header: Area, statusUnderBoard: Area | undefined, window: Size): Surroundings {
	const x = header.x + header.columns + beside.gap;
	const columns = Math.min(beside.widest, window.columns - x - 1);
	const top = Math.min(header.y, (screenRows(window) - beside.fewestRows) >> 1);
	const status = statusUnderBoard ?? {x, y: top, columns, rows: 2};
	const y = top + beside.statusRows;
	return {status, panel: {x, y, columns, rows: screenRows(window) - y, isBeside: true}};
}

function panelBelow(cells: Area, gap: number, window: Size): Surroundings {
	const status = rowAround(cells, below.narrowest, cells.y + cells.rows + gap, window);
	const y = status.y + 1 + gap;
	const columns = Math.min(status.columns, below.widest);
	return {status, panel: {x: status.x, y, columns, rows: screenRows(window) - y, isBeside: false}};
}

/** Returns the rightmost column at which the cells can start, with a panel of this width beside them. */
function leftForPanel(window: Size, grid: Grid, boardColumns: number, panelColumns: number): number {
	const overhang = Math.max(0, narrowestHeader - boardColumns) >> 1;
	const spare = Math.max(0, columnsBeside(window, grid, boardColumns) - panelColumns);
	return labelWidthOf(grid) + 2 + overhang + spare;
}

/** A chart takes the board's place. Beside a panel it may reach below a low board, but over a panel it cannot. */
export const fewestChartRows = 15;

/** The board keeps the middle of the window if the panel fits beside or below it. Otherwise it moves left. */
function arrange(window: Size, grid: Grid, board: Size, spareRows: number): Arrangement {
	const centred = Math.max(labelWidthOf(grid) + 2, (window.columns - board.columns) >> 1);
	if (!hasRoomBeside(window, grid, board.columns)) return {x: centred, isBeside: false, isCentred: true};
	const fitsBeside = leftForPanel(window, grid, board.columns, beside.narrowest) >= centred;
	const fitsBelow = spareRows >= below.ampleRows && board.rows >= fewestChartRows;
	if (fitsBeside || fitsBelow) return {x: centred, isBeside: fitsBeside, isCentred: true};
	return {x: leftForPanel(window, grid, board.columns, beside.usual), isBeside: true, isCentred: false};
}

export function layoutOf(room: Room, grid: Grid): Layout {
	const {window} = room;
	const cell = cellSizeOf(room, grid);
	const shown = shownOf(window, grid, cell);
	const board = {columns: shown.width * cell.columns, rows: shown.height * cell.rows};
	const letterRows = letterRowsOf(grid, cell);
	const spare = Math.max(0, rowsForCells(window, grid, cell) - board.rows);
	const {x, isBeside, isCentred} = arrange(window, grid, board, spare);

	// Spare rows go first to what lies below the board, and then to the gaps.
	const gap = Number(spare >= (isBeside ? 1 : below.mostRows + 2));
	const hasStatusUnder = isBeside && isCentred && spare > beside.statusRows && board.rows >= fewestChartRows;
	const rowsUnder = hasStatusUnder ? beside.statusRows : 0;
	const taken = isBeside ? gap + rowsUnder : Math.min(spare, 1 + below.mostRows + 3 * gap);
	const top = Math.ceil((spare - taken) / 2);

	const origin = {x, y: top + 1 + gap + letterRows};
	const cells = {columns: board.columns, rows: board.rows, ...origin};
	const header = rowAround(cells, narrowestHeader, top, window);
	const statusUnder = hasStatusUnder
		? {x: header.x, y: cells.y + cells.rows + 1, columns: header.columns, rows: 2}
		: undefined;
	const around = isBeside ? panelBeside(header, statusUnder, window) : panelBelow(cells, gap, window);
	return {cell, labelWidth: labelWidthOf(grid), letterRows, shown, origin, header, ...around};
}

/** The prompt has the row above the footer. Where the board reaches into that row, it starts under the panel. */
export function promptColumn({origin, shown, cell, panel}: Layout, window: Size): number {
	return origin.y + shown.height * cell.rows < screenRows(window) ? 1 : panel.x;
}
