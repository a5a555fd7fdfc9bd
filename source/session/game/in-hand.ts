import {hasBegun, isOver, type Match, withAid} from '../../match/match';
import type {Host} from '../host';
import type {Onward} from '../learning/course-notes';
import {findActivity, openActivity, type Session, updateActivity} from '../session';
import type {Turn} from '../turn';
import type {Ending} from './ending';

declare module '../session' {
	interface ActivityStates {
		game: {
			match: Match;
			/** Set once the match is over and filed. */
			ending?: Ending;
			/** Set with it, if the game is a step of the course. */
			onward?: Onward;
			/** For practice, the game whose review it came from. */
			reviewed?: Match;
		};
	}
}

export const matchInHand = (session: Session): Match | undefined => findActivity(session, 'game')?.match;

export function withMatch(session: Session, match: Match): Session {
	const inHand = findActivity(session, 'game');
	return inHand ? updateActivity(session, {...inHand, match}) : session;
}

export const showBoard = (session: Session, match: Match, text?: string, cell?: number): Turn => ({
	session,
	reply: {type: 'board', match, text, cell},
});

/** For a match whose clock stops. In line mode its board is still there to be studied, and that is an aid. */
export const interrupted = (match: Match): Match =>
	match.staysInView && hasBegun(match) && !isOver(match) ? withAid(match, 'paused') : match;

/** A game takes the place of whatever the player was doing. */
export function beginGame(session: Session, dealt: Match, host: Host, text?: string, reviewed?: Match): Turn {
	const left = matchInHand(session);
	if (left && interrupted(left) !== left) host.archive.keep(interrupted(left));
	const match = {...dealt, staysInView: session.frontEnd === 'lines' || undefined};
	return showBoard(openActivity({...session, activities: []}, {type: 'game', match, reviewed}), match, text);
}
