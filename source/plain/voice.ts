import type {Game} from '../engine/game';
import {changeSentence, oddsSentences} from '../match/board-sentences';
import type {Match} from '../match/match';
import type {Odds} from '../solver/odds/odds';
import {boardText, oddsText} from './board-text';

/** How line mode tells of a board. `before` is the one that the player last heard of. */
export type Voice = {
	board(match: Match, before?: Match): string;
	odds(game: Game, odds: Odds): string;
};

export const drawing: Voice = {board: boardText, odds: oddsText};

/** A screen reader would spell a drawn board out, sign by sign. */
export const brief: Voice = {
	board: changeSentence,
	odds: (game, {chances, exact}) => oddsSentences(game, chances, exact).join('\n'),
};
