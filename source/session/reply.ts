import type {Idea} from '../coach/hint/focus';
import type {Hint} from '../coach/hint/hint';
import type {Progress} from '../coach/progress/progress';
import type {Proof} from '../coach/proof/proof';
import type {PositionReport} from '../coach/review/position-report';
import type {Finding} from '../coach/review/review';
import type {Game} from '../engine/game';
import type {Grid} from '../engine/grid';
import type {Position} from '../formats/format';
import type {Match} from '../match/match';
import type {BoardFilter} from '../match/stats/boards';
import type {Odds} from '../solver/odds/odds';
import type {Command, HintDepth} from './commands';

/** The verdict on a move in a lesson, drill or guided game. `game` is the position that it refers to. */
export type Feedback = {
	readonly isRight: boolean;
	/** The move was not played, and the task stays the same. */
	readonly isTakenBack?: boolean;
	/** A word or two that stand out before the text, such as "Wrong.". */
	readonly headline?: string;
	readonly text: string;
	readonly game: Game;
	readonly proof?: Proof;
	/** The full screen offers a key to the lesson on this idea. */
	readonly lessonOn?: Idea;
};

export const feedbackText = ({headline, text}: Feedback): string => (headline ? `${headline} ${text}` : text);

/** The result of a command, which each front end shows in its own way. */
export type Reply = {readonly text?: string} & (
	| {readonly type: 'message' | 'help' | 'patterns' | 'settings' | 'quit'}
	// Time has passed, and nothing came of it.
	| {readonly type: 'tick'}
	// The player must confirm, and a yes sends `command`.
	| {readonly type: 'question'; readonly text: string; readonly command: Command}
	// `abandoned` means that a job gave no result. `quotedInput` is the input that the text quotes.
	| {readonly type: 'error' | 'abandoned'; readonly text: string; readonly quotedInput?: string}
	// A new activity is in front, and it holds everything to show.
	| {readonly type: 'opened'}
	// With `hasEnded`, the text sums up the game. `isAskedFor` draws the board even for a screen reader.
	| {
			readonly type: 'board';
			readonly match: Match;
			readonly cell?: number;
			readonly hasEnded?: boolean;
			readonly isAskedFor?: boolean;
	  }
	// The save code of the current game.
	| {readonly type: 'code'; readonly code: string}
	// The code of a finished game, for someone else to race.
	| {readonly type: 'challenge'; readonly code: string}
	| {readonly type: 'hint'; readonly grid: Grid; readonly hint: Hint; readonly depth: HintDepth}
	// The steps of the proof for a move in a review.
	| {readonly type: 'steps'; readonly grid: Grid; readonly finding: Finding}
	| {readonly type: 'odds'; readonly game: Game; readonly odds: Odds}
	// Line mode's answer to `analyse`.
	| {readonly type: 'analysis'; readonly position: Position; readonly report: PositionReport}
	// The position on the analysis board, as text to copy.
	| {readonly type: 'rows'; readonly rows: string}
	// `stats` covers every board, even if the player asked for one.
	| {readonly type: 'stats'; readonly stats: Progress; readonly askedFor?: BoardFilter}
	// The task is in the front board's assignment, except in a guided game. The text sums up a set of drills.
	| {readonly type: 'exercise'; readonly feedback?: Feedback}
);
