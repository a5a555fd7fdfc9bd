import {fstatSync, fsyncSync, truncateSync, writeFileSync} from 'node:fs';
import {fail, ok, type Result} from '../../engine/result';
import {decodeText} from '../../engine/text';
import {type HistoryEntry, parseEntry} from '../../match/stats/history';
import {withFile} from '../files';
import type {DataFolder} from './data-folder';
import {byText, interleave} from './interleave';
import type {Locks} from './locks';

export const historyName = 'history.jsonl';

/** The history, or a sync tool's conflict copy of it. */
export const isHistoryName = (name: string): boolean => name.startsWith('history') && name.endsWith('.jsonl');

/** The wait for the lock is limited, so that a window that is suspended during a write cannot block the others. */
const lockWaitMs = 2000;

/** `untidy` means UTF-16, or no final line break. A line appended to such a file would be garbled. */
type Condition = 'sound' | 'untidy' | 'damaged' | 'newer' | 'unreadable';

type Parsed = {readonly entries: readonly HistoryEntry[]; readonly condition: Condition};

function parse(bytes: Buffer): Parsed {
	const texts = decodeText(bytes).split(/[\r\n]+/);
	const lines = texts.filter(text => text.trim()).map(parseEntry);
	const entries = lines.filter(line => typeof line !== 'string');
	if (entries.length < lines.length) return {entries, condition: lines.includes('newer') ? 'newer' : 'damaged'};
	const isTidy = bytes.length === 0 || (bytes.at(-1) === 0x0a && !bytes.includes(0));
	return {entries, condition: isTidy ? 'sound' : 'untidy'};
}

const textOf = (entries: readonly HistoryEntry[]): string =>
	entries.map(entry => `${JSON.stringify(entry)}\n`).join('');

/** Both histories as one, with each line once. */
function union(one: readonly HistoryEntry[], other: readonly HistoryEntry[]): HistoryEntry[] {
	const known = new Map(one.map(entry => [JSON.stringify(entry), entry]));
	const shared = other.map(entry => known.get(JSON.stringify(entry)) ?? entry);
	return interleave(one, shared, (a, b) => byText(a.ended, b.ended) || byText(a.id ?? '', b.id ?? ''));
}

/** One JSON line for each result. Every change is made under a lock, so that no window's line is lost. */
export class HistoryFile {
	private readonly cache = new Map<string, {readonly fingerprint?: string; readonly parsed: Parsed}>();

	constructor(
		private readonly folder: DataFolder,
		private readonly locks: Locks,
	) {}

	/** The lines of the history and of each conflict copy. An unchanged file gives the same array again. */
	readAll(): Parsed[] {
		if (this.read(historyName).condition === 'damaged') this.locked(() => this.repair());
		const names = this.folder.namesIn('.').filter(isHistoryName);
		return names.sort().map(name => this.read(name));
	}

	/** Appends a result, and returns whether it reached the disk. */
	append(entry: HistoryEntry): boolean {
		const isWritten = this.locked(() => {
			const {entries, condition} = this.repair();
			if (condition !== 'sound' || !this.folder.tryWrite(() => this.appendLine(entry))) return false;
			// An import adds thousands, and must not parse the file again for each.
			const parsed = {entries: [...entries, entry], condition};
			this.cache.set(historyName, {fingerprint: this.folder.fingerprintOf(historyName), parsed});
			return true;
		});
		return isWritten ?? false;
	}

	/** Adds the lines of another folder's histories, in one step. */
	merge(others: readonly (readonly HistoryEntry[])[]): Result<void> {
		const result = this.locked(() => {
			const {entries, condition} = this.repair();
			const all = others.reduce(union, entries);
			const write = (): void => this.folder.replace(historyName, textOf(all));
			const isDone = condition === 'sound' && (all.length === entries.length || this.folder.tryWrite(write));
			return isDone ? ok(undefined) : this.folder.failure('Nothing is lost: import it again to complete the merge.');
		});
		return result ?? fail('open-elsewhere', 'Another window is busy with your games. Try again when it is done.');
	}

	private appendLine(entry: HistoryEntry): void {
		const path = this.folder.path(historyName);
		withFile(path, 'a', file => {
			const {size} = fstatSync(file);
			try {
				writeFileSync(file, textOf([entry]));
				fsyncSync(file);
			} catch (error) {
				// Half a line would make the whole file a damaged one.
				truncateSync(path, size);
				throw error;
			}
		});
		this.folder.sync('.');
	}

	private locked<T>(work: () => T): T | undefined {
		const lock = this.locks.take('history', {waitMs: lockWaitMs});
		try {
			return lock && work();
		} finally {
			lock?.release();
		}
	}

	private read(name: string): Parsed {
		const fingerprint = this.folder.fingerprintOf(name);
		const cached = this.cache.get(name);
		if (fingerprint && cached?.fingerprint === fingerprint) return cached.parsed;
		const bytes = this.folder.bytesOf(name);
		if (!bytes) return {entries: [], condition: fingerprint ? 'unreadable' : 'sound'};
		const parsed = parse(bytes);
		this.cache.set(name, {fingerprint, parsed});
		const notice = `${name} comes from a newer version of Minesweeper, and is left alone: no game is added to it.`;
		if (parsed.condition === 'newer') this.folder.notice(notice);
		return parsed;
	}

	/** Rewrites a damaged or untidy history, so that lines can be appended. The caller holds the lock. */
	private repair(): Parsed {
		const {entries, condition} = this.read(historyName);
		const rewrite = (): void => this.folder.replace(historyName, textOf(entries));
		if (condition === 'damaged') this.folder.quarantine(historyName, rewrite);
		if (condition === 'untidy') this.folder.tryWrite(rewrite);
		return this.read(historyName);
	}
}
