import {clamp} from '../../engine/collections';
import type {Point} from '../look/geometry';

/** A colour is one number, 0xRRGGBB. */
export type Rgb = number;

export const channelsOf = (colour: Rgb): number[] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];

/** `share` runs from 0, which gives the first colour, to 1. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
	const channel = (shift: number): number => {
		const [start, end] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
		return Math.round(start + (end - start) * share) << shift;
	};
	return channel(16) | channel(8) | channel(0);
}

export type Segment = readonly [from: Point, to: Point];

/** A smooth edge has only this many shades, since sixel pays for every colour. */
const edgeShades = 4;

function distanceTo([from, to]: Segment, x: number, y: number): number {
	const [across, down] = [to.x - from.x, to.y - from.y];
	const lengthSquared = across * across + down * down;
	const along = clamp(((x - from.x) * across + (y - from.y) * down) / (lengthSquared || 1), 0, 1);
	const [offX, offY] = [x - from.x - along * across, y - from.y - along * down];
	return Math.sqrt(offX * offX + offY * offY);
}

/** The distance is positive on the right-hand side of the line. */
function distanceBeside([from, to]: Segment, x: number, y: number): number {
	const [across, down] = [to.x - from.x, to.y - from.y];
	return (across * (y - from.y) - down * (x - from.x)) / Math.hypot(across, down);
}

/** A small image to draw on. Shapes get smooth edges from each pixel's distance to them. */
export class Canvas {
	readonly pixels: Uint32Array;

	constructor(
		readonly width: number,
		readonly height: number,
	) {
		this.pixels = new Uint32Array(width * height);
	}

	fillRectangle(x: number, y: number, width: number, height: number, colour: Rgb): void {
		for (let row = y; row < y + height; row++) {
			this.pixels.fill(colour, row * this.width + x, row * this.width + x + width);
		}
	}

	/** Lines have round ends, so a segment of no length is a disc. */
	stroke(segments: readonly Segment[], thickness: number, colour: Rgb): void {
		const cover = new Float32Array(this.pixels.length);
		for (const segment of segments) {
			this.coverNear(segment, thickness / 2, cover, (x, y) => thickness / 2 - distanceTo(segment, x, y));
		}
		this.blend(cover, colour);
	}

	/** The polygon must be convex, and its edges must run clockwise. */
	fillPolygon(edges: readonly Segment[], colour: Rgb): void {
		const cover = new Float32Array(this.pixels.length);
		const depthAt = (x: number, y: number): number => Math.min(...edges.map(edge => distanceBeside(edge, x, y)));
		this.coverNear(edges.flat(), 0, cover, depthAt);
		this.blend(cover, colour);
	}

	/** Notes how much of each pixel around the points a shape covers. `depthAt` says how far inside it a place lies. */
	private coverNear(
		points: readonly Point[],
		reach: number,
		cover: Float32Array,
		depthAt: (x: number, y: number) => number,
	): void {
		const range = (values: number[], size: number): [number, number] => [
			Math.max(0, Math.floor(Math.min(...values) - reach - 1)),
			Math.min(size, Math.ceil(Math.max(...values) + reach + 1)),
		];
		const xs = points.map(({x}) => x);
		const ys = points.map(({y}) => y);
		const [left, right] = range(xs, this.width);
		const [top, bottom] = range(ys, this.height);
		for (let y = top; y < bottom; y++) {
			for (let x = left; x < right; x++) {
				const index = y * this.width + x;
				cover[index] = Math.max(cover[index] ?? 0, depthAt(x + 0.5, y + 0.5) + 0.5);
			}
		}
	}

	private blend(cover: Float32Array, colour: Rgb): void {
		for (let index = 0; index < cover.length; index++) {
			const share = Math.round(Math.min(1, cover[index] ?? 0) * edgeShades) / edgeShades;
			if (share > 0) this.pixels[index] = mix(this.pixels[index] ?? 0, colour, share);
		}
	}
}
