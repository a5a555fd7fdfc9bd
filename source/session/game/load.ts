import type {Game} from '../../engine/game';
import {parseSize} from '../../engine/grid';
import {fail, ok, type Result} from '../../engine/result';
import {codeWords} from '../../formats/boards/save-code';
import {isOtherGamesBoard, readBoard} from '../../formats/formats';
import {createMatch, kindOfGame} from '../../match/match';
import type {Behaviour, Situation} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {parseWorded} from '../lines/parse-line';
import {inFile, openSource, pathOf} from '../player-files';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {refuse, type Turn, tell} from '../turn';
import {beginGame} from './in-hand';

declare module '../session' {
	interface ActivityStates {
		/** The question after a bare `load`. A code may come in pieces: a number a line, or rows that were wrapped. */
		load: {
			codeSoFar: string;
			/** The text that has just been refused, for the player to mend. */
			refused?: string;
		};
	}
}

/** The text is a code, or else the name of a file. */
function boardFrom(text: string, host: Host): Result<Game> {
	const direct = readBoard({text});
	if (direct.ok) return direct;
	const path = pathOf(text);
	const file = openSource(path, host);
	if (file.ok) return inFile(path, readBoard(file.value));
	const isPath = /[/\\]|\.[a-z]+$/i.test(path) && !isOtherGamesBoard(text);
	if (file.cause !== 'missing' || isPath) return file;
	const couldBeEither = direct.cause === 'not-hex' && codeWords(text).length === 1;
	return couldBeEither ? {...direct, message: `${direct.message} No file has that name either.`} : direct;
}

function install(session: Session, game: Game, host: Host): Turn {
	const kind = kindOfGame(game);
	const match = createMatch(host.newId(), kind, game, {aids: ['loaded'], timeLimit: session.timeLimit});
	const {start, noGuess, level} = session.kind;
	return beginGame({...session, kind: {...kind, start, noGuess, level}}, match, host, 'Loaded.');
}

export function loadOrAsk({session, host}: Situation, {argument: text}: Command<'load'>): Turn {
	if (!text) return tell(openActivity(session, {type: 'load', codeSoFar: ''}));
	const game = boardFrom(text, host);
	if (game.ok) return install(session, game.value, host);
	// A long code is not typed again for one wrong digit. Line mode has no way to edit it.
	const keepsText = session.frontEnd === 'screen' && game.cause !== 'missing';
	return refuse(keepsText ? openActivity(session, {type: 'load', codeSoFar: '', refused: text}) : session, game);
}

function takeCodePiece(
	{self: asked, session, host}: Situation<Activity<'load'>>,
	{text: piece}: Command<'code-piece'>,
): Turn {
	if (!piece) return tell(closeActivity(session, 'load'), 'Nothing was loaded.');
	const keeping = (codeSoFar: string, refused?: string): Session =>
		updateActivity(session, {...asked, codeSoFar, refused});
	// A size can only start a code, so it drops what came before.
	const startsAgain = parseSize(codeWords(piece)[0] ?? '') !== undefined;
	const text = asked.codeSoFar && !startsAgain ? `${asked.codeSoFar} ${piece}` : piece;
	const game = boardFrom(text, host);
	if (game.ok) return install(session, game.value, host);
	if (game.cause === 'too-few') return tell(keeping(text));
	if (game.cause !== 'cut-off') return refuse(keeping('', text), game);
	return refuse(keeping(text), fail('cut-off', `${game.message} Give the rest, or the whole code again.`));
}

export const load: Behaviour<Activity<'load'>> = {
	commands: {'code-piece': takeCodePiece},

	question: ({codeSoFar}) =>
		codeSoFar ? 'The rest of the code: ' : 'Save code, its first number, or a file (Enter to go back): ',

	readLine(_, line, grid) {
		// "seal 1F…" goes on from a size given on the line before.
		const command = /^seal\b/i.test(line) ? undefined : parseWorded(line, grid);
		return command ?? ok({type: 'code-piece', text: line});
	},
};
