import {closeSync, existsSync, fstatSync, mkdirSync, openSync, statSync} from 'node:fs';
import {createRequire} from 'node:module';
import {codeOf, withFile} from '../files';
import type {DataFolder} from './data-folder';

// These are the operating system's file locks, so they are released when their process ends, even if it is killed.

type Library = {tryLock(file: number, options: {shared: boolean}): boolean};

export type Lock = {release(): void};

const noLock: Lock = {release() {}};
const retryInterval = 5;
/** `isTaken` in another window holds a lock for an instant, so by default `take` waits this long. */
const defaultWaitMs = 20;

let library: Library | undefined;

/** Returns undefined on a platform or disk without locks. The native library is loaded at its first use. */
function tryLock(file: number, options: {shared: boolean}): boolean | undefined {
	try {
		library ??= createRequire(import.meta.url)('fs-native-extensions') as Library;
		return library.tryLock(file, options);
	} catch (error) {
		// Windows reports a lock that is taken as an error.
		return (error as NodeJS.ErrnoException).code === 'EBUSY' ? false : undefined;
	}
}

const sleep = (milliseconds: number): unknown =>
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

/** Releasing a lock removes its file, so a lock counts only if the file that was opened is still at its path. */
const isStillAt = (path: string, file: number): boolean =>
	statSync(path, {throwIfNoEntry: false})?.ino === fstatSync(file).ino;

export class Locks {
	constructor(private readonly folder: DataFolder) {}

	/** Returns undefined if another window holds the lock. A folder that cannot be written gets a dummy lock. */
	take(name: string, {waitMs = defaultWaitMs} = {}): Lock | undefined {
		for (let waited = 0; waited <= waitMs; waited += retryInterval) {
			if (waited > 0) sleep(retryInterval);
			const lock = this.tryToTake(name);
			if (lock) return lock;
		}
		return undefined;
	}

	isTaken(name: string): boolean {
		const path = this.folder.path(`locks/${name}`);
		if (!existsSync(path)) return false;
		try {
			return withFile(path, 'r', file => tryLock(file, {shared: true}) === false);
		} catch (error) {
			return codeOf(error) === 'EBUSY';
		}
	}

	private tryToTake(name: string): Lock | undefined {
		const path = this.folder.path(`locks/${name}`);
		const file = this.folder.attempt(() => {
			mkdirSync(this.folder.path('locks'), {recursive: true});
			return openSync(path, 'a+');
		});
		if (file === undefined) return this.isTaken(name) ? undefined : noLock;
		const isAcquired = tryLock(file, {shared: false});
		if (isAcquired === undefined) this.folder.notice('Files cannot be locked here, so keep each game to one window.');
		const release = (): void => {
			this.folder.remove(`locks/${name}`);
			closeSync(file);
		};
		if (isAcquired !== false && isStillAt(path, file)) return {release};
		closeSync(file);
		return undefined;
	}
}
