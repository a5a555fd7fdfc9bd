import type {Idea} from '../coach/hint/focus';
import type {Grid} from '../engine/grid';
import type {KindRequest} from '../engine/kind';
import type {Verb} from '../engine/play';
import {fail} from '../engine/result';

// Every key, click and typed line becomes one of these commands.

export type WithArgument =
	| 'save'
	| 'load'
	| 'export'
	| 'race'
	| 'challenge'
	| 'resume'
	| 'replay'
	| 'review'
	| 'why'
	| 'again'
	| 'learn'
	| 'course'
	| 'drill'
	| 'games'
	| 'stats'
	| 'forget';
export type WithoutArgument =
	| 'board'
	| 'retry'
	| 'undo'
	| 'odds'
	| 'daily'
	| 'clicks'
	| 'patterns'
	| 'pause'
	| 'menu'
	| 'settings'
	| 'help'
	| 'quit';
/** These commands cannot be typed. They come from a key, a timer or an activity's own parser. */
type Internal =
	'tick' | 'close' | 'go-on' | 'skip-step' | 'review-board' | 'play-fewest' | 'toggle-no-guess' | 'next-level';

/** How much of a hint is shown at first: where to look, the move, or its steps. */
export type HintDepth = 'look' | 'move' | 'steps';

/** `guided` is not part of a kind, so it applies to one game only. */
export type GameRequest = KindRequest & {guided?: boolean};

/** The fields of each command, by its type. */
type Fields = Record<WithoutArgument | Internal, object> &
	Record<WithArgument, {argument: string}> & {
		/**
		 * `by` is absent for a typed move. A key or click counts as a click even if it changes nothing, and `isIdle` marks
		 * one that must only be counted, never played.
		 */
		move: {verb: Verb; cell: number; by?: 'key' | 'mouse'; isIdle?: boolean};
		hint: {depth: HintDepth};
		'look-up-lesson': {idea: Idea};
		'seal-around': {cell: number};
		look: {cell: number};
		row: {row: number};
		'judge-games': {page: number};
		practise: {move: number};
		'analyse-move': {move: number};
		/** `mineCount` comes from `--mines`. */
		analyse: {argument: string; mineCount?: number};
		/** `symbol` is what the rows of a position have for the cell, such as `3` or `#`. */
		'set-cell': {cell: number; symbol: string};
		'set-board': {size?: Grid; mineCount?: number};
		/** `number` is the N of `review N`. */
		'export-stored': {number: number};
		line: {text: string};
		'code-piece': {text: string};
		answer: {text: string};
		new: {request: GameRequest};
	};

export type CommandType = keyof Fields;

/** `isConfirmed` is set once the player has answered yes to a question about the command. */
export type Command<Type extends CommandType = CommandType> = {
	[T in Type]: Readonly<{type: T; isConfirmed?: boolean} & Fields[T]>;
}[Type];

export const noGameError = fail('not-now', 'There is no game yet: give a number of mines, a preset or load.');
