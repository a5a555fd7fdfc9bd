import {type AfterGame, afterGame, isDone, passesStep, stepOfMatch} from '../../coach/course/course-progress';
import {type CourseStep, courseSteps} from '../../coach/course/steps';
import type {Verdict} from '../../coach/review/review';
import {isGuided, type Match} from '../../match/match';
import type {Host} from '../host';
import {courseNote, courseProgressIn, recordPractice, recordStepFinished} from './course-notes';

// Records the result of a game of the course, and says what follows it.

export type FollowUp = {
	readonly step: CourseStep;
	readonly next: AfterGame;
	/** Speed and 3BV are not mentioned until the last step is done. */
	readonly isCourseDone: boolean;
};

const sentences: Record<AfterGame, string> = {
	map: 'This step is passed. Press Enter to go on with the course.',
	review: 'Press Enter for the review of this game.',
	rewind: 'Press Enter to see why, and to go on from before that move.',
	'new board': 'To pass this step, win a new board without hitting a mine. Press Enter to start one.',
};

const lastStepSentence = 'That was the last step of the course. Press Enter to see what you have learnt.';

export const followUpText = ({step, next}: FollowUp): string =>
	next === 'map' && step === courseSteps.at(-1) ? lastStepSentence : sentences[next];

/** Runs when the game ends, and again with its `verdict` when it is reviewed. */
export function recordResult(step: CourseStep, match: Match, host: Host, verdict?: Verdict): FollowUp {
	if (passesStep(step, match, verdict)) recordStepFinished(step, host);
	const lastStep = courseSteps.at(-1) ?? step;
	return {step, next: afterGame(step, match, verdict), isCourseDone: isDone(lastStep, courseProgressIn(host))};
}

/** Returns undefined for a game outside the course. */
export function recordCourseGame(match: Match, host: Host): FollowUp | undefined {
	const step = stepOfMatch(match, courseNote(host));
	if (step || isGuided(match)) recordPractice(host);
	return step && recordResult(step, match, host);
}
