import type {Status} from '../../engine/game';
import {createGame, statusOf} from '../../engine/game';
import {cellCount, checkSize, type Grid} from '../../engine/grid';
import {draftOf, playInPlace, type Verb} from '../../engine/play';
import {allUp, type Button, type Buttons, type Click, pressButton, releaseButton, verbFor} from '../../match/buttons';
import {type Aid, createMatch, kindOfGame, type Match, type Miss, type Move} from '../../match/match';
import type {Format, Source} from '../format';
import {parseMbf} from '../mbf';
import {type Bytes, readBytes} from './bytes';

/**
 * `x` and `y` are in pixels. `other` is whichever of left and right is not down yet, `toggle` is down or up as the case
 * may be, and `flag` sets one with no button.
 */
export type ButtonEvent = {readonly at: number; readonly x: number; readonly y: number} & Act;
export type Act =
	{readonly button: Button | 'other'; readonly does: 'down' | 'up' | 'toggle'} | {readonly does: 'flag'};

/** What all the desktop formats hold, without their personal fields. */
export type Recording = Grid & {
	readonly mines: readonly (readonly [x: number, y: number])[];
	readonly cellPixels: number;
	readonly events: readonly ButtonEvent[];
	readonly hasQuestionMarks?: boolean;
	/** In the numbers of .evf, which .rmv shares. */
	readonly mode?: number;
	/** In milliseconds since 1970. */
	readonly playedAt?: number;
	/** How the file says that the game ended. */
	readonly statedEnd?: Status;
};

/** Mines seldom move in the last of the moving modes, so such a game is taken if it plays out to its end. */
const modes = {playedAgain: 1, noGuess: 5, firstMoving: 7, seldomMoving: 10};

/** The mouse kinds of .evf and .rmv, by their number. 1 is a move, which changes nothing. */
export const numberedActs: Readonly<Record<number, Act>> = {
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

export function checkMode(bytes: Bytes, mode: number): void {
	if (mode >= modes.firstMoving && mode !== modes.seldomMoving) refuseMode(bytes, mode);
}

function refuseMode(bytes: Bytes, mode: number): never {
	const why = mode <= modes.seldomMoving ? 'in which mines move during play' : 'which has other rules';
	return bytes.refuse(`is of mode ${mode}, ${why}`, 'wrong-format');
}

function mineMaskOf(bytes: Bytes, {width, height, mines}: Recording): Uint8Array {
	if (!checkSize({width, height}).ok) bytes.refuse(`has a board of ${width}x${height}, and each side must be 2 to 255`);
	const mask = new Uint8Array(width * height);
	for (const [x, y] of mines) {
		if (x < 0 || y < 0 || x >= width || y >= height || mask[y * width + x])
			bytes.refuse('is damaged: its mines do not fit its board');
		mask[y * width + x] = 1;
	}
	if (mines.length === 0 || mines.length === mask.length) bytes.refuse('has no mines, or no safe cell');
	return mask;
}

function cellAt({width, height, cellPixels}: Recording, {x, y}: ButtonEvent): number | undefined {
	const [column, row] = [Math.floor(x / cellPixels), Math.floor(y / cellPixels)];
	return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : undefined;
}

function changeOf(held: Buttons, act: Act, isOnOpenCell: boolean): {buttons: Buttons; click?: Click} {
	if (act.does === 'flag') return {buttons: held, click: 'right'};
	const other = held.left ? 'right' : 'left';
	const button = act.button === 'other' ? other : act.button;
	const isDown = act.does === 'toggle' ? !held[button] : act.does === 'down';
	return isDown ? pressButton(held, button, isOnOpenCell) : releaseButton(held, button);
}

/** Plays the buttons as the live mouse does, except that a left click on a number does nothing. */
function playOut(match: Match, recording: Recording): Match {
	const game = draftOf(match.initial);
	const [moves, misses]: [Move[], Miss[]] = [[], []];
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
		const cell = cellAt(recording, event);
		const change = changeOf(buttons, event, cell !== undefined && game.open[cell] === 1);
		const wasIdleRight = change.click === 'right' && buttons.right && !change.buttons.right;
		buttons = change.buttons;
		if (!change.click || cell === undefined) continue;
		const verb = verbFor[change.click];
		const isMove = !wasIdleRight && changesBoard(verb, cell);
		if (game.openCount > 0 || game.hit !== undefined) startedAt ??= event.at;
		elapsed = Math.max(elapsed, event.at - (startedAt ?? event.at));
		if (isMove) moves.push({at: elapsed, verb, cell});
		else misses.push({at: elapsed, verb, cell, after: moves.length});
	}
	return {...match, game, moves, misses, elapsed};
}

/** A date before the first replay was recorded, or in a later century, is none. */
const [earliestDate, latestDate] = [Date.UTC(2000, 0), Date.UTC(2100, 0)];

function matchOf(bytes: Bytes, recording: Recording): Match {
	const {mode, playedAt = 0, statedEnd} = recording;
	const initial = createGame(recording, 'classic', mineMaskOf(bytes, recording));
	const noGuess = mode === modes.noGuess;
	const aids: Aid[] = mode === modes.playedAgain ? ['imported', 'retried'] : ['imported'];
	const kind = {...kindOfGame(initial), noGuess, start: noGuess ? 'opening' : 'safe'} as const;
	const date = playedAt > earliestDate && playedAt < latestDate ? new Date(playedAt).toISOString() : undefined;
	const match = playOut(createMatch('', kind, initial, {aids, playedAt: date}), recording);
	const status = statusOf(match.game);
	if (mode === modes.seldomMoving && status !== (statedEnd ?? 'lost')) refuseMode(bytes, mode);
	if (statedEnd && status !== statedEnd) bytes.refuse('is damaged: its moves do not reach the end that it states');
	const [first] = match.moves.filter(({verb}) => verb === 'reveal');
	return {...match, safeFirst: mode !== modes.playedAgain && first !== undefined && !initial.mineMask[first.cell]};
}

type Reader = {
	/** As in ".avf". */
	readonly extension: string;
	readonly program: string;
	/** Whether the bytes start as such a file does. */
	starts(bytes: Uint8Array): 'surely' | 'perhaps' | undefined;
	read(bytes: Bytes): Recording;
};

export const hasExtension = ({path = ''}: Source, extension: string): boolean => path.toLowerCase().endsWith(extension);

export function desktopFormat({extension, program, starts, read}: Reader): Format {
	return {
		name: `a replay of ${program}`,
		holds: 'recording',
		recognise(source) {
			const {bytes} = source;
			// Most of these have no signature, and an .mbf board can start as they do.
			const likeness = bytes && starts(bytes);
			if (likeness && !parseMbf(bytes).ok) return likeness;
			return bytes && hasExtension(source, extension) ? 'perhaps' : undefined;
		},
		read: ({bytes = new Uint8Array()}) => readBytes(bytes, extension, reader => matchOf(reader, read(reader))),
	};
}

export const isPlausibleBoard = (grid: Grid, mines: number): boolean =>
	checkSize(grid).ok && mines > 0 && mines < cellCount(grid);
