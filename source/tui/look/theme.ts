import {Chalk} from 'chalk';
import type {Display} from '../../host/display';
import {type Colour, type Palette, paletteFor, type Swatch, type TileName} from './palettes';

export type Paint = (text: string) => string;

/** A tile paints one look of a cell. `other` is its second shade, for a chequered board. The mono theme has no swatch. */
export type Tile = {readonly face: Paint; readonly swatch?: Swatch; readonly other?: Tile};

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
	/** An open cell's number is the index of its tile. */
	readonly numbers: readonly Tile[];
	/** These run from a low chance of a mine to a high one. */
	readonly heat: readonly Tile[];
	/** This colour fills the gaps between tiles. The mono theme has none. */
	readonly ground?: Colour;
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
export function paintOf(ink: Colour | undefined, paper: Colour, effect?: Swatch['effect']): Paint {
	const effects = {bold: ';1', underline: ';1;4', none: ''}[effect ?? 'none'];
	const foreground = ink === undefined ? '' : `${sgrCode(ink, 30)};`;
	const open = `\x1B[${foreground}${sgrCode(paper, 40)}${effects}m`;
	return text => `${open}${text}\x1B[0m`;
}

function tileOf(swatch: Swatch): Tile {
	const {ink, paper, otherPaper, effect} = swatch;
	const other = otherPaper === undefined ? undefined : tileOf({...swatch, paper: otherPaper, otherPaper: undefined});
	return {face: paintOf(ink, paper, effect), swatch, other};
}

type Colours = Omit<Theme, 'bold' | 'inverse' | 'hasUnicode' | 'glyphs'>;

const mapValues = <From, To>(table: Record<TileName, From>, map: (value: From) => To): Record<TileName, To> =>
	Object.fromEntries(Object.entries(table).map(([name, value]) => [name, map(value)])) as Record<TileName, To>;

function coloured({ground, tiles, numbers, heat, text}: Palette): Colours {
	const ink = (colour?: Colour): Paint =>
		colour === undefined ? plain : words => `\x1B[${sgrCode(colour, 30)}m${words}\x1B[39m`;
	const strong =
		(colour?: Colour): Paint =>
		words =>
			chalk.bold(ink(colour)(words));
	return {
		hasColour: true,
		ground,
		tiles: mapValues(tiles, tileOf),
		numbers: numbers.map(tileOf),
		heat: heat.map(tileOf),
		accent: strong(text.accent),
		muted: ink(text.muted),
		good: strong(text.good),
		bad: strong(text.bad),
	};
}

function mono(): Colours {
	const {bold, inverse, underline} = chalk;
	const faces: Record<TileName, Paint> = {
		hidden: plain,
		pressed: plain,
		faded: plain,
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
	};
	return {
		hasColour: false,
		tiles: mapValues(faces, face => ({face})),
		numbers: new Array<Tile>(9).fill({face: plain}),
		heat: [{face: underline, other: {face: underline.bold.italic}}],
		accent: bold,
		muted: plain,
		good: bold,
		bad: bold,
	};
}

export function createTheme({theme, colours, hasUnicode}: Display): Theme {
	const glyphs = hasUnicode ? unicode : ascii;
	const shared = {bold: chalk.bold, inverse: chalk.inverse, hasUnicode};
	// With no tiles behind them, the glyphs alone must show the board.
	const monoGlyphs = {...glyphs, hidden: hasUnicode ? '■' : '#', zero: glyphs.hidden};
	if (theme === 'mono') return {...mono(), ...shared, glyphs: monoGlyphs};
	return {...coloured(paletteFor(theme, colours)), ...shared, glyphs};
}
