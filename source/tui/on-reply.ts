import {cellsWhere} from '../engine/grid';
import type {Command} from '../session/commands';
import type {Match} from '../session/match';
import type {Reply, Session} from '../session/session';
import {layoutOf, scrollTo} from './layout';
import {seekFinding, startReplay} from './playback';
import type {State, View} from './state';

/** Where play goes on: at the last move, or in the area that a no-guess board comes with. */
function startingCell({moves, start, kind}: Match): number {
	const open = kind.noGuess ? cellsWhere(start, cell => start.open[cell]) : [];
	return moves.at(-1)?.cell ?? open[open.length >> 1] ?? 0;
}

/** How the view follows the session, which was `before` until the command. */
export function onReply({session, view}: State, before: Session, reply: Reply, command?: Command): Partial<View> {
	const message = reply.text && reply.text !== session.ending?.text ? {text: reply.text} : undefined;
	const wasAsked = !before.match || before.loading !== undefined;
	if (session.match && session.serial !== before.serial) {
		const {game} = session.match;
		const cursor = startingCell(session.match);
		return {
			message,
			cursor,
			scroll: scrollTo(layoutOf(view.window, game, false), game, view.scroll, cursor, Infinity),
			pressed: undefined,
			marks: undefined,
			odds: undefined,
			playback: undefined,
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
		case 'stats':
			return {message, page: {type: 'stats', stats: reply.stats}, pageTop: 0};
		case 'replay':
			return {message, marks: undefined, odds: undefined, ...startReplay(reply.match)};
		case 'review': {
			const {match, review} = reply;
			const from = view.playback?.type === 'replay' ? view.playback : undefined;
			return {message, ...seekFinding({type: 'review', match, shown: match, review, step: 0, from}, Infinity)};
		}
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
