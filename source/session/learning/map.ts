import {type CourseProgress, daysInARow, isDone, nextStep} from '../../coach/course/course-progress';
import {courseEndText, daysText, stepTitle} from '../../coach/course/course-sentences';
import type {PatternExample} from '../../coach/course/diagrams';
import {pictureOf} from '../../coach/course/ideas';
import {bestOf} from '../../coach/course/sets';
import {type CourseStep, courseSteps, playOn, stepNumber} from '../../coach/course/steps';
import {type CourseNote, setLength} from '../../coach/progress/notes';
import {kindName} from '../../engine/kind';
import {type Host, todayOf} from '../host';
import type {Session} from '../session';
import {opened, type Turn} from '../turn';
import {courseProgressIn} from './course-notes';
import {openPicker, type Picker, type PickerRow} from './picker';

// Builds the course map: a picker with a row for each step.

/** A set has the picture of the lesson before it. */
function pictureOfStep(step: CourseStep | undefined): PatternExample | undefined {
	if (step?.type === 'set') return pictureOfStep(courseSteps[courseSteps.indexOf(step) - 1]);
	return step?.type === 'lesson' ? pictureOf(step.lesson.teaches[0]) : undefined;
}

/** Says where an unfinished lesson or set goes on, or what board a game has. */
function remarkOn(step: CourseStep, {tasksDone, unfinishedSets}: CourseNote): string | undefined {
	if (step.type === 'game') return `Board: ${kindName(step.kind)}.`;
	const done = tasksDone[step.name] ?? unfinishedSets[step.name]?.tries.length;
	return done ? `You go on at ${step.type === 'lesson' ? 'task' : 'board'} ${done + 1}.` : undefined;
}

function rowOf(step: CourseStep, progress: CourseProgress): PickerRow {
	const best = step.type === 'set' ? bestOf(progress.note, step.topic) : undefined;
	return {
		heading: step.heading,
		label: step.label,
		lineLabel: step.type === 'game' ? step.name : step.label,
		isDone: isDone(step, progress),
		figure: best && `${best.right}/${setLength}`,
		title: stepTitle(step),
		text: [step.summary, remarkOn(step, progress.note)].filter(Boolean).join('\n'),
		picture: pictureOfStep(step),
		command: {type: 'course', argument: String(stepNumber(step))},
	};
}

const endRow = (progress: CourseProgress): PickerRow => ({
	...rowOf(playOn, progress),
	title: 'You have reached the end!',
	text: courseEndText(progress),
	command: {type: 'course', argument: String(courseSteps.length + 1)},
});

export function mapOf(host: Host): Picker {
	const progress = courseProgressIn(host);
	const next = nextStep(progress);
	const rows = courseSteps.map(step => rowOf(step, progress));
	const done = `${rows.filter(row => row.isDone).length} of ${courseSteps.length} steps done`;
	const days = daysText(daysInARow(progress.note, todayOf(host)));
	const map = {title: 'The course', status: days ? `${done}, ${days}` : done};
	if (next === playOn) return {...map, rows: [...rows, endRow(progress)], next: rows.length, isAtEnd: true};
	return {...map, rows, next: courseSteps.indexOf(next)};
}

export const openMap = (session: Session, host: Host): Turn => opened(openPicker(session, 'course', mapOf(host)));
