import {andThen, fail, mapResult, type Result} from '../../engine/result';
import {quotePath} from '../../engine/text';
import {encodeMbf, isMbfName} from '../../formats/boards/mbf';
import {encodeGame, saveCode} from '../../formats/boards/save-code';
import type {Format, Source} from '../../formats/format';
import {formatOf, readBoard} from '../../formats/formats';
import {encodeMatch, matchFile, matchFileLimit} from '../../formats/match-file';
import {isOver, type Match, markSaved} from '../../match/match';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {findRecording} from '../past/recordings';
import {openSource, pathOf} from '../player-files';
import type {Session} from '../session';
import {refuse, respond, type Turn} from '../turn';
import {withMatch} from './current-game';

// The `save` command writes a position, and `export` writes a match with its moves.

type MatchContext = HandlerContext<{match: Match}>;
type FileTest = (old: Source) => boolean;

const isBoard: FileTest = old => formatOf(old).holds === 'board' && readBoard(old).ok;
export const isSurely =
	(format: Format): FileTest =>
	old =>
		formatOf(old) === format && format.recognise(old) === 'surely';

/** These extensions belong to other games' formats, and those games could not open what this one writes. */
const foreignExtension = /\.(avf|evfs?|rmv|mvf|rawvf|mine)$/i;

/** Writes a file. An existing one is overwritten only if it is empty or passes `isSameFormat`. */
export function writeSafely(
	path: string,
	content: string | Uint8Array,
	isSameFormat: FileTest,
	host: Host,
): Result<void> {
	const [extension] = foreignExtension.exec(path) ?? [];
	if (extension) {
		const ways = 'Use export game.match for the moves, or save board.mbf for the mines.';
		return fail('wrong-format', `${extension.toLowerCase()} is another game's format, which is not written. ${ways}`);
	}
	const old = openSource(path, host, matchFileLimit);
	if (!old.ok && old.cause !== 'missing' && old.cause !== 'too-large') return old;
	const isFree = old.ok ? old.value.text.trim() === '' || isSameFormat(old.value) : old.cause === 'missing';
	if (isFree) return host.writeFile(path, content);
	return fail('occupied', `${quotePath(path)} holds something else, so it was not overwritten.`);
}

export const writtenText = (path: string): string => `Written to ${quotePath(path)}.`;

/** Marks a running game as saved, since its file or code gives the mines away. */
const markExposed = (match: Match): Match => (isOver(match) ? match : markSaved(match));

function saveMbf(session: Session, match: Match, path: string, host: Host): Turn {
	const done = writeSafely(path, encodeMbf(match.game), isBoard, host);
	if (!done.ok) return refuse(session, done);
	return respond(withMatch(session, markExposed(match)), `${writtenText(path)} It holds the mines only.`);
}

export function save({self: {match}, session, host}: MatchContext, {argument}: Command<'save'>): Turn {
	const path = pathOf(argument);
	if (isMbfName(path)) return saveMbf(session, match, path, host);
	if (isOver(match)) {
		return refuse(session, fail('over', 'The game is over, so it has no save code: try export FILE, or retry.'));
	}
	const code = encodeGame(match.game);
	const done = path ? writeSafely(path, `${code}\n`, isSurely(saveCode), host) : undefined;
	if (done && !done.ok) return refuse(session, done);
	return {
		session: withMatch(session, markExposed(match)),
		reply: {type: 'code', code, text: done && writtenText(path)},
	};
}

const holdsNoMoves = fail(
	'wrong-format',
	'An .mbf or .abf file holds no moves. Use save for it, or export game.match.',
);

/** Writes a match with its moves, and returns the message that says so. */
function writeMatch(match: Match, path: string, host: Host): Result<string> {
	if (/\.[am]bf$/i.test(path)) return holdsNoMoves;
	const done = writeSafely(path, encodeMatch(match), isSurely(matchFile), host);
	return mapResult(done, () => `${writtenText(path)} minesweeper replay plays it.`);
}

export const exportStored = (number: string, path: string, host: Host): Result<string> =>
	andThen(findRecording(number, host), match => writeMatch(match, path, host));

/** The list has no prompt, so the file is named by the game's date and id, which no other game shares. */
export function exportFromList({session, host}: HandlerContext, {number}: Command<'export-stored'>): Turn {
	const {date = '', id = ''} = host.archive.finished()[number - 1] ?? {};
	const name = `minesweeper-${date.slice(0, 10)}-${id}`.replace(/[^\w-]/g, '-');
	const done = exportStored(String(number), `${name}.match`, host);
	return done.ok ? respond(session, done.value) : refuse(session, done);
}

export function exportMatch({self, session, host}: MatchContext, {argument}: Command<'export'>): Turn {
	const path = pathOf(argument);
	if (!path) return refuse(session, fail('usage', 'Name the file, as in export game.match.'));
	const match = markExposed(self.match);
	const done = writeMatch(match, path, host);
	return done.ok ? respond(withMatch(session, match), done.value) : refuse(session, done);
}
