import {ok, type Result} from '../../engine/result';
import {inputLimit} from '../../engine/text';
import type {Match} from '../../match/match';
import type {Format} from '../format';
import {type Bytes, readBytes} from './bytes';
import {evf} from './evf';
import {hasExtension} from './recording';

// An .evfs file holds one sitting in Metasweeper: its wins, losses and restarts, each as an .evf.

/** Fast play fills about 1.5 kB a second, so this holds twelve hours of it. */
export const evfsLimit = 64 * inputLimit;

const headerLength = 3;

export const isEvfsName = (path: string): boolean => hasExtension({text: '', path}, '.evfs');

/** Returns the length of each game's checksum. */
function readHeader(bytes: Bytes): number {
	const version = bytes.unsigned();
	if (version !== 0) bytes.refuseUnsupported(`is of version ${version}, and only 0 is read`);
	return bytes.unsigned(2);
}

/** Skips the game's file name, which is personal, and its checksum. */
function readEntry(bytes: Bytes, checksumLength: number): {game: Uint8Array; end: number} {
	bytes.until(0);
	const game = bytes.take(bytes.unsigned(4));
	// A crash can leave zeros at the end of a file, which would read as thousands of empty games.
	if (game.length === 0) bytes.refuseUnsupported('has zeros where its next game should be');
	bytes.take(checksumLength);
	return {game, end: bytes.position};
}

/** Yields the bytes of each .evf. If the container is damaged, it yields that failure and stops. */
function* entriesOf(all: Uint8Array): Generator<Result<Uint8Array>> {
	const header = readBytes(all, '.evfs', readHeader);
	if (!header.ok) return yield header;
	for (let rest = all.subarray(headerLength); rest.length > 0; ) {
		const entry = readBytes(rest, '.evfs', bytes => readEntry(bytes, header.value));
		if (!entry.ok) return yield entry;
		yield ok(entry.value.game);
		rest = rest.subarray(entry.value.end);
	}
}

/** Reads one game at a time. A game that cannot be read does not stop the others. */
export function* gamesOfSitting(all: Uint8Array): Generator<Result<Match>> {
	for (const entry of entriesOf(all)) yield entry.ok ? evf.read({text: '', bytes: entry.value}) : entry;
}

export const evfs = {
	name: 'a whole sitting of Metasweeper (.evfs)',
	holds: 'sitting',
	recognise({bytes, path = ''}) {
		const [first] = bytes ? entriesOf(bytes) : [];
		if (first?.ok && evf.recognise({text: '', bytes: first.value})) return 'surely';
		return bytes && isEvfsName(path) ? 'perhaps' : undefined;
	},
} satisfies Format;
