import {leftToDo, stepOfMatch} from '../../coach/course/course-progress';
import {type CourseStep, courseSteps} from '../../coach/course/steps';
import {isGuided, type Match} from '../../match/match';
import type {Host} from '../host';
import {courseNote, keepPractice, keepStepDone} from './course-notes';

/** Where the course goes after one of its games. */
export type Onward = {readonly step: CourseStep; readonly left: ReturnType<typeof leftToDo>};

const sentences: Record<Onward['left'], string> = {
	nothing: 'That step is done. Enter goes on with the course.',
	review: 'Enter opens the review of this game.',
	win: 'This step takes a win on a new board. Enter deals one.',
};

const farewell = 'That was the last step of the course. From here, play and review. Enter shows the map.';

export const onwardText = ({step, left}: Onward): string =>
	left === 'nothing' && step === courseSteps.at(-1) ? farewell : sentences[left];

/** Notes what a game that has just ended means for the course. */
export function concludeStep(match: Match, host: Host): Onward | undefined {
	const step = stepOfMatch(match, courseNote(host));
	if (step || isGuided(match)) keepPractice(host);
	if (!step) return undefined;
	const left = leftToDo(step, match);
	if (left === 'nothing') keepStepDone(step, host);
	return {step, left};
}

export function afterReview(onward: Onward | undefined, host: Host): Onward | undefined {
	if (onward?.left !== 'review') return onward;
	keepStepDone(onward.step, host);
	return {...onward, left: 'nothing'};
}
