import type {ImageCell} from '../board/placeholders';
import type {Point} from '../look/geometry';
import type {Canvas} from './canvas';

/** An image at a place in the window, which is counted in characters. */
export type PlacedImage = Point & {readonly cell: ImageCell};

export type DrawImage = (cell: ImageCell) => Canvas;

/** A way to send images to a terminal. Its methods return what to write. */
export type Protocol = {
	/** The images come row by row, and from left to right. */
	show(images: readonly PlacedImage[]): string;
	remove(images: readonly PlacedImage[]): string;
	removeAll(): string;
};
