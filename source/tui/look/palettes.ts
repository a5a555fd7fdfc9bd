import type {Display} from '../../host/display';

/** A colour is an index into the terminal's 256, or a true colour like `#1e222a`. */
export type Colour = number | `#${string}`;

/** `ink` is the foreground, and `paper` the background. */
export type Swatch = {
	readonly ink: Colour;
	readonly paper: Colour;
	/** Every second cell has this background, so that neighbours can be told apart. */
	readonly otherPaper?: Colour;
	readonly effect?: 'bold' | 'underline';
};

type FaceName = 'hidden' | 'seal' | 'mine' | 'hit' | 'sealedMine' | 'wrongSeal' | 'pressed' | 'faded' | 'dimmed';
type MarkName = 'cursor' | 'proof' | 'group' | 'given' | 'safe' | 'danger';
type NamedTile = FaceName | MarkName | 'won' | 'restart';

/** `open3` is an open cell with a 3. The heat map runs from `heat0`, a low chance of a mine, to `heat4`. */
export type TileName = NamedTile | `open${number}` | `heat${number}`;

export type Palette = {
	readonly tiles: Record<NamedTile, Swatch>;
	readonly numbers: readonly Swatch[];
	readonly heat: readonly Swatch[];
	readonly text: Partial<Record<'accent' | 'muted' | 'good' | 'bad', Colour>>;
};

export const swatchesOf = ({tiles, numbers, heat}: Palette): Record<TileName, Swatch> => ({
	...tiles,
	...Object.fromEntries(numbers.map((swatch, number) => [`open${number}`, swatch])),
	...Object.fromEntries(heat.map((swatch, level) => [`heat${level}`, swatch])),
});

export type Brightness = 'dark' | 'light';

/** Picks a true colour or its fallback among the 256. Fallbacks are listed, since rounding gives close shades different tints. */
type PickColour = (trueColour: Colour, fallback: number) => Colour;

const flat = (ink: Colour, paper: Colour): Swatch => ({ink, paper});
const bold = (ink: Colour, paper: Colour, otherPaper?: Colour): Swatch => ({ink, paper, otherPaper, effect: 'bold'});

function marks(
	pick: PickColour,
): Record<Exclude<MarkName, 'cursor'> | 'hit' | 'wrongSeal' | 'won' | 'restart', Swatch> {
	return {
		hit: bold(231, pick('#e0242f', 160)),
		wrongSeal: bold(16, pick('#ffd23f', 220)),
		won: bold(231, pick('#2e7d5b', 29)),
		restart: bold(16, pick('#f7d354', 221)),
		proof: {...flat(16, pick('#f5e6b3', 223)), effect: 'underline'},
		group: bold(16, pick('#cdb4f0', 183), pick('#d6c1f4', 183)),
		given: bold(16, pick('#a9d3dc', 152), pick('#b7dce4', 152)),
		safe: bold(16, pick('#86d391', 114), pick('#97dca0', 114)),
		danger: bold(16, pick('#ff8a45', 208), pick('#ff985a', 208)),
	};
}

function heat(pick: PickColour): Swatch[] {
	const level = (paper: Colour, otherPaper: Colour): Swatch => ({ink: 16, paper, otherPaper});
	return [
		level(pick('#b5dcb0', 151), pick('#c2e5bd', 150)),
		level(pick('#d9e2a4', 187), pick('#e3ebb3', 186)),
		level(pick('#f0d795', 222), pick('#f6e1a7', 223)),
		level(pick('#f0bd94', 216), pick('#f6c9a5', 180)),
		level(pick('#ec9c98', 210), pick('#f2aba7', 174)),
	];
}

function dark(pick: PickColour): Palette {
	const open = {paper: pick('#20252e', 234), otherPaper: pick('#262c37', 235)};
	const hidden = {paper: pick('#4b5a78', 60), otherPaper: pick('#566789', 61)};
	const inks = [
		open.paper,
		pick('#6cb6ff', 75),
		pick('#7ddc8a', 114),
		pick('#ff8095', 210),
		pick('#c9a0ff', 183),
		pick('#ffb454', 215),
		pick('#5fd7d7', 80),
		pick('#f0f3f8', 255),
		pick('#aab2c0', 250),
	];
	return {
		tiles: {
			...marks(pick),
			hidden: {...hidden, ink: pick('#5d6e91', 103)},
			seal: bold(pick('#ffe9ec', 231), pick('#86394b', 131), pick('#903f53', 131)),
			mine: bold(16, pick('#c3c8d2', 251), pick('#ced2db', 252)),
			sealedMine: bold(231, pick('#2e6b50', 22), pick('#33755a', 22)),
			dimmed: {ink: pick('#596377', 242), paper: pick('#2d3442', 237), otherPaper: pick('#313948', 238)},
			cursor: bold(16, pick('#9fd8ff', 117)),
			faded: {...open, ink: pick('#596377', 241)},
			pressed: flat(250, pick('#323a4b', 237)),
		},
		numbers: inks.map(ink => ({...open, ink, effect: 'bold'})),
		heat: heat(pick),
		// This is also the theme of a terminal that does not tell its background, so its text has middle tones.
		text: {accent: 32, muted: 244, good: 35, bad: 167},
	};
}

