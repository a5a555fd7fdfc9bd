import {createGame, type Game} from '../../engine/game';
import {cellCount, cellName, cellsWhere, checkSize, columnOf, rowOf, sizeName} from '../../engine/grid';
import {malformed, ok, type Result} from '../../engine/result';
import {plural} from '../../engine/text';
import type {Format, Source} from '../format';
import {codeWords} from './save-code';

// An .mbf board of Minesweeper X holds the width, the height, the mine count in two bytes, then x and y of each mine. A
// file named .abf holds the same.

const headerLength = 4;
const mineCountOf = ([, , high = 0, low = 0]: Uint8Array): number => high * 256 + low;
const statedLength = (bytes: Uint8Array): number => headerLength + 2 * mineCountOf(bytes);

export const isMbfName = (path: string): boolean => /\.mbf$/i.test(path);

export function encodeMbf(game: Game): Uint8Array {
	const header = [game.width, game.height, game.mineCount >> 8, game.mineCount & 255];
	const mineCells = cellsWhere(game, cell => game.mineMask[cell]);
	const coordinates = mineCells.flatMap(cell => [columnOf(game, cell), rowOf(game, cell)]);
	return Uint8Array.from(header.concat(coordinates));
}

export function parseMbf(bytes: Uint8Array): Result<Game> {
	if (bytes.length < headerLength) return malformed('The .mbf board is cut off within its first four bytes.');
	const [width = 0, height = 0] = bytes;
	const size = checkSize({width, height});
	if (!size.ok) return size;
	const grid = size.value;
	if (bytes.length !== statedLength(bytes)) {
		const takes = `${plural(mineCountOf(bytes), 'mine')} take ${statedLength(bytes)} bytes`;
		return malformed(`The .mbf board is cut off or too long: ${takes}, and it has ${bytes.length}.`);
	}
	const mineMask = new Uint8Array(cellCount(grid));
	for (let offset = headerLength; offset < bytes.length; offset += 2) {
		const [x = 0, y = 0] = bytes.subarray(offset);
		if (x >= width || y >= height) {
			const where = `x ${x}, y ${y}, which is off its ${sizeName(grid)} cells`;
			return malformed(`The .mbf board has a mine at ${where}.`);
		}
		const cell = y * width + x;
		if (mineMask[cell]) return malformed(`The .mbf board has two mines on ${cellName(grid, cell)}.`);
		mineMask[cell] = 1;
	}
	return ok(createGame(grid, 'classic', mineMask));
}

/** Returns the bytes, if the text spells them out in hex. */
function spelledBytes({text}: Source): Uint8Array | undefined {
	const words = codeWords(text);
	const isSpelled = words.length >= headerLength + 2 && words.every(word => /^(0x)?[\da-f]{2}$/i.test(word));
	return isSpelled ? Uint8Array.from(words, word => Number.parseInt(word, 16)) : undefined;
}

export const mbf: Format = {
	name: 'an .mbf board',
	holds: 'board',
	recognise(source) {
		const {bytes, path = ''} = source;
		if (spelledBytes(source) || (bytes && parseMbf(bytes).ok)) return 'surely';
		const isNamed = /\.[am]bf$/i.test(path);
		return bytes && (isNamed || bytes.length === statedLength(bytes)) ? 'perhaps' : undefined;
	},
	read: source => parseMbf(spelledBytes(source) ?? source.bytes ?? new Uint8Array()),
};
