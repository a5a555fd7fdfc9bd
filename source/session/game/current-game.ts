import {hasBegun, isOver, type Match, withAid} from '../../match/match';
import type {Host} from '../host';
import {recordGameStarted} from '../learning/course-notes';
import type {FollowUp} from '../learning/follow-up';
import {findActivity, openActivity, type Session, updateActivity} from '../session';
import type {Turn} from '../turn';
import type {Ending} from './ending';

// The state of the game activity, and the functions that read, update and replace the session's current game.

type ReviewedMove = {readonly match: Match; readonly move: number};

declare module '../session' {
	interface ActivityStates {
		game: {
			match: Match;
			/** The summary, once the match is over and recorded. */
			ending?: Ending;
			/** What the course does next, once a game of the course is over. */
			followUp?: FollowUp;
			/** The place in a review that this practice game started from. */
			reviewed?: ReviewedMove;
		};
	}
}

export const currentMatch = (session: Session): Match | undefined => findActivity(session, 'game')?.match;

export function withMatch(session: Session, match: Match): Session {
	const current = findActivity(session, 'game');
	return current ? updateActivity(session, {...current, match}) : session;
}

export const showBoard = (session: Session, match: Match, text?: string, cell?: number): Turn => ({
	session,
	reply: {type: 'board', match, text, cell},
});

/**
 * Marks a match whose clock stops. In line mode the board stays visible and can be studied, so it can set no record.
 */
export const interrupted = (match: Match): Match =>
	match.staysInView && hasBegun(match) && !isOver(match) ? withAid(match, 'paused') : match;

/** Starts a game, and closes every other activity. */
export function beginGame(session: Session, dealt: Match, host: Host, text?: string, reviewed?: ReviewedMove): Turn {
	const previous = currentMatch(session);
	if (previous && interrupted(previous) !== previous) host.archive.saveUnfinished(interrupted(previous));
	recordGameStarted(host);
	const match = {...dealt, staysInView: session.frontEnd === 'lines' || undefined};
	return showBoard(openActivity({...session, activities: []}, {type: 'game', match, reviewed}), match, text);
}
