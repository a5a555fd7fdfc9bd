import {Chalk} from 'chalk';
import {keysOf} from '../../engine/collections';
import type {Display} from '../../host/display';
import type {Graphics} from '../terminal/graphics-support';
import {type Colour, type Palette, paletteFor, type Swatch, swatchesOf, type TileName} from './palettes';

export type Paint = (text: string) => string;

/** A tile paints the text of a cell. `lines` does so without bold or underline, and `other` is its second shade. */
export type Tile = {readonly face: Paint; readonly lines: Paint; readonly other?: Tile};

const unicode = {
	hidden: '·',
	zero: ' ',
	full: '━',
	empty: '─',
	pointer: '▸',
	left: '←',
	up: '↑',
	down: '↓',
	right: '→',
};
const ascii = {hidden: '.', zero: ' ', full: '=', empty: '-', pointer: '>', left: '<', up: '^', down: 'v', right: '>'};

export type Theme = Readonly<Record<'accent' | 'muted' | 'good' | 'bad' | 'bold' | 'inverse', Paint>> & {
	readonly tiles: Readonly<Record<TileName, Tile>>;
	/** This is set where cells are shown as images. */
	readonly graphics?: Graphics;
	readonly hasColour: boolean;
	readonly hasUnicode: boolean;
	readonly glyphs: typeof unicode;
};

const chalk = new Chalk({level: 2});
const plain: Paint = text => text;

/** The first 16 colours use the basic ANSI codes, which every terminal knows. */
function sgrCode(colour: Colour, base: 30 | 40): string {
	if (typeof colour === 'string') {
		const parts = [1, 3, 5].map(index => Number.parseInt(colour.slice(index, index + 2), 16));
		return `${base + 8};2;${parts.join(';')}`;
	}
	if (colour >= 16) return `${base + 8};5;${colour}`;
	return String(colour < 8 ? base + colour : base + 52 + colour);
}

/** A board has thousands of coloured spans that never nest, so this skips chalk's slow handling of nested styles. */
function paintOf(ink: Colour, paper: Colour, effect?: Swatch['effect']): Paint {
	const effects = {bold: ';1', underline: ';1;4', none: ''}[effect ?? 'none'];
	const open = `\x1B[${sgrCode(ink, 30)};${sgrCode(paper, 40)}${effects}m`;
	return text => `${open}${text}\x1B[0m`;
}

function tileOf(swatch: Swatch): Tile {
	const {ink, paper, otherPaper, effect} = swatch;
	const other = otherPaper === undefined ? undefined : tileOf({...swatch, paper: otherPaper, otherPaper: undefined});
	return {face: paintOf(ink, paper, effect), lines: paintOf(ink, paper), other};
}

type Colours = Omit<Theme, 'bold' | 'inverse' | 'hasUnicode' | 'glyphs'>;

function mapTiles(table: Record<TileName, Swatch>, map: (swatch: Swatch, name: TileName) => Tile): Theme['tiles'] {
	const entries = keysOf(table).map(name => [name, map(table[name] as Swatch, name)]);
	return Object.fromEntries(entries) as Theme['tiles'];
}

function coloured(palette: Palette): Colours {
	const {text} = palette;
	const ink = (colour?: Colour): Paint =>
		colour === undefined ? plain : words => `\x1B[${sgrCode(colour, 30)}m${words}\x1B[39m`;
	const strong =
		(colour?: Colour): Paint =>
		words =>
			chalk.bold(ink(colour)(words));
	return {
		hasColour: true,
		tiles: mapTiles(swatchesOf(palette), tileOf),
		accent: strong(text.accent),
		muted: ink(text.muted),
		good: strong(text.good),
		bad: strong(text.bad),
	};
}

function mono(): Colours {
	const {bold, dim, inverse, underline} = chalk;
	const faces: Partial<Record<TileName, Paint>> = {
		seal: bold,
		mine: bold,
		hit: inverse.bold,
		sealedMine: underline,
		wrongSeal: bold,
		won: inverse.bold,
		restart: inverse.bold,
		cursor: inverse,
		proof: inverse.bold,
		group: bold,
		given: bold,
		safe: bold,
		danger: bold,
		dimmed: dim,
	};
	const tile = (face = plain): Tile => ({face, lines: plain});
	const heat = {...tile(underline), other: tile(underline.bold.italic)};
	const everyTile = swatchesOf(paletteFor('dark', '16'));
	return {
		hasColour: false,
		tiles: mapTiles(everyTile, (_, name) => (name.startsWith('heat') ? heat : tile(faces[name]))),
		accent: bold,
		muted: plain,
		good: bold,
		bad: bold,
	};
}

export function createTheme({theme, colours, hasUnicode}: Display, graphics?: Graphics): Theme {
	const glyphs = hasUnicode ? unicode : ascii;
	const shared = {bold: chalk.bold, inverse: chalk.inverse, hasUnicode, graphics};
	// With no tiles behind them, the glyphs alone must show the board.
	const monoGlyphs = {...glyphs, hidden: hasUnicode ? '■' : '#', zero: glyphs.hidden};
	if (theme === 'mono') return {...mono(), ...shared, glyphs: monoGlyphs};
	return {...coloured(paletteFor(theme, colours)), ...shared, glyphs};
}
