import {cellName} from '../engine/grid';
import {bestFirstCell} from '../solver/guess';
import {isOver, type Match, withAid} from './match';
import {defer, note, type Outcome, type Reply, refuse, type Session} from './session';

const over = {message: 'The game is over: review tells what could be known.'};

/** The time may have run out while the solver worked. */
const coached = (session: Session, reply: Reply): Outcome =>
	session.match && !session.ending
		? {session: {...session, match: withAid(session.match, 'coached')}, reply}
		: note(session);

export function hint(session: Session, match: Match): Outcome {
	if (isOver(match)) return refuse(session, over);
	if (match.pendingSeed !== undefined) {
		const cell = bestFirstCell(match.kind);
		const text = `${cellName(match.game, cell)} is safe: the first reveal is never a mine, and this is a good place for it.`;
		return coached(session, {type: 'hint', cell, text});
	}
	const near = match.moves.at(-1)?.cell ?? 0;
	return defer(session, 'Thinking...', 'hintFor', [match.game, near], (later, found) =>
		coached(later, {type: 'hint', ...found}),
	);
}

export function odds(session: Session, match: Match): Outcome {
	if (isOver(match)) return refuse(session, over);
	return defer(session, 'Counting...', 'oddsFor', [match.game], (later, found) => {
		const notes = [
			found.exact ? 'The exact chance of a mine, in percent.' : 'Estimates (~): this position is too large to count.',
			match.pendingSeed !== undefined && 'The first reveal is safe all the same.',
		];
		return coached(later, {type: 'odds', odds: found, text: notes.filter(Boolean).join(' ')});
	});
}

/** `replayed` is a match other than the one in hand. */
export function review(session: Session, replayed?: Match): Outcome {
	const match = replayed ?? (session.ending && session.match);
	if (!match) return refuse(session, {message: 'A review comes after a game is won or lost.'});
	return defer(session, 'Reviewing...', 'reviewOf', [match], (later, found) => ({
		session: later,
		reply: {type: 'review', match, review: found},
	}));
}
