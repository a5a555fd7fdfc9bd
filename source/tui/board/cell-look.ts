import type {Marks} from '../../coach/proof/marks';
import {type Face, faceOf, type Game, type Status, symbolOf} from '../../engine/game';
import {columnOf, countAround, rowOf} from '../../engine/grid';
import {chanceAt, type Odds} from '../../solver/odds/odds';
import type {Size} from '../look/geometry';
import type {TileName} from '../look/palettes';
import type {Theme} from '../look/theme';
import type {Picture, Spot} from './picture';

/** A scene holds all that decides how the cells look. */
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
	/** A board under a modal is dimmed. While its clock is stopped, it also hides its numbers. */
	readonly dimming?: 'dimmed' | 'without numbers';
};

export type Icon = 'flag' | 'crossedFlag' | 'mine' | 'tick' | 'smile' | 'cool' | 'dead';

/** How one cell looks. It is plain data, which can be painted as text or as an image. */
export type Look = {
	readonly tile: TileName;
	readonly glyph: string;
	/** An image shows this in the glyph's place. */
	readonly icon?: Icon;
	/** This mark stands before a figure of the odds: `S` on a sealed cell, or `~` for an estimate. */
	readonly prefix?: 'S' | '~';
	/** A cell that is still hidden is raised. */
	readonly isRaised: boolean;
	readonly hasCursor?: boolean;
	/** Text chequers the board in two shades, since it cannot draw the edges of a cell. */
	readonly isOtherShade?: boolean;
};

const markGlyphs = {safe: '+', danger: '*', group: '?', given: '=', hit: 'X'} as const;
const markIcons = {safe: 'tick', danger: 'mine', group: undefined, given: undefined, hit: 'mine'} as const;
const faceIcons = {seal: 'flag', mine: 'mine', sealedMine: 'flag', wrongSeal: 'crossedFlag'} as const;

export const markLook = (mark: keyof typeof markGlyphs): Look => ({
	tile: mark,
	glyph: markGlyphs[mark],
	icon: markIcons[mark],
	isRaised: mark !== 'hit',
});

export const proofLook = (glyph: string): Look => ({tile: 'proof', glyph, isRaised: false});

export function faceLook(face: Face, {theme, status}: Pick<Scene, 'theme' | 'status'>): Look {
	if (typeof face === 'number') return {tile: `open${face}`, glyph: String(face || theme.glyphs.zero), isRaised: false};
	// All that a win leaves hidden is a mine.
	if (status === 'won') return {tile: 'won', glyph: symbolOf('seal'), icon: 'flag', isRaised: true};
	if (face === 'hit') return markLook('hit');
	if (face === 'hidden') return {tile: 'hidden', glyph: theme.glyphs.hidden, isRaised: true};
	return {tile: face, glyph: symbolOf(face), icon: faceIcons[face], isRaised: true};
}

/** Text in the smallest cells has room for two characters, which would run into those of their neighbours. */
export const isCramped = ({cell, theme}: Pick<Scene, 'cell' | 'theme'>): boolean => cell.columns < 3 && !theme.graphics;

export function provenLook(verdict: 'safe' | 'danger', scene: Scene): Look {
	const look = markLook(verdict);
	return isCramped(scene) ? look : {...look, glyph: {safe: 'ok', danger: '**'}[verdict]};
}

/** Each level of the heat map ends at one of these chances. */
const heatLimits = [0.1, 0.2, 0.35, 0.6, 1];

