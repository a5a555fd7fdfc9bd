import type {Game} from '../../source/engine/game';
import {cellsWhere, columnOf, rowOf} from '../../source/engine/grid';
import {type Match, outcomeOf} from '../../source/match/match';

// Builds the desktop games' replays from their layouts.

/** `kind` is as in .evf: 1 a move, then down and up of left, right and middle. */
type PlayEvent = {kind: number; at: number; cell: number};
export type Play = {
	game: Game;
	events: PlayEvent[];
	won: boolean;
	mode?: number;
	questionMarks?: boolean;
	/** In an .avf, chords are made with Shift and the left button. */
	shiftChords?: boolean;
	/** In an .rmv, these bytes come before the first mouse event. */
	otherEvents?: number[];
	/** In an .rmv, these cells were flagged before the first reveal. */
	earlyFlags?: number[];
};

export const secret = 'Personal Name';
const pixels = 16;
const startSeconds = Date.UTC(2024, 4, 6, 7, 8, 9) / 1000;

const number = (value: number, length: number): number[] =>
	Array.from(
		{length},
		(_, place) => Math.floor((value < 0 ? value + 256 ** length : value) / 256 ** (length - 1 - place)) % 256,
	);
const text = (words: string): number[] => [...Buffer.from(words, 'latin1')];
const zeroEnded = (...texts: string[]): number[] => texts.flatMap(words => [...text(words), 0]);
const minesOf = (game: Game): number[] => cellsWhere(game, cell => game.mineMask[cell]);
const placeOf = ({game}: Play, cell: number): [number, number] => [
	columnOf(game, cell) * pixels + 9,
	rowOf(game, cell) * pixels + 9,
];

export function playOf(match: Match, delay = 0): Play {
	const events = match.moves.flatMap(({at, verb, cell}, index) => {
		const down = {reveal: 2, chord: 6, seal: 4, unseal: 4}[verb];
		return [1, down, down + 1].map(kind => ({kind, at: at + (index > 0 ? delay : 0), cell}));
	});
	return {game: match.initial, events, won: outcomeOf(match) === 'won'};
}

export function avfFile(play: Play, version = 52): Uint8Array {
	const {game, events, questionMarks, shiftChords} = play;
	const codes = [0, 1, 3, 5, 9, 17, ...(shiftChords ? [11, 5] : [33, 65])];
	const record = ({kind, at, cell}: PlayEvent): number[] => {
		const [x, y] = placeOf(play, cell);
		const seconds = Math.floor(at / 1000) + 1;
		return [codes[kind] ?? 0, x >> 8, seconds & 255, x & 255, (at % 1000) / 10, y >> 8, seconds >> 8, y & 255];
	};
	return Uint8Array.from([
		...[version, 9, 9, 9, 9, 6, game.width - 1, game.height - 1, ...number(game.mineCount, 2)],
		...minesOf(game).flatMap(cell => [rowOf(game, cell) + 1, columnOf(game, cell) + 1]),
		...[...text('x[x'), questionMarks ? 17 : 127, 9, ...text('[3|W8H8M2|06.05.2024.07:08:09|B2T9,99]'), 9, 9, 9, 9, 9],
		...[...events.flatMap(record), ...number(0, 8), ...text(`cs=${'c'.repeat(17)}\rSkin: x\r${secret}\rArbiter`)],
	]);
}

const longestPause = 0xffff;

function pausesFor(milliseconds: number): number[] {
	const rest = milliseconds > longestPause ? pausesFor(milliseconds - longestPause) : [];
	return [255, ...number(Math.min(milliseconds, longestPause), 2), ...rest];
}

function evfEvents(play: Play, version: number): number[] {
	if (version < 4) {
		const events = play.events.flatMap(({kind, at, cell}) => [
			kind,
			...number(at, 3),
			...placeOf(play, cell).flatMap(value => number(value, 2)),
		]);
		return [...events, 0, ...number(0, 32)];
	}
	const events = play.events.flatMap(({kind, at, cell}, index) => {
		const before = play.events[index - 1];
		const [x, y] = placeOf(play, cell);
		const [fromX, fromY] = before ? placeOf(play, before.cell) : [0, 0];
		return [...pausesFor(at - (before?.at ?? 0)), kind, 0, ...number(x - fromX, 2), ...number(y - fromY, 2)];
	});
	return [0, 0, ...events, 82, 0, 0, 0, 2, 7, 7];
}

export function evfFile(play: Play, version = 4): Uint8Array {
	const {game, won, mode = 0} = play;
	const bits = Array.from({length: Math.ceil(game.mineMask.length / 8)}, (_, byte) =>
		game.mineMask.subarray(byte * 8, byte * 8 + 8).reduce((sum, bit, place) => sum | (bit << (7 - place)), 0),
	);
	const older = [
		0,
		0,
		0,
		...zeroEnded(
			'program',
			secret,
			secret,
			secret,
			`${startSeconds}000000`,
			'',
			'XX',
			...(version >= 2 ? [secret] : []),
		),
	];
	const newest = [
		0,
		0,
		0,
		0,
		...text('XX'),
		...number(startSeconds * 1e6, 8),
		...number(0, 8),
		...zeroEnded('program', secret, secret, secret),
		0,
		1,
		7,
	];
	return Uint8Array.from([
		...[
			version,
			won ? 0x80 : 0,
			...(version >= 3 ? [0] : []),
			game.height,
			game.width,
			...number(game.mineCount, 2),
			pixels,
			0,
			mode,
			0,
			2,
		],
		...[...(version < 4 ? older : newest), ...bits, ...evfEvents(play, version)],
	]);
}

export function rmvFile(play: Play, version = 2): Uint8Array {
	const {game, events, won, mode = 0, questionMarks, otherEvents = [], earlyFlags = []} = play;
	const [marginX, marginY] = version === 1 ? [12, 56] : [0, 0];
	const firstPress = events.findIndex(({kind}) => kind === 2);
	const records = events.slice(firstPress + 1).flatMap(({kind, at, cell}) => {
		const [x, y] = placeOf(play, cell);
		return [kind, ...number(at, 3), 0, ...number(x + marginX, 2), ...number(y + marginY, 2), 18, 0, 0];
	});
	const listOf = (cells: number[]): number[] => [
		...number(cells.length, 2),
		...cells.flatMap(cell => [columnOf(game, cell), rowOf(game, cell)]),
	];
	const sections = [
		...(version === 1 ? [text(`NAME:${secret}#`)] : []),
		text('program'),
		[0, 1, secret.length, ...text(secret)],
		[...number(startSeconds, 4), game.width, game.height, ...listOf(minesOf(game))],
		earlyFlags.length > 0 ? listOf(earlyFlags) : [],
		[Number(questionMarks ?? false), 0, mode, 3, ...(version === 2 ? [2, 0, pixels] : [])],
		...(version === 2 ? [[0, 0]] : []),
	];
	const ending = [...otherEvents, ...records, won ? 16 : 15, 0, 0, 0];
	return Uint8Array.from([
		...[...text('*rmv'), 0, version, ...number(0, version === 2 ? 6 : 4)],
		...[...sections.flatMap(({length}) => number(length, 2)), ...number(ending.length, 4), 0, 2],
		...[...sections.flat(), ...ending, 7, 7],
	]);
}

export function evfsFile(games: readonly Uint8Array[], checksumLength = 32): Uint8Array {
	const entries = games.flatMap(game => [
		...zeroEnded(secret),
		...number(game.length, 4),
		...game,
		...new Uint8Array(checksumLength),
	]);
	return Uint8Array.from([0, ...number(checksumLength, 2), ...entries]);
}
