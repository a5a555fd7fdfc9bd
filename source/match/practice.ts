import {isSealing} from '../engine/play';
import {fail, ok, type Result} from '../engine/result';
import {isOutOfTime, type Match, outcomeOf, withAid} from './match';
import {seek, timelineOf} from './timeline';

/** Rewinds a match to `moveCount` moves. The mines are not dealt again, since the player has seen some. */
function cutTo(match: Match, moveCount: number): Match {
	const moves = match.moves.slice(0, moveCount);
	const {game} = seek(timelineOf(match), moveCount);
	const misses = match.misses.filter(({after}) => after <= moveCount);
	const safeFirst = match.safeFirst && moves.some(({verb}) => !isSealing(verb));
	return {...match, moves, game, misses, safeFirst};
}

/** Starts a new game from a moment of a finished one. It is stored, but stays out of the history. */
export function practiceFrom(match: Match, moveCount: number, id: string): Match {
	const cut = cutTo(match, moveCount);
	const elapsed = match.moves[moveCount]?.at ?? match.elapsed;
	const aids = match.aids.filter(aid => aid !== 'imported');
	const untimed = {...cut, daily: undefined, timeLimit: undefined, rival: undefined, runningSince: undefined};
	return withAid({...untimed, id, elapsed, aids, stops: undefined}, 'practice');
}

export function undo(match: Match, newId: () => string): Result<Match> {
	const {length} = match.moves;
	const isFinal = outcomeOf(match) === 'won' || isOutOfTime(match);
	if (isFinal) return fail('over', 'The game is over, and not by a move that lost.');
	if (length === 0) return fail('not-now', 'There is no move to undo.');
	const isLost = match.game.hit !== undefined;
	return ok(withAid(isLost ? practiceFrom(match, length - 1, newId()) : cutTo(match, length - 1), 'undone'));
}
