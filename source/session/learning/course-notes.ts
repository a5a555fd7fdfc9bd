import {hasPractisedOn, withPractice} from '../../coach/course/days';
import {type Learning, learningOf} from '../../coach/course/learner';
import {leftToDo, type Standing, stepOfMatch, withStepDone} from '../../coach/course/standing';
import {type Step, steps} from '../../coach/course/steps';
import {type CourseNote, emptyCourse} from '../../coach/progress/notes';
import {isGuided, type Match} from '../../match/match';
import {type Host, todayOf} from '../host';

// The course's notes in the notebook.

export const courseNote = ({notebook}: Host): CourseNote => notebook.read('course') ?? emptyCourse;

export const standingIn = (host: Host): Standing => ({
	lessonsDone: host.notebook.read('lessons')?.done ?? [],
	note: courseNote(host),
});

export function changeCourse({notebook}: Host, change: (old: CourseNote) => CourseNote): void {
	notebook.update('course', '', (old = emptyCourse) => change(old));
}

export function keepPractice(host: Host): void {
	const today = todayOf(host);
	if (!hasPractisedOn(courseNote(host), today)) changeCourse(host, note => withPractice(note, today));
}

export function keepStepDone(step: Step, host: Host): void {
	if (step.type === 'lesson') {
		host.notebook.update('lessons', '', old => ({done: [...new Set([...(old?.done ?? []), step.name])]}));
	}
	changeCourse(host, note => withStepDone(note, step));
}

export function learningNow(host: Host): Learning {
	const {archive, notebook} = host;
	return learningOf(standingIn(host), archive.history(), id => notebook.read('insight', id), todayOf(host));
}

/** Where the course goes after one of its games. */
export type Onward = {readonly step: Step; readonly left: ReturnType<typeof leftToDo>};

const sentences: Record<Onward['left'], string> = {
	nothing: 'That step is done. Enter goes on with the course.',
	review: 'Enter opens the review of this game.',
	win: 'This step takes a win on a new board. Enter deals one.',
};

const farewell = 'That was the last step of the course. From here, play and review. Enter shows the map.';

export const onwardText = ({step, left}: Onward): string =>
	left === 'nothing' && step === steps.at(-1) ? farewell : sentences[left];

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
