import {type CourseProgress, hasPractisedOn, withPractice, withStepDone} from '../../coach/course/course-progress';
import {type Learning, learningOf} from '../../coach/course/learner';
import type {CourseStep} from '../../coach/course/steps';
import {type CourseNote, emptyCourse} from '../../coach/progress/notes';
import {type Host, todayOf} from '../host';

// The course's notes in the notebook.

export const courseNote = ({notebook}: Host): CourseNote => notebook.read('course') ?? emptyCourse;

export const standingIn = (host: Host): CourseProgress => ({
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

export function keepStepDone(step: CourseStep, host: Host): void {
	if (step.type === 'lesson') {
		host.notebook.update('lessons', '', old => ({done: [...new Set([...(old?.done ?? []), step.name])]}));
	}
	changeCourse(host, note => withStepDone(note, step));
}

export function learningNow(host: Host): Learning {
	const {archive, notebook} = host;
	return learningOf(standingIn(host), archive.history(), id => notebook.read('insight', id), todayOf(host));
}
