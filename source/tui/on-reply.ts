import type {Command} from '../session/commands';
import {type Match, outcomeOf} from '../session/match';
import type {Reply, Session} from '../session/session';
import type {Message, State, View} from './state';

export const endingOf = ({match, ending}: Session): Message | undefined =>
	match && ending ? {text: ending, tone: outcomeOf(match) === 'won' ? 'good' : 'bad'} : undefined;

const startingCell = ({moves, start, kind}: Match): number =>
	moves.at(-1)?.cell ?? (kind.noGuess ? start.open.indexOf(1) : 0);

/** How the view follows the session, which was `before` until the command. */
export function onReply({session, view}: State, before: Session, reply: Reply, command?: Command): Partial<View> {
	const message = reply.text && reply.text !== session.ending ? {text: reply.text} : undefined;
	const wasAsked = !before.match || before.loading !== undefined;
	if (session.match && session.serial !== before.serial) {
		const cursor = startingCell(session.match);
		return {
			message,
			cursor,
			pressed: undefined,
			marks: undefined,
			odds: undefined,
			field: wasAsked ? undefined : view.field,
		};
	}
	switch (reply.type) {
		case 'error':
			return {message: {text: reply.text ?? '', tone: 'bad'}};
		case 'help':
			return {message, page: {type: 'help'}, pageTop: 0};
		case 'code':
			return {message: undefined, page: {type: 'save', code: reply.code, note: reply.text}, pageTop: 0};
		case 'hint':
			return {message, cursor: reply.cell, marks: reply.marks};
		case 'odds': {
			const odds = session.match && {...reply.odds, open: session.match.game.open};
			// Typed while the overlay is up to date, the command takes it away.
			if (view.odds?.open === odds?.open) return {odds: undefined, message: undefined};
			const legend = {text: `${reply.text} ok is safe, ** is a mine.`};
			return {odds, message: (view.odds && view.message) ?? legend};
		}
		case 'board': {
			const odds = session.ending ? undefined : view.odds;
			return {message, cursor: reply.cell ?? view.cursor, confirmingNew: false, marks: undefined, odds};
		}
		default:
			return command?.type === 'tick' ? {} : {message};
	}
}
