import {type Face, faceOf, type Game, symbolOf} from '../engine/game';
import {columnOf, rowOf} from '../engine/grid';
import type {View} from './state';
import type {Paint, Theme} from './theme';

export type Scene = {game: Game; lost: boolean; view: View; theme: Theme; cellWidth: number};

/** `edges` stand left and right of the glyph, and say without colour what the colour says. */
type Look = {paint: Paint; glyph: string; edges: string};

function faceLook(face: Face, cell: number, {game, theme}: Scene): Look {
	if (typeof face === 'number') return {paint: theme.numbers[face], glyph: String(face || ' '), edges: '  '};
	if (face !== 'hidden') return {paint: theme[face], glyph: symbolOf(face), edges: face === 'hit' ? '**' : '  '};
	const paint = (columnOf(game, cell) + rowOf(game, cell)) % 2 ? theme.hiddenAlternate : theme.hidden;
	return {paint, glyph: theme.glyphs.dot, edges: '  '};
}

export function cellLook(cell: number, scene: Scene): {paint: Paint; text: string} {
	const {game, lost, view, theme, cellWidth} = scene;
	const face = faceOf(game, cell, lost);
	let {paint, glyph, edges} = faceLook(face, cell, scene);
	if (cell === view.cursor && face !== 'hit') [paint, edges] = [theme.cursor, cellWidth === 3 ? '[]' : '> '];
	return {paint, text: (edges[0] + glyph + edges[1]).slice(0, cellWidth)};
}
