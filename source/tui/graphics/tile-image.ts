import type {Look} from '../board/cell-look';
import {type Brightness, type Colour, paletteFor, swatchesOf} from '../look/palettes';
import type {PixelSize} from '../terminal/questions';
import {Canvas, mix, type Rgb} from './canvas';
import {type Placement, segmentsOf} from './path';
import {glyphBox, glyphPaths, iconSide, icons, type Layer, type Pen} from './shapes';

// Draws the image of one look. Every measure is a share of the tile's shorter side, so no size stretches it.

const [black, white] = [0x000000, 0xffffff];
const fixedPens = {black: 0x14161b, white, yellow: 0xffd23f, red: 0xd81e2c};

const ownColours = {
	dark: {gridLine: 0x3a4252, pole: 0xdfe4ee, cloth: 0xff4d40, underMine: 0xa3acbd, highlight: 0.3, shadow: 0.42},
	light: {gridLine: 0xc9cfda, pole: 0x1b1f24, cloth: 0xe01b24, underMine: 0xe6dcd8, highlight: 0.68, shadow: 0.32},
};

/** The true-colour palettes name only black and white by their index. */
function rgbOf(colour: Colour): Rgb {
	if (typeof colour === 'string') return Number.parseInt(colour.slice(1), 16);
	return colour === 16 ? fixedPens.black : white;
}

type Colours = Record<Pen | 'paper' | 'cursor', Rgb>;

/** An image can show a flag on a hidden tile, where text needs a tile of another colour. */
function coloursOf({tile, icon, hasCursor}: Look, brightness: Brightness): Colours {
	const swatches = swatchesOf(paletteFor(brightness, 'truecolor'));
	const {pole, cloth, underMine} = ownColours[brightness];
	const isSeal = tile === 'seal' || tile === 'sealedMine';
	const isOnHidden = isSeal || (icon !== undefined && tile === 'restart');
	const swatch = (!isOnHidden && swatches[tile]) || swatches.hidden;
	const cursor = rgbOf(swatches.cursor.paper);
	const background = tile === 'mine' ? underMine : rgbOf(swatch.paper);
	const paper = mix(background, cursor, hasCursor && !icon ? 0.2 : 0);
	const ink = isSeal ? pole : rgbOf(swatch.ink);
	return {...fixedPens, paper, cursor, ink, cloth: isSeal ? cloth : ink};
}

const sideOf = ({width, height}: PixelSize): number => Math.min(width, height);
const wholePixels = (canvas: Canvas, share: number): number => Math.max(1, Math.round(sideOf(canvas) * share));

/** Draws a frame whose top and left have one colour, and whose bottom and right have the other. */
function drawFrame(canvas: Canvas, thickness: number, topLeft: Rgb, bottomRight: Rgb): void {
	for (let inset = 0; inset < thickness; inset++) {
		const [width, height] = [canvas.width - 2 * inset, canvas.height - 2 * inset];
		canvas.fillRectangle(inset, inset + height - 1, width, 1, bottomRight);
		canvas.fillRectangle(inset + width - 1, inset, 1, height, bottomRight);
		canvas.fillRectangle(inset, inset, width - 1, 1, topLeft);
		canvas.fillRectangle(inset, inset, 1, height - 1, topLeft);
	}
}

function drawEdges(canvas: Canvas, look: Look, {paper, cursor}: Colours, brightness: Brightness): void {
	const {gridLine, highlight, shadow} = ownColours[brightness];
	const strength = look.tile === 'dimmed' ? 0.25 : 1;
	if (look.hasCursor) {
		drawFrame(canvas, wholePixels(canvas, 0.09), cursor, cursor);
	} else if (look.isRaised) {
		const [lit, shaded] = [mix(paper, white, highlight * strength), mix(paper, black, shadow * strength)];
		drawFrame(canvas, wholePixels(canvas, 0.06), lit, shaded);
	} else {
		drawFrame(canvas, 1, paper, look.tile === 'faded' ? mix(paper, gridLine, 0.4) : gridLine);
	}
}

function drawLayers(canvas: Canvas, layers: readonly Layer[], placement: Placement, colours: Colours): void {
	for (const {path, pen, thickness} of layers) {
		const segments = segmentsOf(path, placement);
		if (thickness === undefined) canvas.fillPolygon(segments, colours[pen]);
		else canvas.stroke(segments, thickness * placement.scale, colours[pen]);
	}
}

/** `size` is the height of the drawing, and `drop` how far its centre lies below the tile's. */
type Slot = {readonly size: number; readonly drop: number};

const slots = {
	icon: {size: 1, drop: 0},
	glyph: {size: 0.57, drop: 0},
	figure: {size: 0.37, drop: 0},
	prefix: {size: 0.46, drop: -0.22},
	underPrefix: {size: 0.3, drop: 0.2},
} satisfies Record<string, Slot>;

function centred(canvas: Canvas, box: PixelSize, {size, drop}: Slot): Placement {
	const scale = (sideOf(canvas) * size) / box.height;
	const x = (canvas.width - box.width * scale) / 2;
	const y = (canvas.height - box.height * scale) / 2 + sideOf(canvas) * drop;
	return {x, y, scale};
}

function drawIcon(canvas: Canvas, layers: readonly Layer[], slot: Slot, colours: Colours): void {
	drawLayers(canvas, layers, centred(canvas, {width: iconSide, height: iconSide}, slot), colours);
}

const glyphGap = 3.2;

function drawText(canvas: Canvas, text: string, slot: Slot, colours: Colours): void {
	const advance = glyphBox.width + glyphGap;
	const start = centred(canvas, {width: text.length * advance - glyphGap, height: glyphBox.height}, slot);
	const thickness = text.length > 1 ? 1.9 : 2.3;
	for (const [place, glyph] of [...text].entries()) {
		const path = glyphPaths[glyph];
		const placement = {...start, x: start.x + place * advance * start.scale};
		if (path) drawLayers(canvas, [{path, pen: 'ink', thickness}], placement, colours);
	}
}

function drawContent(canvas: Canvas, {glyph, icon, prefix}: Look, colours: Colours): void {
	if (prefix === 'S') drawIcon(canvas, icons.flag, slots.prefix, colours);
	if (prefix === '~') drawText(canvas, prefix, {...slots.figure, drop: slots.prefix.drop}, colours);
	if (icon) drawIcon(canvas, icons[icon], prefix ? {...slots.underPrefix, size: 0.6} : slots.icon, colours);
	else if (prefix) drawText(canvas, glyph, slots.underPrefix, colours);
	else drawText(canvas, glyph, glyph.length > 1 ? slots.figure : slots.glyph, colours);
}

export function drawTile(look: Look, {width, height}: PixelSize, brightness: Brightness): Canvas {
	const canvas = new Canvas(width, height);
	const colours = coloursOf(look, brightness);
	canvas.pixels.fill(colours.paper);
	drawEdges(canvas, look, colours, brightness);
	drawContent(canvas, look, colours);
	return canvas;
}
