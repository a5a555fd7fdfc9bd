import {isReveal, type Review} from '../../coach/review';
import {fatalFinding} from '../../coach/review-sentences';
import {fail, ok} from '../../engine/result';
import {plural} from '../../engine/text';
import type {Match} from '../../match/match';
import {type Activity, openActivity, type Session} from '../session';
import {defer, opened, refuse, type Turn} from '../turn';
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

/** Lines and moves are left to the game or welcome beneath it. */
export const review: Behaviour<Activity<'review'>> = {
	reviewable: ({match}) => ok(match),

	explain(self, argument, session) {
		const reveals = self.review.findings.filter(isReveal);
		const finding = argument ? reveals[Number(argument) - 1] : fatalFinding(self.review);
		if (!finding)
			return refuse(session, fail('usage', `Name one of the ${plural(reveals.length, 'reveal')}, as in why 1.`));
		if (!finding.proof) return refuse(session, fail('not-now', 'No proof goes with that reveal.'));
		return {session, reply: {type: 'steps', grid: self.match.game, finding}};
	},
};
