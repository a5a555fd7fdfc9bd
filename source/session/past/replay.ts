import type {Match} from '../../match/match';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import {type Activity, openActivity} from '../session';
import {opened, refuse, type Turn} from '../turn';
import {recordingToShow} from './recordings';
import {reviewOwnMatch} from './review';

declare module '../session' {
	interface ActivityStates {
		/** With `isPlan`, nobody played it: it is the fewest clicks of a board. */
		replay: {match: Match; isPlan?: boolean};
	}
}

export function openReplay(situation: HandlerContext, {argument}: Command<'replay'>): Turn {
	const {session} = situation;
	const found = recordingToShow(situation, argument);
	return found.ok ? opened(openActivity(session, {type: 'replay', match: found.value})) : refuse(session, found);
}

export const replay: Behaviour<Activity<'replay'>> = {commands: {'review-board': reviewOwnMatch}};
