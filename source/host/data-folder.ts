import {closeSync, constants, copyFileSync, fsyncSync, mkdirSync, openSync, readdirSync, rmSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {printable} from '../engine/text';
import {codeOf, reasonFor, replaceFile} from './files';

export const defaultHome = (): string =>
	resolve(process.env.MINESWEEPER_HOME || envPaths('terminal-minesweeper', {suffix: ''}).data);

let stamps = 0;

/** The start of a file's name, which sorts by time. */
export const stamp = (date: string): string =>
	`${date.replace(/[-:.]/g, '')}-${String(stamps++ % 10_000).padStart(4, '0')}`;

export const randomId = (): string =>
	Array.from({length: 12}, () => Math.floor(Math.random() * 36).toString(36)).join('');

/** The folder of stored data. No fault of the disk gets past it: each becomes a notice, and is given once. */
export class DataFolder {
	private readonly said = new Set<string>();
	private readonly unheard: string[] = [];

	constructor(
		readonly home: string,
		readonly isReadOnly = false,
	) {}

	path(name: string): string {
		return join(this.home, name);
	}

	notice(text: string, topic = text): void {
		if (!this.said.has(topic)) this.unheard.push(printable(text));
		this.said.add(topic);
	}

	takeNotices(): string[] {
		return this.unheard.splice(0);
	}

	/** Work that writes. Undefined where it could not be done. */
	attempt<T>(work: () => T): T | undefined {
		if (this.isReadOnly) return undefined;
		try {
			return work();
		} catch (error) {
			this.notice(`Not saving: ${reasonFor(error)} (${this.home}).`, 'not saving');
			return undefined;
		}
	}

	/** Whether the writing was done. */
	write(work: () => void): boolean {
		const done = this.attempt(() => {
			work();
			return true;
		});
		return done ?? false;
	}

	remove(name: string): void {
		this.write(() => rmSync(this.path(name), {force: true}));
	}

	/** Undefined where there is nothing to read, or it cannot be read. */
	read<T>(name: string, work: (path: string) => T): T | undefined {
		try {
			return work(this.path(name));
		} catch (error) {
			if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) this.notice(`Cannot read ${name}: ${reasonFor(error)}.`);
			return undefined;
		}
	}

	namesIn(subfolder: string): string[] {
		return this.read(subfolder, path => readdirSync(path)) ?? [];
	}

	/** The match files of a subfolder, the latest first. */
	list(subfolder: string): string[] {
		return this.namesIn(subfolder)
			.filter(name => name.endsWith('.match'))
			.sort()
			.reverse()
			.map(name => `${subfolder}/${name}`);
	}

	/** For use within `write`. Waiting for the disk (`fsync`) is for what is written seldom. */
	replace(name: string, text: string, fsync = true): void {
		mkdirSync(dirname(this.path(name)), {recursive: true});
		replaceFile(this.path(name), text, fsync);
		if (fsync) this.sync(dirname(name));
	}

	/** A new file is safe from a power cut only once its folder is on the disk too. Windows has no call for that. */
	sync(subfolder: string): void {
		if (process.platform === 'win32') return;
		const folder = openSync(this.path(subfolder), 'r');
		try {
			fsyncSync(folder);
		} finally {
			closeSync(folder);
		}
	}

	/** Keeps a copy of a damaged file, and only then lets `mend` touch it. */
	setAside(name: string, mend: () => void): boolean {
		const copy = `damaged/${stamp(new Date().toISOString())}-${randomId()}-${basename(name)}`;
		const done = this.write(() => {
			mkdirSync(this.path('damaged'), {recursive: true});
			copyFileSync(this.path(name), this.path(copy), constants.COPYFILE_EXCL);
			mend();
		});
		const fate = done ? `was set aside in ${this.path('damaged')}` : 'stays as it is';
		this.notice(`A damaged file (${name.split('/')[0]}) ${fate}. What could be read is kept.`, name);
		return done;
	}
}