function light(pick: PickColour): Palette {
	const open = {paper: pick('#f6f7f9', 255), otherPaper: pick('#eef0f4', 254)};
	const hidden = {paper: pick('#a3b6d7', 110), otherPaper: pick('#b0c2df', 111)};
	const inks = [
		open.paper,
		pick('#1558d6', 26),
		pick('#1a7f37', 28),
		pick('#d1242f', 160),
		pick('#6f2dbd', 91),
		pick('#9a5b00', 94),
		pick('#0a7c86', 30),
		pick('#1b1f24', 16),
		pick('#57606a', 240),
	];
	return {
		tiles: {
			...marks(pick),
			hidden: {...hidden, ink: pick('#9aadd0', 68)},
			seal: bold(231, pick('#b8566a', 131), pick('#c06074', 131)),
			mine: bold(231, pick('#4a505c', 239), pick('#535a67', 240)),
			sealedMine: bold(231, pick('#3f8f6b', 29), pick('#479874', 29)),
			dimmed: {ink: pick('#a0a8b5', 248), paper: pick('#d9e0ec', 252), otherPaper: pick('#dfe5ef', 253)},
			cursor: bold(231, pick('#1f4fbf', 19)),
			faded: {...open, ink: pick('#a0a8b5', 248)},
			pressed: flat(238, pick('#d7deea', 252)),
		},
		numbers: inks.map(ink => ({...open, ink, effect: 'bold'})),
		heat: heat(pick),
		text: {accent: 25, muted: 241, good: 28, bad: 124},
	};
}

function richPalette(brightness: Brightness, hasTrueColour: boolean): Palette {
	return {dark, light}[brightness]((trueColour, fallback) => (hasTrueColour ? trueColour : fallback));
}

const [black, red, green, yellow, blue, magenta, cyan, grey, darkGrey] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const bright = (colour: number): number => colour + 8;
const white = bright(grey);

/** Sixteen colours have no two close shades, so here a dot shows where each hidden cell is. */
function basicPalette(brightness: Brightness): Palette {
	const isDark = brightness === 'dark';
	const [ground, tile, ink] = isDark ? [black, darkGrey, white] : [white, grey, black];
	const darkInks = [black, ...[cyan, green, red, magenta].map(bright), yellow, cyan, white, white];
	const inks = isDark ? darkInks : [white, blue, green, red, magenta, black, cyan, black, black];
	return {
		tiles: {
			hidden: flat(isDark ? grey : darkGrey, tile),
			seal: flat(white, magenta),
			pressed: flat(ink, ground),
			faded: flat(tile, ground),
			dimmed: flat(tile, ground),
			mine: flat(ground, ink),
			hit: bold(white, red),
			sealedMine: flat(black, green),
			wrongSeal: flat(black, yellow),
			won: flat(black, green),
			restart: flat(black, bright(yellow)),
			cursor: isDark ? flat(black, cyan) : flat(white, blue),
			proof: {...flat(black, bright(yellow)), effect: 'underline'},
			group: flat(black, bright(magenta)),
			given: flat(black, bright(cyan)),
			safe: flat(black, green),
			danger: flat(black, bright(red)),
		},
		numbers: inks.map(colour => flat(colour, ground)),
		heat: [green, yellow, yellow, red, red].map(paper => ({ink: black, paper, otherPaper: bright(paper)})),
		text: {bad: red},
	};
}

/** This palette is for the Linux console, which dims bright backgrounds and shows an underline as a colour. */
function eightColourPalette(brightness: Brightness): Palette {
	const basic = basicPalette(brightness);
	const isDark = brightness === 'dark';
	const ground = isDark ? black : grey;
	const inks = isDark
		? basic.numbers.map(({ink}) => ink)
		: [grey, blue, green, red, magenta, black, black, black, black];
	return {
		...basic,
		tiles: {
			...basic.tiles,
			hidden: flat(grey, blue),
			mine: flat(white, blue),
			group: flat(black, magenta),
			danger: flat(black, red),
			pressed: flat(ground, ground),
			faded: flat(darkGrey, ground),
			dimmed: flat(blue, ground),
			restart: flat(black, yellow),
			cursor: flat(black, cyan),
			proof: flat(white, yellow),
			given: flat(isDark ? black : white, isDark ? grey : black),
		},
		numbers: inks.map(ink => flat(ink, ground)),
		heat: [green, yellow, yellow, red, red].map(paper => flat(white, paper)),
	};
}

export function paletteFor(brightness: Brightness, colours: Display['colours']): Palette {
	if (colours === '8') return eightColourPalette(brightness);
	return colours === '16' ? basicPalette(brightness) : richPalette(brightness, colours === 'truecolor');
}
