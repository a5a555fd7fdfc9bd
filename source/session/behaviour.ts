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

// The interface that each activity implements. The dispatcher and line mode ask it, instead of checking an activity's
// type.

/** `self` is the activity that handles the command. Any activity that covered it is already closed in `session`. */
export type HandlerContext<Self = unknown> = {readonly self: Self; readonly session: Session; readonly host: Host};

export type Handler<Type extends CommandType, Self = unknown> = (
	context: HandlerContext<Self>,
	command: Command<Type>,
) => Turn;

/** The task that comes with the board of a lesson or drill. */
export type Assignment = {
	readonly title: string;
	readonly task: string;
	/** A few words for the header, such as the streak. */
	readonly status: string;
	/** The task is finished, and its board stays until the player continues. */
	readonly isOver?: boolean;
	/** The task is finished, but the board still takes moves, and the next one may come by itself. */
	readonly isResting?: boolean;
	/** The first answer to a drill was wrong, and the board takes one more. */
	readonly isSecondTry?: boolean;
	/** The lesson or the set of drills is finished, and `title` and `task` hold its summary. */
	readonly isSummedUp?: boolean;
	/** The summary is of a set in the course that fell short of the pass mark. */
	readonly isFailed?: boolean;
	/** The task has another sentence, which Enter shows. */
	readonly hasMore?: boolean;
	/** The cells that the task refers to. */
	readonly marks?: Marks;
	/** The answers of the set so far. */
	readonly tries?: readonly Try[];
};

/** A board that takes moves, with everything that a front end needs to show it. */
export type ActiveBoard = {readonly match: Match; readonly assignment?: Assignment};

/** `event` reports what the clock update caused, such as the end of a game. */
export type ClockUpdate = {readonly session: Session; readonly event?: Reply};

export type Behaviour<Self> = {
	/** The activity's board. No command passes it to reach the activities beneath. */
	board?(self: Self): ActiveBoard;
	readonly commands?: {readonly [Type in CommandType]?: Handler<Type, Self>};
	/** The prompt in line mode. */
	prompt?(self: Self): string;
	/** Parses a typed line. By default, a line is a cell or a command for the board in front. */
	parseLine?(self: Self, line: string, grid?: Grid): Result<Command>;
	/** Brings the activity up to the current time. It runs before and after every command. */
	updateClock?(context: HandlerContext<Self>, isInFront: boolean): ClockUpdate;
	/** The time on the host's clock at which `updateClock` must next run. */
	wakesAt?(self: Self): number | undefined;
};
