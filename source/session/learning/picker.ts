import type {PatternExample} from '../../coach/course/diagrams';
import type {Behaviour} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {type Activity, closeActivity, openActivity, type Session, updateActivity} from '../session';
import {closeExercise} from './exercise';

// A picker is a list of rows to choose from, each with a description and a picture. The course map and the drill list
// are pickers.

/** `heading` starts a group of rows, and `figure` is a word or a score at the end of the row. */
export type PickerRow = {
	readonly heading?: string;
	readonly label: string;
	/** Line mode prints this label, which stays as released. */
	readonly lineLabel?: string;
	readonly isDone?: boolean;
	readonly figure?: string;
	readonly title: string;
	readonly text: string;
	readonly picture?: PatternExample;
	readonly command: Command;
};

/** `next` is the row that Enter opens. `isStale` is set while another activity covers the picker and may outdate it. */
export type Picker = {
	readonly title: string;
	readonly status: string;
	readonly rows: readonly PickerRow[];
	readonly next: number;
	/** The course has been taken to its end, and the row at `next` sums it up. */
	readonly isAtEnd?: boolean;
	readonly isStale?: boolean;
};

declare module '../session' {
	interface ActivityStates {
		course: Picker;
		drills: Picker;
	}
}

export type PickerActivity = Activity<'course' | 'drills'>;

/** Opens a picker in place of any lesson, drill or other picker. */
export function openPicker(session: Session, type: PickerActivity['type'], picker: Picker): Session {
	const cleared = closeActivity(closeActivity(closeExercise(session), 'course'), 'drills');
	return openActivity(cleared, {type, ...picker});
}

/** The behaviour of a picker: it rebuilds its rows when it comes back to the front. */
export function pickerBehaviour<Self extends PickerActivity>(build: (host: Host) => Picker): Behaviour<Self> {
	return {
		updateClock({self, session, host}, isInFront) {
			const fresh = isInFront && self.isStale ? build(host) : undefined;
			return {session: updateActivity(session, {...self, ...fresh, isStale: !isInFront})};
		},
	};
}
