import {fail, failQuoting, ok, type Result} from './result';

/** A cell is a number: row × width + column. */
export type Grid = {readonly width: number; readonly height: number};

const minSide = 2;
const maxSide = 255;

export const cellCount = ({width, height}: Grid): number => width * height;
export const columnOf = (grid: Grid, cell: number): number => cell % grid.width;
export const rowOf = (grid: Grid, cell: number): number => Math.floor(cell / grid.width);
export const sizeName = ({width, height}: Grid): string => `${width}x${height}`;

export const isOnBoard = ({width, height}: Grid, x: number, y: number): boolean =>
	x >= 0 && y >= 0 && x < width && y < height;

export const distance = (grid: Grid, a: number, b: number): number =>
	Math.hypot(columnOf(grid, a) - columnOf(grid, b), rowOf(grid, a) - rowOf(grid, b));

export function checkSize({width, height}: Grid): Result<Grid> {
	if (Math.min(width, height) >= minSide && Math.max(width, height) <= maxSide) return ok({width, height});
	return fail('size', `The size ${width}x${height} is out of range: each side is ${minSide} to ${maxSide}.`);
}

/** Returns undefined if the text does not look like a size. `0x102` is a hex number, not a size. */
export function parseSize(text: string): Result<Grid> | undefined {
	const match = /^(?!0x)(\d+)[x×](\d+)$/i.exec(text);
	return match ? checkSize({width: Number(match[1]), height: Number(match[2])}) : undefined;
}

export function cellsWhere(grid: Grid, test: (cell: number) => unknown): number[] {
	const cells: number[] = [];
	for (let cell = 0, end = cellCount(grid); cell < end; cell++) if (test(cell)) cells.push(cell);
	return cells;
}

type Neighbours = readonly (readonly number[])[];
let latest: {width: number; height: number; table: Neighbours} | undefined;

/** Returns a table of each cell's neighbours. Every hot loop reads it, so the latest table is cached. */
export function neighboursOf({width, height}: Grid): Neighbours {
	if (latest?.width === width && latest.height === height) return latest.table;
	const table: number[][] = [];
	for (let row = 0; row < height; row++) {
		for (let column = 0; column < width; column++) {
			const cells: number[] = [];
			for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
				for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
					if (x !== column || y !== row) cells.push(y * width + x);
				}
			}
			table.push(cells);
		}
	}
	latest = {width, height, table};
	return table;
}

export const neighboursAt = (grid: Grid, cell: number): readonly number[] => neighboursOf(grid)[cell];

export function countAround(grid: Grid, mask: Uint8Array, cell: number): number {
	let count = 0;
	for (const neighbour of neighboursOf(grid)[cell]) count += mask[neighbour];
	return count;
}

export const columnName = (column: number): string =>
	(column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const columnNumber = (letters: string): number =>
	[...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** Returns the column letters for cells too narrow for "AA": one row up to Z, and two rows past it. */
export function columnLetterRows({width}: Grid): string[][] {
	const names = Array.from({length: width}, (_, column) => columnName(column).padStart(2));
	return (width > 26 ? [0, 1] : [1]).map(index => names.map(name => name[index]));
}

export const cellName = (grid: Grid, cell: number): string =>
	`${columnName(columnOf(grid, cell))}${rowOf(grid, cell) + 1}`;

const cellPattern = /^(?:([a-z]{1,2})[\s,]*(\d+)|(\d+)[\s,]*([a-z]{1,2}))$/i;

export const isCellName = (text: string): boolean => cellPattern.test(text);

export function parseCell(grid: Grid, text: string): Result<number> {
	const match = cellPattern.exec(text);
	if (!match) return failQuoting('not-a-cell', text, 'is not a cell: give a letter and a number, like B2.');
	const column = columnNumber(match[1] ?? match[4]);
	const row = Number(match[2] ?? match[3]) - 1;
	if (isOnBoard(grid, column, row)) return ok(row * grid.width + column);
	const range = `columns run from A to ${columnName(grid.width - 1)}, rows from 1 to ${grid.height}`;
	return failQuoting('off-board', text, `is off the board: ${range}.`);
}
