import {clamp} from '../../engine/collections';
import {createGame, type Status, statusOf} from '../../engine/game';
import {checkSize, type Grid, isOnBoard} from '../../engine/grid';
import {mutableCopyOf, playInPlace, type Verb} from '../../engine/play';
import {allUp, type Button, type ButtonChange, pressButton, releaseButton, verbFor} from '../../match/buttons';
import {type Aid, createMatch, kindOfGame, type Match, type Miss, type Move} from '../../match/match';
import {parseMbf} from '../boards/mbf';
import type {Format, Source} from '../format';
import {type Bytes, readBytes} from './bytes';

// The desktop games record mouse events and not moves. This file replays the events of any of their formats into a
// match.

/**
 * `x` and `y` are in pixels. `other` is whichever of left and right is not down yet, `toggle` flips a button's state,
 * and `flag` sets a flag with no button.
 */
export type ButtonEvent = {readonly at: number; readonly x: number; readonly y: number} & ButtonAction;
export type ButtonAction =
	{readonly button: Button | 'other'; readonly does: 'down' | 'up' | 'toggle'} | {readonly does: 'flag'};

/** A recording is what all the desktop formats hold, without their personal fields. */
export type Recording = Grid & {
	readonly mines: readonly (readonly [x: number, y: number])[];
	readonly cellPixels: number;
	readonly events: readonly ButtonEvent[];
	readonly hasQuestionMarks?: boolean;
	/** The game mode is numbered as in .evf and .rmv (see `modes`). */
	readonly mode?: number;
	/** The date is in milliseconds since 1970. */
	readonly playedAt?: number;
	readonly statedEnd?: Status;
};

const modes = {
	playedAgain: 1,
	cheat: 2,
	opening: 4,
	noGuess: 5,
	/** In this no-guess mode, a guess gets a mine added under it. */
	punishing: 6,
	firstMoving: 7,
	/** In the modes from `firstMoving` to this one, mines move. Here one does whenever a guess would have lost. */
	forgiving: 10,
};

/** Maps the event codes of .evf and .rmv to actions. Code 1 is a pointer move, which changes nothing. */
export const actionsByEvfCode: Readonly<Record<number, ButtonAction>> = {
	2: {button: 'left', does: 'down'},
	3: {button: 'left', does: 'up'},
	4: {button: 'right', does: 'down'},
	5: {button: 'right', does: 'up'},
	6: {button: 'middle', does: 'down'},
	7: {button: 'middle', does: 'up'},
	8: {does: 'flag'},
	9: {button: 'other', does: 'down'},
	10: {button: 'left', does: 'toggle'},
	11: {button: 'right', does: 'toggle'},
	12: {button: 'middle', does: 'toggle'},
};

const refuseMode = (bytes: Bytes, mode: number, why: string): never =>
	bytes.refuseUnsupported(`is of mode ${mode}, ${why}`);

const minesMove = 'in which mines move during play';

export function checkMode(bytes: Bytes, mode: number): void {
	if (mode > modes.forgiving) refuseMode(bytes, mode, 'which has other rules');
	if (mode >= modes.firstMoving && mode < modes.forgiving) refuseMode(bytes, mode, minesMove);
}

/** A file holds only the last layout, so the end must show that it is the one that was played. */
function checkEnd(bytes: Bytes, {mode, statedEnd}: Recording, status: Status): void {
	if (mode === modes.forgiving && status !== (statedEnd ?? 'lost')) refuseMode(bytes, mode, minesMove);
	if (statedEnd && status !== statedEnd) bytes.refuse('is damaged: its moves do not reach the end that it states');
	if (mode === modes.punishing && status === 'lost') {
		refuseMode(bytes, mode, 'which adds a mine under a guess, so a lost game may not hold the board that was played');
	}
}

function mineMaskOf(bytes: Bytes, {width, height, mines}: Recording): Uint8Array {
	if (!checkSize({width, height}).ok) bytes.refuse(`has a board of ${width}x${height}, and each side must be 2 to 255`);
	const mask = new Uint8Array(width * height);
	for (const [x, y] of mines) {
		const fits = isOnBoard({width, height}, x, y) && !mask[y * width + x];
		if (!fits) bytes.refuse('is damaged: its mines do not fit its board');
		mask[y * width + x] = 1;
	}
	if (mines.length === 0 || mines.length === mask.length) bytes.refuse('has no mines, or no safe cell');
	return mask;
}

/** Off the board, `cell` is the nearest one, since a recorded miss needs a cell. */
function placeOf(recording: Recording, {x, y}: ButtonEvent): {cell: number; isInside: boolean} {
	const {width, height, cellPixels} = recording;
	const column = Math.floor(x / cellPixels);
	const row = Math.floor(y / cellPixels);
	const cell = clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1);
	return {cell, isInside: isOnBoard(recording, column, row)};
}

