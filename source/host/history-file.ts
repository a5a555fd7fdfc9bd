import {appendFileSync, mkdirSync, readFileSync} from 'node:fs';
import {decodeText} from '../engine/text';
import {type HistoryEntry, parseEntry} from '../match/history';
import type {Recorded} from '../session/host';
import type {DataFolder} from './data-folder';

const name = 'history.jsonl';

/** `canGrow` is false for a file that must be left as it is. */
export function readHistory(folder: DataFolder): {entries: HistoryEntry[]; canGrow: boolean} {
	const bytes = folder.read(name, path => readFileSync(path));
	const lines = bytes
		? decodeText(bytes)
				.split(/[\r\n]+/)
				.filter(line => line.trim())
		: [];
	const parsed = lines.map(parseEntry);
	const entries = parsed.filter(entry => typeof entry !== 'string');
	if (parsed.includes('newer')) {
		folder.notice(`${name} comes from a newer version of Minesweeper, and is left alone: no game is added to it.`);
		return {entries, canGrow: false};
	}
	const rewrite = (): void => folder.replace(name, entries.map(entry => `${JSON.stringify(entry)}\n`).join(''));
	if (parsed.includes('damaged')) return {entries, canGrow: folder.setAside(name, rewrite)};
	// After an editor has saved it as UTF-16, or without its last line break, an appended line would be garbled.
	const takesALine = !bytes?.length || (bytes.at(-1) === 0x0a && !bytes.includes(0));
	return {entries, canGrow: takesALine || folder.write(rewrite)};
}

/** One write in append mode, so that two games at once both get in. */
export function appendToHistory(folder: DataFolder, entry: HistoryEntry): Recorded {
	const {entries, canGrow} = readHistory(folder);
	const append = (): void => {
		mkdirSync(folder.home, {recursive: true});
		appendFileSync(folder.path(name), `${JSON.stringify(entry)}\n`);
	};
	return {history: entries, isRecorded: canGrow && folder.write(append)};
}
