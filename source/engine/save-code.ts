import {createGame, type Game, statusOf} from './game';
import {cellCount, cellName, type Grid, parseSize, sizeName} from './grid';
import {checkRules, presets, type Rules} from './kind';
import {fail, ok, type Result} from './result';
import {plural, quote, tidy} from './text';

const maskNames = ['MINES', 'OPENED', 'SEALS'];

const digitCount = (grid: Grid): number => Math.ceil(cellCount(grid) / 4);

function toHex(mask: Uint8Array): string {
	const digits = new Array<number>(Math.ceil(mask.length / 4)).fill(0);
	for (let cell = 0; cell < mask.length; cell++) digits[cell >> 2] |= mask[cell] << (cell & 3);
	return digits.reduceRight((hex, digit) => hex + '0123456789ABCDEF'[digit], '');
}

export function encodeGame(game: Game): string {
	return [
		sizeName(game) !== sizeName(presets.classic) && sizeName(game),
		game.rules !== 'classic' && game.rules,
		toHex(game.mines),
		toHex(game.open),
		game.sealCount > 0 && toHex(game.seals),
	]
		.filter(Boolean)
		.join(' ');
}

function toMask(grid: Grid, hex: string, name: string): Result<Uint8Array> {
	const mask = new Uint8Array(cellCount(grid));
	for (let bit = 0; bit < hex.length * 4; bit++) {
		if (!((Number.parseInt(hex[hex.length - 1 - (bit >> 2)], 16) >> (bit & 3)) & 1)) continue;
		if (bit >= mask.length) {
			const board = `${sizeName(grid)} board, whose last bit is ${mask.length - 1}`;
			return fail('beyond', `${name} sets bit ${bit}, which is beyond the ${board}.`);
		}
		mask[bit] = 1;
	}
	return ok(mask);
}

/** Numbers of a known length can be put together again after a terminal has wrapped them. */
function rejoin(grid: Grid, pieces: readonly string[]): Result<string[]> {
	const length = digitCount(grid);
	const numbers: string[] = [];
	for (const piece of pieces) {
		const unfinished = numbers.length > 0 && numbers[numbers.length - 1].length < length;
		numbers.push(unfinished ? numbers.pop() + piece : piece);
	}
	const wrong = numbers.findIndex(number => number.length !== length);
	if (wrong < 0 || wrong >= maskNames.length) return ok(numbers);
	const needs = `${sizeName(grid)} needs ${plural(length, 'digit')}`;
	if (numbers[wrong].length > length) {
		return fail('length', `${maskNames[wrong]} is too long, or was cut off and runs into the next number: ${needs}.`);
	}
	return fail('cut-off', `The code is cut off: ${maskNames[wrong]} has ${numbers[wrong].length} digits, and ${needs}.`);
}

/** The text as words, without the quotes, separators and label that come along with a copied code. */
export const codeWords = (text: string): string[] =>
	tidy(text)
		.replace(/["'`‘’“”]/g, ' ')
		.replace(/^\s*save\s+code\s*:/i, '')
		.split(/[\s,;]+/)
		.filter(Boolean);

/** Reads the form of a code. `checkPlayable` judges what it says. */
function parseCode(text: string): Result<Game> {
	const words = codeWords(text);
	const size = parseSize(words[0] ?? '');
	if (size && !size.ok) return size;
	if (size) words.shift();
	const grid = size?.value ?? presets.classic;
	const named: Rules = words[0]?.toLowerCase() === 'seal' ? 'seal' : 'classic';
	if (named === 'seal') words.shift();
	const rules = checkRules(grid, named);
	if (!rules.ok) return rules;

	const pieces = words.map(word => word.replace(/^0x(?=.)/i, ''));
	for (const [index, piece] of pieces.entries()) {
		const stray = /[^\da-f]/iu.exec(piece);
		if (stray) return fail('not-hex', `${quote(words[index])} is not hex: ${quote(stray[0])} is none of 0-9 and A-F.`);
	}
	const numbers = size ? rejoin(grid, pieces) : ok(pieces);
	if (!numbers.ok) return numbers;
	const count = numbers.value.length;
	const form = `a code is MINES OPENED [SEALS], and this has ${count}`;
	if (count < 2) return fail(size ? 'cut-off' : 'too-few', `Too few numbers: ${form}.`);
	if (count > 3) return fail('too-many', `Too many numbers: ${form}.`);

	const masks: Uint8Array[] = [];
	for (const [index, hex] of numbers.value.entries()) {
		const mask = toMask(grid, hex, maskNames[index]);
		if (!mask.ok) return mask;
		masks.push(mask.value);
	}
	return ok(createGame(grid, rules.value, masks[0], masks[1], masks[2]));
}

export function checkPlayable(game: Game): Result<Game> {
	if (game.mineCount === 0) return fail('no-mines', 'That board has no mines.');
	if (game.mineCount === cellCount(game)) return fail('no-safe', 'That board has no safe cell: all are mines.');
	const exploded = game.open.findIndex((open, cell) => open === 1 && game.mines[cell] === 1);
	if (exploded >= 0) return fail('exploded', `That game has exploded: ${cellName(game, exploded)} is an open mine.`);
	const both = game.open.findIndex((open, cell) => open === 1 && game.seals[cell] === 1);
	if (both >= 0) return fail('open-and-sealed', `${cellName(game, both)} is both open and sealed.`);
	if (statusOf(game) === 'won') return fail('finished', 'That game is finished: it is already won.');
	return ok(game);
}

export function decodeGame(text: string): Result<Game> {
	const game = parseCode(text);
	return game.ok ? checkPlayable(game.value) : game;
}
