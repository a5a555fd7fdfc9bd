import {defaultKind, type Kind} from '../engine/kind';
import type {Position} from '../formats/format';

/**
 * The state of each activity, by its type. An activity's own file adds its entry, and then nothing compiles until it
 * has a row in `activities.ts`, a row in line mode and a screen.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface ActivityStates {}

export type ActivityType = keyof ActivityStates;

/** Something that the player is doing, such as a game or a review. `serial` identifies it across updates. */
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
	/**
	 * The kind that a bare `new` deals. Under no-guess it still holds the first-move rule, for when no-guess is switched
	 * off.
	 */
	readonly kind: Kind;
	readonly seed: string;
	/** Whether the player chose the seed. */
	readonly seeded: boolean;
	/** The number of boards dealt from the seed so far. */
	readonly deals: number;
	readonly timeLimit?: number;
	readonly frontEnd: FrontEnd;
	/** The position that was last edited on the analysis board. It is kept, so that closing the board loses nothing. */
	readonly editedPosition?: Position;
};

export function createSession(details: Pick<Session, 'seed' | 'frontEnd'> & Partial<Session>): Session {
	return {activities: [], lastSerial: 0, kind: defaultKind, seeded: false, deals: 0, ...details};
}

/** Sets the kind of the next game. A no-guess kind has its own first-move rule, so `start` is stored in its place. */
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
	const index = session.activities.findIndex(activity => activity.type === type);
	return index < 0 ? session : {...session, activities: session.activities.slice(0, index)};
}

/** Closes all that was opened over the activity. */
export function returnTo(session: Session, {serial}: Activity): Session {
	return {...session, activities: session.activities.filter(activity => activity.serial <= serial)};
}

export type NewActivity = {[T in ActivityType]: {type: T} & ActivityStates[T]}[ActivityType];

export function openActivity(session: Session, activity: NewActivity): Session {
	const serial = session.lastSerial + 1;
	const {activities} = closeActivity(session, activity.type);
	return {...session, lastSerial: serial, activities: [...activities, {...activity, serial}]};
}
