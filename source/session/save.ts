import {decodeFile, isMbfName} from '../engine/foreign';
import {encodeMbf} from '../engine/mbf';
import {fail, type Result} from '../engine/result';
import {decodeGame, encodeGame} from '../engine/save-code';
import {decodeText, quote} from '../engine/text';
import {unquoted} from './load';
import {isOver, type Match, markSaved} from './match';
import {encodeMatch, isMatchFile, matchFileLimit} from './match-file';
import {note, type Outcome, refuse, type Session, type World} from './session';

/** Overwrites only a file that is empty or that `isOurs` knows. */
function writeOwn(
	path: string,
	content: string | Uint8Array,
	isOurs: (bytes: Uint8Array) => boolean,
	world: World,
): Result<void> {
	const old = world.readFile(path, matchFileLimit);
	if (!old.ok && old.cause !== 'missing' && old.cause !== 'too-large') return old;
	const free = old.ok ? decodeText(old.value).trim() === '' || isOurs(old.value) : old.cause === 'missing';
	if (free) return world.writeFile(path, content);
	return fail('occupied', `${quote(path, 60)} holds something else, so it was not overwritten.`);
}

const written = (path: string): string => `Written to ${quote(path, 60)}.`;

/** A file of a running game shows its mines, just as a save code does. */
const exposed = (match: Match): Match => (isOver(match) ? match : markSaved(match));

function saveMbf(session: Session, match: Match, path: string, world: World): Outcome {
	const done = writeOwn(path, encodeMbf(match.game), bytes => decodeFile(bytes, path).ok, world);
	return done.ok
		? note({...session, match: exposed(match)}, `${written(path)} It holds the mines only.`)
		: refuse(session, done);
}

export function save(session: Session, match: Match, file: string, world: World): Outcome {
	const path = unquoted(file);
	if (isMbfName(path)) return saveMbf(session, match, path, world);
	if (isOver(match))
		return refuse(session, {message: 'The game is over, so it has no save code: try export FILE, or retry.'});
	const code = encodeGame(match.game);
	const done = path ? writeOwn(path, `${code}\n`, bytes => decodeGame(decodeText(bytes)).ok, world) : undefined;
	if (done && !done.ok) return refuse(session, done);
	return {session: {...session, match: exposed(match)}, reply: {type: 'code', code, text: done && written(path)}};
}

export function exportMatch(session: Session, inHand: Match, file: string, world: World): Outcome {
	const path = unquoted(file);
	if (!path) return refuse(session, {message: 'Name the file, as in export game.match.'});
	const match = exposed(inHand);
	const done = writeOwn(path, encodeMatch(match), bytes => isMatchFile(decodeText(bytes)), world);
	return done.ok ? note({...session, match}, `${written(path)} minesweeper replay plays it.`) : refuse(session, done);
}
