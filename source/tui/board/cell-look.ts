import type {Marks} from '../../coach/proof/marks';
import {type Face, faceOf, type Game, type Status, symbolOf} from '../../engine/game';
import {columnOf, countAround, rowOf} from '../../engine/grid';
import {chanceAt, type Odds} from '../../solver/odds/odds';
import type {Size} from '../look/geometry';
import type {Theme, Tile} from '../look/theme';
import {type Picture, type Spot, tileOfSpot} from './picture';

/** All that decides how the cells look. */
export type Scene = {
	readonly game: Game;
	readonly status: Status;
	readonly theme: Theme;
	readonly cell: Size;
	readonly cursor?: number;
	readonly pressed?: readonly number[];
	readonly marks?: Marks;
	readonly odds?: Odds;
	readonly picture?: Picture;
};

export type Look = {
	readonly tile: Tile;
	readonly glyph: string;
	/** What a large cell shows in the glyph's place. */
	readonly drawing?: string;
	/** These stand left and right of the glyph. */
	readonly edges?: string;
	/** For a cell that is still hidden. */
	readonly isRaised: boolean;
	readonly hasCursor?: boolean;
};

/** Whether cells of this size are parted by gaps, and not by two shades. */
export const hasGaps = ({rows}: Size, {hasColour}: Theme): boolean => rows === 2 || (rows > 2 && !hasColour);

const markGlyphs = {safe: '+', danger: '*', group: '?', given: '=', hit: 'X'} as const;

/** In the narrowest cells, two characters would run into their neighbours. */
export const provenOdds = ({columns}: Size): Record<'safe' | 'danger', string> =>
	columns < 3 ? markGlyphs : {safe: 'ok', danger: '**'};

/** Each level of the heat map ends at one of these chances. */
const heatLimits = [0.1, 0.2, 0.35, 0.6, 1];

const faceDrawings = {seal: 'seal', mine: 'mine', sealedMine: 'seal', wrongSeal: '!'};

export function faceLook(face: Face, {theme, status}: Pick<Scene, 'theme' | 'status'>): Look {
	const {tiles, glyphs} = theme;
	if (typeof face === 'number') {
		const glyph = String(face || glyphs.zero);
		return {tile: theme.numbers[face] ?? tiles.pressed, glyph, drawing: glyph, isRaised: false};
	}
	// All that a win leaves hidden is a mine.
	if (status === 'won') return {tile: tiles.won, glyph: symbolOf('seal'), drawing: 'seal', isRaised: true};
	if (face === 'hit') return markLook('hit', theme);
	if (face === 'hidden') return {tile: tiles.hidden, glyph: glyphs.hidden, isRaised: true};
	return {tile: tiles[face], glyph: symbolOf(face), drawing: faceDrawings[face], isRaised: true};
}

/** Two characters, so that odds are told from an open cell's single digit without colour. */
function oddsLook(look: Look, cell: number, odds: Odds, scene: Scene): Look {
	const {game, theme} = scene;
	const chance = chanceAt(odds, cell);
	const isSealed = game.seals[cell] === 1;
	const written = (glyph: string, tile = look.tile, edges?: string): Look => ({tile, glyph, edges, isRaised: true});
	if (chance === 1) return isSealed ? look : written(provenOdds(scene.cell).danger, theme.tiles.danger);
	if (isSealed && scene.cell.columns < 3) return written(chance === 0 ? 'S!' : 'S?');
	const edges = isSealed ? 'S ' : undefined;
	if (chance === 0) return written(provenOdds(scene.cell).safe, theme.tiles.safe, edges);
	// The cells that no number touches share one figure, which the legend gives.
	if (countAround(game, game.open, cell) === 0) return look;
	const tile = theme.heat[heatLimits.findIndex(limit => chance <= limit)] ?? theme.heat[0];
	const rounded = Math.min(99, Math.round(chance * 100));
	const figure = rounded === 0 ? '<1' : String(rounded).padStart(2, '0');
	const glyph = scene.cell.columns > 4 && theme.hasColour ? `${figure}%` : figure;
	return written(glyph, tile, edges ?? (odds.exact ? undefined : '~ '));
}

export function markLook(mark: keyof typeof markGlyphs, theme: Theme): Look {
	const glyph = markGlyphs[mark];
	if (mark !== 'hit') return {tile: theme.tiles[mark], glyph, drawing: mark, isRaised: true};
	return {tile: theme.tiles.hit, glyph, drawing: 'hit', edges: theme.hasColour ? undefined : '**', isRaised: false};
}

export function proofLook(glyph: string, theme: Theme): Look {
	return {tile: theme.tiles.proof, glyph, drawing: glyph, edges: theme.hasColour ? undefined : '()', isRaised: false};
}

function markedLook(look: Look, cell: number, marks: Marks, {game, theme}: Scene): Look {
	if (marks.fatal === cell) return markLook('hit', theme);
	if (marks.wrongSeal === cell) return faceLook('wrongSeal', {theme, status: 'lost'});
	if (marks.numbers.includes(cell)) return proofLook(look.glyph, theme);
	if (marks.safe.includes(cell)) return markLook('safe', theme);
	if (marks.mines.includes(cell))
		return game.seals[cell] ? {...look, tile: theme.tiles.danger} : markLook('danger', theme);
	if (marks.group?.includes(cell)) return markLook('group', theme);
	return marks.given?.includes(cell) ? markLook('given', theme) : look;
}

export const spotLook = (spot: Spot, theme: Theme): Look => ({
	tile: tileOfSpot(spot, theme),
	glyph: spot.glyph,
	isRaised: true,
});

/** A faded board keeps its numbers, and shows all that is not open alike. */
function picturedLook(look: Look, cell: number, {spots, fadesBoard}: Picture, {game, theme}: Scene): Look {
	const spot = spots.get(cell);
	if (spot) return spotLook(spot, theme);
	if (!fadesBoard) return look;
	if (!game.open[cell] || game.mineMask[cell])
		return {tile: theme.tiles.pressed, glyph: theme.glyphs.hidden, isRaised: false};
	return {...look, tile: theme.tiles.faded};
}

function shaded(look: Look, cell: number, {game, cell: size, theme}: Scene): Look {
	const isOther = (columnOf(game, cell) + rowOf(game, cell)) % 2 === 1 && !hasGaps(size, theme);
	return isOther && look.tile.other ? {...look, tile: look.tile.other} : look;
}

export function lookOf(cell: number, scene: Scene): Look {
	const {game, status, theme, odds, marks, picture} = scene;
	const plain = faceLook(faceOf(game, cell, status === 'lost'), scene);
	const overlaid = odds && !game.open[cell] ? oddsLook(plain, cell, odds, scene) : plain;
	const marked = marks ? markedLook(overlaid, cell, marks, scene) : overlaid;
	const pictured = picture && marked === overlaid ? picturedLook(overlaid, cell, picture, scene) : marked;
	const look = scene.pressed?.includes(cell) ? {tile: theme.tiles.pressed, glyph: ' ', isRaised: false} : pictured;
	if (cell !== scene.cursor) return shaded(look, cell, scene);
	// A cell with nothing in it has no colour to keep.
	const isFilled = !theme.hasColour || look.tile === theme.tiles.hidden || look.tile === theme.numbers[0];
	return {...look, tile: isFilled ? theme.tiles.cursor : look.tile, edges: '[]', hasCursor: true};
}
