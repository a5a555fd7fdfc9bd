import {isGuided, type Match, outcomeOf} from '../../../match/match';
import {raceGreeting} from '../../../match/race-sentences';
import type {BoardView} from '../../board/board-page';
import {type Area, layoutOf} from '../../board/layout';
import type {Opponent} from '../../board/race-bars';
import {boardName, progressGauge} from '../../board/status-lines';
import type {Message} from '../../components/message';
import {type Action, keyName} from '../../input/actions';
import {lessonKeyAdvice} from '../learning/lesson-key';
import {hintMessage} from '../play/hint-stages';
import {playView} from '../play/playing';
import {boardOf, hasPrompt, type PlayScreen} from '../play/state';
import type {Context} from '../screen';
import {courseEndCard, endCard} from './end-card';

/** The rows of a panel beside the board that the end card may have. Its buttons stay under them, whatever it says. */
const cardRows = 12;
const offerRows = 2;

/** Where an ended game offers the ways on. Under the board there is no room, and the footer has them. In the course, only Enter is offered. */
export function offerArea(screen: PlayScreen, context: Context): Area | undefined {
	const {match, ending, followUp} = boardOf(screen, context);
	const {panel} = layoutOf(context, match.game);
	if (!ending || followUp || !panel.isBeside || hasPrompt(screen) || context.run) return undefined;
	return {...panel, y: panel.y + Math.min(cardRows + 1, panel.rows - offerRows - 1), rows: offerRows};
}

const noFreeClick = 'The first cells are open already. Start from their numbers: you will never have to guess.';

/** The first board after a start says how to play it, until the first move. */
function firstAdvice({game, moves}: Match, {session, keymap, settings}: Context): string | undefined {
	if (moves.length > 0 || session.deals > 1) return undefined;
	const key = (action: Action): string => keyName(keymap[action][0] ?? action);
	const opening = settings['typed-lines'] === 'on' ? 'type' : `press ${key('prompt')} and type`;
	const cell = game.width >= 3 && game.height >= 5 ? 'C5' : 'B2';
	return `Press ${key('reveal')} or click to reveal. Or ${opening} a cell, like ${cell}, and Enter.`;
}

function messageOf(screen: PlayScreen, context: Context, verdict: string | undefined): Message | undefined {
	const {match, ending, followUp} = boardOf(screen, context);
	// While a line is being typed, a `y` would be text and no answer.
	if (screen.question && context.run?.text === undefined) return {text: screen.question.text, tone: 'bad'};
	const hint = screen.hint && hintMessage(screen.hint, match.game, context.keymap);
	const comesOpen = match.kind.noGuess && match.moves.length === 0;
	const message = screen.message && {aside: lessonKeyAdvice(screen, context), ...screen.message};
	const greeting = match.rival && match.moves.length === 0 ? {text: raceGreeting(match.rival, match)} : undefined;
	if (!ending)
		return message ?? hint ?? greeting ?? {text: comesOpen ? noFreeClick : '', aside: firstAdvice(match, context)};
	// A line that was typed ahead must not take the verdict away.
	const ordinary = endCard(match, ending, verdict, context.theme);
	const card = followUp ? courseEndCard(ordinary, ending, verdict, followUp) : ordinary;
	const paragraphs = [screen.message?.text, card.text];
	return {...card, text: paragraphs.filter(Boolean).join('\n')};
}

export function opponentIn({rival}: Match, {bestWin}: Context): Opponent | undefined {
	return rival ? {name: 'rival', rival} : bestWin && {name: 'best', rival: bestWin};
}

export function gameView(screen: PlayScreen, context: Context): BoardView {
	const {match, ending, followUp} = boardOf(screen, context);
	const shared = playView(screen, context, ending ? 'new, retry, review, quit' : 'c5, s c5, hint, save, load');
	// The course explains a slip on Enter, with only what it has taught.
	const hasVerdict = outcomeOf(match) === 'lost' && context.loss?.id === match.id && followUp?.next !== 'rewind';
	const loss = hasVerdict ? context.loss : undefined;
	const offers = offerArea(screen, context);
	return {
		hasFace: true,
		...shared,
		marks: shared.marks ?? loss?.marks,
		name: isGuided(match) ? `guided, ${boardName(match)}` : boardName(match),
		gauge: progressGauge(match.game),
		opponent: followUp ? undefined : opponentIn(match, context),
		clock: context.settings.clock,
		message: messageOf(screen, context, loss?.text),
		panelEnd: offers && offers.y - 1,
	};
}
