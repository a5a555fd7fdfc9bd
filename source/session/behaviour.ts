import type {Try} from '../coach/course/sets';
import type {Marks} from '../coach/proof/marks';
import type {Grid} from '../engine/grid';
import type {Result} from '../engine/result';
import type {Match} from '../match/match';
import type {Command, CommandType} from './commands';
import type {Host} from './host';
import type {Reply} from './reply';
import type {Session} from './session';
import type {Turn} from './turn';

/** `self` is the activity that takes the command. All that was opened over it has been closed. */
export type Situation<Self = unknown> = {readonly self: Self; readonly session: Session; readonly host: Host};

export type Handler<Type extends CommandType, Self = unknown> = (
	situation: Situation<Self>,
	command: Command<Type>,
) => Turn;

/** What the player is to do on a board that is no game. */
export type Assignment = {
	readonly title: string;
	readonly task: string;
	/** A few words for the header, such as the streak. */
	readonly status: string;
	/** The task is over, and its board stays until the player goes on. */
	readonly isOver?: boolean;
	/** It is over, but more moves are welcome, and the next board may come by itself. */
	readonly isResting?: boolean;
	/** It was the last of a set, and the title and the task now sum that up. */
	readonly isSummedUp?: boolean;
	/** Going on brings the task's next sentence. */
	readonly hasMore?: boolean;
	/** The cells that the task speaks of. */
	readonly marks?: Marks;
	/** The answers of the set so far. */
	readonly tries?: readonly Try[];
};

/** A board that is played on, with all that a front end needs to show it. */
export type Board = {readonly match: Match; readonly assignment?: Assignment};

/** `news` is what the clock has brought about, such as the end of a game. */
export type ClockReading = {readonly session: Session; readonly news?: Reply};

/** An activity declares what it is. Nothing else in the session or in line mode knows it by name. */
export type Behaviour<Self> = {
	/** No command goes past a board to the activities beneath it. */
	board?(self: Self): Board;
	readonly commands?: {readonly [Type in CommandType]?: Handler<Type, Self>};
	/** What line mode asks. */
	question?(self: Self): string;
	/** What a typed line means. Without this, an activity with a board takes cells and commands. */
	readLine?(self: Self, line: string, grid?: Grid): Result<Command>;
	/** Runs before and after every command. */
	readClock?(situation: Situation<Self>, isInFront: boolean): ClockReading;
	/** When, on the host's clock, it next needs that reading. */
	wakesAt?(self: Self): number | undefined;
};
