import {keysOf} from '../../engine/collections';
import {createGame, type Game, statusOf} from '../../engine/game';
import {cellCount, cellName, type Grid, parseSize, sizeName} from '../../engine/grid';
import {checkRules, presets, type Rules} from '../../engine/kind';
import {andThen, type Failure, fail, failQuoting, malformed, ok, type Result} from '../../engine/result';
import {normaliseText, plural, quote} from '../../engine/text';
import type {Format} from '../format';

// A save code reads [WxH] [seal] MINES OPENED [SEALS]. Each of the masks is a hex number with a bit for each cell.
// Each part may have a label before it, and labelled masks may come in any order.

const maskNames = ['MINES', 'OPENED', 'SEALS'] as const;
type MaskName = (typeof maskNames)[number];

/** A hex number, or a piece of one. `name` is set if a label came before it. */
type Piece = {readonly hex: string; readonly name?: MaskName};

export type PartLabel = 'size' | 'rules' | 'mines' | 'seals' | 'opened';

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

/** A code that is pasted line by line loads as soon as it is whole, so the seals, which are optional, are not last. */
export function labelledParts(code: string): [PartLabel, string][] {
	const words = code.split(' ');
	const size = code.includes('x') ? words.shift() : undefined;
	const rules = words[0] === 'seal' ? words.shift() : undefined;
	const [mines, opened, seals] = words;
	const parts = {size, rules, mines, seals, opened};
	return keysOf(parts).flatMap(label => (parts[label] ? [[label, parts[label]]] : []));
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
function rejoin(grid: Grid, pieces: readonly Piece[]): Piece[] {
	const numbers: Piece[] = [];
	for (const piece of pieces) {
		const last = numbers.at(-1);
		const continuesLast = last && !piece.name && last.hex.length < digitCount(grid);
		if (continuesLast) numbers[numbers.length - 1] = {hex: last.hex + piece.hex, name: last.name};
		else numbers.push(piece);
	}
	return numbers;
}

/** The numbers without a label take the names that are left, in the usual order. */
function byName(numbers: readonly Piece[]): Map<MaskName | undefined, string> {
	const unused = maskNames.filter(name => !numbers.some(number => number.name === name));
	return new Map(numbers.map(({hex, name}) => [name ?? unused.shift(), hex]));
}

function checkLengths(grid: Grid, numbers: ReadonlyMap<MaskName | undefined, string>): Failure | undefined {
	const length = digitCount(grid);
	const needs = `${sizeName(grid)} needs ${plural(length, 'digit')}`;
	for (const name of maskNames) {
		const given = numbers.get(name)?.length ?? length;
		if (given < length) return fail('cut-off', `The code is cut off: ${name} has ${given} digits, and ${needs}.`);
		const fault = 'is too long, or was cut off and runs into the next number';
		if (given > length) return malformed(`${name} ${fault}: ${needs}.`);
	}
	return undefined;
}

function parsePieces(words: readonly string[]): Result<Piece[]> {
	const nameOf = (word = ''): MaskName | undefined => maskNames.find(name => name === word.toUpperCase());
	const pieces: Piece[] = [];
	for (const [place, word] of words.entries()) {
		if (nameOf(word)) continue;
		const hex = word.replace(/^0x(?=.)/i, '');
		const stray = /[^\da-f]/iu.exec(hex);
		if (stray) return failQuoting('not-hex', word, `is not hex: ${quote(stray[0])} is none of 0-9 and A-F.`);
		pieces.push({hex, name: nameOf(words[place - 1])});
	}
	return ok(pieces);
}

/** Splits the text into words, without the quotes, separators and heading that come with a copied code. */
export const codeWords = (text: string): string[] =>
	normaliseText(text)
		.replace(/["'`‘’“”]/g, ' ')
		.replace(/^\s*save\s+code\s*:/i, '')
		.split(/[\s,;]+/)
		.filter(Boolean);

/** Only the labels of the masks mean anything, and they lose their colon. */
const wordsWithLabels = (text: string): string[] =>
	codeWords(text.replace(/\b(?:size|rules)\b:?|\b(mines|opened|seals):/gi, '$1 '));

export const startsWithSize = (text: string): boolean => parseSize(wordsWithLabels(text)[0] ?? '') !== undefined;

/** Reads the form of a code. `checkPlayable` judges what it says. */
export function parseCode(text: string): Result<Game> {
	const words = wordsWithLabels(text);
	const size = parseSize(words[0] ?? '');
	if (size && !size.ok) return size;
	if (size) words.shift();
	const grid = size?.value ?? presets.classic;
	const named: Rules = words[0]?.toLowerCase() === 'seal' ? 'seal' : 'classic';
	if (named === 'seal') words.shift();
	const rules = checkRules(grid, named);
	if (!rules.ok) return rules;

	const pieces = parsePieces(words);
	if (!pieces.ok) return pieces;
	const given = size ? rejoin(grid, pieces.value) : pieces.value;
	const numbers = byName(given);
	const wrongLength = size && checkLengths(grid, numbers);
	if (wrongLength) return wrongLength;
	const form = `a code is MINES OPENED [SEALS], and this has ${given.length}`;
	if (given.length > maskNames.length) return malformed(`Too many numbers: ${form}.`);
	if (numbers.size < given.length) return malformed('Two numbers have the same label.');
	const [minesHex, openHex, sealsHex = ''] = maskNames.map(name => numbers.get(name));
	if (!minesHex || !openHex) {
		const lack = given.length < 2 ? form : `${minesHex ? 'OPENED' : 'MINES'} is missing`;
		return fail(size ? 'cut-off' : 'too-few', `Too few numbers: ${lack}.`);
	}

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

/** The save modal puts the size on a line of its own, and only its labels tell the seals from the open cells. */
function partLeftOut(text: string, cause: Failure['cause']): string | undefined {
	const hasLabels = /\bopened\b/i.test(text);
	if (hasLabels) return startsWithSize(text) ? undefined : 'Unless the board is 8x8, copy its size too.';
	const game = cause === 'unplayable' ? parseCode(text) : undefined;
	if (!game?.ok || game.value.sealCount === 0) return undefined;
	const {rules, mineMask, open, seals} = game.value;
	const swapped = checkPlayable(createGame(game.value, rules, mineMask, seals, open));
	return swapped.ok ? 'If the code had labels, copy those too.' : undefined;
}

export function decodeGame(text: string): Result<Game> {
	const game = andThen(parseCode(text), checkPlayable);
	const likelyCause = !game.ok && (unevenLengths(text) ?? partLeftOut(text, game.cause));
	return likelyCause ? fail(game.cause, `${game.message} ${likelyCause}`) : game;
}

export const saveCode: Format = {
	name: 'a save code',
	holds: 'board',
	recognise: ({text}) => (decodeGame(text).ok ? 'surely' : 'perhaps'),
	read: ({text}) => decodeGame(text),
};
