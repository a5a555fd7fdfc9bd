import {createGame, type Game} from '../../engine/game';
import {cellCount, type Grid, sizeName} from '../../engine/grid';
import {malformed, ok, type Result} from '../../engine/result';
import {quote} from '../../engine/text';
import {codeWords} from './save-code';

// Links and game IDs both pack cells row by row, several to a digit, with the first in the top bit.

/** Lowers the case, and removes what a terminal, a mail program or a web page puts into a long word. */
export const asOneWord = (text: string): string =>
	codeWords(text)
		.join(' ')
		.toLowerCase()
		.replace(/^<|>$/g, '')
		.replace(/(: ?\d+) (\d+) /, '$1,$2,')
		.replaceAll(' ', '')
		.replaceAll('&amp', '&');

export function checkDigits(grid: Grid, text: string, bits: number, name: string): Result<string> {
	const base = 2 ** bits;
	const stray = [...text].find(digit => Number.isNaN(Number.parseInt(digit, base)));
	if (stray) return malformed(`${name} holds ${quote(stray)}, which is no base-${base} digit.`);
	const length = Math.ceil(cellCount(grid) / bits);
	if (text.length === length) return ok(text);
	const fault = text.length < length ? 'cut off' : 'too long';
	return malformed(`${name} is ${fault}: it has ${text.length} digits, and ${sizeName(grid)} needs ${length}.`);
}

export function gameFromDigits(grid: Grid, digits: ArrayLike<number>, bits: number): Game {
	const mineMask = new Uint8Array(cellCount(grid)).map((_, cell) => {
		const digit = digits[Math.floor(cell / bits)] ?? 0;
		return (digit >> (bits - 1 - (cell % bits))) & 1;
	});
	return createGame(grid, 'classic', mineMask);
}
