import {
	accessSync,
	closeSync,
	constants,
	createReadStream,
	openSync,
	readSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import {type Cause, type Failure, fail, ok, type Result} from '../engine/result';
import {inputLimit, quotePath} from '../engine/text';
import {expandHome, isLossyFormOf, pathsFitting, replacementCharacter, toFsPath} from './file-names';

// Reads and writes files, and turns system errors into failures that a player can read.

const reasons: Record<string, string> = {
	ENOENT: 'there is no such file or folder',
	ENOTDIR: 'a part of the path is not a folder',
	EEXIST: 'a part of the path is not a folder',
	EISDIR: 'it is a folder',
	ELOOP: 'it is a link that leads in a circle',
	ENAMETOOLONG: 'the name is too long',
	ERR_INVALID_ARG_VALUE: 'that is no file name',
	EACCES: 'permission is denied',
	EPERM: 'permission is denied',
	EROFS: 'the disk is read-only',
	ENOSPC: 'the disk is full',
	EFBIG: 'a file has reached the size limit',
	EDQUOT: 'the disk quota is used up',
};

/** Gives an error's system code. An error without one is a bug, and is thrown again. */
export function codeOf(error: unknown): string {
	const {code} = error as NodeJS.ErrnoException;
	if (code === undefined) throw error;
	return code;
}

export const reasonFor = (error: unknown): string => reasons[codeOf(error)] ?? `the system says ${codeOf(error)}`;

const cannot = (verb: string, path: string, reason: string, cause: Cause = 'file'): Failure => ({
	...fail(cause, `Cannot ${verb} ${quotePath(path)}: ${reason}.`),
	quotedInput: quotePath(path),
});

/** Resolves a typed path. A name that lost its non-UTF-8 bytes is matched, unless several files fit it. */
function pathToRead(typed: string): Result<string | Buffer> {
	const path = expandHome(typed);
	const [found = path, other] = path.includes(replacementCharacter) ? pathsFitting(path, isLossyFormOf) : [];
	if (other) return cannot('read', typed, 'its name is not UTF-8, and several files fit what is left of it');
	return ok(toFsPath(found));
}

export function withFile<T>(path: string | Buffer, flags: string, use: (file: number) => T): T {
	const file = openSync(path, flags);
	try {
		return use(file);
	} finally {
		closeSync(file);
	}
}

function readUpTo(limit: number, file: number): Uint8Array | undefined {
	const buffer = Buffer.allocUnsafe(limit + 1);
	for (let size = 0; size <= limit; ) {
		const count = readSync(file, buffer, size, buffer.length - size, null);
		if (count === 0) return buffer.subarray(0, size);
		size += count;
	}
	return undefined;
}

export function readFile(path: string, limit = inputLimit): Result<Uint8Array> {
	const found = pathToRead(path);
	if (!found.ok) return found;

	try {
		const stats = statSync(found.value);
		// A pipe or a device can wait for ever, and in raw mode Ctrl-C would not break in.
		if (!stats.isFile() && !stats.isDirectory() && process.stdin.isRaw) return cannot('read', path, 'it is not a file');
		const bytes = withFile(found.value, 'r', file => readUpTo(limit, file));
		if (bytes) return ok(bytes);
		return cannot('read', path, `it is larger than the limit of ${limit / inputLimit} MiB`, 'too-large');
	} catch (error) {
		const missing = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'].includes(codeOf(error));
		return cannot('read', path, reasonFor(error), missing ? 'missing' : 'file');
	}
}

export function openStream(path: string): Result<AsyncIterable<Uint8Array>> {
	const found = pathToRead(path);
	if (!found.ok) return found;
	try {
		if (statSync(found.value).isDirectory()) return cannot('read', path, 'it is a folder');
		return ok(createReadStream(found.value, {fd: openSync(found.value, 'r')}));
	} catch (error) {
		return cannot('read', path, reasonFor(error));
	}
}

/**
 * Replaces a file atomically. The content is written here, since the library would miss a short write to a full disk.
 */
export function replaceFile(path: string, content: string | Uint8Array, fsync = true): void {
	writeFileAtomic.sync(path, '', {fsync, tmpfileCreated: temporary => writeFileSync(temporary, content)});
}

/** Removes a file if it exists. `rmSync` is avoided, since in Node 23 and 24 it skips non-ASCII paths on Windows. */
export function removeFile(path: string): void {
	try {
		unlinkSync(path);
	} catch (error) {
		if (codeOf(error) !== 'ENOENT') throw error;
	}
}

export function writeFile(path: string, content: string | Uint8Array): Result<void> {
	const target = expandHome(path);
	try {
		// An atomic write ends in a rename, which would replace a device or a write-protected file too.
		const old = statSync(target, {throwIfNoEntry: false});
		if (old && !old.isFile()) return cannot('write', path, 'it is not a file');
		if (old) accessSync(target, constants.W_OK);
		replaceFile(target, content);
		return ok(undefined);
	} catch (error) {
		return cannot('write', path, reasonFor(error));
	}
}