/** Odds have two characters, so that they are told from an open cell's single digit without colour. */
function oddsLook(look: Look, cell: number, odds: Odds, scene: Scene): Look {
	const {game, theme} = scene;
	const chance = chanceAt(odds, cell);
	const isSealed = game.seals[cell] === 1;
	if (chance === 1) return isSealed ? look : provenLook('danger', scene);
	if (isSealed && isCramped(scene)) return {...look, glyph: chance === 0 ? 'S!' : 'S?'};
	const seal = isSealed ? 'S' : undefined;
	if (chance === 0) return {...provenLook('safe', scene), prefix: seal};
	// The cells that no number touches share one figure, which the legend gives.
	if (countAround(game, game.open, cell) === 0) return look;
	const level = heatLimits.findIndex(limit => chance <= limit);
	const rounded = Math.min(99, Math.round(chance * 100));
	const figure = rounded === 0 ? '<1' : String(rounded).padStart(2, '0');
	const glyph = scene.cell.columns > 4 && theme.hasColour && !theme.graphics ? `${figure}%` : figure;
	return {tile: `heat${level}`, glyph, prefix: seal ?? (odds.exact ? undefined : '~'), isRaised: true};
}

function markedLook(look: Look, cell: number, marks: Marks, {game, theme}: Scene): Look {
	if (marks.fatal === cell) return markLook('hit');
	if (marks.wrongSeal === cell) return faceLook('wrongSeal', {theme, status: 'lost'});
	if (marks.numbers.includes(cell)) return proofLook(look.glyph);
	if (marks.safe.includes(cell)) return markLook('safe');
	if (marks.mines.includes(cell)) return game.seals[cell] ? {...look, tile: 'danger'} : markLook('danger');
	if (marks.group?.includes(cell)) return markLook('group');
	return marks.given?.includes(cell) ? markLook('given') : look;
}

export function spotLook({tile, glyph}: Spot, {hasColour}: Theme): Look {
	const coloured: TileName = typeof tile === 'number' ? `heat${tile}` : tile;
	// Without colour every spot is inverse, as the tile of a win is.
	return {tile: hasColour ? coloured : 'won', glyph, isRaised: true};
}

/** A faded board keeps its numbers, and shows all that is not open alike. */
function picturedLook(look: Look, cell: number, {spots, fadesBoard}: Picture, {game, theme}: Scene): Look {
	const spot = spots.get(cell);
	if (spot) return spotLook(spot, theme);
	if (!fadesBoard) return look;
	if (!game.open[cell] || game.mineMask[cell]) return {tile: 'dimmed', glyph: theme.glyphs.hidden, isRaised: true};
	return {...look, tile: 'faded'};
}

function dimmedLook(look: Look, {dimming, theme}: Scene): Look {
	if (look.isRaised) return {...look, tile: 'dimmed'};
	return {...look, tile: 'faded', glyph: dimming === 'dimmed' ? look.glyph : theme.glyphs.zero};
}

const pressedLook: Look = {tile: 'pressed', glyph: ' ', isRaised: false};

function overlaidLook(plain: Look, cell: number, scene: Scene): Look {
	const {game, odds, marks, picture, pressed} = scene;
	if (scene.dimming) return dimmedLook(plain, scene);
	if (pressed?.includes(cell)) return pressedLook;
	const withOdds = odds && !game.open[cell] ? oddsLook(plain, cell, odds, scene) : plain;
	const marked = marks ? markedLook(withOdds, cell, marks, scene) : withOdds;
	return picture && marked === withOdds ? picturedLook(withOdds, cell, picture, scene) : marked;
}

export function lookOf(cell: number, scene: Scene): Look {
	const {game, status} = scene;
	const plain = faceLook(faceOf(game, cell, status === 'lost'), scene);
	const {tile, glyph, icon, prefix, isRaised} = overlaidLook(plain, cell, scene);
	const isOtherShade = (columnOf(game, cell) + rowOf(game, cell)) % 2 === 1;
	return {tile, glyph, icon, prefix, isRaised, hasCursor: cell === scene.cursor, isOtherShade};
}

/** Looks that are equal, but for their shade, have equal keys. */
export const lookKey = ({tile, glyph, icon, prefix, isRaised, hasCursor}: Look, {columns, rows}: Size): string =>
	`${columns}x${rows} ${tile} ${glyph} ${icon} ${prefix} ${isRaised} ${hasCursor === true}`;
