import {columnOf, type Grid, rowOf} from '../engine/grid';

export type Size = {readonly columns: number; readonly rows: number};
export type Point = {readonly x: number; readonly y: number};

export const smallestWindow: Size = {columns: 32, rows: 10};

/** The header above the body; the prompt and the footer below it. */
export const bodyTop = 1;
export const bodyRows = (window: Size): number => window.rows - 3;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Where the board lies in the window. */
export type Layout = {
	readonly cellWidth: number;
	readonly labelWidth: number;
	readonly letterRows: number;
	/** How many cells are in sight. */
	readonly shown: Grid;
	/** The window position of the first cell in sight. */
	readonly origin: Point;
	/** Blank rows above and below the progress bar. */
	readonly gap: number;
	readonly messageRows: number;
};

export function layoutOf(window: Size, grid: Grid, needsWideCells: boolean): Layout {
	const labelWidth = String(grid.height).length;
	// On each side of the cells: a space, and the arrow that says there is more.
	const across = window.columns - labelWidth - 4;
	const cellWidth = needsWideCells || grid.width * 3 <= across ? 3 : 2;
	const width = Math.min(grid.width, Math.floor(across / cellWidth));

	const letterRows = grid.width > 26 ? 2 : 1;
	const down = bodyRows(window) - letterRows - 1;
	const messageRows = clamp(down - grid.height, window.columns < 72 && window.rows >= 16 ? 4 : 2, 4);
	const height = Math.min(grid.height, down - messageRows);
	const gap = down - messageRows - height >= 2 ? 1 : 0;

	const x = Math.max(labelWidth + 2, Math.floor((window.columns - width * cellWidth) / 2));
	const y = bodyTop + letterRows + Math.ceil((down - messageRows - height - 2 * gap) / 2);
	return {cellWidth, labelWidth, letterRows, shown: {width, height}, origin: {x, y}, gap, messageRows};
}

export function cellAt(layout: Layout, grid: Grid, scroll: Point, pointer: Point): number | undefined {
	const x = Math.floor((pointer.x - layout.origin.x) / layout.cellWidth);
	const y = pointer.y - layout.origin.y;
	const inside = x >= 0 && x < layout.shown.width && y >= 0 && y < layout.shown.height;
	return inside ? (y + scroll.y) * grid.width + x + scroll.x : undefined;
}

/** The least scrolling that shows the cell with `margin` cells around it. */
export function scrollTo({shown}: Layout, grid: Grid, scroll: Point, cell: number, margin: number): Point {
	const along = (start: number, place: number, inSight: number, total: number): number => {
		const room = Math.min(margin, Math.floor((inSight - 1) / 2));
		return clamp(clamp(start, place + room + 1 - inSight, place - room), 0, total - inSight);
	};
	return {
		x: along(scroll.x, columnOf(grid, cell), shown.width, grid.width),
		y: along(scroll.y, rowOf(grid, cell), shown.height, grid.height),
	};
}
