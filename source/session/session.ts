import {defaultKind, type Kind} from '../engine/kind';

/**
 * What each activity holds, by its name. An activity's own file adds its entry, and from then on nothing compiles
 * until it has a row in `activities.ts` and a screen.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface ActivityStates {}

export type ActivityType = keyof ActivityStates;

/** What the player is doing. `serial` tells a new activity from the same one a move later. */
export type Activity<Type extends ActivityType = ActivityType> = {
	[T in Type]: Readonly<{type: T; serial: number} & ActivityStates[T]>;
}[Type];

/**
 * `screen` is the full-screen game, the only one that waits for a confirmation or for a key to continue. `lines` is line
 * mode at a terminal, where every printed board stays visible. `piped` is line mode with its input from a script.
 */
export type FrontEnd = 'screen' | 'lines' | 'piped';

export type Session = {
	/** A stack with the one in front last. It holds at most one of each type. */
	readonly activities: readonly Activity[];
	readonly lastSerial: number;
	/** What a bare `new` deals. It keeps its first move under no-guess too, for when that is switched off. */
	readonly kind: Kind;
	readonly seed: string;
	readonly seeded: boolean;
	/** How many boards have come from the seed. */
	readonly deals: number;
	readonly timeLimit?: number;
	readonly frontEnd: FrontEnd;
};

export function createSession(details: Pick<Session, 'seed' | 'frontEnd'> & Partial<Session>): Session {
	return {activities: [], lastSerial: 0, kind: defaultKind, seeded: false, deals: 0, ...details};
}

export function withKind(session: Session, kind: Kind, start = session.kind.start): Session {
	return {...session, kind: kind.noGuess ? {...kind, start} : kind};
}

export function findActivity<Type extends ActivityType>(session: Session, type: Type): Activity<Type> | undefined {
	return session.activities.find((activity): activity is Activity & Activity<Type> => activity.type === type);
}

export function updateActivity(session: Session, activity: Activity): Session {
	const activities = session.activities.map(old => (old.serial === activity.serial ? activity : old));
	return {...session, activities};
}

/** Closes the activity of this type, if there is one, and all that was opened over it. */
export function closeActivity(session: Session, type: ActivityType): Session {
	const place = session.activities.findIndex(activity => activity.type === type);
	return place < 0 ? session : {...session, activities: session.activities.slice(0, place)};
}

/** Closes all that was opened over the activity. */
export function returnTo(session: Session, {serial}: Activity): Session {
	return {...session, activities: session.activities.filter(activity => activity.serial <= serial)};
}

export type Unnumbered = {[T in ActivityType]: {type: T} & ActivityStates[T]}[ActivityType];

export function openActivity(session: Session, activity: Unnumbered): Session {
	const serial = session.lastSerial + 1;
	const {activities} = closeActivity(session, activity.type);
	return {...session, lastSerial: serial, activities: [...activities, {...activity, serial}]};
}
