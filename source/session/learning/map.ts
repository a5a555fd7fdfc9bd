import {type CourseProgress, daysInARow, isDone, nextStep} from '../../coach/course/course-progress';
import {daysText} from '../../coach/course/course-sentences';
import {type PatternExample, patternExamples} from '../../coach/course/diagrams';
import {bestOf, onlyPatternOf, setLength} from '../../coach/course/sets';
import {type CourseStep, courseSteps, playOn} from '../../coach/course/steps';
import {kindName} from '../../engine/kind';
import {type Host, todayOf} from '../host';
import type {Session} from '../session';
import {opened, type Turn} from '../turn';
import {courseProgressIn} from './course-notes';
import {openPicker, type Picker, type PickerRow} from './picker';

// Builds the course map: a picker with a row for each step.

/** A set of several patterns has the picture of the lesson before it. */
function pictureOf(step: CourseStep | undefined): PatternExample | undefined {
	if (step?.type === 'lesson') {
		const [{board, say}] = step.lesson.tasks;
		return {board, caption: say.join(' ')};
	}
	if (step?.type !== 'set') return undefined;
	const pattern = onlyPatternOf(step.topic);
	return pattern ? patternExamples[pattern] : pictureOf(courseSteps[courseSteps.indexOf(step) - 1]);
}

function titleOf(step: CourseStep): string {
	if (step.type === 'lesson') return `Lesson: ${step.lesson.title}`;
	return step.type === 'game' ? `Game: ${kindName(step.kind)}` : `A set of ${step.label}`;
}

function rowOf(step: CourseStep, index: number, progress: CourseProgress): PickerRow {
	const best = step.type === 'set' ? bestOf(progress.note, step.topic) : undefined;
	return {
		heading: step.heading,
		label: step.label,
		isDone: isDone(step, progress),
		figure: best && `${best.right}/${setLength}`,
		title: titleOf(step),
		text: step.summary,
		picture: pictureOf(step),
		command: {type: 'course', argument: String(index + 1)},
	};
}

export function mapOf(host: Host): Picker {
	const progress = courseProgressIn(host);
	const next = nextStep(progress);
	const shown = next === playOn ? [...courseSteps, playOn] : courseSteps;
	const rows = shown.map((step, index) => rowOf(step, index, progress));
	const days = daysInARow(progress.note, todayOf(host));
	const done = `${rows.filter(row => row.isDone).length} of ${courseSteps.length} steps done`;
	return {title: 'The course', status: days > 0 ? `${done}, ${daysText(days)}` : done, rows, next: shown.indexOf(next)};
}

export const openMap = (session: Session, host: Host): Turn => opened(openPicker(session, 'course', mapOf(host)));
