import {fail, type Result} from '../engine/result';
import {encodeGame} from '../engine/save-code';
import {decodeText, quote} from '../engine/text';
import {decodeFile, unquoted} from './load';
import {isOver, type Match, markSaved} from './match';
import {type Outcome, refuse, type Session, type World} from './session';

/** Overwrites only a file that is empty or that `isOurs` knows. */
function writeOwn(
	path: string,
	content: string | Uint8Array,
	isOurs: (bytes: Uint8Array) => boolean,
	world: World,
): Result<void> {
	const old = world.readFile(path);
	if (!old.ok && old.cause !== 'missing' && old.cause !== 'too-large') return old;
	const free = old.ok ? decodeText(old.value).trim() === '' || isOurs(old.value) : old.cause === 'missing';
	if (free) return world.writeFile(path, content);
	return fail('occupied', `${quote(path, 60)} holds something else, so it was not overwritten.`);
}

export function save(session: Session, match: Match, file: string, world: World): Outcome {
	if (isOver(match)) return refuse(session, {message: 'The game is over, so it has no save code. Try retry first.'});
	const code = encodeGame(match.game);
	const path = unquoted(file);
	const written = path ? writeOwn(path, `${code}\n`, bytes => decodeFile(bytes).ok, world) : undefined;
	if (written && !written.ok) return refuse(session, written);
	return {
		session: {...session, match: markSaved(match)},
		reply: {type: 'code', code, text: written && `Written to ${quote(path, 60)}.`},
	};
}
