import {cellsWhere, checkSize} from '../../engine/grid';
import {asciiOf, type Bytes} from './bytes';
import {actionsByEvfCode, type ButtonEvent, checkMode, desktopFormat, type Recording} from './recording';

// Reads the replays of Metasweeper. docs/formats.md credits the sources of this layout.

const newestVersion = 4;
const summaryBits = {won: 0x80, converted: 0x08};
const lastMouseCode = 12;
const skippedBytes = {country: 2, endTime: 8, checksum: 32};
const noChecksum = 255;
const pause = 255;
const firstStatusEventCode = 81;
const lastStatusEventCode = 99;

function skipTexts(bytes: Bytes, count: number): void {
	for (let text = 0; text < count; text++) bytes.until(0);
}

/** Skips the program's name and personal fields. Returns the start, in microseconds since 1970. */
function readOlderTexts(bytes: Bytes, version: number): number {
	skipTexts(bytes, 4);
	const start = Number(asciiOf(bytes.until(0)));
	skipTexts(bytes, version >= 2 ? 3 : 2);
	return start;
}

function readTexts(bytes: Bytes, isConverted: boolean): number {
	bytes.take(skippedBytes.country);
	const start = bytes.unsigned(8);
	bytes.take(skippedBytes.endTime);
	skipTexts(bytes, isConverted ? 6 : 4);
	bytes.take(bytes.unsigned(2));
	return start;
}

function readOlderEvents(bytes: Bytes): ButtonEvent[] {
	const events: ButtonEvent[] = [];
	for (let code = bytes.unsigned(); code !== noChecksum; code = bytes.unsigned()) {
		if (code === 0) {
			bytes.take(skippedBytes.checksum);
			break;
		}
		if (code > lastMouseCode) bytes.refuse('is damaged: it has an event of no known kind');
		const pointer = {at: bytes.unsigned(3), x: bytes.unsigned(2), y: bytes.unsigned(2)};
		const action = actionsByEvfCode[code];
		if (action) events.push({...pointer, ...action});
	}
	return events;
}

/** In the newest version, each event's time and position are relative to the event before. */
function readEvents(bytes: Bytes): ButtonEvent[] {
	skipTexts(bytes, bytes.unsigned(2));
	const events: ButtonEvent[] = [];
	const pointer = {at: 0, x: 0, y: 0};
	for (let code = bytes.unsigned(); code !== 0; code = bytes.unsigned()) {
		const isKnown =
			code <= lastMouseCode || code === pause || (code >= firstStatusEventCode && code <= lastStatusEventCode);
		if (!isKnown) bytes.refuseUnsupported('has events of a kind that is not read, such as cell changes or measures');
		pointer.at += bytes.unsigned(code === pause ? 2 : 1);
		if (code > lastMouseCode) continue;
		pointer.x += bytes.signed16();
		pointer.y += bytes.signed16();
		const action = actionsByEvfCode[code];
		if (action) events.push({...pointer, ...action});
	}
	bytes.take(bytes.unsigned(2));
	return events;
}

function readMines(bytes: Bytes, width: number, height: number): [number, number][] {
	const bits = bytes.take(Math.ceil((width * height) / 8));
	const mines = cellsWhere({width, height}, cell => (bits[cell >> 3] ?? 0) & (0x80 >> (cell & 7)));
	return mines.map(cell => [cell % width, Math.floor(cell / width)]);
}

function read(bytes: Bytes): Recording {
	const version = bytes.unsigned();
	if (version > newestVersion)
		bytes.refuseUnsupported(`is of version ${version}, and only 0 to ${newestVersion} are read`);
	const summary = bytes.unsigned();
	// The settings have a bit for question marks, but its sources disagree on what it means.
	bytes.take(version >= 3 ? 1 : 0);
	const height = bytes.unsigned();
	const width = bytes.unsigned();
	const mineCount = bytes.unsigned(2);
	const cellPixels = bytes.unsigned();
	const mode = bytes.unsigned(2);
	checkMode(bytes, mode);
	const isNewest = version === newestVersion;
	// The 3BV and the time follow from the game itself.
	bytes.take(isNewest ? 6 : 5);
	const isConverted = (summary & summaryBits.converted) > 0;
	const start = isNewest ? readTexts(bytes, isConverted) : readOlderTexts(bytes, version);
	const mines = readMines(bytes, width, height);
	if (mines.length !== mineCount) bytes.refuse('is damaged: its mines are not as many as it states');
	const events = (isNewest ? readEvents : readOlderEvents)(bytes);
	const statedEnd = summary & summaryBits.won ? 'won' : undefined;
	return {width, height, mines, cellPixels, mode, events, playedAt: start / 1000, statedEnd};
}

const maxModes = 32;
const maxVersions = 9;

export const evf = desktopFormat({
	extension: '.evf',
	program: 'Metasweeper',
	starts(bytes) {
		const [version = 255] = bytes;
		const header = bytes.subarray(version >= 3 ? 3 : 2);
		const [height = 0, width = 0, minesHigh = 0, minesLow = 0, pixels = 0, modeHigh, modeLow = 255] = header;
		const mines = minesHigh * 256 + minesLow;
		const isBoard = checkSize({width, height}).ok && mines > 0 && mines < width * height;
		const isMode = modeHigh === 0 && modeLow < maxModes;
		return isBoard && isMode && pixels > 0 && version < maxVersions ? 'surely' : undefined;
	},
	read,
});
