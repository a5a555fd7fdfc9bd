import type {Match} from '../../match/match';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {type Activity, openActivity} from '../session';
import {opened, refuse, type Turn} from '../turn';
import {recordingToShow} from './recordings';
import {reviewOwnMatch} from './review';

declare module '../session' {
	interface ActivityStates {
		/** `isPlan` marks a match that nobody played, which shows the fewest clicks that win a board. */
		replay: {match: Match; isPlan?: boolean};
	}
}

export function openReplay(context: HandlerContext, {argument}: Command<'replay'>): Turn {
	const {session} = context;
	const found = recordingToShow(context, argument);
	return found.ok ? opened(openActivity(session, {type: 'replay', match: found.value})) : refuse(session, found);
}

export const replay: Behaviour<Activity<'replay'>> = {commands: {'review-board': reviewOwnMatch}};
