import {createGame, type Game} from './game';
import {columnOf, rowOf} from './grid';

/** Applies one of the eight symmetries: 1 to 3 flip the board, and 4 to 7 also swap its rows and columns. */
export function withSymmetry(game: Game, symmetry: number): Game {
	const [flipsX, flipsY, swaps] = [1, 2, 4].map(bit => symmetry & bit);
	const grid = swaps ? {width: game.height, height: game.width} : game;
	const turn = (mask: Uint8Array): Uint8Array =>
		mask.map((_, cell) => {
			const x = swaps ? rowOf(grid, cell) : columnOf(grid, cell);
			const y = swaps ? columnOf(grid, cell) : rowOf(grid, cell);
			const row = flipsY ? game.height - 1 - y : y;
			return mask[row * game.width + (flipsX ? game.width - 1 - x : x)];
		});
	return createGame(grid, game.rules, turn(game.mineMask), turn(game.open), turn(game.seals));
}
