import {sha1} from '@noble/hashes/legacy';
import {hexToBytes} from '@noble/hashes/utils';
import type {Game} from '../../engine/game';
import {cellCount, checkSize, isOnBoard, sizeName} from '../../engine/grid';
import {uncover} from '../../engine/play';
import {fail, malformed, ok, type Result} from '../../engine/result';
import {normaliseText, quote} from '../../engine/text';
import type {Format, Source} from '../format';
import {asOneWord, checkDigits, gameFromDigits} from './packed-cells';

// Reads the game IDs and saved games of Simon Tatham's Mines.

/** An ID has the size (one side for a square), the mine count, a may-need-a-guess mark, a first cell and the mines. */
const idPattern = /^(\d+)(?:x(\d+))?(?:n(\d+))?(?:a|[xy]\d+)*:(?:(\d+),(\d+),)?([um]?)(.*)$/;
/** A typed row can start with a number and a colon too, so a square must have more to show. */
const idStart = /^\d+x\d+(n\d+)?(a|[xy]\d+)*[:#]|^\d+(n\d+)?(a|[xy]\d+)*:(\d+,\d+,|[umr])|^\d+n\d+(a|[xy]\d+)*#/;
const digestLength = 20;

/** The web version keeps the ID after the # of its address. */
const idOf = ({text}: Source): string =>
	asOneWord(text)
		.replace(/^https?:[^#]*#/, '')
		.replaceAll('%23', '#');

function xorWithStream(target: Uint8Array, key: Uint8Array): void {
	const keyed = sha1.create().update(key);
	for (let block = 0; block * digestLength < target.length; block++) {
		const stream = keyed.clone().update(String(block)).digest();
		const piece = target.subarray(block * digestLength, (block + 1) * digestLength);
		piece.set(piece.map((byte, index) => byte ^ (stream[index] ?? 0)));
	}
}

function unmask(bytes: Uint8Array, cells: number): void {
	const first = bytes.subarray(0, bytes.length >> 1);
	const second = bytes.subarray(bytes.length >> 1);
	xorWithStream(second, first);
	const paddingBits = bytes.length * 8 - cells;
	bytes[bytes.length - 1] = (bytes.at(-1) ?? 0) & (0xff << paddingBits);
	xorWithStream(first, second);
}

function withFirstReveal(game: Game, x: number, y: number): Result<Game> {
	if (isOnBoard(game, x, y)) return ok(uncover(game, [y * game.width + x]));
	return malformed(`The game ID starts at ${quote(`${x},${y}`)}, which is off its ${sizeName(game)} cells.`);
}

function read(source: Source): Result<Game> {
	const id = idOf(source);
	if (/^[^:]*#|:r\d/.test(id)) {
		const advice = 'Make the first move there, then copy the game ID (Specific).';
		return fail('wrong-format', `That is a random seed of Mines. ${advice}`);
	}
	const parts = idPattern.exec(id);
	if (!parts) return malformed('A game ID of Mines reads WxH:X,Y, then u or m, then hex.');
	const [, width, height = width, count, x, y, masking, hex = ''] = parts;
	const size = checkSize({width: Number(width), height: Number(height)});
	if (!size.ok) return size;
	const digits = checkDigits(size.value, hex, 4, 'The game ID');
	if (!digits.ok) return digits;

	const bytes = hexToBytes(hex.length % 2 ? `${hex}0` : hex);
	if (masking === 'm') unmask(bytes, cellCount(size.value));
	const game = gameFromDigits(size.value, bytes, 8);
	if (count && Number(count) !== game.mineCount) {
		return fail('mine-count', `The game ID says ${Number(count)} mines, and its layout has ${game.mineCount}.`);
	}
	return x === undefined ? ok(game) : withFirstReveal(game, Number(x), Number(y));
}

export const tathamGameId: Format = {
	name: 'a game ID of Mines',
	holds: 'board',
	recognise: source => (idStart.test(idOf(source)) ? 'surely' : undefined),
	read,
};

/** Each line of such a file is a key, the length of its value, and the value. */
export const tathamSave: Format = {
	name: 'a saved game of Mines',
	holds: 'board',
	recognise: ({text}) => (/^SAVEFILE\s*:/i.test(normaliseText(text.slice(0, 40))) ? 'surely' : undefined),
	read({text}) {
		const lines = text.split(/[\r\n]/).map(line => /^(\w+)\s*:\d+:(.*)/.exec(line.trim()));
		const field = (key: string): string | undefined =>
			lines.find(line => line?.[1]?.toUpperCase() === key)?.[2]?.trim();
		const [game, size, description] = ['GAME', 'PARAMS', 'DESC'].map(field);
		const isOther = game && game.toLowerCase() !== 'mines';
		if (isOther) return fail('wrong-format', "It is a saved game of another of Tatham's puzzles.");
		if (!size || !description) return fail('cut-off', 'The saved game is cut off: it needs its PARAMS and DESC lines.');
		return read({text: `${size}:${description}`});
	},
};
