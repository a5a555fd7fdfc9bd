import {isSealing} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';
import {isOutOfTime, type Match, outcomeOf, withAid} from './match';
import {seek, timelineOf} from './timeline';

/** The match as it was after so many moves. No mine moves again, since the player has seen some. */
function cutTo(match: Match, moveCount: number): Match {
	const moves = match.moves.slice(0, moveCount);
	return {
		...match,
		moves,
		game: seek(timelineOf(match), moveCount, 0).game,
		misses: match.misses.filter(({after}) => after <= moveCount),
		safeFirst: match.safeFirst && moves.some(({verb}) => !isSealing(verb)),
	};
}

/** A game of its own, from a moment of one that has its result. It is stored, and gets no line in the history. */
export function practiceFrom(match: Match, moveCount: number, id: string): Match {
	const cut = cutTo(match, moveCount);
	const elapsed = match.moves[moveCount]?.at ?? match.elapsed;
	const aids = match.aids.filter(aid => aid !== 'imported');
	return withAid(
		{...cut, id, elapsed, aids, daily: undefined, timeLimit: undefined, runningSince: undefined},
		'practice',
	);
}

export function undo(match: Match, newId: () => string): Result<Match> {
	const {length} = match.moves;
	if (outcomeOf(match) === 'won' || isOutOfTime(match))
		return fail('over', 'The game is over, and not by a move that lost.');
	if (length === 0) return fail('not-now', 'There is no move to undo.');
	const isLost = match.game.hit !== undefined;
	return ok(withAid(isLost ? practiceFrom(match, length - 1, newId()) : cutTo(match, length - 1), 'undone'));
}
