import {missedSentence} from '../../coach/course/course-sentences';
import {ideaBehind} from '../../coach/course/ideas';
import {taughtBy} from '../../coach/course/steps';
import {retryOf} from '../../coach/review/loss';
import {practiceFrom} from '../../match/practice';
import type {HandlerContext} from '../behaviour';
import {beginGame} from '../game/current-game';
import {showReview} from '../past/review';
import {feedbackText} from '../reply';
import {type Activity, updateActivity} from '../session';
import {defer, type Turn} from '../turn';
import {startStep} from './course';
import {withFeedback} from './exercise';
import {type FollowUp, recordResult} from './follow-up';
import {openMap} from './map';

// The ways on from a game of the course that has ended.

type GameContext = HandlerContext<Activity<'game'>>;

export function reviewCourseGame({self, session, host}: GameContext, followUp: FollowUp): Turn {
	const {match} = self;
	const {step, next, isCourseDone} = followUp;
	const taught = isCourseDone ? undefined : taughtBy(step);
	return defer(session, 'Reviewing...', {name: 'courseReviewOf', input: [match, taught]}, (later, review) => {
		const reviewed = next === 'review' ? recordResult(step, match, host, review.verdict) : followUp;
		return showReview(updateActivity(later, {...self, followUp: reviewed}), match, review, host);
	});
}

const headline = 'Finish this board as practice. To pass the step, then win a new one.';

/** Explains the move that lost, or the wrong seal behind it, and goes on as practice from just before it. */
function rewind({self, session, host}: GameContext, {step}: FollowUp): Turn {
	const {moves} = self.match;
	const {move} = retryOf(self.match, moves.length - 1);
	const {verb = 'reveal', cell = 0} = moves[move] ?? {};
	const match = practiceFrom(self.match, move, host.newId());
	const {game} = match;
	const focus = {taught: taughtBy(step)};
	return defer(session, 'Checking...', {name: 'answerTo', input: [game, verb, cell, focus]}, (later, answer) => {
		const {proof} = answer;
		const lessonOn = proof && ideaBehind(proof);
		const sentences = [verb === 'seal' && 'A seal was wrong.', answer.text, lessonOn && missedSentence(lessonOn)];
		const text = sentences.filter(Boolean).join(' ');
		const feedback = {isRight: false, headline, text, game, proof, lessonOn};
		const begun = beginGame(later, match, host, feedbackText(feedback));
		return later.frontEnd === 'screen' ? withFeedback(begun.session, feedback) : begun;
	});
}

export function goOnInCourse(context: GameContext, followUp: FollowUp): Turn {
	switch (followUp.next) {
		case 'map':
			return openMap(context.session, context.host);
		case 'review':
			return reviewCourseGame(context, followUp);
		case 'rewind':
			return rewind(context, followUp);
		case 'new board':
			return startStep(context, followUp.step);
	}
}
