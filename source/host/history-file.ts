import {closeSync, fsyncSync, openSync, readFileSync, writeFileSync} from 'node:fs';
import {decodeText} from '../engine/text';
import {type HistoryEntry, parseEntry} from '../match/history';
import type {Recorded} from '../session/host';
import type {DataFolder} from './data-folder';
import type {Locks} from './locks';

const name = 'history.jsonl';
/** A window holds the history for the length of one write. One that was stopped right then must not stop the others. */
const patience = 2000;

type Content = {entries: HistoryEntry[]; soundLines: string[]; state: 'sound' | 'untidy' | 'damaged' | 'newer'};

/** Every change is made under a lock and from a fresh reading, so that none can lose another window's line. */
export class HistoryFile {
	constructor(
		private readonly folder: DataFolder,
		private readonly locks: Locks,
	) {}

	entries(): HistoryEntry[] {
		const content = this.read();
		return content.state === 'damaged' ? (this.locked(() => this.mended()) ?? content).entries : content.entries;
	}

	has(id: string): boolean {
		return this.folder.read(name, path => readFileSync(path).includes(`"id":${JSON.stringify(id)}`)) ?? false;
	}

	/** Adds a game that is not there yet, and waits for the disk. Undefined where it is worth trying again later. */
	add(entryNow: () => HistoryEntry, afterwards: () => void): Recorded | undefined {
		return this.locked(() => {
			const {entries, state} = this.mended();
			const entry = entryNow();
			const history = entries.filter(({id}) => id !== entry.id);
			if (history.length < entries.length || state === 'newer') return {history, isRecorded: false};
			if (state !== 'sound' || !this.folder.write(() => this.append(entry))) return undefined;
			afterwards();
			return {history, isRecorded: true};
		});
	}

	private locked<T>(work: () => T): T | undefined {
		const lock = this.locks.take('history', patience);
		try {
			return lock && work();
		} finally {
			lock?.release();
		}
	}

	private append(entry: HistoryEntry): void {
		const file = openSync(this.folder.path(name), 'a');
		try {
			writeFileSync(file, `${JSON.stringify(entry)}\n`);
			fsyncSync(file);
		} finally {
			closeSync(file);
		}
		this.folder.sync('.');
	}

	private read(): Content {
		const bytes = this.folder.read(name, path => readFileSync(path)) ?? new Uint8Array();
		const lines = decodeText(bytes)
			.split(/[\r\n]+/)
			.filter(line => line.trim());
		const parsed = lines.map(parseEntry);
		const entries = parsed.filter(entry => typeof entry !== 'string');
		const soundLines = lines.filter((_, index) => typeof parsed[index] !== 'string');
		// After an editor has saved it as UTF-16, or without its last line break, an appended line would be garbled.
		const takesALine = bytes.length === 0 || (bytes.at(-1) === 0x0a && !bytes.includes(0));
		const fault = (['newer', 'damaged'] as const).find(kind => parsed.includes(kind));
		if (fault === 'newer') {
			this.folder.notice(
				`${name} comes from a newer version of Minesweeper, and is left alone: no game is added to it.`,
			);
		}
		return {entries, soundLines, state: fault ?? (takesALine ? 'sound' : 'untidy')};
	}

	private mended(): Content {
		const content = this.read();
		const rewrite = (): void => this.folder.replace(name, content.soundLines.map(line => `${line}\n`).join(''));
		const isMended =
			content.state === 'damaged'
				? this.folder.setAside(name, rewrite)
				: content.state === 'untidy' && this.folder.write(rewrite);
		return isMended ? {...content, state: 'sound'} : content;
	}
}
