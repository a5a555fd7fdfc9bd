import type {Game} from '../../../engine/game';
import type {Button, Buttons} from '../../../match/buttons';
import type {Command} from '../../../session/commands';
import {type Activity, findActivity} from '../../../session/session';
import type {Odds} from '../../../solver/chances';
import {type Viewport, withCursor} from '../../board/viewport';
import type {Message} from '../../components/message';
import type {Field} from '../../field';
import type {Context} from '../screen';
import type {ShownHint} from './hint-stages';
import {cursorFor} from './hint-stages';

/** A yes sends the command. */
export type Question = {readonly text: string; readonly command: Command};

/** `cell` is under the pointer, and `heardAt` has the time of each button's latest report. */
export type Mouse = {
	readonly buttons: Buttons;
	readonly cell?: number;
	readonly heardAt: Partial<Record<Button, number>>;
};

export type GameScreen = {
	readonly type: 'game';
	/** Where the keys go, unless there is a question. */
	readonly focus: 'board' | 'prompt';
	readonly question?: Question;
	readonly viewport: Viewport;
	readonly field?: Field;
	readonly message?: Message;
	readonly hint?: ShownHint;
	/** The overlay, and the game that it was counted for. */
	readonly odds?: Odds & {readonly game: Game};
	readonly mouse?: Mouse;
};

export function gameIn({session}: Context): Activity<'game'> {
	const game = findActivity(session, 'game');
	if (!game) throw new Error('The game screen is open without a game.');
	return game;
}

export function moveCursor(screen: GameScreen, context: Context, cell: number): GameScreen {
	// Once the keys move the cursor, no button is taken to be held.
	const mouse = cell === screen.viewport.cursor ? screen.mouse : undefined;
	return {...screen, mouse, viewport: withCursor(screen.viewport, cell, gameIn(context).match.game, context)};
}

export const onBoard = (screen: GameScreen): GameScreen => ({...screen, focus: 'board', field: undefined});

export function showHint(screen: GameScreen, context: Context, hint: ShownHint): GameScreen {
	const pointed = moveCursor(screen, context, cursorFor(hint) ?? screen.viewport.cursor);
	return {...pointed, hint, odds: undefined, message: undefined};
}
