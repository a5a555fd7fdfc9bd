import type {Match} from '../../match/match';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {type Activity, openActivity} from '../session';
import {opened, refuse, type Turn} from '../turn';
import {recordingToShow} from './recordings';
import {openReview, reviewOwnMatch} from './review';

declare module '../session' {
	interface ActivityStates {
		/** A replay is moves without verdicts: a game as line mode prints it, or on the full screen the fewest clicks. */
		replay: {match: Match};
	}
}

export function openReplay(context: HandlerContext, {argument}: Command<'replay'>): Turn {
	const {session, host} = context;
	const found = recordingToShow(context, argument);
	if (!found.ok) return refuse(session, found);
	if (session.frontEnd === 'screen') return openReview(session, found.value, host, 'playing');
	return opened(openActivity(session, {type: 'replay', match: found.value}));
}

export const replay: Behaviour<Activity<'replay'>> = {commands: {'review-board': reviewOwnMatch}};
