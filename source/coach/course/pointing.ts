import {cellName, cellsWhere, type Grid} from '../../engine/grid';
import type {Marks} from '../proof/marks';

/** A caption is a sentence with the cells that it highlights. */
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
