import type {Size} from '../look/geometry';
import type {Theme, Tile} from '../look/theme';
import {type Look, lookKey} from './cell-look';
import {largeGlyphs} from './large-glyphs';

// Paints a cell as coloured text. Every size has the same look: a flat, chequered tile with its glyph in the middle.

/** The two characters on either side of the glyph. Without colour, they also mark a proof and a hit. */
function edgesOf({tile, prefix, hasCursor}: Look, {hasColour}: Theme): string {
	if (hasCursor) return '[]';
	if (prefix) return `${prefix} `;
	if (!hasColour && tile === 'proof') return '()';
	return !hasColour && tile === 'hit' ? '**' : '  ';
}

/** The glyph in its place, with as much of the edges as there is room for. */
function faceText(look: Look, width: number, theme: Theme): string {
	const {glyph} = look;
	const edges = edgesOf(look, theme);
	const hasRoomForBoth = width >= glyph.length + 2;
	// Half a pair of brackets would only crowd the numbers.
	const alone = {'[]': '>', '()': ' '}[edges];
	const left = (!hasRoomForBoth && alone) || edges.charAt(0);
	if (!hasRoomForBoth) return (left + glyph).slice(-width);
	const inset = width > glyph.length + 2 && width > 4 ? ' ' : '';
	return `${left}${(inset + glyph).padEnd(width - 2)}${edges.charAt(1)}`;
}

/** The cursor fills a cell that has nothing in it, since that has no colour to keep. */
function tileOf(look: Look, {tiles, hasColour}: Theme): Tile {
	const isEmpty = look.tile === 'hidden' || look.tile === 'open0';
	if (look.hasCursor && (isEmpty || !hasColour)) return tiles.cursor;
	const tile = tiles[look.tile] ?? tiles.hidden;
	return (look.isOtherShade && tile.other) || tile;
}

/** The cursor takes the edges of a cell, so that what is in it keeps its colour. */
function paintRow(text: string, look: Look, theme: Theme, part: 'face' | 'lines' = 'face'): string {
	const paint = tileOf(look, theme)[part];
	const cursor = theme.tiles.cursor.face;
	if (!look.hasCursor || !theme.hasColour) return paint(text);
	const room = text.length - look.glyph.length;
	if (room < 1) return cursor(text);
	const end = room > 1 ? -1 : text.length;
	return cursor(text.charAt(0)) + paint(text.slice(1, end)) + cursor(text.slice(end));
}

/** Of the rows of a cell, this one holds its glyph. */
export const glyphRow = ({rows}: Size): number => (rows > 2 ? 1 : 0);

function colouredRows(look: Look, cell: Size, theme: Theme): string[] {
	// A large S would read as a 5, so only open cells have large glyphs.
	const isLarge = cell.rows > 2 && theme.hasUnicode && !look.isRaised;
	const large = isLarge ? largeGlyphs.get(look.glyph) : undefined;
	return Array.from({length: cell.rows}, (_, row) => {
		const isGlyphRow = row === glyphRow(cell);
		const [left, right] = isGlyphRow ? edgesOf(look, theme) : '  ';
		if (large) return paintRow(`${left}${large[row]}${right}`, look, theme, 'lines');
		if (isGlyphRow) return paintRow(faceText(look, cell.columns, theme), look, theme);
		return paintRow(' '.repeat(cell.columns), look, theme, 'lines');
	});
}

const frames = {unicode: ['┌─┐', '│ │', '└─┘'], ascii: ['+-+', '| |', '+-+']} as const;

/** Without colour, gaps part the larger cells, and the largest hidden ones are outlined. */
function monoRows(look: Look, {columns, rows}: Size, theme: Theme): string[] {
	const blank = ' '.repeat(columns);
	const face = (width: number): string => paintRow(faceText(look, width, theme), look, theme);
	if (rows === 1) return [face(columns)];
	if (rows === 2) return [`${face(columns - 1)} `, blank];
	if (!look.isRaised) return [blank, `${face(columns - 1)} `, blank];
	return frames[theme.hasUnicode ? 'unicode' : 'ascii'].map(([left, middle = '', right], row) => {
		const inner = row === 1 ? face(columns - 3) : middle.repeat(columns - 3);
		return `${left}${inner}${right} `;
	});
}

/** A board has few looks, so each is painted once for a theme. */
const paintedByTheme = new WeakMap<Theme, Map<string, readonly string[]>>();

/** The rows of a cell, from the top. */
export function textRowsOf(look: Look, cell: Size, theme: Theme): readonly string[] {
	const painted = paintedByTheme.get(theme) ?? new Map<string, readonly string[]>();
	const key = lookKey(look, cell) + look.isOtherShade;
	const rows = painted.get(key) ?? (theme.hasColour ? colouredRows : monoRows)(look, cell, theme);
	paintedByTheme.set(theme, painted.set(key, rows));
	return rows;
}
