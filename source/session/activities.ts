import {analysis} from './analysis';
import type {ActiveBoard, Behaviour} from './behaviour';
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

// The behaviour of every activity, and the queries that search a session's stack of activities.

const behaviours: {readonly [Type in ActivityType]: Behaviour<Activity<Type>>} = {
	welcome,
	game,
	pause,
	load,
	replay,
	review,
	analysis,
	lesson,
	drill,
	course,
	drills,
	games: {},
	forget,
};

export const behaviourOf = <Type extends ActivityType>(activity: Activity<Type>): Behaviour<Activity<Type>> =>
	behaviours[activity.type];

/** Finds the frontmost activity whose behaviour passes the test. The search stops at the first one with a board. */
export function frontmost(session: Session, test: (behaviour: Behaviour<Activity>) => unknown): Activity | undefined {
	const found = session.activities.findLast(activity => test(behaviourOf(activity)) || behaviourOf(activity).board);
	return found && test(behaviourOf(found)) ? found : undefined;
}

export function frontBoard(session: Session): (ActiveBoard & Pick<Activity, 'type' | 'serial'>) | undefined {
	const owner = frontmost(session, ({board}) => board);
	const board = owner && behaviourOf(owner).board?.(owner);
	return board && {...board, type: owner.type, serial: owner.serial};
}

export function promptOf(session: Session): string {
	const owner = frontmost(session, ({prompt}) => prompt);
	return (owner && behaviourOf(owner).prompt?.(owner)) ?? 'Cell or command: ';
}

/** The earliest time at which an activity needs a tick. It is undefined while no clock runs. */
export function nextAlarm({activities}: Session): number | undefined {
	const times = activities.flatMap(activity => behaviourOf(activity).wakesAt?.(activity) ?? []);
	return times.length > 0 ? Math.min(...times) : undefined;
}
