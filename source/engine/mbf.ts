import {createGame, type Game} from './game';
import {cellCount, cellName, cellsWhere, checkSize, columnOf, rowOf, sizeName} from './grid';
import {fail, ok, type Result} from './result';
import {plural} from './text';

// The board format of Minesweeper X: width, height, the mine count in two bytes, then x and y of each mine.

const headerLength = 4;
const mineCountOf = (bytes: Uint8Array): number => bytes[2] * 256 + bytes[3];

export const hasMbfLength = (bytes: Uint8Array): boolean => bytes.length === headerLength + 2 * mineCountOf(bytes);

export function encodeMbf(game: Game): Uint8Array {
	const places = cellsWhere(game, cell => game.mines[cell]).flatMap(cell => [columnOf(game, cell), rowOf(game, cell)]);
	return Uint8Array.from([game.width, game.height, game.mineCount >> 8, game.mineCount & 255].concat(places));
}

export function parseMbf(bytes: Uint8Array): Result<Game> {
	if (bytes.length < headerLength) return fail('mbf', 'The .mbf board is cut off within its first four bytes.');
	const size = checkSize({width: bytes[0], height: bytes[1]});
	if (!size.ok) return size;
	const grid = size.value;
	if (!hasMbfLength(bytes)) {
		const takes = `${plural(mineCountOf(bytes), 'mine')} take ${headerLength + 2 * mineCountOf(bytes)} bytes`;
		return fail('mbf', `The .mbf board is cut off or too long: ${takes}, and it has ${bytes.length}.`);
	}
	const mines = new Uint8Array(cellCount(grid));
	for (let place = headerLength; place < bytes.length; place += 2) {
		const [x, y] = bytes.subarray(place);
		const cell = y * grid.width + x;
		if (x >= grid.width || y >= grid.height) {
			return fail('mbf', `The .mbf board has a mine at x ${x}, y ${y}, which is off its ${sizeName(grid)} cells.`);
		}
		if (mines[cell]) return fail('mbf', `The .mbf board has two mines on ${cellName(grid, cell)}.`);
		mines[cell] = 1;
	}
	return ok(createGame(grid, 'classic', mines));
}
