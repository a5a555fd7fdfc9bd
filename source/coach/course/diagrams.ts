import {createGame, faceOf, type Game, symbolOf} from '../../engine/game';
import {cellName, cellsWhere, type Grid} from '../../engine/grid';
import type {Marks} from '../proof/marks';
import type {Pattern} from '../proof/proof';

// Lessons and the course's map write their small boards and captions as text. This file reads both notations.

/** The rows are separated by spaces. `*` is a hidden mine, `S` a sealed one, `#` a hidden safe cell and `.` open. */
export function gameOfDrawing(drawing: string): Game {
	const rows = drawing.split(' ');
	const mask = (symbols: string): Uint8Array =>
		Uint8Array.from(rows.join(''), symbol => Number(symbols.includes(symbol)));
	return createGame({width: rows[0]?.length ?? 0, height: rows.length}, 'classic', mask('*S'), mask('.'), mask('S'));
}

/** Returns a key that is equal for two boards that look the same, wherever their hidden mines are. */
export function boardFingerprint(game: Game): string {
	const symbols = Array.from(game.open, (_, cell) => symbolOf(faceOf(game, cell, false)));
	return `${game.width} ${symbols.join('')}`;
}

export type Caption = {readonly text: string; readonly marks: Marks};

const mention = /\{([A-Z]\d)([?*+]?)\}/g;

/**
 * In the `script`, {B2} names a number, {B2?} a hidden cell in question, {B2*} a mine and {B2+} a safe cell. The last
 * mention of a cell decides its highlight.
 */
export function captionOf(script: string, grid: Grid): Caption {
	const signs = new Map(Array.from(script.matchAll(mention), ([, name, sign]) => [name, sign]));
	const cellsWith = (sign: string): number[] => cellsWhere(grid, cell => signs.get(cellName(grid, cell)) === sign);
	return {
		text: script.replace(mention, '$1'),
		marks: {numbers: cellsWith(''), group: cellsWith('?'), mines: cellsWith('*'), safe: cellsWith('+')},
	};
}

/** An example is a small board (see `gameOfDrawing`), and a caption that highlights its cells (see `captionOf`). */
export type PatternExample = {readonly board: string; readonly caption: string};

export const patternExamples: Record<Pattern, PatternExample> = {
	one: {
		board: '*.#* ..##',
		caption: 'The mine of {A2} can only be {A1*}. So {B2} has its mine too, and {C1+} and {C2+} are safe.',
	},
	'1-1': {board: '*##*# .....', caption: 'The mine of {A2} is also the mine of {B2}, so {C1+} is safe.'},
	'1-2': {
		board: '#**#* .....',
		caption: '{B2} needs two mines. {A2} allows one in the cells they share, so {C1*} is the other.',
	},
	'1-2-1': {
		board: '#*#*# #...#',
		caption: 'The numbers {B2}, {C2} and {D2} are a 1-2-1. So {B1*} and {D1*} are mines.',
	},
	'1-2-2-1': {
		board: '##**## #....#',
		caption: 'The numbers {B2}, {C2}, {D2} and {E2} are a 1-2-2-1. So {C1*} and {D1*} are mines.',
	},
	hole: {
		board: '*###* #*.#* .....',
		caption: 'The mine of {C3} is also the mine of {C2}, so {B1+}, {C1+} and {D1+} are safe.',
	},
	pair: {
		board: '*#*#* ..*##',
		caption: '{A2} and {B2} share one mine, so {B2} needs {C1*} and {C2*} too.',
	},
	chain: {
		board: '..*# ..## *### ###*',
		caption: '{B1} and {A2} give {B2} both its mines, so {C3+} is safe.',
	},
	count: {board: '.*# ###', caption: 'One mine is left, and {A1} needs it. So {C1+} and {C2+} are safe.'},
};

export const disguiseExample: PatternExample = {
	board: '*##*# ...## S..*#',
	caption: 'Without the mine at {A3*}, {A2} and {B2} are a 1-1. So {C1+} is safe.',
};
