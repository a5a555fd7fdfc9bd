import {sha1} from '@noble/hashes/legacy';
import {createGame, type Game, numberAt} from '../engine/game';
import {cellCount, cellsWhere, checkSize, type Grid} from '../engine/grid';
import {checkRules} from '../engine/kind';
import {uncover} from '../engine/play';
import {andThen, fail, malformed, mapResult, ok, type Result} from '../engine/result';
import {normaliseText} from '../engine/text';
import {type Challenge, openAtStartOf} from '../match/race';
import {checkRival, timeToOpen} from '../match/rival';
import {checkPlayable} from './boards/save-code';
import type {Format} from './format';

// Reads and writes a challenge code, as docs/formats.md describes it. Every later release must read version 1, so
// nothing here may change without a new version. Bits are handled as a text of zeros and ones.

const signature = 'sweep';
const version = 1;
const prefix = `${signature}${version}`;
const prefixPattern = /(?<![a-z\d])sweep(\d)/i;

const bitsOf = {digit: 5, side: 8, start: 2, check: 30, flags: 4, time: 31, split: 9};
const splitCount = 21;
const splitScale = 2 ** bitsOf.split - 1;
const headerBits = 2 * bitsOf.side + bitsOf.start;

/** The board starts hidden, with the opening of one cell, or in any position, which takes two more masks. */
const starts = {hidden: 0, opening: 1, position: 2};

const toBits = (value: number, length: number): string => value.toString(2).padStart(length, '0');
const hashBits = (text: string): string => Array.from(sha1(text), byte => toBits(byte, 8)).join('');
const checkOf = (bits: string): string => hashBits(bits).slice(0, bitsOf.check);
const bitsForCell = (grid: Grid): number => cellCount(grid).toString(2).length;

function digitCount(grid: Grid, start: number): number {
	const masks = (start === starts.position ? 3 : 1) * cellCount(grid);
	const result = bitsOf.flags + bitsOf.time + 2 * bitsForCell(grid) + splitCount * bitsOf.split;
	return Math.ceil((headerBits + bitsOf.check + result + masks) / bitsOf.digit);
}

/** Hides the mines from a glance, by XOR with hashes of the check. Doing it twice undoes it. */
function scramble(bits: string, check: string): string {
	let key = '';
	for (let block = 0; key.length < bits.length; block++) key += hashBits(`${check} ${block}`);
	return Array.from(bits, (bit, index) => Number(bit !== key[index])).join('');
}

function startOf({initial, rival}: Challenge): {start: number; cell: number} {
	if (rival.firstReveal !== undefined) return {start: starts.hidden, cell: rival.firstReveal};
	const open = cellsWhere(initial, cell => initial.open[cell]);
	const cell = open.find(other => numberAt(initial, other) === 0) ?? open[0] ?? 0;
	const opening = uncover(createGame(initial, initial.rules, initial.mineMask), [cell]);
	const isOpening = initial.sealCount === 0 && opening.open.join() === initial.open.join();
	return {start: isOpening ? starts.opening : starts.position, cell};
}

const tooSlow = fail('too-large', 'A challenge holds a game of at most 24 days.');

export function encodeChallenge(challenge: Challenge): Result<string> {
	const {initial, isNoGuess, rival} = challenge;
	const {milliseconds, openAtStart, openAtEnd} = rival;
	if (milliseconds >= 2 ** bitsOf.time) return tooSlow;
	const {start, cell} = startOf(challenge);
	const header = toBits(initial.width, bitsOf.side) + toBits(initial.height, bitsOf.side) + toBits(start, bitsOf.start);
	const splits = Array.from({length: splitCount}, (_, index) => {
		const time = timeToOpen(rival, openAtStart + ((openAtEnd - openAtStart) * index) / (splitCount - 1));
		return toBits(Math.round((time * splitScale) / Math.max(1, milliseconds)), bitsOf.split);
	});
	const masks = start === starts.position ? [initial.mineMask, initial.open, initial.seals] : [initial.mineMask];
	const fields = [
		...[initial.rules === 'seal', isNoGuess, rival.won, rival.hadHelp].map(Number),
		toBits(milliseconds, bitsOf.time),
		toBits(cell, bitsForCell(initial)),
		toBits(openAtEnd, bitsForCell(initial)),
		...splits,
		...masks.map(mask => mask.join('')),
	];
	const bodyLength = digitCount(initial, start) * bitsOf.digit - headerBits - bitsOf.check;
	const body = fields.join('').padEnd(bodyLength, '0');
	const check = checkOf(header + body);
	const bits = header + check + scramble(body, check);
	return ok(prefix + bits.replace(/.{5}/g, digit => Number.parseInt(digit, 2).toString(32)));
}

