import {daysInARow, isDone, nextStep} from '../../coach/course/course-progress';
import {daysText, dueText} from '../../coach/course/course-sentences';
import {courseSteps, playOn} from '../../coach/course/steps';
import {type Host, todayOf} from '../host';
import {standingIn} from './course-notes';
import {dueMistakes} from './drill-choice';

/** What the menu tells a learner. Someone who only plays has none of it. */
export type Waiting = {
	readonly course?: string;
	readonly due?: string;
	readonly days?: string;
	/** The course was followed today or yesterday, and has a step left. */
	readonly isUnderWay?: boolean;
};

/** Each is a file to read before the menu is drawn. */
const mostCounted = 10;

export function dueNow(host: Host): string | undefined {
	let count = 0;
	for (const _ of dueMistakes(host)) if (++count === mostCounted) break;
	return count > 0 ? dueText(count, count === mostCounted) : undefined;
}

export function waitingFor(host: Host): Waiting {
	const standing = standingIn(host);
	const {note} = standing;
	const done = courseSteps.filter(step => isDone(step, standing)).length;
	if (done === 0 && !note.practised) return {};
	const next = nextStep(standing);
	const days = daysInARow(note, todayOf(host));
	return {
		course: `next: ${next.label} (${done} of ${courseSteps.length} done)`,
		due: dueNow(host),
		days: days > 0 ? daysText(days) : undefined,
		isUnderWay: days > 0 && note.latest !== undefined && next !== playOn,
	};
}
