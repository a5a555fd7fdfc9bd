import {type Face, faceOf, type Game, symbolOf} from '../engine/game';
import {columnOf, rowOf} from '../engine/grid';
import type {View} from './state';
import type {Paint, Theme} from './theme';

export type Scene = {game: Game; lost: boolean; view: View; theme: Theme; cellWidth: number};

/** `edges` stand left and right of the glyph, and say without colour what the colour says. */
type Look = {paint: Paint; glyph: string; edges: string};

function faceLook(face: Face, cell: number, {game, theme}: Scene): Look {
	if (typeof face === 'number')
		return {paint: theme.numbers[face], glyph: String(face || theme.glyphs.zero), edges: '  '};
	if (face !== 'hidden') return {paint: theme[face], glyph: symbolOf(face), edges: face === 'hit' ? '**' : '  '};
	const paint = (columnOf(game, cell) + rowOf(game, cell)) % 2 ? theme.hiddenAlternate : theme.hidden;
	return {paint, glyph: theme.glyphs.dot, edges: '  '};
}

/** Two characters, so that odds are told from an open cell's single digit without colour. */
function oddsLook(look: Look, chance: number, exact: boolean, {theme}: Scene): Look {
	if (chance === 0) return {paint: theme.safe, glyph: 'ok', edges: look.glyph === 'S' ? 'S ' : '  '};
	if (chance === 1) return look.glyph === 'S' ? look : {paint: theme.danger, glyph: '**', edges: '  '};
	const rounded = Math.min(99, Math.round(chance * 100));
	const edges = look.glyph === 'S' ? 'S ' : exact ? '  ' : '~ ';
	const paint = look.glyph === 'S' ? look.paint : theme.odds[chance < 0.15 ? 0 : chance < 0.4 ? 1 : 2];
	return {paint, glyph: rounded === 0 ? '<1' : String(rounded).padStart(2, '0'), edges};
}

function markedLook(look: Look, cell: number, {view: {marks}, theme}: Scene): Look {
	if (marks?.proof.includes(cell)) return {...look, paint: theme.proof, edges: '()'};
	if (marks?.safe.includes(cell)) return {...look, paint: theme.safe, edges: '++'};
	return marks?.mines.includes(cell) ? {...look, paint: theme.danger, edges: '**'} : look;
}

export function cellLook(cell: number, scene: Scene): {paint: Paint; text: string} {
	const {game, lost, view, theme, cellWidth} = scene;
	const face = faceOf(game, cell, lost);
	let look = faceLook(face, cell, scene);
	if (view.odds && !game.open[cell]) look = oddsLook(look, view.odds.chances[cell], view.odds.exact, scene);
	let {paint, glyph, edges} = markedLook(look, cell, scene);
	if (cell === view.cursor && face !== 'hit') {
		[paint, edges] = [theme.cursor, cellWidth === 3 && glyph.length === 1 ? '[]' : '> '];
	}
	return {paint, text: (edges[0] + glyph + edges[1]).slice(0, cellWidth)};
}
