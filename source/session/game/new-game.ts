import {stepOfGame} from '../../coach/course/course-progress';
import {taughtBy} from '../../coach/course/steps';
import {deal} from '../../engine/deal';
import type {Game} from '../../engine/game';
import {chooseKind, type Kind} from '../../engine/kind';
import {nthSeed} from '../../engine/random';
import {fail, type Result} from '../../engine/result';
import {type Aid, createMatch, isInProgress, type Match, withAid} from '../../match/match';
import type {HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {courseNote} from '../learning/course-notes';
import {type Session, withKind} from '../session';
import {defer, refuse, type Turn} from '../turn';
import {beginGame, currentMatch} from './current-game';

// The `new` command: dealing a board, and what becomes of the game that it replaces.

/** Fast players restart many times a minute, and nothing is lost with a game this short. */
const shortGame = {milliseconds: 10_000, moves: 5};

/** Whether a game may be restarted without a question. A daily never may, since it has only one try. */
export const isDisposable = ({elapsed, moves, daily}: Match): boolean =>
	daily === undefined && elapsed <= shortGame.milliseconds && moves.length <= shortGame.moves;

const isWorthKeeping = (match: Match): boolean =>
	!isDisposable(match) || match.aids.some(aid => aid === 'loaded' || aid === 'saved');

/** Runs just before a new game replaces the current one. It returns a message if that one is worth resuming. */
function leaveForNewGame(session: Session, {archive}: Host): string | undefined {
	const left = currentMatch(session);
	// Only the full screen has keys that restart.
	if (session.frontEnd !== 'screen' || !left || !isInProgress(left)) return undefined;
	if (isWorthKeeping(left)) return 'Type resume to go back to the game that you left.';
	archive.markAsShortRestart();
	return undefined;
}

/** `greeting` is the message that comes with the new board. */
type DealOptions = {readonly kind: Kind; readonly guided?: boolean; readonly greeting?: string};

/** Deals and starts a game. If that succeeds, `remember` sets what the next `new` deals. */
export function dealKind(
	session: Session,
	host: Host,
	options: DealOptions,
	remember: (later: Session) => Session,
): Turn {
	const {kind, guided, greeting} = options;
	const seed = nthSeed(session.seed, session.deals);
	const begin = (later: Session, game: Game, pendingSeed?: string): Turn => {
		const aids: Aid[] = session.seeded ? ['seeded'] : [];
		const match = createMatch(host.newId(), kind, game, {aids, timeLimit: session.timeLimit, pendingSeed});
		// A guided game cannot be lost, not even on time.
		const dealt = guided ? withAid({...match, timeLimit: undefined}, 'guided') : match;
		const resumeHint = leaveForNewGame(later, host);
		return beginGame({...remember(later), deals: session.deals + 1}, dealt, host, greeting ?? resumeHint);
	};
	if (!kind.noGuess) return begin(session, deal(kind, seed), kind.start === 'any' ? undefined : seed);
	// A failed deal uses up its seed, so that asking again does not repeat the same search.
	const finish = (later: Session, game: Result<Game>): Turn =>
		game.ok ? begin(later, game.value) : refuse({...later, deals: session.deals + 1}, game);
	// A seed keeps its boards, even in the course.
	const step = session.seeded ? undefined : stepOfGame({kind, isGuided: guided === true}, courseNote(host));
	if (step) return defer(session, 'Dealing...', {name: 'dealCourseBoard', input: [kind, seed, taughtBy(step)]}, finish);
	return defer(session, 'Dealing...', {name: 'dealNoGuess', input: [kind, seed]}, finish);
}

const needsNoGuess = fail('usage', 'A guided game is a no-guess game.');
const guidance = 'In this game, a move that is not proven is stopped and explained.';

export function dealGame({session, host}: HandlerContext, {request}: Command<'new'>): Turn {
	const {guided, noGuess, start} = request;
	if (guided && noGuess === false) return refuse(session, needsNoGuess);
	const chosen = chooseKind(request, session.kind);
	if (!chosen.ok) return refuse(session, chosen);
	const kind = chosen.value;
	const options: DealOptions = guided
		? {kind: {...kind, noGuess: true, start: 'opening'}, guided, greeting: guidance}
		: {kind};
	return dealKind(session, host, options, later => withKind(later, kind, start));
}
