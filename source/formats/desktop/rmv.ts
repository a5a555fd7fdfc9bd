import type {Status} from '../../engine/game';
import {asciiOf, type Bytes} from './bytes';
import {actionsByEvfCode, type ButtonEvent, checkMode, desktopFormat, type Recording} from './recording';

// Reads the replays of Viennasweeper. docs/formats.md credits the sources of this layout.

const signature = '*rmv';
const codes = {timestamp: 0, lastMouse: 7, lost: 15, won: 16, left: 17, shortMove: 28};
const isCellChange = (code: number): boolean => (code >= 9 && code <= 14) || (code >= 18 && code <= 27);
/** In version 1, places count from the corner of the window. */
const windowMargin = {x: 12, y: 56};

const readCells = (bytes: Bytes): [number, number][] =>
	Array.from({length: bytes.unsigned(2)}, () => [bytes.unsigned(), bytes.unsigned()]);

function readEvents(bytes: Bytes, version: number): {events: ButtonEvent[]; statedEnd?: Status} {
	const margin = version === 1 ? windowMargin : {x: 0, y: 0};
	const events: ButtonEvent[] = [];
	for (;;) {
		const code = bytes.unsigned();
		if (code === codes.left) return {events};
		if (code === codes.won || code === codes.lost) return {events, statedEnd: code === codes.won ? 'won' : 'lost'};
		if (code === codes.timestamp) bytes.take(4);
		// A short move shifts only the pointer, and each button event gives its own place.
		else if (code === codes.shortMove || isCellChange(code)) bytes.take(2);
		else if (code > codes.lastMouse) bytes.refuse('is damaged: it has an event of no known kind');
		else {
			const at = bytes.unsigned(3);
			bytes.take(1);
			const pointer = {at, x: bytes.signed16() - margin.x, y: bytes.signed16() - margin.y};
			const action = actionsByEvfCode[code];
			if (action) events.push({...pointer, ...action});
		}
	}
}

function read(bytes: Bytes): Recording {
	if (asciiOf(bytes.take(signature.length)) !== signature) bytes.refuse('does not start as one');
	const version = bytes.unsigned(2);
	if (version !== 1 && version !== 2) bytes.refuseUnsupported(`is of version ${version}, and only 1 and 2 are read`);
	// The file's own length is skipped too, since version 2 states it wrongly.
	bytes.take(version === 2 ? 6 : 4);
	const lengthIf = (isThere: boolean): number => (isThere ? bytes.unsigned(2) : 0);
	const textsLength = lengthIf(version === 1) + bytes.unsigned(2) + bytes.unsigned(2);
	const boardLength = bytes.unsigned(2);
	const flagsLength = bytes.unsigned(2);
	const propertiesLength = bytes.unsigned(2);
	const extensionsLength = lengthIf(version === 2);
	const endLength = bytes.unsigned(4) + bytes.unsigned(2);

	bytes.take(textsLength);
	const boardStart = bytes.position;
	const seconds = bytes.unsigned(4);
	const width = bytes.unsigned();
	const height = bytes.unsigned();
	const mines = readCells(bytes);
	bytes.position = boardStart + boardLength;
	const flags = flagsLength > 0 ? readCells(bytes) : [];
	bytes.position = boardStart + boardLength + flagsLength;
	const [questionMarks, , mode = 0, , , , statedPixels = 16] = bytes.take(propertiesLength);
	checkMode(bytes, mode);
	bytes.take(extensionsLength);
	if (bytes.position + endLength > bytes.all.length) bytes.cutOff();

	const cellPixels = version === 2 ? statedPixels : 16;
	const {events: recorded, statedEnd} = readEvents(bytes, version);
	const earlyFlags = flags.map(([x, y]): ButtonEvent => ({at: 0, x: x * cellPixels, y: y * cellPixels, does: 'flag'}));
	// The list starts with the first release, whose press is not recorded.
	const firstPress: ButtonEvent = {at: 0, x: -1, y: -1, button: 'left', does: 'down'};
	const events = [...earlyFlags, firstPress, ...recorded];
	const hasQuestionMarks = Boolean(questionMarks);
	return {width, height, mines, cellPixels, mode, statedEnd, events, playedAt: seconds * 1000, hasQuestionMarks};
}

export const rmv = desktopFormat({
	extension: '.rmv',
	program: 'Viennasweeper',
	starts: bytes => (asciiOf(bytes.subarray(0, signature.length)) === signature ? 'surely' : undefined),
	read,
});
