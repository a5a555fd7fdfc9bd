import {isUtf8} from 'node:buffer';
import {lstatSync, readdirSync, type Stats} from 'node:fs';
import {homedir} from 'node:os';
import {join, parse, sep} from 'node:path';

// Handles file names that are not valid UTF-8. In a string, each high byte of such a name is held as a lone surrogate.

const surrogateOfZero = 0xdc00;
const escapedByte = /([\uDC80-\uDCFF])/u;
/** Node puts this character in place of such a byte in an argument, and so does a terminal in a paste. */
export const replacementCharacter = '\uFFFD';

function nameOfBytes(bytes: Buffer): string {
	if (isUtf8(bytes)) return bytes.toString();
	return String.fromCharCode(...Array.from(bytes, byte => (byte < 0x80 ? byte : surrogateOfZero + byte)));
}

/** Converts a path to the form that `node:fs` needs. */
export function toFsPath(path: string): string | Buffer {
	if (!escapedByte.test(path)) return path;
	const bytesOf = (part: string): Buffer =>
		escapedByte.test(part) ? Buffer.from([part.charCodeAt(0) - surrogateOfZero]) : Buffer.from(part);
	return Buffer.concat(path.split(escapedByte).map(bytesOf));
}

/** Expands `~`, since no shell does that for a path typed at the game's prompt. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** Runs a read of the disk for which any error means the same as finding nothing. */
export function tryOrUndefined<T>(read: () => T): T | undefined {
	try {
		return read();
	} catch {
		return undefined;
	}
}

/** Returns undefined if the path is not a folder, or cannot be listed. */
export const namesInFolder = (path: string): string[] | undefined =>
	tryOrUndefined(() => readdirSync(toFsPath(path), 'buffer').map(nameOfBytes).sort());

/** Describes the entry itself, without following a link. */
export const entryAt = (path: string): Stats | undefined => tryOrUndefined(() => lstatSync(toFsPath(path)));

/** Whether a typed name is one on the disk, but for bytes that were lost on the way. */
export const isLossyFormOf = (typed: string, name: string): boolean => toFsPath(name).toString() === typed;

/**
 * Finds the existing paths that a typed one may mean. A part that does not exist as typed matches every name that
 * `fits` it. Such a match never follows a link, since links can form cycles.
 */
export function pathsFitting(typed: string, fits: (part: string, name: string) => boolean): string[] {
	if (entryAt(typed)) return [typed];
	const {root} = parse(typed);
	const parts = typed.slice(root.length).replaceAll('/', sep).split(sep).filter(Boolean);
	let paths = [root || '.'];
	for (const [index, part] of parts.entries()) {
		const isLast = index === parts.length - 1;
		const within = (folder: string): string[] => {
			if (entryAt(join(folder, part))) return [join(folder, part)];
			const names = namesInFolder(folder)?.filter(name => fits(part, name)) ?? [];
			return names.map(name => join(folder, name)).filter(path => isLast || entryAt(path)?.isDirectory());
		};
		paths = [...new Set(paths.flatMap(within))];
	}
	return paths;
}

/** A hidden file, or one that Windows puts in folders. A Mac adds `._NAME` beside each file that it copies to a stick. */
export const isSystemFile = (name: string): boolean => /^(?:\.|(?:desktop\.ini|thumbs\.db)$)/i.test(name);
