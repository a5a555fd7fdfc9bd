import {faceOf, minesLeft, progressOf, safeCount, symbolOf} from '../engine/game';
import {columnLetterRows, columnName, type Grid} from '../engine/grid';
import {percent} from '../engine/text';
import type {Position} from '../formats/format';
import {symbolAt} from '../formats/positions/typed-position';
import {changeSentence, oddsSentences} from '../match/board-sentences';
import {type Match, outcomeOf} from '../match/match';
import {clockOf} from '../match/sentences';
import {hidden} from '../solver/clues';
import type {Odds} from '../solver/odds/odds';

// How line mode (`--plain`) shows a board: drawn as a grid, or described in sentences for a screen reader.

function gridText(grid: Grid, cellText: (cell: number) => string, cellWidth = 1): string {
	const labelWidth = String(grid.height).length;
	const rowText = (label: string, cells: string[]): string =>
		`${label.padStart(labelWidth)}  ${cells.map(text => text.padStart(cellWidth)).join(' ')}`;
	const cellsOf = (row: number): string[] => Array.from({length: grid.width}, (_, x) => cellText(row * grid.width + x));
	const rows = Array.from({length: grid.height}, (_, row) => rowText(String(row + 1), cellsOf(row)));
	return [...columnLetterRows(grid).map(letters => rowText('', letters)), ...rows].join('\n');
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

function oddsText(position: Position, {chances, exact}: Odds): string {
	const textOf = (cell: number): string =>
		position.numbers[cell] === hidden ? percent(chances[cell] ?? 0, exact) : symbolAt(position, cell);
	return gridText(position, textOf, 4);
}

/** `before` is the match as it was last shown, so that a style can describe only what changed. */
export type BoardStyle = {
	board(match: Match, before?: Match): string;
	/** Shows a position that is no game. */
	position(position: Position): string;
	odds(position: Position, odds: Odds): string;
};

export const drawnStyle: BoardStyle = {
	board: boardText,
	position: position => gridText(position, cell => symbolAt(position, cell)),
	odds: oddsText,
};

/** A screen reader would read a drawn board out one character at a time. */
export const spokenStyle: BoardStyle = {
	board: changeSentence,
	position: ({width, height}) => `Columns A to ${columnName(width - 1)}, rows 1 to ${height}.`,
	odds: (position, {chances, exact}) => oddsSentences(position, chances, exact).join('\n'),
};
