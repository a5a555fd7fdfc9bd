import {faceOf, type Game, minesLeft, progressOf, safeCount, symbolOf} from '../engine/game';
import {columnLetterRows, type Grid} from '../engine/grid';
import {percent} from '../engine/text';
import {changeSentence, oddsSentences} from '../match/board-sentences';
import {type Match, outcomeOf} from '../match/match';
import {clockOf} from '../match/sentences';
import type {Odds} from '../solver/odds/chances';

function gridText(grid: Grid, cellText: (cell: number) => string, cellWidth = 1): string {
	const labelWidth = String(grid.height).length;
	const line = (label: string, cells: string[]): string =>
		`${label.padStart(labelWidth)}  ${cells.map(text => text.padStart(cellWidth)).join(' ')}`;
	const cellsOf = (row: number): string[] => Array.from({length: grid.width}, (_, x) => cellText(row * grid.width + x));
	const rows = Array.from({length: grid.height}, (_, row) => line(String(row + 1), cellsOf(row)));
	return [...columnLetterRows(grid).map(letters => line('', letters)), ...rows].join('\n');
}

export function boardText(match: Match): string {
	const {game} = match;
	const lost = outcomeOf(match) === 'lost';
	return [
		gridText(game, cell => symbolOf(faceOf(game, cell, lost))),
		`Progress: ${progressOf(game)} (${game.openCount}/${safeCount(game)})`,
		`Mines left: ${minesLeft(game)}`,
		...(match.timeLimit === undefined ? [] : [`Time left: ${clockOf(match)}`]),
	].join('\n');
}

export function oddsText(game: Game, {chances, exact}: Odds): string {
	const textOf = (cell: number): string =>
		game.open[cell] ? symbolOf(faceOf(game, cell, false)) : percent(chances[cell] ?? 0, exact);
	return gridText(game, textOf, 4);
}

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
