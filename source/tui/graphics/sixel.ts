import type {ImageCell} from '../board/placeholders';
import {sixelColoursNeeded} from '../terminal/graphics-support';
import {moveTo} from '../terminal/painter';
import {type Canvas, channelsOf, type Rgb} from './canvas';
import type {DrawImage, PlacedImage, Protocol} from './protocol';

// Sixel sends an image in bands of six rows of pixels, and each band in one pass for each colour. A character stands
// for a column of six pixels. The terminal keeps nothing to use again, so each tile is encoded once here, and tiles
// that lie side by side are joined into one image. Libraries would encode every pixel anew for each frame.

const bandHeight = 6;
/** xterm cuts off an image that is wider. */
const widestImage = 1000;

/** The pixels of one colour in one band of a tile. They begin at the column `start` and stop before `end`. */
type Pass = {readonly colour: Rgb; readonly start: number; readonly end: number; readonly data: string};

/** A band is first filled with the tile's background, which is shorter than to paint around everything else. */
type Band = {readonly background: Pass; readonly details: readonly Pass[]};
type EncodedTile = Pick<Canvas, 'width' | 'height'> & {readonly colours: readonly Rgb[]; readonly bands: Band[]};

function repeated(bits: number, count: number): string {
	const character = String.fromCharCode(63 + bits);
	return count > 3 ? `!${count}${character}` : character.repeat(count);
}

function passOf(colour: Rgb, columns: Uint8Array): Pass {
	const start = columns.findIndex(Boolean);
	const end = columns.findLastIndex(Boolean) + 1;
	let data = '';
	for (let runStart = start, x = start + 1; x <= end; x++) {
		if (columns[x] === columns[runStart]) continue;
		data += repeated(columns[runStart] ?? 0, x - runStart);
		runStart = x;
	}
	return {colour, start, end, data};
}

function bandOf({width, height, pixels}: Canvas, top: number, background: Rgb): Band {
	const rows = Math.min(bandHeight, height - top);
	const columnsByColour = new Map<Rgb, Uint8Array>();
	for (let index = 0; index < rows * width; index++) {
		const colour = pixels[top * width + index] ?? background;
		if (colour === background) continue;
		const columns = columnsByColour.get(colour) ?? new Uint8Array(width);
		columns[index % width] = (columns[index % width] ?? 0) | (1 << Math.floor(index / width));
		columnsByColour.set(colour, columns);
	}
	return {
		background: {colour: background, start: 0, end: width, data: repeated(2 ** rows - 1, width)},
		details: [...columnsByColour].map(([colour, columns]) => passOf(colour, columns)),
	};
}

function encodeTile(canvas: Canvas): EncodedTile {
	const {width, height, pixels} = canvas;
	const counts = new Map<Rgb, number>();
	for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
	const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
	const tops = Array.from({length: Math.ceil(height / bandHeight)}, (_, band) => band * bandHeight);
	return {width, height, colours, bands: tops.map(top => bandOf(canvas, top, colours[0] ?? 0))};
}

/** Tiles that are sent as one image. `registers` numbers their colours, and `next` is the column after the last tile. */
type Strip = {
	readonly first: PlacedImage;
	readonly tiles: EncodedTile[];
	readonly registers: Map<Rgb, number>;
	width: number;
	next: number;
};

/** Joins the passes that the tiles of a strip have in one colour. `passesOf` gives those of one tile. */
function joinPasses({tiles, registers}: Strip, passesOf: (tile: EncodedTile) => readonly Pass[]): string[] {
	const joined = new Map<Rgb, {text: string; end: number}>();
	let offset = 0;
	for (const tile of tiles) {
		for (const {colour, start, end, data} of passesOf(tile)) {
			const before = joined.get(colour) ?? {text: `#${registers.get(colour)}`, end: 0};
			joined.set(colour, {text: before.text + repeated(0, offset + start - before.end) + data, end: offset + end});
		}
		offset += tile.width;
	}
	return [...joined.values()].map(({text}) => text);
}

function defineColour([colour, register]: [Rgb, number]): string {
	const percentages = channelsOf(colour).map(channel => Math.round((channel * 100) / 255));
	return `#${register};2;${percentages.join(';')}`;
}

/** The exact size, a clear background (`0;1`) and no band after the last keep an image out of the row under it. */
function encodeStrip(strip: Strip): string {
	const [{height = 0, bands = []} = {}] = strip.tiles;
	const data = bands.map((_, band) => {
		const backgrounds = joinPasses(strip, tile => [tile.bands[band]?.background ?? []].flat());
		const details = joinPasses(strip, tile => tile.bands[band]?.details ?? []);
		return [...backgrounds, ...details].join('$');
	});
	const palette = [...strip.registers].map(defineColour).join('');
	return `${moveTo(strip.first)}\x1BP0;1q"1;1;${strip.width};${height}${palette}${data.join('-')}\x1B\\`;
}

function canJoin(strip: Strip, {x, y, cell}: PlacedImage, tile: EncodedTile): boolean {
	const {first, next, width, registers} = strip;
	const isNeighbour = x === next && y === first.y && cell.size.rows === first.cell.size.rows;
	const hasColoursLeft = registers.size + tile.colours.length <= sixelColoursNeeded;
	return isNeighbour && hasColoursLeft && width + tile.width <= widestImage;
}

export function sixelProtocol(draw: DrawImage): Protocol {
	const encoded = new Map<ImageCell, EncodedTile>();

	function stripsOf(images: readonly PlacedImage[]): Strip[] {
		const strips: Strip[] = [];
		for (const image of images) {
			const tile = encoded.get(image.cell) ?? encodeTile(draw(image.cell));
			encoded.set(image.cell, tile);
			let strip = strips.at(-1);
			if (!strip || !canJoin(strip, image, tile)) {
				strip = {first: image, tiles: [], registers: new Map(), width: 0, next: 0};
				strips.push(strip);
			}
			strip.tiles.push(tile);
			strip.width += tile.width;
			strip.next = image.x + image.cell.size.columns;
			for (const colour of tile.colours)
				strip.registers.set(colour, strip.registers.get(colour) ?? strip.registers.size);
		}
		return strips;
	}

	// Whatever is written in an image's place erases it.
	return {show: images => stripsOf(images).map(encodeStrip).join(''), remove: () => '', removeAll: () => ''};
}
