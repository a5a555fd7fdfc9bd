import {lookSentence, rowSentence} from '../match/board-sentences';
import {isOver, type Match} from '../match/match';
import {behaviourOf, frontmost} from './activities';
import type {Handler} from './behaviour';
import {type Command, noGame} from './commands';
import type {Reply} from './reply';
import {returnTo} from './session';
import {refuse} from './turn';

// The commands that only tell what the board in front shows.

/** As with a move, a board that is still in play comes to the front: it is not studied with its clock stopped. */
const telling =
	<Type extends 'look' | 'row' | 'board'>(replyTo: (match: Match, command: Command<Type>) => Reply): Handler<Type> =>
	({session}, command) => {
		const owner = frontmost(session, ({board}) => board);
		const match = owner && behaviourOf(owner).board?.(owner).match;
		if (!owner || !match) return refuse(session, noGame);
		return {session: isOver(match) ? session : returnTo(session, owner), reply: replyTo(match, command)};
	};

export const look = telling<'look'>((match, {cell}) => ({type: 'message', text: lookSentence(match, cell)}));
export const readRow = telling<'row'>((match, {row}) => ({type: 'message', text: rowSentence(match, row)}));
export const showWholeBoard = telling<'board'>(match => ({type: 'board', match, isAskedFor: true}));
