import type {Game} from '../engine/game';
import {columnOf, countAround, type Grid, rowOf} from '../engine/grid';
import {clamp, type Point} from './layout';

export const directions: Record<string, Point> = {
	left: {x: -1, y: 0},
	down: {x: 0, y: 1},
	up: {x: 0, y: -1},
	right: {x: 1, y: 0},
};

export const shift = (grid: Grid, cell: number, {x, y}: Point, distance = 1): number =>
	clamp(rowOf(grid, cell) + y * distance, 0, grid.height - 1) * grid.width +
	clamp(columnOf(grid, cell) + x * distance, 0, grid.width - 1);

/** The next hidden, unsealed cell beside an open one: in the cursor's own line, or else the nearest on that side. */
export function jump(game: Game, from: number, {x, y}: Point): number {
	let best = from;
	let bestCost = Infinity;
	for (let cell = 0; cell < game.open.length; cell++) {
		if (game.open[cell] || game.seals[cell]) continue;
		const [across, down] = [columnOf(game, cell) - columnOf(game, from), rowOf(game, cell) - rowOf(game, from)];
		const ahead = across * x + down * y;
		const aside = Math.abs(across * y + down * x);
		const cost = aside === 0 ? ahead : game.open.length + ahead + 2 * aside;
		if (ahead > 0 && cost < bestCost && countAround(game, game.open, cell) > 0) [best, bestCost] = [cell, cost];
	}
	return best;
}
