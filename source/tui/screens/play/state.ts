import type {Game} from '../../../engine/game';
import type {Button, Buttons} from '../../../match/buttons';
import type {Command} from '../../../session/commands';
import type {Exercise} from '../../../session/learning/exercise';
import {type Activity, findActivity} from '../../../session/session';
import type {Odds} from '../../../solver/odds/odds';
import type {Turned} from '../../board/board-page';
import {type Viewport, withCursor} from '../../board/viewport';
import type {Message} from '../../components/message';
import type {Field} from '../../input/field';
import type {Context} from '../screen';
import {hintCursor, type ShownHint} from './hint-stages';

/** A yes-or-no question. Answering yes sends the command. */
export type Confirmation = {readonly text: string; readonly command: Command};

/** `cell` is the cell under the pointer, and `lastEventAt` has the time of each button's latest event. */
export type MouseState = {
	readonly buttons: Buttons;
	readonly cell?: number;
	readonly lastEventAt: Partial<Record<Button, number>>;
};

type PlayedActivity = Extract<Activity, {type: 'game'} | Exercise>;

export type PlayScreen = {
	readonly type: PlayedActivity['type'];
	/** The board's size, such as `8x8`. A next board of the same size has its cells in the same places. */
	readonly size: string;
	readonly question?: Confirmation;
	readonly viewport: Viewport;
	/** The prompt's text. Without it the prompt is closed, and letters are keys. */
	readonly field?: Field;
	readonly message?: Message;
	/** The page that is shown of a message too long for its panel. */
	readonly turned?: Turned;
	readonly hint?: ShownHint;
	/** The odds overlay, and the position that it was computed for. */
	readonly odds?: Odds & {readonly game: Game};
	readonly mouse?: MouseState;
	/** A touch screen has no right button, so while this is on a left click on a hidden cell seals it. */
	readonly tapsSeal?: boolean;
};

type PlayedBoard = Pick<Activity<'game'>, 'match' | 'ending' | 'followUp'>;

export function boardOf({type}: Pick<PlayScreen, 'type'>, {session}: Context): PlayedBoard {
	const activity = findActivity(session, type);
	if (!activity) throw new Error(`The ${type} screen is open without its activity.`);
	return activity;
}

export const withoutQuestion = (screen: PlayScreen): PlayScreen => ({...screen, question: undefined});

export function moveCursor(screen: PlayScreen, context: Context, cell: number): PlayScreen {
	// When the keys move the cursor, every mouse button counts as released.
	const mouse = cell === screen.viewport.cursor ? screen.mouse : undefined;
	return {...screen, mouse, viewport: withCursor(screen.viewport, cell, boardOf(screen, context).match.game, context)};
}

export const hasPrompt = ({field}: PlayScreen): boolean => field !== undefined;

/** Closes the prompt. */
export const withPromptClosed = (screen: PlayScreen): PlayScreen => ({...screen, field: undefined});

export function showHint(screen: PlayScreen, context: Context, hint: ShownHint): PlayScreen {
	const pointed = moveCursor(screen, context, hintCursor(hint) ?? screen.viewport.cursor);
	return {...pointed, hint, odds: undefined, message: undefined, turned: undefined};
}
