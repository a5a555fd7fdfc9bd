import type {Display} from '../../host/display';

/** A colour is an index into the terminal's 256, or a true colour like `#1e222a`. */
export type Colour = number | `#${string}`;

/** `ink` is the foreground, and `paper` the background. */
export type Swatch = {
	readonly ink: Colour;
	readonly paper: Colour;
	/** Every second cell has this background, so that cells without gaps can be told apart. */
	readonly otherPaper?: Colour;
	/** This colours the lower edge of a raised tile. */
	readonly shadow?: Colour;
	/** A drawing uses this as its second colour, for example for the pole of a seal. */
	readonly detail?: Colour;
	readonly effect?: 'bold' | 'underline';
};

type FaceName = 'hidden' | 'seal' | 'mine' | 'hit' | 'sealedMine' | 'wrongSeal' | 'pressed' | 'faded';
type MarkName = 'cursor' | 'proof' | 'group' | 'given' | 'safe' | 'danger';
export type TileName = FaceName | MarkName | 'won' | 'restart';

export type Palette = {
	/** This fills the gaps between tiles, so that the board is legible on any terminal's background. */
	readonly ground: Colour;
	readonly tiles: Record<TileName, Swatch>;
	readonly numbers: readonly Swatch[];
	/** These run from a low chance of a mine to a high one. */
	readonly heat: readonly Swatch[];
	readonly text: Partial<Record<'accent' | 'muted' | 'good' | 'bad', Colour>>;
};

export type Brightness = 'dark' | 'light';

/** Picks a true colour or its fallback among the 256. Fallbacks are listed, since rounding gives close shades different tints. */
type PickColour = (trueColour: Colour, fallback: number) => Colour;

const flat = (ink: Colour, paper: Colour): Swatch => ({ink, paper});
const bold = (ink: Colour, paper: Colour, shadow?: Colour): Swatch => ({ink, paper, shadow, effect: 'bold'});

function marks(
	pick: PickColour,
): Record<Exclude<MarkName, 'cursor'> | 'hit' | 'wrongSeal' | 'won' | 'restart', Swatch> {
	return {
		hit: {...bold(231, pick('#e0242f', 160)), detail: 16},
		wrongSeal: bold(16, pick('#f5a742', 214), 172),
		won: bold(231, pick('#2e7d5b', 29)),
		restart: bold(16, pick('#f7d354', 221)),
		proof: {...flat(16, pick('#f2d98a', 222)), effect: 'underline'},
		group: bold(16, pick('#cdb4f0', 183), 140),
		given: bold(16, pick('#a9d3dc', 152), 109),
		safe: {...bold(16, pick('#86d391', 114), 71), otherPaper: pick('#97dca0', 114)},
		danger: {...bold(231, pick('#c9515a', 167), 131), otherPaper: pick('#bd454f', 167), detail: 16},
	};
}

function heat(pick: PickColour): Swatch[] {
	const level = (paper: Colour, otherPaper: Colour): Swatch => ({ink: 16, paper, otherPaper});
	return [
		level(pick('#b5dcb0', 151), pick('#c2e5bd', 150)),
		level(pick('#d9e2a4', 187), pick('#e3ebb3', 186)),
		level(pick('#f0d795', 222), pick('#f6e1a7', 223)),
		level(pick('#f0b582', 215), pick('#f6c294', 216)),
		level(pick('#ea9080', 209), pick('#f19f90', 210)),
	];
}

function dark(pick: PickColour): Palette {
	const open = {paper: pick('#1e222a', 234), otherPaper: pick('#232832', 235)};
	const hidden = {paper: pick('#4b5a78', 240), otherPaper: pick('#536384', 241), shadow: pick('#364259', 238)};
	const inks = [
		open.paper,
		pick('#6cb6ff', 75),
		pick('#7ddc8a', 114),
		pick('#ff8080', 210),
		pick('#c9a0ff', 183),
		pick('#ffb454', 215),
		pick('#5fd7d7', 80),
		pick('#f0f3f8', 255),
		pick('#aab2c0', 250),
	];
	return {
		ground: pick('#15181e', 233),
		tiles: {
			...marks(pick),
			hidden: {...hidden, ink: pick('#596a8c', 242)},
			seal: {...hidden, ink: pick('#f0a9a4', 217), detail: pick('#b9c2d6', 250), effect: 'bold'},
			mine: {...bold(16, pick('#a67f8c', 138), 95), detail: 231},
			sealedMine: {...hidden, ink: pick('#a5e0b4', 151), detail: pick('#b9c2d6', 250)},
			cursor: bold(16, pick('#9fd8ff', 117), 74),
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
	const hidden = {paper: pick('#a9bbd9', 249), otherPaper: pick('#b3c4e0', 250), shadow: pick('#8397bb', 246)};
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
		ground: pick('#e2e6ed', 253),
		tiles: {
			...marks(pick),
			hidden: {...hidden, ink: pick('#a3b5d4', 248)},
			seal: {...hidden, ink: pick('#9c3440', 88), detail: pick('#4a5670', 240), effect: 'bold'},
			mine: {...bold(16, pick('#e3b5bb', 181), 138), detail: 231},
			sealedMine: {...hidden, ink: pick('#1c6b3a', 22), detail: pick('#4a5670', 240)},
			cursor: bold(231, pick('#1f4fbf', 26), 19),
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
		ground,
		tiles: {
			hidden: flat(isDark ? grey : darkGrey, tile),
			seal: {...flat(isDark ? white : red, tile), detail: black},
			pressed: flat(ink, ground),
			faded: flat(tile, ground),
			mine: {...bold(ink, tile), detail: ground},
			hit: {...bold(white, red), detail: black},
			sealedMine: flat(black, green),
			wrongSeal: flat(black, yellow),
			won: flat(black, green),
			restart: flat(black, bright(yellow)),
			cursor: isDark ? flat(black, cyan) : flat(white, blue),
			proof: {...flat(black, bright(yellow)), effect: 'underline'},
			group: flat(white, magenta),
			given: flat(black, bright(cyan)),
			safe: flat(black, green),
			danger: {...flat(white, red), detail: black},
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
		ground,
		tiles: {
			...basic.tiles,
			hidden: flat(grey, blue),
			seal: flat(bright(yellow), blue),
			mine: flat(white, blue),
			pressed: flat(ground, ground),
			faded: flat(darkGrey, ground),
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
