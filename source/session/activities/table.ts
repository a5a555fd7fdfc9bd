import type {Activity, ActivityType, Session} from '../session';
import type {Behaviour} from './behaviour';
import {drill} from './drill';
import {game} from './game';
import {games} from './games';
import {lesson} from './lesson';
import {load} from './load';
import {pause} from './pause';
import {replay} from './replay';
import {review} from './review';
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
	games,
};

export const behaviourOf = (activity: Activity): Behaviour<Activity> => behaviours[activity.type];

/** The frontmost activity that decides this matter. */
export const deciderOf = (session: Session, matter: keyof Behaviour<Activity>): Activity | undefined =>
	session.activities.findLast(activity => matter in behaviourOf(activity));

export function questionOf(session: Session): string | undefined {
	const asker = deciderOf(session, 'question');
	return asker && behaviourOf(asker).question?.(asker);
}
