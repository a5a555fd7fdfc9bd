import {createGame, type Game} from './game';
import {columnOf, rowOf} from './grid';

/** Ways 1 to 3 mirror a board or turn it upside down, and 4 to 7 also swap its rows and columns. */
export function turned(game: Game, way: number): Game {
	const [flipsX, flipsY, swaps] = [way & 1, way & 2, way & 4];
	const grid = swaps ? {width: game.height, height: game.width} : game;
	const turn = (mask: Uint8Array): Uint8Array =>
		mask.map((_, cell) => {
			const [x, y] = swaps ? [rowOf(grid, cell), columnOf(grid, cell)] : [columnOf(grid, cell), rowOf(grid, cell)];
			return mask[(flipsY ? game.height - 1 - y : y) * game.width + (flipsX ? game.width - 1 - x : x)];
		});
	return createGame(grid, game.rules, turn(game.mineMask), turn(game.open), turn(game.seals));
}
