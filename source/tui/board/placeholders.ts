import type {Size} from '../look/geometry';
import {type Look, lookKey} from './cell-look';

// Ink lays out only text. So a cell that is shown as an image is a block of private-use characters in Ink's frame, and
// the terminal's painter puts the image there. The block's first character says which image, and the rest are filler.

export type ImageCell = {readonly id: number; readonly look: Look; readonly size: Size};

const firstCodePoint = 0xe000;
/** The game has far fewer looks than this. Any further one would be painted as text. */
const capacity = 6000;

export const filler = String.fromCodePoint(firstCodePoint);
export const isPlaceholder = (character: string): boolean => character >= filler && character <= '\uF8FF';

const rowsByKey = new Map<string, readonly string[]>();
const cellsByCharacter = new Map<string, ImageCell>();

export function placeholderRowsOf(look: Look, size: Size): readonly string[] | undefined {
	const key = lookKey(look, size);
	const known = rowsByKey.get(key);
	if (known || rowsByKey.size >= capacity) return known;
	const id = firstCodePoint + 1 + rowsByKey.size;
	const character = String.fromCodePoint(id);
	const rows = Array.from({length: size.rows}, (_, row) => (row === 0 ? character : '').padEnd(size.columns, filler));
	cellsByCharacter.set(character, {id, look, size});
	rowsByKey.set(key, rows);
	return rows;
}

export const imageCellOf = (character: string): ImageCell | undefined => cellsByCharacter.get(character);
