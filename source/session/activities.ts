import type {Behaviour, Board} from './behaviour';
import {game} from './game/game';
import {load} from './game/load';
import {pause} from './game/resume';
import {course} from './learning/course';
import {drill} from './learning/drill';
import {drills} from './learning/drill-list';
import {lesson} from './learning/lesson';
import {forget} from './past/forget';
import {replay} from './past/replay';
import {review} from './past/review';
import type {Activity, ActivityType, Session} from './session';
import {welcome} from './welcome';

const behaviours: {readonly [Type in ActivityType]: Behaviour<Activity<Type>>} = {
	welcome,
	game,
	pause,
	load,
	replay,
	review,
	lesson,
	drill,
	course,
	drills,
	games: {},
	forget,
};

export const behaviourOf = <Type extends ActivityType>(activity: Activity<Type>): Behaviour<Activity<Type>> =>
	behaviours[activity.type];

/** The frontmost activity that passes the test, down to the frontmost board and no further. */
export function frontmost(session: Session, test: (behaviour: Behaviour<Activity>) => unknown): Activity | undefined {
	const found = session.activities.findLast(activity => test(behaviourOf(activity)) || behaviourOf(activity).board);
	return found && test(behaviourOf(found)) ? found : undefined;
}

export function frontBoard(session: Session): (Board & Pick<Activity, 'type' | 'serial'>) | undefined {
	const owner = frontmost(session, ({board}) => board);
	const board = owner && behaviourOf(owner).board?.(owner);
	return board && {...board, type: owner.type, serial: owner.serial};
}

export function questionOf(session: Session): string {
	const asker = frontmost(session, ({question}) => question);
	return (asker && behaviourOf(asker).question?.(asker)) ?? 'Cell or command: ';
}

/** When the next of them needs the clock. With none running, nothing wakes the game. */
export function nextAlarm({activities}: Session): number | undefined {
	const times = activities.flatMap(activity => behaviourOf(activity).wakesAt?.(activity) ?? []);
	return times.length > 0 ? Math.min(...times) : undefined;
}
