import {fail, ok, type Result} from '../engine/result';
import {quotePath} from '../engine/text';
import type {Source} from '../formats/format';
import {sourceOfFile} from '../formats/formats';
import type {Host} from './host';

// Helpers for the files that a player names in a command.

function pathOfUrl(url: string): string {
	const path = url.replace(/^file:\/\/[^/]*/i, '').replace(/^\/(?=[a-z]:)/i, '');
	try {
		return decodeURIComponent(path);
	} catch {
		// A percent sign that starts no escape is part of the name.
		return path;
	}
}

/** Unescapes a typed path. A terminal pastes a dragged file in quotes, with backslashes, or as a file URL. */
export function pathOf(typed: string): string {
	const inQuotes = /^(["'])(.+)\1$/.exec(typed)?.[2]?.replaceAll("'\\''", "'");
	const path = inQuotes ?? typed;
	if (/^file:\/\//i.test(path)) return pathOfUrl(path);
	// Other backslashes stay, since they separate folders on Windows.
	const isEscaped = inQuotes === undefined && (/^[/~]/.test(path) || path.includes('\\ '));
	return isEscaped ? path.replace(/\\([^\w.-])/g, '$1') : path;
}

export function openSource(path: string, host: Host, limit?: number): Result<Source> {
	const bytes = host.readFile(path, limit);
	return bytes.ok ? ok(sourceOfFile(bytes.value, path)) : bytes;
}

/** Adds the file's name to a failure. */
export const inFile = <T>(path: string, result: Result<T>): Result<T> =>
	result.ok ? result : {...fail('file', `In ${quotePath(path)}: ${result.message}`), quotedInput: quotePath(path)};
