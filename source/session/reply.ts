import type {Hint} from '../coach/hint/hint';
import type {Progress} from '../coach/progress/progress';
import type {Proof} from '../coach/proof/proof';
import type {Finding} from '../coach/review/review';
import type {Game} from '../engine/game';
import type {Grid} from '../engine/grid';
import type {Match} from '../match/match';
import type {BoardChoice} from '../match/stats/boards';
import type {Odds} from '../solver/odds/chances';
import type {Command, HintDepth} from './commands';

/** What was said of a move in a lesson, drill or guided game. `game` is the board that it speaks of. */
export type Feedback = {
	readonly isRight: boolean;
	/** The move was not played, and the same task stands. */
	readonly isTakenBack?: boolean;
	/** A word or two that stand out before the text, such as "Wrong.". */
	readonly headline?: string;
	readonly text: string;
	readonly game: Game;
	readonly proof?: Proof;
};

export const feedbackText = ({headline, text}: Feedback): string => (headline ? `${headline} ${text}` : text);

/** What the session answers, for each front end to show in its own way. */
export type Reply = {readonly text?: string} & (
	| {readonly type: 'message' | 'help' | 'settings' | 'quit'}
	// Time has passed, and nothing came of it.
	| {readonly type: 'tick'}
	// A yes sends the command.
	| {readonly type: 'question'; readonly text: string; readonly command: Command}
	// `abandoned` is the end of a job that gave no result. `quotation` is the input that the text quotes.
	| {readonly type: 'error' | 'abandoned'; readonly text: string; readonly quotation?: string}
	// The activity on top is new, and has all there is to show.
	| {readonly type: 'opened'}
	// With `hasEnded`, the text is that of the game's ending. `isAskedFor` wants it drawn, even where words would do.
	| {
			readonly type: 'board';
			readonly match: Match;
			readonly cell?: number;
			readonly hasEnded?: boolean;
			readonly isAskedFor?: boolean;
	  }
	| {readonly type: 'code'; readonly code: string}
	| {readonly type: 'hint'; readonly grid: Grid; readonly hint: Hint; readonly depth: HintDepth}
	| {readonly type: 'steps'; readonly grid: Grid; readonly finding: Finding}
	| {readonly type: 'odds'; readonly game: Game; readonly odds: Odds}
	// `stats` holds every board, also where one was asked for.
	| {readonly type: 'stats'; readonly stats: Progress; readonly askedFor?: BoardChoice}
	// The board in front has its assignment, unless it is a guided game. The text sums up a set of drills.
	| {readonly type: 'exercise'; readonly feedback?: Feedback}
);
