import {
	type CourseProgress,
	hasPractisedOn,
	leftToDo,
	stepOfMatch,
	withPractice,
	withStepDone,
} from '../../coach/course/course-progress';
import {type Learning, learningOf} from '../../coach/course/learner';
import {type CourseStep, courseSteps} from '../../coach/course/steps';
import {type CourseNote, emptyCourse} from '../../coach/progress/notes';
import {isGuided, type Match} from '../../match/match';
import {type Host, todayOf} from '../host';

// Reads and records the player's progress through the course, which is stored in the notebook.

export const courseNote = ({notebook}: Host): CourseNote => notebook.read('course') ?? emptyCourse;

export const courseProgressIn = (host: Host): CourseProgress => ({
	lessonsDone: host.notebook.read('lessons')?.done ?? [],
	note: courseNote(host),
});

export function updateCourseNote({notebook}: Host, change: (old: CourseNote) => CourseNote): void {
	notebook.update('course', '', (old = emptyCourse) => change(old));
}

/** Counts today as a day of practice. */
export function recordPractice(host: Host): void {
	const today = todayOf(host);
	if (!hasPractisedOn(courseNote(host), today)) updateCourseNote(host, note => withPractice(note, today));
}

export function recordStepDone(step: CourseStep, host: Host): void {
	if (step.type === 'lesson') {
		host.notebook.update('lessons', '', old => ({done: [...new Set([...(old?.done ?? []), step.name])]}));
	}
	updateCourseNote(host, note => withStepDone(note, step));
}

export function learningNow(host: Host): Learning {
	const {archive, notebook} = host;
	return learningOf(courseProgressIn(host), archive.history(), id => notebook.read('insight', id), todayOf(host));
}

/** What follows a game of the course. `left` is what its step still needs. */
export type FollowUp = {readonly step: CourseStep; readonly left: ReturnType<typeof leftToDo>};

const followUpSentences: Record<FollowUp['left'], string> = {
	nothing: 'That step is done. Enter goes on with the course.',
	review: 'Enter opens the review of this game.',
	win: 'This step takes a win on a new board. Enter deals one.',
};

const lastStepSentence = 'That was the last step of the course. From here, play and review. Enter shows the map.';

export const followUpText = ({step, left}: FollowUp): string =>
	left === 'nothing' && step === courseSteps.at(-1) ? lastStepSentence : followUpSentences[left];

/** Records the progress that a game has made when it ends. It returns undefined for a game outside the course. */
export function recordCourseGame(match: Match, host: Host): FollowUp | undefined {
	const step = stepOfMatch(match, courseNote(host));
	if (step || isGuided(match)) recordPractice(host);
	if (!step) return undefined;
	const left = leftToDo(step, match);
	if (left === 'nothing') recordStepDone(step, host);
	return {step, left};
}

/** Completes a step that needed only a review. */
export function afterReview(followUp: FollowUp | undefined, host: Host): FollowUp | undefined {
	if (followUp?.left !== 'review') return followUp;
	recordStepDone(followUp.step, host);
	return {...followUp, left: 'nothing'};
}
