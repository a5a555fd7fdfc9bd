import {fail, ok, type Result} from '../engine/result';
import {quotePath} from '../engine/text';
import {codeWords} from '../formats/boards/save-code';
import {hasChallenge} from '../formats/challenge';
import type {Source} from '../formats/format';
import {isOtherGamesBoard, sourceOfFile} from '../formats/formats';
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

/** Reads the text itself, such as a code, or else the file that it names. */
export function readTextOrFile<T>(
	text: string,
	host: Host,
	read: (source: Source) => Result<T>,
	limit?: number,
): Result<T> {
	const direct = read({text});
	if (direct.ok || /[\r\n]/.test(text)) return direct;
	const path = pathOf(text);
	const file = openSource(path, host, limit);
	if (file.ok) return inFile(path, read(file.value));
	const isPath = /[/\\]|\.[a-z]+$/i.test(path) && !isOtherGamesBoard(text);
	// The system refuses a name as long as a challenge can be, and does not call it missing.
	const isMissing = file.cause === 'missing' || hasChallenge(text);
	if (!isMissing || isPath) return file;
	const couldBeEither = direct.cause === 'not-hex' && codeWords(text).length === 1;
	return couldBeEither ? {...direct, message: `${direct.message} No file has that name either.`} : direct;
}
