import type {Review} from '../../coach/finding';
import type {Match} from '../../match/match';
import {type Activity, openActivity, type Session} from '../session';
import {defer, opened, type Turn} from '../turn';
import type {Behaviour} from './behaviour';

declare module '../session' {
	interface ActivityStates {
		review: {match: Match; review: Review};
	}
}

export function openReview(session: Session, match: Match): Turn {
	return defer(session, 'Reviewing...', {name: 'reviewOf', input: [match]}, (later, found) =>
		opened(openActivity(later, {type: 'review', match, review: found})),
	);
}

/** A review is only looked at, so it leaves every decision to the game or replay beneath it. */
export const review: Behaviour<Activity<'review'>> = {};
