import type {Game} from '../../engine/game';
import {cellName} from '../../engine/grid';
import {andThen, type Failure, fail, mapResult, ok, type Result} from '../../engine/result';
import {startsWithSize} from '../../formats/boards/save-code';
import {hasChallenge} from '../../formats/challenge';
import type {Source} from '../../formats/format';
import {formatOf, readBoard, readRecording} from '../../formats/formats';
import {matchFileLimit} from '../../formats/match-file';
import {createMatch, kindOfGame} from '../../match/match';
import {type Challenge, challengeOf, firstRevealOf} from '../../match/race';
import {analyse, analyseFromGame} from '../analysis';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {parseCommandWord} from '../lines/parse-line';
import {parseGameNumber} from '../past/recordings';
import {readTextOrFile} from '../player-files';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {refuse, respond, type Turn} from '../turn';
import {beginGame} from './current-game';
import {beginRace, raceBest, raceStored} from './race';

// The `load` and `race` commands take a code or a file, and share the prompt for the rest of a code that was cut.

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

/** `firstReveal` comes from a recording, whose mines were placed around it. */
type LoadedBoard = {readonly game: Game; readonly firstReveal?: number};

function readLoadable(source: Source): Result<LoadedBoard | Challenge> {
	const format = formatOf(source);
	if (format.holds === 'challenge') return format.read(source);
	if (format.holds !== 'recording') return mapResult(readBoard(source), game => ({game}));
	return mapResult(readRecording(source), match => ({game: match.initial, firstReveal: firstRevealOf(match)}));
}

function beginLoaded(context: HandlerContext, loaded: LoadedBoard | Challenge): Turn {
	if ('rival' in loaded) return beginRace(context, loaded);
	const {session, host} = context;
	const {game, firstReveal} = loaded;
	const kind = kindOfGame(game);
	const match = createMatch(host.newId(), kind, game, {aids: ['loaded'], timeLimit: session.timeLimit});
	const {start, noGuess, level} = session.kind;
	const cell = firstReveal === undefined || game.mineMask[firstReveal] ? undefined : firstReveal;
	const text = cell === undefined ? 'Loaded.' : `Loaded.\nIts first reveal was ${cellName(game, cell)}.`;
	const turn = beginGame({...session, kind: {...kind, start, noGuess, level}}, match, host, text);
	return turn.reply.type === 'board' ? {...turn, reply: {...turn.reply, cell}} : turn;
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

const askForRest = ({message}: Failure): Failure =>
	fail('cut-off', `${message} Give the rest, or the whole code again.`);

/** A chat may have wrapped a challenge, and then its next line is still to come. */
function refuseText(session: Session, text: string, failure: Failure): Turn {
	if (failure.cause === 'cut-off' && hasChallenge(text)) {
		return refuse(openActivity(session, {type: 'load', codeSoFar: text}), askForRest(failure));
	}
	return refuse(session, failure);
}

export function loadOrAsk(context: HandlerContext, {argument: text}: Command<'load'>): Turn {
	const {session, host} = context;
	if (!text) return respond(openActivity(session, {type: 'load', codeSoFar: ''}));
	const game = readTextOrFile(text, host, readLoadable);
	if (game.ok) return beginLoaded(context, game.value);
	const analysed = analyseInstead(session, text, host);
	if (analysed) return analysed;
	// The full screen keeps a refused code for editing, so that one wrong digit does not mean typing it all again.
	const keepsText = session.frontEnd === 'screen' && game.cause !== 'missing';
	return refuseText(
		keepsText ? openActivity(session, {type: 'load', codeSoFar: '', refused: text}) : session,
		text,
		game,
	);
}

const nothingToRace = fail('not-hex', 'It is no number of a game, and no challenge, which starts with "sweep".');

function readChallenge(source: Source): Result<Challenge> {
	const format = formatOf(source);
	if (format.holds === 'challenge') return format.read(source);
	return source.path === undefined ? nothingToRace : andThen(readRecording(source), challengeOf);
}

export function race(context: HandlerContext, {argument}: Command<'race'>): Turn {
	if (parseGameNumber(argument) !== undefined) return raceStored(context, argument);
	if (argument.toLowerCase() === 'best') return raceBest(context);
	const challenge = readTextOrFile(argument, context.host, readChallenge, matchFileLimit);
	return challenge.ok ? beginRace(context, challenge.value) : refuseText(context.session, argument, challenge);
}

function takeCodePiece(context: HandlerContext<Activity<'load'>>, {text: piece}: Command<'code-piece'>): Turn {
	const {self: loading, session, host} = context;
	if (!piece) return respond(closeActivity(session, 'load'), 'Nothing was loaded.');
	const withCode = (codeSoFar: string, refused?: string): Session =>
		updateActivity(session, {...loading, codeSoFar, refused});
	// A size or a challenge's signature can only start a code, so it drops what came before.
	const startsCode = startsWithSize(piece) || hasChallenge(piece);
	const text = loading.codeSoFar && !startsCode ? `${loading.codeSoFar} ${piece}` : piece;
	const game = readTextOrFile(text, host, readLoadable);
	if (game.ok) return beginLoaded(context, game.value);
	if (game.cause === 'too-few') return respond(withCode(text));
	if (game.cause !== 'cut-off') return analyseInstead(session, text, host) ?? refuse(withCode('', text), game);
	return refuse(withCode(text), askForRest(game));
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
