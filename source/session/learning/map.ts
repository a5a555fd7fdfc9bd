import {daysText} from '../../coach/course/course-sentences';
import {daysInARow} from '../../coach/course/days';
import {type Picture, patternPictures} from '../../coach/course/pictures';
import {bestOf, onlyPatternOf, setLength} from '../../coach/course/sets';
import {isDone, nextStep, type Standing} from '../../coach/course/standing';
import {playOn, type Step, steps} from '../../coach/course/steps';
import {kindName} from '../../engine/kind';
import {type Host, todayOf} from '../host';
import type {Session} from '../session';
import {opened, type Turn} from '../turn';
import {courseProgressIn} from './course-notes';
import {openPicker, type Picker, type PickerRow} from './picker';

// Builds the course map: a picker with a row for each step.

/** A set of several patterns has the picture of the lesson before it. */
function pictureOf(step: Step | undefined): Picture | undefined {
	if (step?.type === 'lesson') {
		const [{board, say}] = step.lesson.tasks;
		return {board, caption: say.join(' ')};
	}
	if (step?.type !== 'set') return undefined;
	const pattern = onlyPatternOf(step.topic);
	return pattern ? patternPictures[pattern] : pictureOf(steps[steps.indexOf(step) - 1]);
}

function titleOf(step: Step): string {
	if (step.type === 'lesson') return `Lesson: ${step.lesson.title}`;
	return step.type === 'game' ? `Game: ${kindName(step.kind)}` : `A set of ${step.label}`;
}

function rowOf(step: Step, index: number, progress: Standing): PickerRow {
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
	const shown = next === playOn ? [...steps, playOn] : steps;
	const rows = shown.map((step, index) => rowOf(step, index, progress));
	const days = daysInARow(progress.note, todayOf(host));
	const done = `${rows.filter(row => row.isDone).length} of ${steps.length} steps done`;
	return {title: 'The course', status: days > 0 ? `${done}, ${daysText(days)}` : done, rows, next: shown.indexOf(next)};
}

export const openMap = (session: Session, host: Host): Turn => opened(openPicker(session, 'course', mapOf(host)));
