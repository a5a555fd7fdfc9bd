import type {Game} from '../../engine/game';
import {fail, ok} from '../../engine/result';
import {startsWithSize} from '../../formats/boards/save-code';
import {formatOf, readBoard} from '../../formats/formats';
import {createMatch, kindOfGame} from '../../match/match';
import {analyse, analyseFromGame} from '../analysis';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {parseCommandWord} from '../lines/parse-line';
import {readTextOrFile} from '../player-files';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {refuse, respond, type Turn} from '../turn';
import {beginGame} from './current-game';

declare module '../session' {
	interface ActivityStates {
		/** The prompt after a bare `load`. A code may come in pieces: one number a line, or wrapped rows. */
		load: {
			codeSoFar: string;
			/** The text that was just refused, for the player to correct. */
			refused?: string;
		};
	}
}

function beginLoadedGame(session: Session, game: Game, host: Host): Turn {
	const kind = kindOfGame(game);
	const match = createMatch(host.newId(), kind, game, {aids: ['loaded'], timeLimit: session.timeLimit});
	const {start, noGuess, level} = session.kind;
	return beginGame({...session, kind: {...kind, start, noGuess, level}}, match, host, 'Loaded.');
}

/** The full screen opens a position on the analysis board, just as `analyse` would. */
function analyseInstead(before: Session, argument: string, host: Host): Turn | undefined {
	if (before.frontEnd !== 'screen') return undefined;
	const position = readTextOrFile<unknown>(argument, host, source =>
		formatOf(source).holds === 'position' ? ok(source) : readBoard(source),
	);
	if (!position.ok) return undefined;
	const session = closeActivity(before, 'load');
	const self = session.activities.at(-1);
	const command = {type: 'analyse', argument} as const;
	return self?.type === 'game'
		? analyseFromGame({self, session, host}, command)
		: analyse({self, session, host}, command);
}

export function loadOrAsk({session, host}: HandlerContext, {argument: text}: Command<'load'>): Turn {
	if (!text) return respond(openActivity(session, {type: 'load', codeSoFar: ''}));
	const game = readTextOrFile(text, host, readBoard);
	if (game.ok) return beginLoadedGame(session, game.value, host);
	const analysed = analyseInstead(session, text, host);
	if (analysed) return analysed;
	// The full screen keeps a refused code for editing, so that one wrong digit does not mean typing it all again.
	const keepsText = session.frontEnd === 'screen' && game.cause !== 'missing';
	return refuse(keepsText ? openActivity(session, {type: 'load', codeSoFar: '', refused: text}) : session, game);
}

function takeCodePiece(
	{self: loading, session, host}: HandlerContext<Activity<'load'>>,
	{text: piece}: Command<'code-piece'>,
): Turn {
	if (!piece) return respond(closeActivity(session, 'load'), 'Nothing was loaded.');
	const withCode = (codeSoFar: string, refused?: string): Session =>
		updateActivity(session, {...loading, codeSoFar, refused});
	// A size can only start a code, so it drops what came before.
	const text = loading.codeSoFar && !startsWithSize(piece) ? `${loading.codeSoFar} ${piece}` : piece;
	const game = readTextOrFile(text, host, readBoard);
	if (game.ok) return beginLoadedGame(session, game.value, host);
	if (game.cause === 'too-few') return respond(withCode(text));
	if (game.cause !== 'cut-off') return analyseInstead(session, text, host) ?? refuse(withCode('', text), game);
	return refuse(withCode(text), fail('cut-off', `${game.message} Give the rest, or the whole code again.`));
}

export const load: Behaviour<Activity<'load'>> = {
	commands: {'code-piece': takeCodePiece},

	prompt: ({codeSoFar}) =>
		codeSoFar ? 'The rest of the code: ' : 'Save code, its first number, or a file (Enter to go back): ',

	parseLine(_, line, grid) {
		// A line like "seal 1F…" continues a code whose size came on the line before, so it is not the seal command.
		const command = /^seal\b/i.test(line) ? undefined : parseCommandWord(line, grid);
		return command ?? ok({type: 'code-piece', text: line});
	},
};
