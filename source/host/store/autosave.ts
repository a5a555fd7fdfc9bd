import {writeSync} from 'node:fs';
import {clockLine, encodeMatch, linesToAppend} from '../../formats/match-file';
import type {Match} from '../../match/match';
import {withFile} from '../files';
import type {DataFolder} from './data-folder';
import {idOf, originalIdOf} from './game-names';
import type {Locks} from './locks';

/** The file of the current game. A move is written over its last line, the clock, so the file grows only with moves. */
export class Autosave {
	/** The match in the file, and the offset of its clock line. It is unset until a write has succeeded. */
	private written?: {readonly match: Match; readonly clockAt: number};
	/** The path is chosen at the first write, since choosing a name lists the folder. */
	private path?: string;

	/** `formerPath` is the file of a resumed game. It is renamed, so that it sorts as the latest unfinished game. */
	constructor(
		private readonly folder: DataFolder,
		private readonly newPath: () => string,
		private formerPath?: string,
	) {}

	/** The file's path, or undefined unless the file is up to date. */
	get currentPath(): string | undefined {
		return this.written && this.path;
	}

	write(match: Match): void {
		const before = this.written;
		this.written = undefined;
		this.folder.tryWrite(() => {
			this.path ??= this.newPath();
			const more = before && linesToAppend(before.match, match);
			const canAppend = before && more !== undefined && this.folder.has(this.path);
			const end = canAppend ? this.writeAt(this.path, before.clockAt, more) : this.rewrite(this.path, match);
			this.written = end === undefined ? undefined : {match, clockAt: end - clockLine(match).length};
		});
	}

	remove(): void {
		for (const path of [this.path, this.formerPath]) if (path) this.folder.remove(path);
		this.written = undefined;
	}

	/** Returns the file's new length, or undefined if only a part was written. */
	private writeAt(path: string, position: number, text: string): number | undefined {
		const length = withFile(this.folder.path(path), 'r+', file => writeSync(file, text, position));
		return length === text.length ? position + length : undefined;
	}

	private rewrite(path: string, match: Match): number {
		const text = encodeMatch(match);
		// A rename never leaves two files of one game.
		if (this.formerPath && this.folder.has(this.formerPath)) this.folder.move(this.formerPath, path);
		this.formerPath = undefined;
		this.folder.replace(path, text, {fsync: 'none'});
		return text.length;
	}
}

const restartFile = 'restart';

/**
 * Fast players restart many times a minute, and only the latest of those short games is kept. The file `restart` holds
 * the path of its autosave. Resuming a game renames its autosave, so a resumed game is never dropped.
 */
export class ShortRestart {
	constructor(
		private readonly folder: DataFolder,
		private readonly locks: Locks,
	) {}

	is(id: string): boolean {
		const path = this.path();
		return path !== undefined && idOf(path) === id;
	}

	/** Removes the autosave of the short restart before this one. */
	replaceWith(path: string): void {
		const before = this.path();
		const lock = before && before !== path ? this.locks.take(originalIdOf(idOf(before)), {waitMs: 0}) : undefined;
		if (before && lock) this.folder.remove(before);
		lock?.release();
		this.folder.tryWrite(() => this.folder.replace(restartFile, path, {fsync: 'none'}));
	}

	private path(): string | undefined {
		const text = this.folder.bytesOf(restartFile)?.toString() ?? '';
		return /^unfinished\/[\w~-]+\.match$/.test(text) ? text : undefined;
	}
}
