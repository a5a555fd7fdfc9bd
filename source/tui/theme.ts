import {Chalk, type ChalkInstance} from 'chalk';
import type {ThemeName} from '../host/display';

export type Paint = (text: string) => string;

type Colours = Record<
	| 'hidden'
	| 'hiddenAlternate'
	| 'seal'
	| 'mine'
	| 'hit'
	| 'sealedMine'
	| 'wrongSeal'
	| 'cursor'
	| 'proof'
	| 'safe'
	| 'danger'
	| 'accent'
	| 'muted'
	| 'good'
	| 'bad',
	Paint
> & {
	/** Open cells, by their number. */
	readonly numbers: readonly Paint[];
	/** Hidden cells with odds that are low, middling and high. */
	readonly odds: readonly Paint[];
};

const unicode = {
	dot: '·',
	zero: ' ',
	rim: ' ',
	full: '━',
	empty: '─',
	pointer: '▸',
	left: '←',
	up: '↑',
	down: '↓',
	right: '→',
};
const ascii = {
	dot: '.',
	zero: ' ',
	rim: ' ',
	full: '=',
	empty: '-',
	pointer: '>',
	left: '<',
	up: '^',
	down: 'v',
	right: '>',
};

export type Theme = Colours & {readonly bold: Paint; readonly hasUnicode: boolean; readonly glyphs: typeof unicode};

// With no tiles behind them, the glyphs alone must show the board.
const monoUnicode = {...unicode, dot: '■', zero: '·', rim: '│'};
const monoAscii = {...ascii, dot: '#', zero: '.', rim: '|'};

const palettes = {
	dark: {
		tiles: [239, 240],
		dot: 247,
		open: 235,
		numbers: [75, 114, 210, 183, 215, 80, 255, 250],
		odds: [157, 250, 217],
		seal: 221,
		mine: 217,
		// The default theme does not know the terminal's background: so no white cursor, and middle tones for text.
		cursor: [16, 117],
		text: [32, 244, 28, 167],
	},
	light: {
		tiles: [250, 251],
		dot: 242,
		open: 255,
		numbers: [26, 22, 160, 91, 94, 23, 16, 240],
		odds: [22, 238, 124],
		seal: 88,
		mine: 16,
		cursor: [231, 18],
		text: [25, 241, 22, 124],
	},
};

function rich(chalk: ChalkInstance, name: keyof typeof palettes): Colours {
	const {tiles, dot, open, numbers, odds, seal, mine, cursor, text} = palettes[name];
	const on = (colour: number, background: number): ChalkInstance => chalk.ansi256(colour).bgAnsi256(background);
	return {
		hidden: on(dot, tiles[0]),
		hiddenAlternate: on(dot, tiles[1]),
		numbers: [chalk.bgAnsi256(open), ...numbers.map(colour => on(colour, open).bold)],
		odds: odds.map(colour => on(colour, tiles[0])),
		seal: on(seal, tiles[0]).bold,
		mine: on(mine, tiles[0]).bold,
		hit: on(231, 160).bold,
		sealedMine: on(231, 28).bold,
		wrongSeal: on(16, 214).bold,
		cursor: on(cursor[0], cursor[1]).bold,
		proof: on(16, 221).bold,
		safe: on(16, 114),
		danger: on(231, 124),
		accent: chalk.ansi256(text[0]).bold,
		muted: chalk.ansi256(text[1]),
		good: chalk.ansi256(text[2]).bold,
		bad: chalk.ansi256(text[3]).bold,
	};
}

/** Rounding the rich colours down to 16 would merge the greys, so these are picked by themselves. */
function basic(chalk: ChalkInstance, name: keyof typeof palettes): Colours {
	const dark = name === 'dark';
	const [tile, open] = dark ? [chalk.bgBlackBright, chalk.bgBlack] : [chalk.bgWhite, chalk.bgWhiteBright];
	const numbers = dark
		? [open.cyanBright, open.greenBright, open.redBright, open.magentaBright, open.yellow, open.cyan, open.whiteBright]
		: [open.blue, open.green, open.red, open.magenta, open.black, open.cyan, open.black];
	const hidden = dark ? tile.white : tile.black;
	return {
		...mono(chalk),
		hidden,
		hiddenAlternate: hidden,
		numbers: [open, ...numbers, numbers[6]],
		odds: new Array<Paint>(3).fill(dark ? tile.whiteBright : hidden),
		seal: dark ? tile.yellowBright.bold : tile.red.bold,
		mine: dark ? tile.whiteBright.bold : tile.black,
		hit: chalk.whiteBright.bgRed.bold,
		sealedMine: chalk.black.bgGreen,
		wrongSeal: chalk.black.bgYellow,
		cursor: dark ? chalk.black.bgCyan : chalk.whiteBright.bgBlue,
		proof: chalk.black.bgYellow,
		safe: chalk.black.bgGreen,
		danger: chalk.whiteBright.bgRed,
		bad: chalk.red.bold,
	};
}

function mono({bold, inverse, underline}: ChalkInstance): Colours {
	const plain: Paint = text => text;
	return {
		hidden: plain,
		hiddenAlternate: plain,
		numbers: new Array<Paint>(9).fill(plain),
		odds: new Array<Paint>(3).fill(plain),
		seal: bold,
		mine: bold,
		hit: inverse.bold,
		sealedMine: underline,
		wrongSeal: bold,
		cursor: inverse,
		proof: underline.bold,
		safe: bold,
		danger: bold,
		accent: bold,
		muted: plain,
		good: bold,
		bad: bold,
	};
}

export function createTheme(name: ThemeName, has256Colours: boolean, hasUnicode: boolean): Theme {
	const chalk = new Chalk({level: 2});
	const colours = name === 'mono' ? mono(chalk) : (has256Colours ? rich : basic)(chalk, name);
	const [wide, plain] = name === 'mono' ? [monoUnicode, monoAscii] : [unicode, ascii];
	return {...colours, bold: chalk.bold, hasUnicode, glyphs: hasUnicode ? wide : plain};
}
