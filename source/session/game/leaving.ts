import {isInProgress, type Match} from '../../match/match';
import type {Host} from '../host';
import type {Session} from '../session';
import {matchInHand} from './in-hand';

/** Fast players restart many times a minute, and nothing is lost with a game this short. */
const shortGame = {milliseconds: 10_000, moves: 5};

/** Whether a game may be restarted without a question. A daily never may, since it has only one try. */
export const isDisposable = ({elapsed, moves, daily}: Match): boolean =>
	daily === undefined && elapsed <= shortGame.milliseconds && moves.length <= shortGame.moves;

const isWorthKeeping = (match: Match): boolean =>
	!isDisposable(match) || match.aids.some(aid => aid === 'loaded' || aid === 'saved');

/** For just before a new game takes the place of the one in hand. It gives what there is to say of that one. */
export function leaveForNewGame(session: Session, {archive}: Host): string | undefined {
	const left = matchInHand(session);
	// Only the full screen has keys that restart.
	if (session.frontEnd !== 'screen' || !left || !isInProgress(left)) return undefined;
	if (isWorthKeeping(left)) return 'Type resume to go back to the game that you left.';
	archive.leaveAsShortRestart();
	return undefined;
}
