import {inflateSync} from 'node:zlib';
import stringWidth from 'fast-string-width';
import {Decoder} from 'sixel';
import {expect} from 'vitest';
import {filler, imageCellOf} from '../../source/tui/board/placeholders';
import {ImagePainter} from '../../source/tui/graphics/image-painter';
import {drawTile} from '../../source/tui/graphics/tile-image';

/** A height that is no multiple of six is the hard case for sixel. */
const characterSize = {width: 5, height: 11};
const sizeAnswer = `\x1B[6;${characterSize.height};${characterSize.width}t`;

/** What these terminals answer, once they have been asked everything. */
export const answersOf = {
	kitty: `\x1BP>|kitty(0.26.5)\x1B\\${sizeAnswer}\x1B[?62;c\x1B_Gi=31;OK\x1B\\\x1B[?62;c`,
	sixel: `\x1BP>|XTerm(379)\x1B\\${sizeAnswer}\x1B[?63;1;2;4;6;9c\x1B[?1;0;256S\x1B[?63;1;2;4;6;9c`,
};

/** Sixel has a hundred steps for each channel, so colours are compared in those. */
const inPercent = (red, green, blue) => String.fromCharCode(...[red, green, blue].map(part => Math.round(part / 2.55)));

/** Cuts an image into the pixels of each character that it covers. */
function blocksOf(width, height, colourAt) {
	const {width: across, height: down} = characterSize;
	if (width % across || height % down) throw new Error(`An image of ${width}x${height} does not fill its characters.`);
	const blocks = [];
	for (let y = 0; y < height / down; y++) {
		for (let x = 0; x < width / across; x++) {
			let pixels = '';
			for (let index = 0; index < across * down; index++) {
				pixels += colourAt((y * down + Math.floor(index / across)) * width + x * across + (index % across));
			}
			blocks.push({x, y, pixels});
		}
	}
	return blocks;
}

const blocksOfBytes = (width, height, bytes, step) =>
	blocksOf(width, height, index => inPercent(bytes[index * step], bytes[index * step + 1], bytes[index * step + 2]));

