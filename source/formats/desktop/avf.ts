import {asciiOf, type Bytes} from './bytes';
import {type ButtonAction, type ButtonEvent, desktopFormat, type Recording} from './recording';

// Reads the replays of Minesweeper Arbiter. docs/formats.md credits the sources of this layout.

const oldestVersion = 47;
const newestVersion = 52;
const freeSweeper = 0;
const customLevel = 6;
type Size = readonly [width: number, height: number, mines: number];
const standardLevels: Record<number, Size> = {3: [8, 8, 10], 4: [16, 16, 40], 5: [30, 16, 99]};
const questionMarksOn = 17;
const eventLength = 8;
const checksumLength = 17;

const mouseMove = 1;
/** Left down with Shift starts a chord, as the middle button does. */
const shiftedLeft = 11;
const actionsByCode: Record<number, ButtonAction> = {
	3: {button: 'left', does: 'down'},
	5: {button: 'left', does: 'up'},
	21: {button: 'left', does: 'up'},
	9: {button: 'right', does: 'down'},
	17: {button: 'right', does: 'up'},
	145: {button: 'right', does: 'up'},
	33: {button: 'middle', does: 'down'},
	65: {button: 'middle', does: 'up'},
	193: {button: 'middle', does: 'up'},
	[shiftedLeft]: {button: 'middle', does: 'down'},
};

const isLevel = (level = 0): boolean => level === customLevel || level in standardLevels;

/** The filler before the text can hold a bracket of its own. */
function textStart(bytes: Uint8Array, from: number): number {
	const offset = asciiOf(bytes.subarray(from, from + 1000)).search(/\[[0-3]\|/);
	return offset < 0 ? offset : from + offset;
}

/** A date reads like 24.10.2020.19:05:23. It is in the player's time zone, which the file does not give. */
function dateIn(text: string): number | undefined {
	const fields = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/.exec(text) ?? [];
	const [, day, month, year, hour, minute, second] = fields.map(Number);
	return year && month ? Date.UTC(year, month - 1, day, hour, minute, second) : undefined;
}

function readEvents(bytes: Bytes): ButtonEvent[] {
	const startsEvent = (offset: number): boolean => (bytes.all[offset + 1] ?? 2) <= 1 && bytes.all[offset + 2] === 1;
	while (!startsEvent(bytes.position)) bytes.take(1);
	const events: ButtonEvent[] = [];
	let isShifted = false;
	for (;;) {
		const [code = 0, xHigh = 0, secondsLow = 0, xLow = 0, hundredths = 0, yHigh = 0, secondsHigh = 0, yLow = 0] =
			bytes.take(eventLength);
		const seconds = secondsHigh * 256 + secondsLow;
		if (seconds === 0) return events;
		if (code === mouseMove) continue;
		const action = actionsByCode[code] ?? bytes.refuse('is damaged: it has a mouse event of no known kind');
		const endsShifted: boolean = isShifted && action.does === 'up' && action.button === 'left';
		isShifted = code === shiftedLeft || (isShifted && !endsShifted);
		const pointer = {at: (seconds - 1) * 1000 + hundredths * 10, x: xHigh * 256 + xLow, y: yHigh * 256 + yLow};
		events.push(endsShifted ? {...pointer, button: 'middle', does: 'up'} : {...pointer, ...action});
	}
}

function read(bytes: Bytes): Recording {
	const version = bytes.unsigned();
	if (version === freeSweeper) bytes.refuseUnsupported('is from FreeSweeper (version 0), which is not read');
	if (version < oldestVersion || version > newestVersion) {
		bytes.refuseUnsupported(`is of version ${version}, and only ${oldestVersion} to ${newestVersion} are read`);
	}
	bytes.take(4);
	const level = bytes.unsigned();
	if (!isLevel(level)) bytes.refuse('is damaged: it has no known level');
	const customSize = (): Size => [bytes.unsigned() + 1, bytes.unsigned() + 1, bytes.unsigned(2)];
	const [width, height, mineCount] = standardLevels[level] ?? customSize();
	const mines = Array.from({length: mineCount}, () => {
		const row = bytes.unsigned() - 1;
		return [bytes.unsigned() - 1, row] as const;
	});
	const start = textStart(bytes.all, bytes.position);
	if (start < 0) bytes.cutOff();
	bytes.position = start;
	const playedAt = dateIn(asciiOf(bytes.until(']'.charCodeAt(0))));
	const events = readEvents(bytes);
	const checksum = asciiOf(bytes.all.subarray(bytes.position)).indexOf('cs=');
	bytes.take(checksum < 0 ? Infinity : checksum + 'cs='.length + checksumLength);
	const hasQuestionMarks = bytes.all[start - 2] === questionMarksOn;
	return {width, height, mines, events, playedAt, cellPixels: 16, hasQuestionMarks};
}

export const avf = desktopFormat({
	extension: '.avf',
	program: 'Minesweeper Arbiter',
	starts(bytes) {
		const [version = 0] = bytes;
		const isKnown = version >= oldestVersion && version <= newestVersion;
		return isLevel(bytes[5]) && (isKnown || textStart(bytes, 0) >= 0) ? 'surely' : undefined;
	},
	read,
});
