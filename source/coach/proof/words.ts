import {cellName, type Grid} from '../../engine/grid';
import {list} from '../../engine/text';
import type {NumberCite, Pattern} from './proof';

// These phrases make up the sentences of proofs. Amounts are words, so that a digit is always a number on the board.

const amounts = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const amount = (count: number): string => amounts[count] ?? String(count);
export const amountOf = (count: number, noun: string): string => `${amount(count)} ${noun}${count > 1 ? 's' : ''}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function cellList(grid: Grid, cells: readonly number[], conjunction = 'and'): string {
	const names = cells.map(cell => cellName(grid, cell));
	return list(names, conjunction);
}

export const theNumber = (grid: Grid, {value, cell}: NumberCite): string =>
	`the ${value || 'empty cell'} at ${cellName(grid, cell)}`;

/** More than three numbers are named by their cells alone, and past `mostNamed` only the first two are. */
export function theNumbers(grid: Grid, numbers: readonly NumberCite[], mostNamed = 8): string {
	if (numbers.length <= 3) return list(numbers.map(number => theNumber(grid, number)));
	const names = numbers.map(({cell}) => cellName(grid, cell));
	const named = names.length > mostNamed ? [...names.slice(0, 2), `${amount(names.length - 2)} more`] : names;
	return `the numbers at ${list(named)}`;
}

export const needs = ({need, found}: NumberCite): string =>
	`needs ${amountOf(need, found.length > 0 ? 'more mine' : 'mine')}`;

export function hasAndNeeds(grid: Grid, number: NumberCite): string {
	const {found, need} = number;
	if (found.length === 0) return `${theNumber(grid, number)} ${needs(number)}`;
	return `${theNumber(grid, number)} already has ${amountOf(found.length, 'mine')}. It needs ${amount(need)} more`;
}

/** Says where some mines lie: "in A1 or B1", or "among A1, B1 and C1". */
export const placeOf = (grid: Grid, cells: readonly number[], mines: number): string =>
	mines === 1 ? `in ${cellList(grid, cells, 'or')}` : `among ${cellList(grid, cells)}`;

export const only = (count: number): string => (count === 0 ? 'none' : `only ${amount(count)}`);

export const mineOrSafe = (isMine: boolean): string => (isMine ? 'a mine' : 'safe');

const titles: Partial<Record<Pattern, string>> = {
	one: 'one number',
	pair: 'two numbers',
	chain: 'a chain of numbers',
	count: 'the mine count',
};

export const patternTitle = (pattern: Pattern): string => titles[pattern] ?? `the ${pattern} pattern`;
