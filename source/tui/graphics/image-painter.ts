import stringWidth from 'fast-string-width';
import {filler, type ImageCell, imageCellOf, isPlaceholder} from '../board/placeholders';
import type {Size} from '../look/geometry';
import type {Graphics} from '../terminal/graphics-support';
import {changedSpans, clearScreen, isNarrow, type Painter, type Span, writeSpans} from '../terminal/painter';
import {joinCharacters, type StyledCharacter, splitCharacters} from '../terminal/styled-text';
import type {Canvas} from './canvas';
import {kittyProtocol} from './kitty';
import type {PlacedImage, Protocol} from './protocol';
import {sixelProtocol} from './sixel';
import {drawTile} from './tile-image';

const blank: StyledCharacter = {value: ' ', styles: ''};
/** The text under an image is concealed. It then differs from any other blank, so it is written over when the image goes. */
const underImage: StyledCharacter = {value: ' ', styles: ';8'};
const secondHalf: StyledCharacter = {value: '', styles: ''};

/** The terminal shows nothing of what comes between these, until it has all of it. */
const [beginUpdate, endUpdate] = ['\x1B[?2026h', '\x1B[?2026l'];

/** Returns one entry for each column, so a wide character has two. */
function columnsOf(row: string): StyledCharacter[] {
	const characters = splitCharacters(row);
	if (isNarrow(row)) return [...characters];
	return characters.flatMap(character => (stringWidth(character.value) > 1 ? [character, secondHalf] : character));
}

/** A modal may cover a part of a cell. Such a cell is left blank. */
function isWhole({x, y, cell: {size}}: PlacedImage, grid: readonly StyledCharacter[][]): boolean {
	for (let place = 1; place < size.columns * size.rows; place++) {
		const character = grid[y + Math.floor(place / size.columns)]?.[x + (place % size.columns)];
		if (character?.value !== filler) return false;
	}
	return true;
}

/** Splits a frame into the rows of its text, and the images that its placeholders stand for. */
function splitFrame(frame: string): {rows: string[]; images: PlacedImage[]} {
	const grid = frame.split('\n').map(columnsOf);
	const images: PlacedImage[] = [];
	for (const [y, row] of grid.entries()) {
		for (let x = 0; x < row.length; x++) {
			const value = row[x]?.value ?? '';
			if (!isPlaceholder(value)) continue;
			const cell = imageCellOf(value);
			row[x] = blank;
			if (!cell || !isWhole({x, y, cell}, grid)) continue;
			images.push({x, y, cell});
			for (const covered of grid.slice(y, y + cell.size.rows)) covered.fill(underImage, x, x + cell.size.columns);
		}
	}
	return {rows: grid.map(joinCharacters), images};
}

const placeOf = ({x, y}: PlacedImage): number => y * 0x10000 + x;

function overlaps({x, y, cell: {size}}: PlacedImage, span: Span): boolean {
	return span.y >= y && span.y < y + size.rows && span.x < x + size.columns && x < span.x + span.columns;
}

/** Paints a frame whose cells are images. It sends only the text and the images that have changed. */
export class ImagePainter implements Painter {
	private readonly protocol: Protocol;
	private rows: readonly string[] = [];
	private images: readonly PlacedImage[] = [];

	constructor({protocol, characterSize, brightness}: Graphics) {
		const draw = ({look, size}: ImageCell): Canvas => {
			const pixels = {width: size.columns * characterSize.width, height: size.rows * characterSize.height};
			return drawTile(look, pixels, brightness);
		};
		this.protocol = {kitty: kittyProtocol, sixel: sixelProtocol}[protocol](draw);
	}

	paint(frame: string, window: Size): string {
		const {rows, images} = splitFrame(frame);
		const spans = changedSpans(this.rows, rows, window);
		const shown = new Map(this.images.map(image => [placeOf(image), image.cell]));
		// Text that is written over an image may erase it.
		const isIntact = (image: PlacedImage): boolean =>
			shown.get(placeOf(image)) === image.cell && !spans.some(span => overlaps(image, span));
		const kept = new Set(images.filter(isIntact).map(placeOf));
		const hasChanged = (image: PlacedImage): boolean => !kept.has(placeOf(image));
		const removals = this.protocol.remove(this.images.filter(hasChanged));
		const output = removals + writeSpans(spans) + this.protocol.show(images.filter(hasChanged));
		this.rows = rows;
		this.images = images;
		return output && beginUpdate + output + endUpdate;
	}

	clear(): string {
		this.rows = [];
		this.images = [];
		return this.protocol.removeAll() + clearScreen;
	}
}
