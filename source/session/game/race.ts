import type {Game} from '../../engine/game';
import {kindName} from '../../engine/kind';
import {andThen, fail, ok, type Result} from '../../engine/result';
import {threeBV} from '../../engine/three-bv';
import {toHex} from '../../formats/boards/save-code';
import {encodeChallenge, hasChallenge} from '../../formats/challenge';
import {createMatch, isOver, kindOfGame, type Match} from '../../match/match';
import {type Challenge, challengeOf} from '../../match/race';
import {raceGreeting} from '../../match/race-sentences';
import {type BoardShape, matchesBoard} from '../../match/stats/boards';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {bestWinAsChallenge} from '../past/best-game';
import {findRecording, recordingToShow} from '../past/recordings';
import {type Session, withKind} from '../session';
import {refuse, type Turn} from '../turn';
import {beginGame, currentMatch} from './current-game';

// The `challenge` command makes a code of a finished game, and `race` plays against one. The rules are in
// `match/race.ts`.

/** Whether any of the player's games, finished or not, had these mines. */
function hasPlayedBoard(game: Game, {session, host: {archive}}: HandlerContext): boolean {
	const board = kindOfGame(game);
	const layout = toHex(game.mineMask);
	const isSame = (kind: BoardShape, other: string): boolean => other === layout && matchesBoard(kind, board);
	const hasOpened = ({kind, game: {mineMask, openCount}}: Match): boolean =>
		openCount > 0 && isSame(kind, toHex(mineMask));
	const current = currentMatch(session);
	if (current && hasOpened(current)) return true;
	for (const {outline} of archive.unfinished()) {
		if (outline.openCount !== 0 && isSame(outline.kind, outline.layout)) return true;
	}
	const {total} = threeBV(game);
	return archive.finished().some(({result, open}) => {
		// The 3BV rules out most games without opening their files.
		const match = result?.threeBV === total && matchesBoard(result, board) ? open() : undefined;
		return match?.ok && hasOpened(match.value);
	});
}

export function beginRace(context: HandlerContext, {initial, isNoGuess, rival}: Challenge): Turn {
	const {session, host} = context;
	const board = kindOfGame(initial);
	const match = createMatch(host.newId(), {...board, noGuess: isNoGuess}, initial, {
		rival,
		aids: [hasPlayedBoard(initial, context) ? 'retried' : 'loaded'],
		safeFirst: rival.firstReveal !== undefined,
		timeLimit: session.timeLimit,
	});
	const {start, noGuess, level} = session.kind;
	return beginGame(withKind(session, {...board, start, noGuess, level}), match, host, raceGreeting(rival, match));
}

/** Returns the finished game that is on the screen. Without an argument, both commands mean that one. */
function finishedInView({activities}: Session): Match | undefined {
	const shown = activities.findLast(activity => activity.type === 'review' || activity.type === 'game');
	return shown && isOver(shown.match) ? shown.match : undefined;
}

/** Races the game on the screen, or a stored one by its number. `load.ts` has the codes and files. */
export function raceStored(context: HandlerContext, argument: string): Turn {
	const shown = argument ? undefined : finishedInView(context.session);
	const found = andThen(shown ? ok(shown) : recordingToShow(context, argument), challengeOf);
	return found.ok ? beginRace(context, found.value) : refuse(context.session, found);
}

export function raceBest(context: HandlerContext): Turn {
	const {session, host} = context;
	const kind = currentMatch(session)?.kind ?? host.archive.finished()[0]?.result ?? session.kind;
	const best = bestWinAsChallenge(kind, host);
	if (best) return beginRace(context, best);
	return refuse(session, fail('no-such-game', `You have no unaided win on ${kindName(kind)} yet.`));
}

const notFinished = fail('not-now', 'A challenge is made of a finished game. For a position, use save.');
const isCodeAlready = fail('usage', 'challenge makes a code. To play one, use race.');

/** Makes the code of `shown`, or else of the game that the argument names. */
export function challengeCodeOf(argument: string, host: Host, shown?: Match): Result<string> {
	const found = shown ? ok(shown) : findRecording(argument, host);
	if (!found.ok) return hasChallenge(argument) ? isCodeAlready : found;
	return isOver(found.value) ? andThen(challengeOf(found.value), encodeChallenge) : notFinished;
}

export function showChallenge({session, host}: HandlerContext, {argument}: Command<'challenge'>): Turn {
	const code = challengeCodeOf(argument, host, argument ? undefined : finishedInView(session));
	return code.ok ? {session, reply: {type: 'challenge', code: code.value}} : refuse(session, code);
}