const sixelDecoder = new Decoder();
const sequence = /\x1B_G([^;\x1B]*);?([^\x1B]*)\x1B\\|\x1BP0;1q([^\x1B]*)\x1B\\|\x1B\[([?\d;]*)([A-Za-z])|./gsu;

/** A terminal that keeps images as kitty and xterm do: text erases sixel, and nothing but a command erases kitty's. */
export class PixelScreen {
	characters = new Map();
	sixels = new Map();
	images = new Map();
	placements = new Map();
	caret = {x: 0, y: 0};
	transfer;

	write(output) {
		for (const [text, keys, data, sixel, parameters, final] of output.matchAll(sequence)) {
			if (keys) this.runKitty(Object.fromEntries(keys.split(',').map(pair => pair.split('='))), data);
			else if (sixel) this.drawSixel(sixel);
			else if (final) this.runControl(final, parameters);
			else this.print(text);
		}
	}

	print(character) {
		if (/[\p{Cc}\p{Co}]/u.test(character)) throw new Error(`${JSON.stringify(character)} reached the terminal.`);
		const place = `${this.caret.x},${this.caret.y}`;
		this.sixels.delete(place);
		if (character === ' ') this.characters.delete(place);
		else this.characters.set(place, character);
		this.caret.x += stringWidth(character);
	}

	runControl(final, parameters) {
		const [row, column] = (parameters || '1;1').split(';').map(Number);
		if (final === 'H') this.caret = {x: column - 1, y: row - 1};
		const isErased = place => final === 'J' || place.endsWith(`,${this.caret.y}`);
		if (final !== 'J' && final !== 'K') return;
		for (const layer of [this.characters, this.sixels]) {
			for (const place of layer.keys()) if (isErased(place)) layer.delete(place);
		}
	}

	drawSixel(data) {
		sixelDecoder.init(0, null, 256, false);
		sixelDecoder.decodeString(data);
		const [, width, height] = /^"1;1;(\d+);(\d+)/.exec(data).map(Number);
		const {data8} = sixelDecoder;
		// Nothing may be drawn outside the size that the image states.
		expect([sixelDecoder.width, sixelDecoder.height]).toEqual([width, height]);
		for (const {x, y, pixels} of blocksOfBytes(width, height, data8, 4)) {
			this.sixels.set(`${this.caret.x + x},${this.caret.y + y}`, pixels);
		}
	}

	runKitty(keys, data) {
		if (keys.m) this.transfer = {...this.transfer, ...keys, data: (this.transfer?.data ?? '') + data};
		if (keys.m === '0') {
			const {i, s, v, data: whole} = this.transfer;
			this.images.set(i, blocksOfBytes(Number(s), Number(v), inflateSync(Buffer.from(whole, 'base64')), 3));
			this.transfer = undefined;
		}
		if (keys.a === 'p') this.placements.set(`${keys.i} ${keys.p}`, {...this.caret, blocks: this.images.get(keys.i)});
		if (keys.d === 'i') this.placements.delete(`${keys.i} ${keys.p}`);
		if (keys.d !== 'I') return;
		this.images.delete(keys.i);
		for (const name of this.placements.keys()) if (name.startsWith(`${keys.i} `)) this.placements.delete(name);
	}

	/** The pixels of each character that shows any. Images that are stacked give more pixels than one. */
	get pixels() {
		const shown = new Map(this.sixels);
		for (const {x, y, blocks} of this.placements.values()) {
			for (const block of blocks) {
				const place = `${x + block.x},${y + block.y}`;
				shown.set(place, (shown.get(place) ?? '') + block.pixels);
			}
		}
		return shown;
	}
}

const blocksByLook = new Map();

export function blocksOfLook(look, {columns, rows}, brightness) {
	const key = JSON.stringify([look, columns, rows, brightness]);
	if (!blocksByLook.has(key)) {
		const size = {width: columns * characterSize.width, height: rows * characterSize.height};
		const {pixels} = drawTile(look, size, brightness);
		const colourAt = index => inPercent(pixels[index] >> 16, (pixels[index] >> 8) & 255, pixels[index] & 255);
		blocksByLook.set(key, blocksOf(size.width, size.height, colourAt));
	}
	return blocksByLook.get(key);
}

/** Works out from the plain text of a frame which characters and pixels the screen should show. */
function expectedScreen(text, brightness) {
	const grid = text.split('\n').map(row => [...row].flatMap(one => (stringWidth(one) > 1 ? [one, ' '] : one)));
	const [characters, pixels] = [new Map(), new Map()];
	for (const [y, row] of grid.entries()) {
		for (const [x, character] of row.entries()) {
			if (!/[ \p{Co}]/u.test(character)) characters.set(`${x},${y}`, character);
			const cell = imageCellOf(character);
			const blocks = cell ? blocksOfLook(cell.look, cell.size, brightness) : [];
			const isCovered = blocks.slice(1).some(block => grid[y + block.y]?.[x + block.x] !== filler);
			if (!isCovered) for (const block of blocks) pixels.set(`${x + block.x},${y + block.y}`, block.pixels);
		}
	}
	return {characters, pixels};
}

const differences = (one, other) => [...one.keys(), ...other.keys()].filter(key => one.get(key) !== other.get(key));

/** Paints each frame of a game with tiles onto a screen, and checks that the screen then shows just that frame. */
export function watchTiles(game) {
	const screen = new PixelScreen();
	const {graphics} = game.store.snapshot().context.theme;
	const painter = new ImagePainter(graphics);
	let paintedWindow = {};
	function paint() {
		const {window} = game.store.snapshot().context;
		const clear = window === paintedWindow ? '' : painter.clear();
		paintedWindow = window;
		const {frame} = game;
		const output = clear + painter.paint(frame, window);
		screen.write(output);
		const expected = expectedScreen(frame.replace(/\x1B\[[\d;]*m/g, ''), graphics.brightness);
		expect(differences(screen.characters, expected.characters)).toEqual([]);
		expect(differences(screen.pixels, expected.pixels)).toEqual([]);
		return output;
	}
	return {screen, painter, paint};
}
