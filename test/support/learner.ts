import {hintFor} from '../../source/coach/hint/hint';
import {cellName, cellsWhere} from '../../source/engine/grid';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';

// A player who sees only what is on the board.

export const gameInFront = player => player.front.match.game;

/** The line for the easiest proven move, or else for the best guess. */
export function provenLine(game, focus?) {
	const {advice, cell} = hintFor(game, 0, focus);
	return `${advice === 'seal' ? 'seal ' : ''}${cellName(game, cell)}`;
}

/** The line that reveals a cell which is not proven to be safe. */
export function unprovenLine(game) {
	const {chances} = analyseGamePosition(cluesOf(game));
	return cellName(game, cellsWhere(game, cell => !game.seals[cell] && chances[cell] > 0)[0]);
}

export const answerRight = player => player.say(provenLine(gameInFront(player), player.front.focus));
export const answerWrong = player => player.say(unprovenLine(gameInFront(player)));
