import type {Icon} from '../board/cell-look';

// The shapes on the tiles, as paths for `path.ts`.

/** A glyph is drawn with a round pen, in a box that is 6 wide and 10 high. */
export const glyphBox = {width: 6, height: 10};

export const glyphPaths: Readonly<Record<string, string>> = {
	0: 'M3,0 C0.8,0 0,2 0,5 C0,8 0.8,10 3,10 C5.2,10 6,8 6,5 C6,2 5.2,0 3,0',
	1: 'M0.7,1.7 L3.3,0 L3.3,10 M0.5,10 L5.9,10',
	2: 'M0.2,1.4 C1.6,-0.6 5.8,-0.6 5.8,2.8 C5.8,5 2.6,7.2 0.2,10 L6.1,10',
	3: 'M0.3,0.8 C2,-0.5 5.7,-0.4 5.7,2.3 C5.7,4 4.4,4.7 2.4,4.7 C4.6,4.7 6,5.5 6,7.3 C6,10.4 2,10.5 0,9.1',
	4: 'M4.7,10 L4.7,0 L-0.4,7.1 L6.5,7.1',
	5: 'M5.5,0 L0.8,0 L0.6,4.3 C3,3.3 6,4 6,6.9 C6,10.3 2,10.5 0.1,9.2',
	6: 'M5.3,0.4 C2,-0.8 0,1.5 0,5.6 C0,8.8 1.2,10 3.1,10 C5,10 6.1,8.7 6.1,7 C6.1,3.3 1,3.1 0.1,6.2',
	7: 'M0,0 L6,0 L2.2,10',
	8: 'M3,4.7 C-0.6,4.5 -0.6,0 3,0 C6.6,0 6.6,4.5 3,4.7 C-1.1,4.9 -1.1,10 3,10 C7.1,10 7.1,4.9 3,4.7',
	9: 'M0.7,9.6 C4,10.8 6,8.5 6,4.4 C6,1.2 4.8,0 2.9,0 C1,0 -0.1,1.3 -0.1,3 C-0.1,6.7 5,6.9 5.9,3.8',
	'<': 'M5.5,2 L0.5,5 L5.5,8',
	'~': 'M-0.5,6 C2,1 4,9 6.5,4',
	'=': 'M-0.5,3 L6.5,3 M-0.5,7 L6.5,7',
	'+': 'M-0.8,5 L6.8,5 M3,1.2 L3,8.8',
	'*': 'M3,0.8 L3,9.2 M-0.6,2.9 L6.6,7.1 M-0.6,7.1 L6.6,2.9',
	'#': 'M1.6,0 L0.4,10 M5.6,0 L4.4,10 M-1,3 L7.4,3 M-1.4,7 L7,7',
	':': 'M3,2.4 L3,2.8 M3,7.2 L3,7.6',
	'?': 'M0.3,1.2 C1.6,-0.6 5.7,-0.5 5.7,2.4 C5.7,4.6 2.9,4.4 2.9,6.6 M2.9,9.9 L2.9,10',
	b: 'M0.2,0 L0.2,10 M0.2,6.5 C0.2,2.2 6,2.2 6,6.5 C6,11 0.2,11 0.2,6.5',
	c: 'M5.6,2.4 C3,0.6 0,2 0,5 C0,8 3,9.4 5.6,7.6',
	n: 'M0.2,1.6 L0.2,8.6 M0.2,4.6 C0.6,0.8 5.8,0.6 5.8,4.2 L5.8,8.6',
	o: 'M3,1.5 C-1.3,1.5 -1.3,8.5 3,8.5 C7.3,8.5 7.3,1.5 3,1.5',
	r: 'M1,1.6 L1,8.6 M1,5 C1.4,2 3.6,1.2 5.6,1.8',
	u: 'M5.8,8.4 L5.8,1.4 M5.8,5.4 C5.4,9.2 0.2,9.4 0.2,5.8 L0.2,1.4',
	x: 'M0,1.6 L6,8.4 M0,8.4 L6,1.6',
	E: 'M6,0 L0.2,0 L0.2,10 L6,10 M0.2,4.9 L5,4.9',
	I: 'M3,0 L3,10 M0.5,0 L5.5,0 M0.5,10 L5.5,10',
	M: 'M-1.2,10 L-1.2,0 L3,6.5 L7.2,0 L7.2,10',
	N: 'M-0.3,10 L-0.3,0 L6.3,10 L6.3,0',
	P: 'M0.2,10 L0.2,0 L3,0 C7.4,0 7.4,5.8 3,5.8 L0.2,5.8',
	R: 'M0.2,10 L0.2,0 L3,0 C7.2,0 7.2,5.4 3,5.4 L0.2,5.4 M3,5.4 L6.2,10',
	S: 'M5.7,0.8 C3.6,-0.6 0.2,-0.2 0.2,2.4 C0.2,5.6 6,4.2 6,7.4 C6,10.4 2,10.5 0,9.1',
	W: 'M-2,0 L0.3,10 L3,2.6 L5.7,10 L8,0',
};

/** `ink` is the tile's own colour for glyphs. `cloth` is red on a seal, and otherwise the ink. */
export type Pen = 'ink' | 'cloth' | 'black' | 'white' | 'yellow' | 'red';

/** A layer without a thickness is a filled polygon. */
export type Layer = {readonly path: string; readonly pen: Pen; readonly thickness?: number};

/** An icon is drawn in a square of this side, which spans the whole tile. */
export const iconSide = 10;

const line = (pen: Pen, thickness: number, path: string): Layer => ({pen, thickness, path});
const disc = (pen: Pen, diameter: number, centre: string): Layer => line(pen, diameter, `M${centre} L${centre}`);

const flag: Layer[] = [
	line('ink', 0.8, 'M6.6,2 L6.6,8'),
	line('ink', 0.8, 'M5.1,8.1 L7.9,8.1'),
	{pen: 'cloth', path: 'M7,1.1 L7,6.5 L1.3,3.8 L7,1.1'},
];

const spikes = 'M5,1.7 L5,8.3 M1.7,5 L8.3,5 M2.75,2.75 L7.25,7.25 M2.75,7.25 L7.25,2.75';
const head = disc('yellow', 8.4, '5,5');
const smile = line('black', 0.6, 'M3,6.1 C4,7.7 6,7.7 7,6.1');

export const icons: Readonly<Record<Icon, readonly Layer[]>> = {
	flag,
	crossedFlag: [...flag, line('red', 0.9, 'M2,2 L8,8 M2,8 L8,2')],
	mine: [line('black', 0.7, spikes), disc('black', 5, '5,5'), disc('white', 1.3, '4.2,4.2')],
	tick: [line('ink', 1.2, 'M2.7,5.3 L4.4,7 L7.4,3.2')],
	smile: [head, smile, disc('black', 1.2, '3.6,3.9'), disc('black', 1.2, '6.4,3.9')],
	cool: [head, smile, line('black', 0.5, 'M1.4,3.6 L8.6,3.6'), line('black', 1.7, 'M3,4.1 L3.8,4.1 M6.2,4.1 L7,4.1')],
	dead: [
		head,
		line('black', 0.6, 'M3.3,7.3 C4.2,6 5.8,6 6.7,7.3'),
		line('black', 0.5, 'M2.8,3.2 L4.2,4.6 M2.8,4.6 L4.2,3.2 M5.8,3.2 L7.2,4.6 M5.8,4.6 L7.2,3.2'),
	],
};
