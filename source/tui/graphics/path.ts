import type {Point} from '../look/geometry';
import type {Segment} from './canvas';

/** Says where a path's origin lies on the canvas, and how many pixels its unit has. */
export type Placement = Point & {readonly scale: number};

const segmentsPerCurve = 10;

/** Returns the point of a Bézier curve at `share` of its way. */
function pointOnCurve(controls: readonly Point[], share: number): Point {
	const [first = {x: 0, y: 0}, ...others] = controls;
	if (others.length === 0) return first;
	const between = others.map((to, index) => {
		const from = controls[index] ?? first;
		return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
	});
	return pointOnCurve(between, share);
}

/** Reads a path as SVG writes it: `M` moves, `L` draws a line and `C` a curve. Points are `x,y`. */
export function segmentsOf(path: string, {x, y, scale}: Placement): Segment[] {
	const segments: Segment[] = [];
	let pen: Point = {x, y};
	for (const command of path.split(/ (?=[MLC])/)) {
		const pairs = command.slice(1).split(' ');
		const points = pairs.map((pair): Point => {
			const [across = 0, down = 0] = pair.split(',').map(Number);
			return {x: x + across * scale, y: y + down * scale};
		});
		const controls = [pen, ...points];
		const steps = command.startsWith('C') ? segmentsPerCurve : 1;
		for (let step = 1; step <= steps; step++) {
			const next = pointOnCurve(controls, step / steps);
			if (!command.startsWith('M')) segments.push([pen, next]);
			pen = next;
		}
	}
	return segments;
}
