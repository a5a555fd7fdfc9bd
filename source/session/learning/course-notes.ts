import {
	type CourseProgress,
	hasPractisedOn,
	isDone,
	stepOfMatch,
	withPractice,
	withStepFinished,
} from '../../coach/course/course-progress';
import {type Learning, learningOf} from '../../coach/course/learner';
import {type CourseStep, taughtBy} from '../../coach/course/steps';
import type {Focus} from '../../coach/hint/focus';
import {type CourseNote, emptyCourse} from '../../coach/progress/notes';
import type {Match} from '../../match/match';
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

/** Makes the menu and the map lead back to this lesson or set. A step that is only being repeated does not count. */
export function recordStepOpened(step: CourseStep, host: Host): void {
	const progress = courseProgressIn(host);
	if (progress.note.current === step.name || isDone(step, progress)) return;
	updateCourseNote(host, note => ({...note, current: step.name}));
}

/** Once the player starts a game, the menu stops leading back to an unfinished step. The place in it is still kept. */
export function recordGameStarted(host: Host): void {
	if (courseNote(host).current !== undefined) updateCourseNote(host, note => ({...note, current: undefined}));
}

export function recordLessonDone({name}: CourseStep, {notebook}: Host): void {
	notebook.update('lessons', '', old => ({done: [...new Set([...(old?.done ?? []), name])]}));
}

export function recordStepFinished(step: CourseStep, host: Host): void {
	updateCourseNote(host, note => withStepFinished(note, step));
}

/** In a game of the course the coach keeps to what has been taught. */
export function focusOfMatch(match: Match, host: Host): Focus {
	const step = stepOfMatch(match, courseNote(host));
	return {taught: step && taughtBy(step)};
}

export function learningNow(host: Host): Learning {
	const {archive, notebook} = host;
	return learningOf(courseProgressIn(host), archive.history(), id => notebook.read('insight', id), todayOf(host));
}
