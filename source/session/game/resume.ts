import {progressOf} from '../../engine/game';
import {kindName} from '../../engine/kind';
import {fail} from '../../engine/result';
import {quote} from '../../engine/text';
import type {Match, Outline} from '../../match/match';
import {clockOf} from '../../match/sentences';
import type {Behaviour, HandlerContext} from '../behaviour';
import {type Command, noGameError} from '../commands';
import type {Host, Unfinished} from '../host';
import {noSuchGame, parseGameNumber} from '../past/recordings';
import {type Activity, findActivity, openActivity, returnTo, type Session, withKind} from '../session';
import {refuse, respond, type Turn} from '../turn';
import {beginGame, showBoard} from './current-game';

// Pausing the current game, and resuming it or a stored one.

export function outlineText(outline: Outline): string {
	const {kind, openCount} = outline;
	const progress = openCount === undefined ? undefined : progressOf({...kind, mineCount: kind.mines, openCount});
	return [kindName(kind), progress, clockOf(outline)].filter(Boolean).join(', ');
}

/**
 * Makes the next game the same kind as this match. The full screen skips a daily, whose kind the player did not choose.
 * Line mode does not, since scripts rely on that.
 */
export function withKindOf(session: Session, {kind, daily}: Match): Session {
	return daily && session.frontEnd === 'screen' ? session : withKind(session, kind);
}

export function resumeStored(session: Session, unfinished: Unfinished, host: Host): Turn {
	const match = unfinished.take();
	if (!match.ok) return refuse(session, match);
	return beginGame(withKindOf(session, match.value), match.value, host, 'Resumed.');
}

/** Closes every activity that covers the current game. */
export function backToGame(session: Session): Turn {
	const current = findActivity(session, 'game');
	return current ? showBoard(returnTo(session, current), current.match) : refuse(session, noGameError);
}

export function resume({session, host}: HandlerContext, {argument}: Command<'resume'>): Turn {
	const current = findActivity(session, 'game');
	const isCovered = current && !current.ending && current !== session.activities.at(-1);
	if (!argument && isCovered) return backToGame(session);
	const wanted = parseGameNumber(argument);
	if (wanted === undefined) return refuse(session, fail('usage', `resume takes a number, not ${quote(argument)}.`));
	let count = 0;
	for (const unfinished of host.archive.unfinished()) {
		count++;
		if (count === wanted) return resumeStored(session, unfinished, host);
	}
	return refuse(session, noSuchGame('unfinished', count));
}

declare module '../session' {
	interface ActivityStates {
		/** A pause has no state, since covering the game is enough to stop its clock. */
		pause: object;
	}
}

export function openPause({self, session}: HandlerContext<Activity<'game'>>): Turn {
	if (self.ending) return refuse(session, fail('over', 'The game is over, and its clock has stopped.'));
	return respond(openActivity(session, {type: 'pause'}), 'Paused. Enter goes on.');
}

export const pause: Behaviour<Activity<'pause'>> = {
	prompt: () => 'Paused: ',
	commands: {pause: ({session}) => backToGame(session)},
};
