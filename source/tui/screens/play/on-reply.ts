import type {Reply} from '../../../session/reply';
import {messageAfter} from '../../components/message';
import type {Context} from '../screen';
import {shownAt} from './hint-stages';
import {boardOf, moveCursor, type PlayScreen, showHint} from './state';

export function onReply(before: PlayScreen, context: Context, reply: Reply): PlayScreen {
	const {ending} = boardOf(before, context);
	// The ending shows by itself, whenever there is no other message.
	const screen = {...before, message: reply.text === ending?.text ? undefined : messageAfter(reply)};
	switch (reply.type) {
		case 'board': {
			const moved = reply.cell === undefined ? screen : moveCursor(screen, context, reply.cell);
			return {...moved, question: undefined, hint: undefined, odds: ending ? undefined : screen.odds};
		}
		case 'hint':
			return showHint(screen, context, shownAt(reply.hint, reply.depth));
		case 'odds': {
			// Typed while the overlay is up to date, the command takes it away.
			if (before.odds?.game.open === reply.game.open) return {...screen, odds: undefined, message: undefined};
			return {
				...screen,
				hint: undefined,
				odds: {...reply.odds, game: reply.game},
				message: (before.odds && before.message) ?? screen.message,
			};
		}
		case 'exercise': {
			const {isRight, text, proof} = reply.feedback ?? {};
			const hint =
				proof &&
				({cell: proof.cell, advice: proof.isMine ? 'seal' : 'reveal', text: text ?? '', proof, stage: 'move'} as const);
			return {...screen, hint, odds: undefined, message: text ? {text, tone: isRight ? 'good' : 'bad'} : undefined};
		}
		case 'question':
			return {...screen, message: undefined, question: reply};
		case 'abandoned':
			return {...screen, odds: undefined};
		case 'code':
			return {...screen, message: undefined};
		case 'note':
		case 'error':
		case 'opened':
		case 'steps':
		case 'stats':
		case 'help':
		case 'settings':
		case 'quit':
			return screen;
	}
}
