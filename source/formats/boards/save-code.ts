import {createGame, type Game, statusOf} from '../../engine/game';
import {cellCount, cellName, type Grid, parseSize, sizeName} from '../../engine/grid';
import {checkRules, presets, type Rules} from '../../engine/kind';
import {andThen, type Failure, fail, failQuoting, malformed, ok, type Result} from '../../engine/result';
import {plural, quote, tidy} from '../../engine/text';
import type {Format} from '../format';

// A save code reads [WxH] [seal] MINES OPENED [SEALS]. Each of the masks is a hex number with a bit for each cell.

const maskNames = ['MINES', 'OPENED', 'SEALS'] as const;

const digitCount = (grid: Grid): number => Math.ceil(cellCount(grid) / 4);

export function toHex(mask: Uint8Array): string {
	const bit = (cell: number): number => (mask[cell] ?? 0) << (cell % 4);
	const digits: string[] = [];
	for (let cell = 0; cell < mask.length; cell += 4) {
		const value = bit(cell) | bit(cell + 1) | bit(cell + 2) | bit(cell + 3);
		digits.push('0123456789ABCDEF'.charAt(value));
	}
	return digits.reverse().join('');
}

export function encodeGame(game: Game): string {
	return [
		sizeName(game) !== sizeName(presets.classic) && sizeName(game),
		game.rules !== 'classic' && game.rules,
		toHex(game.mineMask),
		toHex(game.open),
		game.sealCount > 0 && toHex(game.seals),
	]
		.filter(Boolean)
		.join(' ');
}

function toMask(grid: Grid, hex: string, name: string): Result<Uint8Array> {
	const mask = new Uint8Array(cellCount(grid));
	for (let bit = 0; bit < hex.length * 4; bit++) {
		const digit = Number.parseInt(hex.charAt(hex.length - 1 - (bit >> 2)), 16);
		const isSet = (digit >> (bit % 4)) & 1;
		if (!isSet) continue;
		if (bit >= mask.length) {
			const board = `${sizeName(grid)} board, whose last bit is ${mask.length - 1}`;
			return malformed(`${name} sets bit ${bit}, which is beyond the ${board}.`);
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
		const continuesLast = (numbers.at(-1)?.length ?? length) < length;
		const front = continuesLast ? numbers.pop() : '';
		numbers.push(front + piece);
	}
	const needs = `${sizeName(grid)} needs ${plural(length, 'digit')}`;
	for (const [index, name] of maskNames.entries()) {
		const given = numbers[index]?.length ?? length;
		if (given < length) return fail('cut-off', `The code is cut off: ${name} has ${given} digits, and ${needs}.`);
		const fault = 'is too long, or was cut off and runs into the next number';
		if (given > length) return malformed(`${name} ${fault}: ${needs}.`);
	}
	return ok(numbers);
}

/** Splits the text into words, without the quotes, separators and label that come with a copied code. */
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

	const pieces: string[] = [];
	for (const word of words) {
		const piece = word.replace(/^0x(?=.)/i, '');
		const stray = /[^\da-f]/iu.exec(piece);
		if (stray) return failQuoting('not-hex', word, `is not hex: ${quote(stray[0])} is none of 0-9 and A-F.`);
		pieces.push(piece);
	}
	const numbers = size ? rejoin(grid, pieces) : ok(pieces);
	if (!numbers.ok) return numbers;
	const count = numbers.value.length;
	const form = `a code is MINES OPENED [SEALS], and this has ${count}`;
	if (count < 2) return fail(size ? 'cut-off' : 'too-few', `Too few numbers: ${form}.`);
	if (count > 3) return malformed(`Too many numbers: ${form}.`);

	const [minesHex = '', openHex = '', sealsHex = ''] = numbers.value;
	const mineMask = toMask(grid, minesHex, 'MINES');
	if (!mineMask.ok) return mineMask;
	const open = toMask(grid, openHex, 'OPENED');
	if (!open.ok) return open;
	const seals = toMask(grid, sealsHex, 'SEALS');
	if (!seals.ok) return seals;
	return ok(createGame(grid, rules.value, mineMask.value, open.value, seals.value));
}

const unplayable = (message: string): Failure => fail('unplayable', message);

export function checkPlayable(game: Game): Result<Game> {
	if (game.mineCount === 0) return unplayable('That board has no mines.');
	if (game.mineCount === cellCount(game)) return unplayable('That board has no safe cell: all are mines.');
	const openIn = (mask: Uint8Array): number => game.open.findIndex((open, cell) => open === 1 && mask[cell] === 1);
	const exploded = openIn(game.mineMask);
	if (exploded >= 0) return unplayable(`That game has exploded: ${cellName(game, exploded)} is an open mine.`);
	const both = openIn(game.seals);
	if (both >= 0) return unplayable(`${cellName(game, both)} is both open and sealed.`);
	if (statusOf(game) === 'won') return unplayable('That game is finished: it is already won.');
	return ok(game);
}

/** A number with fewer digits than this was shortened on purpose. */
const minCopiedDigits = 12;

/** On 8x8 a number may be short, so a lost digit shifts its cells, and shows only as a board that makes no sense. */
function unevenLengths(text: string): string | undefined {
	const lengths = codeWords(text).map(word => /^(?:0x)?([\da-f]+)$/i.exec(word)?.[1]?.length ?? 0);
	const copied = lengths.flatMap((length, index) => (length >= minCopiedDigits ? {length, index} : []));
	const [first] = copied;
	const other = copied.find(({length}) => length !== first?.length);
	if (!first || !other || lengths.includes(0) || lengths.length > maskNames.length) return undefined;
	const counts = `${maskNames[first.index]} has ${first.length} digits and ${maskNames[other.index]} has ${other.length}`;
	return `${counts}, but save writes 16 for each: check that it was copied whole.`;
}

export function decodeGame(text: string): Result<Game> {
	const game = andThen(parseCode(text), checkPlayable);
	const likelyCause = !game.ok && unevenLengths(text);
	return likelyCause ? fail(game.cause, `${game.message} ${likelyCause}`) : game;
}

export const saveCode: Format = {
	name: 'a save code',
	holds: 'board',
	recognise: ({text}) => (decodeGame(text).ok ? 'surely' : 'perhaps'),
	read: ({text}) => decodeGame(text),
};
