import {decodeBoard, decodeFile, parseForeign} from '../engine/foreign';
import type {Game} from '../engine/game';
import {parseSize} from '../engine/grid';
import {type Failure, fail, type Result} from '../engine/result';
import {codeWords} from '../engine/save-code';
import {decodeText, quote} from '../engine/text';
import {createMatch, kindOfGame} from './match';
import {isMatchFile} from './match-file';
import {begin, note, type Outcome, refuse, type Session, type World} from './session';

/** Tells a pasted code from a command. In a game, short numbers are no code: `a1 b2` was meant as two cells. */
export function looksLikeBoard(text: string, inGame: boolean): boolean {
	if (parseForeign(text) || /^save\s+code/i.test(text)) return true;
	const words = codeWords(text);
	const hex = words.filter(word => /^(0x)?[\da-f]+$/i.test(word));
	return hex.some(word => word.length >= 8) || (!inGame && hex.length >= 2 && words.length <= 5);
}

export const unquoted = (path: string): string => path.replace(/^(["'])(.+)\1$/, '$2');

export const inFile = (path: string, {message}: Failure): Failure => fail('file', `In ${quote(path, 60)}: ${message}`);

/** The text is a code, or else the name of a file. */
function readBoard(text: string, world: World): Result<Game> {
	const direct = decodeBoard(text);
	if (direct.ok) return direct;
	const path = unquoted(text);
	const file = world.readFile(path);
	if (file.ok) {
		const game = isMatchFile(decodeText(file.value))
			? fail('file', 'It is a recorded game: use replay.')
			: decodeFile(file.value, path);
		return game.ok ? game : inFile(path, game);
	}
	const isPath = /[/\\]|\.[a-z]+$/i.test(path) && !parseForeign(text);
	if (file.cause !== 'missing' || isPath) return file;
	const couldBeEither = direct.cause === 'not-hex' && codeWords(text).length === 1;
	return couldBeEither ? fail('not-hex', `${direct.message} No file has that name either.`) : direct;
}

function install(session: Session, game: Game): Outcome {
	const kind = kindOfGame(game);
	const match = createMatch(kind, game, {aids: ['loaded'], timeLimit: session.timeLimit});
	const {start, noGuess} = session.kind;
	return begin({...session, kind: {...kind, start, noGuess}}, match, 'Loaded.');
}

export function load(session: Session, source: string, world: World): Outcome {
	if (!source) return note({...session, loading: ''});
	const game = readBoard(source, world);
	return game.ok ? install(session, game.value) : refuse(session, game);
}

/** A code may come in pieces: a number a line, or rows that a terminal wrapped. */
export function answerLoad(session: Session, line: string, world: World): Outcome {
	if (!line) return note({...session, loading: undefined}, 'Nothing was loaded.');
	// A size can only start a code, so it drops what came before.
	const startsAgain = parseSize(codeWords(line)[0] ?? '') !== undefined;
	const text = session.loading && !startsAgain ? `${session.loading} ${line}` : line;
	const game = readBoard(text, world);
	if (game.ok) return install(session, game.value);
	if (game.cause === 'too-few') return note({...session, loading: text});
	if (game.cause !== 'cut-off') return refuse({...session, loading: ''}, game);
	return refuse({...session, loading: text}, {message: `${game.message} Give the rest, or the whole code again.`});
}