/** Returns a function that takes the next bits as a number. */
function bitReader(bits: string): (length: number) => number {
	let end = 0;
	return length => {
		end += length;
		return Number.parseInt(bits.slice(end - length, end), 2);
	};
}

function readBody(body: string, grid: Grid, start: number): Result<Challenge> {
	const take = bitReader(body);
	const takeFlag = (): boolean => take(1) === 1;
	const takeMask = (): Uint8Array => new Uint8Array(cellCount(grid)).map(() => take(1));
	const rules = checkRules(grid, takeFlag() ? 'seal' : 'classic');
	if (!rules.ok) return rules;
	const [isNoGuess, won, hadHelp] = [takeFlag(), takeFlag(), takeFlag()];
	const milliseconds = take(bitsOf.time);
	const cell = take(bitsForCell(grid));
	const openAtEnd = take(bitsForCell(grid));
	const splits = Array.from({length: splitCount}, () => Math.round((take(bitsOf.split) * milliseconds) / splitScale));
	if (cell >= cellCount(grid)) return malformed('The first reveal is off the board.');

	const mineMask = takeMask();
	const otherMasks = start === starts.position ? [takeMask(), takeMask()] : [];
	const board = createGame(grid, rules.value, mineMask, ...otherMasks);
	const firstReveal = start === starts.hidden ? cell : undefined;
	return andThen(checkPlayable(start === starts.opening ? uncover(board, [cell]) : board), (initial: Game) => {
		const openAtStart = Math.min(openAtEnd, openAtStartOf(initial, firstReveal));
		const rival = checkRival({won, hadHelp, milliseconds, firstReveal, openAtStart, openAtEnd, splits}, initial);
		return mapResult(rival, checked => ({initial, isNoGuess, rival: checked}));
	});
}

const changed = malformed('A character of the challenge was changed, added or lost. Copy it again.');

/** Returns the bits of the first digits, or undefined if one of them is no digit. */
function bitsOfDigits(digits: string, count: number): string | undefined {
	const wanted = digits.slice(0, count);
	if (/[^\da-v]/.test(wanted)) return undefined;
	return wanted.replace(/./g, digit => toBits(Number.parseInt(digit, 32), bitsOf.digit));
}

/** The code says how long it is, so it may stand anywhere in a message, and be broken by anything but a letter. */
export function decodeChallenge(text: string): Result<Challenge> {
	const tidied = normaliseText(text).toLowerCase();
	const found = prefixPattern.exec(tidied);
	if (!found || Number(found[1]) < version) return malformed(`A challenge starts with "${prefix}".`);
	if (Number(found[1]) > version) return fail('newer', 'The challenge comes from a newer version of Minesweeper.');
	const digits = tidied.slice(found.index + prefix.length).replace(/[^\p{L}\d]/gu, '');

	const headerDigits = Math.ceil(headerBits / bitsOf.digit);
	if (digits.length < headerDigits) return fail('cut-off', 'The challenge is cut off.');
	const take = bitReader(bitsOfDigits(digits, headerDigits) ?? '');
	const grid = checkSize({width: take(bitsOf.side) || 0, height: take(bitsOf.side) || 0});
	if (!grid.ok) return changed;
	const start = take(bitsOf.start);
	const count = digitCount(grid.value, start);
	if (digits.length < count) {
		const lengths = `${prefix.length + digits.length} of its ${prefix.length + count} characters`;
		return fail('cut-off', `The challenge is cut off: it has ${lengths}.`);
	}

	const bits = bitsOfDigits(digits, count) ?? '';
	const check = bits.slice(headerBits, headerBits + bitsOf.check);
	const body = scramble(bits.slice(headerBits + bitsOf.check), check);
	return check === checkOf(bits.slice(0, headerBits) + body) ? readBody(body, grid.value, start) : changed;
}

/** It takes a few digits after the signature to tell a code from a file's name, such as `sweep1.txt`. */
export const hasChallenge = (text: string): boolean =>
	/(?<![a-z\d])sweep\d[a-z\d]{4}/i.test(normaliseText(text.slice(0, 1000)));

/** Scripts rely on the label of this line. */
export const challengeLine = (code: string): string => `Challenge: ${code}`;

export const challengeCode: Format = {
	name: 'a challenge',
	holds: 'challenge',
	recognise: ({text}) => (hasChallenge(text) ? 'surely' : undefined),
	read: ({text}) => decodeChallenge(text),
};
