import {clamp, keysOf} from '../../engine/collections';
import {columnOf, type Grid, rowOf} from '../../engine/grid';
import {type Direction, directions, type Point} from '../look/geometry';
import type {Pointer} from '../terminal/input';
import {glyphPlace, type Layout, layoutOf, type Room} from './layout';

/** Which part of a board is looked at. `scroll` is the top left cell in sight. */
export type Viewport = {readonly cursor: number; readonly scroll: Point};

export type Placed = {readonly layout: Layout; readonly scroll: Point};

export const atCorner: Viewport = {cursor: 0, scroll: {x: 0, y: 0}};

const scrollMargin = 2;
const wheelStep = 3;

/** The least scrolling that shows the cell with `margin` cells around it. */
function scrollTo({shown}: Layout, grid: Grid, scroll: Point, cell: number, margin: number): Point {
	const along = (start: number, place: number, inSight: number, total: number): number => {
		const room = Math.min(margin, Math.floor((inSight - 1) / 2));
		return clamp(clamp(start, place + room + 1 - inSight, place - room), 0, total - inSight);
	};
	return {
		x: along(scroll.x, columnOf(grid, cell), shown.width, grid.width),
		y: along(scroll.y, rowOf(grid, cell), shown.height, grid.height),
	};
}

/** Whatever has become of the window since the viewport was set, the cursor is in sight. */
export function placeBoard({cursor, scroll}: Viewport, grid: Grid, room: Room): Placed {
	const layout = layoutOf(room, grid);
	return {layout, scroll: scrollTo(layout, grid, scroll, cursor, 0)};
}

export function withCursor(viewport: Viewport, cursor: number, grid: Grid, room: Room): Viewport {
	// A clicked cell is the cursor already, and the board must not slide away under the pointer.
	if (cursor === viewport.cursor) return viewport;
	const {layout, scroll} = placeBoard(viewport, grid, room);
	return {cursor, scroll: scrollTo(layout, grid, scroll, cursor, scrollMargin)};
}

export function centredOn(cursor: number, grid: Grid, room: Room): Viewport {
	const {layout, scroll} = placeBoard(atCorner, grid, room);
	return {cursor, scroll: scrollTo(layout, grid, scroll, cursor, Infinity)};
}

export function cellUnder(pointer: Point, {layout, scroll}: Placed, grid: Grid): number | undefined {
	const x = Math.floor((pointer.x - layout.origin.x) / layout.cell.columns);
	const y = Math.floor((pointer.y - layout.origin.y) / layout.cell.rows);
	const isInside = x >= 0 && x < layout.shown.width && y >= 0 && y < layout.shown.height;
	return isInside ? (y + scroll.y) * grid.width + x + scroll.x : undefined;
}

function scrollBy(viewport: Viewport, step: Point, grid: Grid, room: Room): Viewport {
	const {layout, scroll} = placeBoard(viewport, grid, room);
	const {width, height} = layout.shown;
	const x = clamp(scroll.x + step.x, 0, grid.width - width);
	const y = clamp(scroll.y + step.y, 0, grid.height - height);
	// The cursor comes along, so that space never reveals a cell out of sight.
	const row = clamp(rowOf(grid, viewport.cursor), y, y + height - 1);
	const column = clamp(columnOf(grid, viewport.cursor), x, x + width - 1);
	return {cursor: row * grid.width + column, scroll: {x, y}};
}

export function scrollByWheel(viewport: Viewport, pointer: Pointer, grid: Grid, room: Room): Viewport {
	if (pointer.event !== 'wheel') return viewport;
	const {x, y} = directions[pointer.way];
	const isSideways = pointer.shift || layoutOf(room, grid).shown.height === grid.height;
	const step = isSideways ? {x: (x + y) * wheelStep, y: 0} : {x: x * wheelStep, y: y * wheelStep};
	return scrollBy(viewport, step, grid, room);
}

/** Which of the arrows that say "there is more this way" is at the pointer. A finger may miss it by a column. */
export function arrowUnder(pointer: Point, {layout, scroll}: Placed, grid: Grid): Direction | undefined {
	const {origin, cell, shown} = layout;
	const left = origin.x - 2;
	const right = origin.x + shown.width * cell.columns + 1;
	const top = origin.y + glyphPlace(cell).y;
	const arrows = {
		left: scroll.x > 0 && {x: left, y: origin.y - 1},
		right: scroll.x + shown.width < grid.width && {x: right, y: origin.y - 1},
		up: scroll.y > 0 && {x: right, y: top},
		down: scroll.y + shown.height < grid.height && {x: right, y: top + (shown.height - 1) * cell.rows},
	};
	return keysOf(arrows).find(
		way => arrows[way] && arrows[way].y === pointer.y && Math.abs(arrows[way].x - pointer.x) <= 1,
	);
}

/** Scrolls by half of what is in sight. */
export function scrollByArrow(viewport: Viewport, way: Direction, grid: Grid, room: Room): Viewport {
	const {width, height} = layoutOf(room, grid).shown;
	const {x, y} = directions[way];
	return scrollBy(viewport, {x: x * Math.ceil(width / 2), y: y * Math.ceil(height / 2)}, grid, room);
}
