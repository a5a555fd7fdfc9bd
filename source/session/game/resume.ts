import {progressOf} from '../../engine/game';
import {kindName} from '../../engine/kind';
import {fail} from '../../engine/result';
import {quote} from '../../engine/text';
import type {Match, Outline} from '../../match/match';
import {clockOf} from '../../match/sentences';
import type {Situation} from '../behaviour';
import {type Command, noGame} from '../commands';
import type {Host, Unfinished} from '../host';
import {noSuchGame, ordinalOf} from '../past/recordings';
import {findActivity, returnTo, type Session, withKind} from '../session';
import {refuse, type Turn} from '../turn';
import {beginGame, showBoard} from './in-hand';

export function outlineText(outline: Outline): string {
	const {kind, openCount} = outline;
	const progress = openCount === undefined ? undefined : progressOf({...kind, mineCount: kind.mines, openCount});
	return [kindName(kind), progress, clockOf(outline)].filter(Boolean).join(', ');
}

/** The next game is like this one. But nobody chose the daily's kind, so only line mode keeps that, for scripts. */
export function withKindOf(session: Session, {kind, daily}: Match): Session {
	return daily && session.frontEnd === 'screen' ? session : withKind(session, kind);
}

export function takeUp(session: Session, unfinished: Unfinished, host: Host): Turn {
	const match = unfinished.take();
	if (!match.ok) return refuse(session, match);
	return beginGame(withKindOf(session, match.value), match.value, host, 'Resumed.');
}

/** Closes all that lies over the game in hand. */
export function backToGame(session: Session): Turn {
	const inHand = findActivity(session, 'game');
	return inHand ? showBoard(returnTo(session, inHand), inHand.match) : refuse(session, noGame);
}

export function resume({session, host}: Situation, {argument}: Command<'resume'>): Turn {
	const inHand = findActivity(session, 'game');
	const isCovered = inHand && !inHand.ending && inHand !== session.activities.at(-1);
	if (!argument && isCovered) return backToGame(session);
	const wanted = ordinalOf(argument);
	if (wanted === undefined) return refuse(session, fail('usage', `resume takes a number, not ${quote(argument)}.`));
	let count = 0;
	for (const unfinished of host.archive.unfinished()) {
		count++;
		if (count === wanted) return takeUp(session, unfinished, host);
	}
	return refuse(session, noSuchGame('unfinished', count));
}
