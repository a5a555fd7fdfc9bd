import {
	accessSync,
	constants,
	mkdirSync,
	readdirSync,
	readFileSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {Script} from 'node:vm';
import zlib from 'node:zlib';
import envPaths from 'env-paths';

// Most of a start would go to compiling the program, so the first start on each Node saves V8's compiled code.
// V8 checks its own flags and the source's length, but neither the bytes nor which Node 20 wrote them, and it crashes
// on wrong ones. So a file is named after its source and its Node, and ends in a checksum of its content.

const checksumLength = 8;
/** Each file takes a few megabytes, and every update of Node or the game adds one. */
const maxFiles = 4;

/**
 * Gives a checksum in hex. Node before 20.15 and 22.2 has no `crc32`, and the hash that replaces it is four times
 * slower.
 */
function checksumOf(...parts: (string | Buffer)[]): string {
	if (typeof zlib.crc32 === 'function') {
		const sum = parts.reduce((before: number, part) => zlib.crc32(part, before), 0);
		return sum.toString(16).padStart(checksumLength, '0');
	}
	const hash = (require('node:crypto') as typeof import('node:crypto')).createHash('sha256');
	for (const part of parts) hash.update(part);
	return hash.digest('hex').slice(0, checksumLength);
}

/** Identifies the running Node. Two builds of one version can differ, so the executable counts too. */
function thisNode(): string {
	const {versions, platform, arch, execPath, execArgv, env} = process;
	const flags = [...execArgv.filter(word => word.startsWith('--')), env.NODE_OPTIONS];
	return JSON.stringify([versions, platform, arch, execPath, statSync(execPath).size, flags]);
}

/** The cache only saves time, so no fault in it may stop the game. */
function attempt<T>(work: () => T): T | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

function readCode(path: string, key: string): Buffer | undefined {
	const bytes = readFileSync(path);
	const code = bytes.subarray(0, -checksumLength);
	return bytes.subarray(-checksumLength).toString() === checksumOf(key, code) ? code : undefined;
}

function removeOldFiles(folder: string): void {
	const paths = readdirSync(folder).map(name => join(folder, name));
	const latestFirst = paths.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
	for (const path of latestFirst.slice(maxFiles)) unlinkSync(path);
}

/** Compiles every function at once. V8 would otherwise compile, and so cache, only those that have run. */
function compileWhole(source: string, filename: string): Script {
	const {setFlagsFromString} = require('node:v8') as typeof import('node:v8');
	setFlagsFromString('--no-lazy');
	try {
		return new Script(source, {filename});
	} finally {
		// V8 takes compiled code only under the flags that it was saved with.
		setFlagsFromString('--lazy');
	}
}

function compileWithCache(source: Buffer, filename: string): Script {
	const folder = join(envPaths('terminal-minesweeper', {suffix: ''}).cache, 'compiled');
	const node = thisNode();
	const name = `${checksumOf(node)}-${checksumOf(source)}`;
	const path = join(folder, name);
	const cachedData = attempt(() => readCode(path, node + name));
	if (cachedData) return new Script(source.toString(), {filename, cachedData});

	// Compiling everything is slow, and pays only if it can be saved.
	mkdirSync(folder, {recursive: true, mode: 0o700});
	accessSync(folder, constants.W_OK);
	const script = compileWhole(source.toString(), filename);
	attempt(() => {
		const code = script.createCachedData();
		writeFileSync(path, Buffer.concat([code, Buffer.from(checksumOf(node + name, code))]));
		removeOldFiles(folder);
	});
	return script;
}

export function compile(filename: string): Script {
	const source = readFileSync(filename);
	return attempt(() => compileWithCache(source, filename)) ?? new Script(source.toString(), {filename});
}
