import {
	constants,
	copyFileSync,
	existsSync,
	fsyncSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	renameSync,
	statSync,
} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {type Failure, fail} from '../../engine/result';
import {printable} from '../../engine/text';
import {isSystemFile, tryOrUndefined} from '../file-names';
import {codeOf, reasonFor, removeFile, replaceFile, withFile} from '../files';
import {timestampOf} from './game-names';

export const homeFor = (use: 'data' | 'config'): string =>
	resolve(process.env.MINESWEEPER_HOME || envPaths('terminal-minesweeper', {suffix: ''})[use]);

export const randomId = (): string =>
	Array.from({length: 12}, () => Math.floor(Math.random() * 36).toString(36)).join('');

/** The top folder of a path, such as `coach` or `games`. A fault is reported once for each, and not for every file. */
const topFolderOf = (name: string): string => name.split('/')[0] ?? name;

/** The folder of stored data. No fault of the disk gets past it: each becomes one notice. */
export class DataFolder {
	private readonly topicsReported = new Set<string>();
	private readonly pendingNotices: string[] = [];

	constructor(
		readonly home: string,
		readonly isReadOnly = false,
	) {}

	path(name: string): string {
		return join(this.home, name);
	}

	notice(text: string, topic = text): void {
		if (!this.topicsReported.has(topic)) this.pendingNotices.push(printable(text));
		this.topicsReported.add(topic);
	}

	takeNotices(): string[] {
		return this.pendingNotices.splice(0);
	}

	/** The error for a change that the player asked for and the disk refused. It includes the disk's reasons. */
	failure(outcome: string): Failure {
		return fail('file', [...this.takeNotices(), outcome].join(' '));
	}

	/** Runs work that writes to the disk. If it fails, the player gets a notice, and this gives undefined. */
	attempt<T>(work: () => T): T | undefined {
		if (this.isReadOnly) return undefined;
		try {
			return work();
		} catch (error) {
			this.notice(`Not saving: ${reasonFor(error)} (${this.home}).`, 'not saving');
			return undefined;
		}
	}

	/** Like `attempt`, but returns whether the work succeeded. */
	tryWrite(work: () => void): boolean {
		const done = this.attempt(() => {
			work();
			return true;
		});
		return done ?? false;
	}

	remove(name: string): void {
		this.tryWrite(() => removeFile(this.path(name)));
	}

	/** Runs work that reads a path. Returns undefined if the path is missing, or with a notice if it is unreadable. */
	read<T>(name: string, work: (path: string) => T): T | undefined {
		try {
			return work(this.path(name));
		} catch (error) {
			if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return undefined;
			this.notice(`Cannot read ${name}: ${reasonFor(error)}.`, `${codeOf(error)} in ${topFolderOf(name)}`);
			return undefined;
		}
	}

	has(name: string): boolean {
		return existsSync(this.path(name));
	}

	/** Returns a text that changes whenever the file does. */
	fingerprintOf(name: string): string | undefined {
		const stats = this.read(name, path => statSync(path));
		return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
	}

	bytesOf(name: string): Buffer | undefined {
		return this.read(name, path => readFileSync(path));
	}

	namesIn(subfolder: string): string[] {
		return this.read(subfolder, path => readdirSync(path))?.filter(name => !isSystemFile(name)) ?? [];
	}

	/** The match files of a subfolder, the latest first. */
	list(subfolder: string): string[] {
		return this.namesIn(subfolder)
			.filter(name => name.endsWith('.match'))
			.sort()
			.reverse()
			.map(name => `${subfolder}/${name}`);
	}

	/**
	 * Replaces a file atomically. It throws, so it must be called within `tryWrite`. `fsync` waits for the disk, which is
	 * too slow for an autosave. `file` skips the folder's sync, so that a caller with many files can do that once.
	 */
	replace(name: string, text: string, {fsync}: {fsync: 'all' | 'file' | 'none'} = {fsync: 'all'}): void {
		mkdirSync(dirname(this.path(name)), {recursive: true});
		replaceFile(this.path(name), text, fsync !== 'none');
		if (fsync === 'all') this.sync(dirname(name));
	}

	/** This throws, so it must be called within `tryWrite`. */
	move(from: string, to: string): void {
		mkdirSync(dirname(this.path(to)), {recursive: true});
		renameSync(this.path(from), this.path(to));
	}

	/** A new file outlasts a power cut only once its folder is synced too. Windows and some network shares refuse that. */
	sync(subfolder: string): void {
		tryOrUndefined(() => withFile(this.path(subfolder), 'r', fsyncSync));
	}

	/** Keeps a copy of a damaged file, and only then lets `repair` touch it. */
	quarantine(name: string, repair: () => void): boolean {
		const done = this.tryWrite(() => {
			this.copyToDamaged(name);
			repair();
		});
		const outcome = done ? `was set aside in ${this.path('damaged')}` : 'stays as it is';
		this.notice(`A damaged file (${topFolderOf(name)}) ${outcome}. What could be read is kept.`);
		return done;
	}

	/** An identical copy is not made twice, since a repair that fails is retried and could fill the disk. */
	private copyToDamaged(name: string): void {
		const ending = `-${basename(name)}`;
		const content = readFileSync(this.path(name));
		const holdsTheSame = (copy: string): boolean => this.bytesOf(`damaged/${copy}`)?.equals(content) ?? false;
		if (this.namesIn('damaged').some(copy => copy.endsWith(ending) && holdsTheSame(copy))) return;
		const copy = `damaged/${timestampOf(new Date().toISOString())}-${randomId()}${ending}`;
		mkdirSync(this.path('damaged'), {recursive: true});
		copyFileSync(this.path(name), this.path(copy), constants.COPYFILE_EXCL);
	}
}
