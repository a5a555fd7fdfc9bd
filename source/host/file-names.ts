import {isUtf8} from 'node:buffer';
import {lstatSync, readdirSync, type Stats} from 'node:fs';
import {homedir} from 'node:os';
import {join, parse, sep} from 'node:path';

// A name on the disk need not be UTF-8. In a string, each of its high bytes is a lone surrogate.

const surrogateOfZero = 0xdc00;
const escapedByte = /([\uDC80-\uDCFF])/u;
/** What Node leaves of such a byte in an argument, and a terminal in a paste. */
export const lostByte = '\uFFFD';

function nameOfBytes(bytes: Buffer): string {
	if (isUtf8(bytes)) return bytes.toString();
	return String.fromCharCode(...Array.from(bytes, byte => (byte < 0x80 ? byte : surrogateOfZero + byte)));
}

/** The path as the calls of `node:fs` need it. */
export function systemPath(path: string): string | Buffer {
	if (!escapedByte.test(path)) return path;
	const bytesOf = (part: string): Buffer =>
		escapedByte.test(part) ? Buffer.from([part.charCodeAt(0) - surrogateOfZero]) : Buffer.from(part);
	return Buffer.concat(path.split(escapedByte).map(bytesOf));
}

/** No shell stands between the prompt and the disk. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** For a look at the disk whose every fault means the same as finding nothing. */
export function unlessItFails<T>(look: () => T): T | undefined {
	try {
		return look();
	} catch {
		return undefined;
	}
}

/** Undefined for what is no folder, or cannot be listed. */
export const namesInFolder = (path: string): string[] | undefined =>
	unlessItFails(() => readdirSync(systemPath(path), 'buffer').map(nameOfBytes).sort());

/** What has this name, and not what a link of that name leads to. */
export const entryAt = (path: string): Stats | undefined => unlessItFails(() => lstatSync(systemPath(path)));

/** Whether a typed name is one on the disk, but for bytes that were lost on the way. */
export const isLossyFormOf = (typed: string, name: string): boolean => systemPath(name).toString() === typed;

/**
 * The existing paths that a typed one stands for. A part that names nothing as it is stands for the names that `fit` it.
 * Such a part leads through no link, since links can go in circles.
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
