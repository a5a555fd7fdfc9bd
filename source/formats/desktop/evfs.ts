import {ok, type Result} from '../../engine/result';
import {inputLimit} from '../../engine/text';
import type {Match} from '../../match/match';
import type {Format} from '../format';
import {type Bytes, readBytes} from './bytes';
import {evf} from './evf';
import {hasExtension} from './recording';

// The games of one sitting in Metasweeper: its wins, losses and restarts, each an .evf.

/** Fast play fills about 1.5 kB a second, so this holds twelve hours of it. */
export const evfsLimit = 64 * inputLimit;

const headerLength = 3;

export const isEvfsName = (path: string): boolean => hasExtension({text: '', path}, '.evfs');

/** Gives the length of each game's checksum. */
function readHeader(bytes: Bytes): number {
	const version = bytes.unsigned();
	if (version !== 0) bytes.decline(`is of version ${version}, and only 0 is read`);
	return bytes.unsigned(2);
}

/** Passes the game's file name, which is personal, and its checksum. */
function readEntry(bytes: Bytes, checksumLength: number): {game: Uint8Array; end: number} {
	bytes.until(0);
	const game = bytes.take(bytes.unsigned(4));
	// A crash can leave zeros at the end of a file, which would read as thousands of empty games.
	if (game.length === 0) bytes.decline('has zeros where its next game should be');
	bytes.take(checksumLength);
	return {game, end: bytes.position};
}

/** The bytes of each .evf. A fault in what holds them is the last thing that is given. */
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

/** One at a time, and a game that cannot be read costs no other. */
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
