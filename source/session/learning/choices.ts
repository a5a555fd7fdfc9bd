import type {PatternExample} from '../../coach/course/diagrams';
import type {Behaviour} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {closeExercise} from './exercise';

// What the map of the course and the list of drills share: rows to pick from, each with a few words and a picture.

/** `heading` starts a group of rows, and `figure` is a word or a score at the end of the row. */
export type ChoiceRow = {
	readonly heading?: string;
	readonly label: string;
	readonly isDone?: boolean;
	readonly figure?: string;
	readonly title: string;
	readonly text: string;
	readonly picture?: PatternExample;
	readonly command: Command;
};

/** `next` is the row that Enter takes. `isStale` is set while something lies over the rows, and may outdate them. */
export type Choices = {
	readonly title: string;
	readonly status: string;
	readonly rows: readonly ChoiceRow[];
	readonly next: number;
	readonly isStale?: boolean;
};

declare module '../session' {
	interface ActivityStates {
		course: Choices;
		drills: Choices;
	}
}

export type Chooser = Activity<'course' | 'drills'>;

/** It takes the place of any other learning. */
export function openChoices(session: Session, type: Chooser['type'], choices: Choices): Session {
	const cleared = closeActivity(closeActivity(closeExercise(session), 'course'), 'drills');
	return openActivity(cleared, {type, ...choices});
}

export function keepingUpToDate<Self extends Chooser>(choicesOf: (host: Host) => Choices): Behaviour<Self> {
	return {
		readClock({self, session, host}, isInFront) {
			const fresh = isInFront && self.isStale ? choicesOf(host) : undefined;
			return {session: updateActivity(session, {...self, ...fresh, isStale: !isInFront})};
		},
	};
}
