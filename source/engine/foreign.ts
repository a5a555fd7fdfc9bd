import {sha1} from '@noble/hashes/legacy';
import {hexToBytes} from '@noble/hashes/utils';
import {createGame, type Game} from './game';
import {cellCount, checkSize, type Grid, sizeName} from './grid';
import {presets} from './kind';
import {hasMbfLength, parseMbf} from './mbf';
import {uncover} from './play';
import {fail, ok, type Result} from './result';
import {checkPlayable, codeWords, decodeGame} from './save-code';
import {decodeText, quote, tidy} from './text';

/** The cells row by row, `bits` to a digit, the first in the top bit. */
function gameFromDigits(grid: Grid, digits: ArrayLike<number>, bits: number): Game {
	const bitAt = (cell: number): number => (digits[Math.floor(cell / bits)] >> (bits - 1 - (cell % bits))) & 1;
	return createGame(
		grid,
		'classic',
		new Uint8Array(cellCount(grid)).map((_, cell) => bitAt(cell)),
	);
}

function checkDigits(grid: Grid, text: string, bits: number, name: string): Result<string> {
	const stray = [...text].find(digit => Number.isNaN(Number.parseInt(digit, 2 ** bits)));
	if (stray) return fail('foreign', `${name} holds ${quote(stray)}, which is no base-${2 ** bits} digit.`);
	const length = Math.ceil(cellCount(grid) / bits);
	if (text.length === length) return ok(text);
	const fault = text.length < length ? 'cut off' : 'too long';
	return fail('foreign', `${name} is ${fault}: it has ${text.length} digits, and ${sizeName(grid)} needs ${length}.`);
}

const linkField = (text: string, name: string): string | undefined =>
	new RegExp(`(?:^|[?&#;])${name}=([^&#]*)`).exec(text)?.[1];

function linkSize(b: string): Result<Grid> {
	if (/^[123]$/.test(b)) return ok([presets.beginner, presets.intermediate, presets.expert][Number(b) - 1]);
	if (!/^(\d\d){1,3}$/.test(b))
		return fail('foreign', `The link's b is ${quote(b)}: not 1, 2, 3, or a width and a height.`);
	return checkSize({width: Number(b.slice(0, b.length / 2)), height: Number(b.slice(b.length / 2))});
}

function parseLink(b: string | undefined, m: string | undefined): Result<Game> {
	if (b === undefined || m === undefined) return fail('foreign', 'The link needs both b= and m=.');
	const size = linkSize(b);
	if (!size.ok) return size;
	const digits = checkDigits(size.value, m, 5, "The link's m");
	return digits.ok
		? ok(
				gameFromDigits(
					size.value,
					[...m].map(digit => Number.parseInt(digit, 32)),
					5,
				),
			)
		: digits;
}

function xorWithStream(target: Uint8Array, key: Uint8Array): void {
	const keyed = sha1.create().update(key);
	for (let start = 0; start < target.length; start += 20) {
		const block = keyed
			.clone()
			.update(String(start / 20))
			.digest();
		for (const [index, byte] of block.subarray(0, target.length - start).entries()) target[start + index] ^= byte;
	}
}

function unmask(bytes: Uint8Array, cells: number): void {
	const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
	xorWithStream(second, first);
	bytes[bytes.length - 1] &= 0xff << (bytes.length * 8 - cells);
	xorWithStream(first, second);
}

function parseTatham(text: string): Result<Game> {
	if (/^[^:]*#|:r\d/.test(text)) {
		return fail(
			'foreign',
			'That is a random seed of Mines. Make the first move there, then copy the game ID (Specific).',
		);
	}
	const match = /^(\d+)x(\d+)(?:n(\d+))?a?:(?:(\d+),(\d+),)?([um])(.*)$/.exec(text);
	if (!match) return fail('foreign', 'A game ID of Mines reads WxH:X,Y, then u or m, then hex.');
	const [, width, height, count, x, y, mode, hex] = match;
	const size = checkSize({width: Number(width), height: Number(height)});
	if (!size.ok) return size;
	const grid = size.value;
	const digits = checkDigits(grid, hex, 4, 'The game ID');
	if (!digits.ok) return digits;

	const bytes = hexToBytes(hex.length % 2 ? `${hex}0` : hex);
	if (mode === 'm') unmask(bytes, cellCount(grid));
	const game = gameFromDigits(grid, bytes, 8);
	if (count && Number(count) !== game.mineCount) {
		return fail('foreign', `The game ID says ${Number(count)} mines, and its layout has ${game.mineCount}.`);
	}
	if (x === undefined) return ok(game);
	if (Number(x) < grid.width && Number(y) < grid.height) return ok(uncover(game, [Number(y) * grid.width + Number(x)]));
	return fail('foreign', `The game ID starts at ${quote(`${x},${y}`)}, which is off its ${sizeName(grid)} cells.`);
}

/** Undefined where the text has the shape of no other game's board. */
export function parseForeign(text: string): Result<Game> | undefined {
	const words = codeWords(text);
	if (words.length >= 6 && words.every(word => /^(0x)?[\da-f]{2}$/i.test(word))) {
		return parseMbf(Uint8Array.from(words, word => Number.parseInt(word, 16)));
	}
	const joined = words.join(' ').toLowerCase().replace(/^<|>$/g, '');
	const squeezed = joined
		.replace(/(?<=:\s?\d+) (\d+) /, ',$1,')
		.replaceAll(' ', '')
		.replaceAll('&amp', '&');
	const [b, m] = [linkField(squeezed, 'b'), linkField(squeezed, 'm')];
	if (b !== undefined || m !== undefined) return parseLink(b, m);
	// The web version of Mines keeps the ID after the # of its address.
	const id = squeezed.replace(/^https?:[^#]*#/, '').replaceAll('%23', '#');
	return /^\d+x\d+(n\d+)?a?[:#]/.test(id) ? parseTatham(id) : undefined;
}

/** A save code, or another game's board. */
export function decodeBoard(text: string): Result<Game> {
	const game = parseForeign(text);
	if (!game) return decodeGame(text);
	return game.ok ? checkPlayable(game.value) : game;
}

export const isMbfName = (path: string): boolean => /\.mbf$/i.test(path);

export function decodeFile(bytes: Uint8Array, path: string): Result<Game> {
	const text = decodeText(bytes);
	if (tidy(text) === '') return fail('empty', 'The file is empty.');
	const fromText = decodeBoard(text);
	if (fromText.ok || !(isMbfName(path) || hasMbfLength(bytes))) return fromText;
	const game = parseMbf(bytes);
	return game.ok ? checkPlayable(game.value) : game;
}
