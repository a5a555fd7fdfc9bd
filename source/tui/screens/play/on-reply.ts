import type {Feedback, Reply} from '../../../session/reply';
import {messageAfter} from '../../components/message';
import type {Context} from '../screen';
import {nothingTyped} from '../typing';
import {hintAtDepth} from './hint-stages';
import {boardOf, moveCursor, type PlayScreen, showHint} from './state';

function withFeedback(screen: PlayScreen, feedback?: Feedback): PlayScreen {
	if (!feedback) return screen;
	const {isRight, headline, text, proof, lessonOn} = feedback;
	const message = {title: headline, text, tone: isRight ? 'good' : 'bad'} as const;
	if (!proof) return {...screen, message};
	const advice = proof.isMine ? 'seal' : 'reveal';
	return {...screen, message, hint: {cell: proof.cell, advice, text, proof, lessonOn, stage: 'move'}};
}

export function onReply(before: PlayScreen, context: Context, reply: Reply): PlayScreen {
	const {ending} = boardOf(before, context);
	// The screen shows a game's ending whenever it has no message, so the message is cleared.
	const screen = {
		...before,
		turned: undefined,
		message: reply.type === 'board' && reply.hasEnded ? undefined : messageAfter(reply),
	};
	switch (reply.type) {
		case 'board': {
			const moved = reply.cell === undefined ? screen : moveCursor(screen, context, reply.cell);
			const field = reply.hasEnded && nothingTyped(screen) ? undefined : screen.field;
			return {...moved, field, question: undefined, hint: undefined, odds: ending ? undefined : screen.odds};
		}
		case 'hint':
			return showHint(screen, context, hintAtDepth(reply.hint, reply.depth));
		case 'odds': {
			// The `odds` command hides an overlay that is already up to date.
			if (before.odds?.game.open === reply.game.open) return {...screen, odds: undefined, message: undefined};
			return {
				...screen,
				hint: undefined,
				odds: {...reply.odds, game: reply.game},
				message: (before.odds && before.message) ?? screen.message,
			};
		}
		case 'exercise':
			return withFeedback({...screen, odds: undefined, hint: undefined, message: undefined}, reply.feedback);
		case 'question':
			return {...screen, message: undefined, question: reply};
		case 'abandoned':
			return {...screen, odds: undefined};
		case 'code':
		case 'challenge':
			return {...screen, message: undefined};
		case 'tick':
		case 'message':
		case 'error':
		case 'opened':
		case 'steps':
		case 'analysis':
		case 'rows':
		case 'stats':
		case 'help':
		case 'patterns':
		case 'settings':
		case 'quit':
			// The feedback on a wrong answer stays while its cells are highlighted, or they would look like a hint.
			return {...screen, message: screen.message ?? (before.hint && before.message)};
	}
}
