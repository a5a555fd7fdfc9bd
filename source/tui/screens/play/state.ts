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
import {cursorFor, type ShownHint} from './hint-stages';

/** A yes sends the command. */
export type Question = {readonly text: string; readonly command: Command};

/** `cell` is under the pointer, and `heardAt` has the time of each button's latest report. */
export type Mouse = {
	readonly buttons: Buttons;
	readonly cell?: number;
	readonly heardAt: Partial<Record<Button, number>>;
};

type PlayedActivity = Extract<Activity, {type: 'game'} | Exercise>;

export type PlayScreen = {
	readonly type: PlayedActivity['type'];
	/** Tells whether the next board has its cells in the same places. */
	readonly size: string;
	readonly question?: Question;
	readonly viewport: Viewport;
	/** The prompt's text. Without it the prompt is closed, and letters are keys. */
	readonly field?: Field;
	readonly message?: Message;
	readonly turned?: Turned;
	readonly hint?: ShownHint;
	/** The overlay, and the game that it was counted for. */
	readonly odds?: Odds & {readonly game: Game};
	readonly mouse?: Mouse;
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
	// Once the keys move the cursor, no button is taken to be held.
	const mouse = cell === screen.viewport.cursor ? screen.mouse : undefined;
	return {...screen, mouse, viewport: withCursor(screen.viewport, cell, boardOf(screen, context).match.game, context)};
}

export const hasPrompt = ({field}: PlayScreen): boolean => field !== undefined;

export const onBoard = (screen: PlayScreen): PlayScreen => ({...screen, field: undefined});

export function showHint(screen: PlayScreen, context: Context, hint: ShownHint): PlayScreen {
	const pointed = moveCursor(screen, context, cursorFor(hint) ?? screen.viewport.cursor);
	return {...pointed, hint, odds: undefined, message: undefined, turned: undefined};
}
