import type {Game} from '../../../engine/game';
import {sizeName} from '../../../engine/grid';
import {cellsPressed} from '../../../match/buttons';
import type {BoardView} from '../../board/board-page';
import {centredOn} from '../../board/viewport';
import type {Context, Effect, ScreenDefinition} from '../screen';
import {typeKey, typePaste} from '../typing';
import {hintMarks} from './hint-stages';
import {onPointer} from './mouse';
import {onReply} from './on-reply';
import {boardOf, hasPrompt, type PlayScreen, withoutQuestion, withPromptClosed} from './state';

// The code that the game, lesson and drill screens share.

/** The prompt stays open, so that one game or drill after another can be typed. */
export function openPlay(
	type: PlayScreen['type'],
	cursor: number,
	context: Context,
	replaced?: PlayScreen,
): PlayScreen {
	const {game} = boardOf({type}, context).match;
	// A pointer that has not moved is still over its cell.
	const isUnderPointer = context.settings.mouse === 'hover' && replaced?.size === sizeName(game);
	const viewport = replaced && isUnderPointer ? replaced.viewport : centredOn(cursor, game, context);
	return {type, field: replaced?.field, viewport, size: sizeName(game)};
}

function onKey(screen: PlayScreen, context: Context, key: string): Effect<PlayScreen> {
	if (screen.question) return {screen: withoutQuestion(screen)};
	return hasPrompt(screen) ? typeKey(screen, context, key) : {};
}

export const playing = {
	onKey,
	takesTypedLine: (_, {settings}) => settings['typed-lines'] === 'on',
	withoutPrompt: screen => (hasPrompt(screen) && !screen.question ? withPromptClosed(screen) : undefined),
	onPaste: (screen, context, text) => typePaste(withoutQuestion(screen), context, text),
	onPointer,
	onReply,
	followUp(screen, context) {
		const isStale = screen.odds && screen.odds.game.open !== boardOf(screen, context).match.game.open;
		return isStale ? {type: 'odds'} : undefined;
	},
} satisfies Partial<ScreenDefinition<PlayScreen>>;

function pressedCells({mouse}: PlayScreen, game: Game, {settings}: Context): readonly number[] | undefined {
	if (mouse?.cell === undefined) return undefined;
	const {left, middle, right} = mouse.buttons;
	const isPlainClick = left && !middle && !right;
	const isChordDisabled = isPlainClick && game.open[mouse.cell] && settings['click-chords'] === 'off';
	return isChordDisabled ? undefined : cellsPressed(game, mouse.buttons, mouse.cell);
}

/** Returns the part of the board's view that is the same on all these screens. */
export function playView(screen: PlayScreen, context: Context, examples: string): Omit<BoardView, 'name'> {
	const {match} = boardOf(screen, context);
	const {viewport, hint, odds, field, turned} = screen;
	return {
		match,
		viewport,
		odds,
		turned,
		marks: hint && hintMarks(hint),
		pressed: pressedCells(screen, match.game, context),
		// A hint may point with the cursor alone.
		hidesCursor: context.isPointing && !hint && context.settings.mouse !== 'hover',
		prompt: hasPrompt(screen) ? {field, examples} : undefined,
	};
}