function changeOf(held: ButtonChange['buttons'], action: ButtonAction, isOnOpenCell: boolean): ButtonChange {
	if (action.does === 'flag') return {buttons: held, click: 'right'};
	const other = held.left ? 'right' : 'left';
	const button = action.button === 'other' ? other : action.button;
	const isDown = action.does === 'toggle' ? !held[button] : action.does === 'down';
	return isDown ? pressButton(held, button, isOnOpenCell) : releaseButton(held, button);
}

/** Plays the buttons as the live mouse does, except that a left click on a number does nothing. */
function replayEvents(match: Match, recording: Recording): Match {
	const game = mutableCopyOf(match.initial);
	const moves: Move[] = [];
	const misses: Miss[] = [];
	const questioned = new Set<number>();
	let buttons = allUp;
	let startedAt: number | undefined;
	let elapsed = 0;

	function changesBoard(verb: Verb, cell: number): boolean {
		if (verb === 'reveal' && game.open[cell]) return false;
		if (verb === 'seal' && questioned.delete(cell)) return false;
		if (verb === 'seal' && game.seals[cell] && recording.hasQuestionMarks) questioned.add(cell);
		return playInPlace(game, verb, cell).ok;
	}

	for (const event of recording.events) {
		if (statusOf(game) !== 'playing') break;
		const {cell, isInside} = placeOf(recording, event);
		const {buttons: after, click, isIdle} = changeOf(buttons, event, isInside && game.open[cell] === 1);
		buttons = after;
		// A release counts wherever it comes, and a press of the right button only on the board.
		const isStrayPress = click === 'right' && !isIdle && !isInside;
		if (!click || isStrayPress) continue;
		const verb = verbFor[click];
		const isMove = isInside && !isIdle && changesBoard(verb, cell);
		if (game.openCount > 0 || game.hit !== undefined) startedAt ??= event.at;
		elapsed = Math.max(elapsed, event.at - (startedAt ?? event.at));
		if (isMove) moves.push({at: elapsed, verb, cell});
		else misses.push({at: elapsed, verb, cell, after: moves.length});
	}
	return {...match, game, moves, misses, elapsed};
}

/** A date before the first replay was recorded, or in a later century, is ignored. */
const earliestDate = Date.UTC(2000, 0);
const latestDate = Date.UTC(2100, 0);

function matchOf(bytes: Bytes, recording: Recording): Match {
	const {mode, cellPixels, playedAt = 0} = recording;
	if (cellPixels === 0) bytes.refuse('is damaged: its cells have no size');
	const initial = createGame(recording, 'classic', mineMaskOf(bytes, recording));
	const noGuess = mode === modes.noGuess || mode === modes.punishing;
	const start = noGuess || mode === modes.opening ? 'opening' : 'safe';
	const kind = {...kindOfGame(initial), noGuess, start} as const;
	const knewMines = mode === modes.playedAgain || mode === modes.cheat;
	const aids: Aid[] = knewMines ? ['imported', 'retried'] : ['imported'];
	const date = playedAt > earliestDate && playedAt < latestDate ? new Date(playedAt).toISOString() : undefined;
	const match = replayEvents(createMatch('', kind, initial, {aids, playedAt: date}), recording);
	checkEnd(bytes, recording, statusOf(match.game));
	const first = match.moves.find(({verb}) => verb === 'reveal');
	return {...match, safeFirst: mode !== modes.playedAgain && first !== undefined && !initial.mineMask[first.cell]};
}

type DesktopReader = {
	readonly extension: string;
	readonly program: string;
	starts(bytes: Uint8Array): 'surely' | 'perhaps' | undefined;
	read(bytes: Bytes): Recording;
};

export const hasExtension = ({path = ''}: Source, extension: string): boolean => path.toLowerCase().endsWith(extension);

export function desktopFormat(desktop: DesktopReader): Extract<Format, {holds: 'recording'}> {
	const {extension, program, starts, read} = desktop;
	return {
		name: `a replay of ${program}`,
		holds: 'recording',
		recognise(source) {
			const {bytes} = source;
			// Most of these formats have no signature, and an .mbf board can start as they do.
			const likeness = bytes && starts(bytes);
			if (likeness && !parseMbf(bytes).ok) return likeness;
			return bytes && hasExtension(source, extension) ? 'perhaps' : undefined;
		},
		read: ({bytes = new Uint8Array()}) => readBytes(bytes, extension, reader => matchOf(reader, read(reader))),
	};
}
