import type {ReactNode} from 'react';
import {cellsWhere} from '../../../engine/grid';
import {cellsPressed} from '../../../match/buttons';
import type {Match} from '../../../match/match';
import {BoardPage} from '../../board/board-page';
import {centredOn} from '../../board/viewport';
import type {Message} from '../../components/message';
import {PromptRow} from '../../components/prompt';
import {characterOf} from '../../field';
import type {ActivityScreen, Context, Effect, Mode, ScreenProps} from '../screen';
import {typeKey, typePaste} from '../typing';
import {endCard} from './end-card';
import {hintMarks, hintMessage} from './hint-stages';
import {asking, over, playing, prompting, withoutQuestion} from './modes';
import {onPointer} from './mouse';
import {onReply} from './on-reply';
import {type GameScreen, gameIn} from './state';

/** Where play goes on: at the last move, or in the area that a no-guess board comes with. */
function startingCell({moves, initial, kind}: Match): number {
	const open = kind.noGuess ? cellsWhere(initial, cell => initial.open[cell]) : [];
	return moves.at(-1)?.cell ?? open[open.length >> 1] ?? 0;
}

function modeOf({focus, question}: GameScreen, context: Context): Mode<GameScreen> {
	if (question) return asking;
	const board = gameIn(context).ending ? over : playing;
	return {board, prompt: prompting}[focus];
}

function onKey(screen: GameScreen, context: Context, key: string): Effect<GameScreen> {
	if (screen.question) return {screen: withoutQuestion(screen)};
	const opensPrompt = characterOf(key) !== undefined && key !== 'space';
	return screen.focus === 'prompt' || opensPrompt ? typeKey({...screen, focus: 'prompt'}, context, key) : {};
}

function messageOf(screen: GameScreen, context: Context): Message | undefined {
	const {match, ending} = gameIn(context);
	if (screen.question) return {text: screen.question.text, tone: 'bad'};
	const hint = screen.hint && hintMessage(screen.hint, match.game, context.keymap);
	return screen.message ?? hint ?? (ending && endCard(match, ending, context));
}

function GamePage({screen, context}: ScreenProps<GameScreen>): ReactNode {
	const {match, ending} = gameIn(context);
	const {mouse} = screen;
	const pressed = mouse?.cell === undefined ? undefined : cellsPressed(match.game, mouse.buttons, mouse.cell);
	const examples = ending ? 'new, retry, review, quit' : 'c5, s c5, hint, save, load';
	const prompt = screen.focus === 'prompt' && <PromptRow field={screen.field} examples={examples} context={context} />;
	return (
		<BoardPage
			context={context}
			match={match}
			viewport={screen.viewport}
			marks={screen.hint && hintMarks(screen.hint)}
			odds={screen.odds}
			pressed={pressed}
			message={messageOf(screen, context)}
			prompt={prompt}
		/>
	);
}

export const game: ActivityScreen<GameScreen, 'game'> = {
	// The prompt stays open, so that one game after another can be typed.
	open: ({match}, context, replaced) => ({
		type: 'game',
		focus: replaced?.focus ?? 'board',
		field: replaced?.field,
		viewport: centredOn(startingCell(match), match.game, context),
	}),
	modes: [playing, over, prompting, asking],
	modeOf,
	onKey,
	takesLine: ({focus, question}) => focus === 'board' && !question,
	onPaste: (screen, context, text) => typePaste({...withoutQuestion(screen), focus: 'prompt'}, context, text),
	onPointer,
	onReply,
	followUp({odds}, context) {
		const isStale = odds && odds.game.open !== gameIn(context).match.game.open;
		return isStale ? {type: 'odds'} : undefined;
	},
	Component: GamePage,
};
