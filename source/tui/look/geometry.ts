export type Size = {readonly columns: number; readonly rows: number};
export type Point = {readonly x: number; readonly y: number};

export const smallestWindow: Size = {columns: 32, rows: 10};

export const isTooSmall = ({columns, rows}: Size): boolean =>
	columns < smallestWindow.columns || rows < smallestWindow.rows;

/** A screen may use every row of the window except the footer's. */
export const screenRows = (window: Size): number => window.rows - 1;

/** Returns the column at which something of this width starts, if it is centred in the window. */
export const centredX = (window: Size, width: number): number => (window.columns - width) >> 1;

export const directions = {
	left: {x: -1, y: 0},
	down: {x: 0, y: 1},
	up: {x: 0, y: -1},
	right: {x: 1, y: 0},
} as const;

export type Direction = keyof typeof directions;
