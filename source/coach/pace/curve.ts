import {threeBVUnitsOf} from '../../engine/three-bv';
import type {Match} from '../../match/match';
import {timelineOf} from '../../match/timeline';

/** A curve has the move and the time at which each 3BV was cleared, in order. */
export type Curve = readonly {readonly move: number; readonly at: number}[];

/** The time at which each unit of progress was made, in order. A curve is one such list. */
export type ProgressTimes = readonly {readonly at: number}[];

export function curveOf(match: Match): Curve {
	const {openedAfter} = timelineOf(match);
	const moves = threeBVUnitsOf(match.initial).all.map(
		({cells}) => cells.reduce((latest, cell) => Math.max(latest, openedAfter[cell] ?? 0), 0) - 1,
	);
	return moves
		.sort((a, b) => a - b)
		.flatMap(move => {
			const at = match.moves[move]?.at;
			return at === undefined ? [] : {move, at};
		});
}

/** Counts the leading items that pass the test, by binary search. All later items must fail it. */
export function countWhile<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
	let low = 0;
	let high = items.length;
	while (low < high) {
		const middle = (low + high) >> 1;
		const item = items[middle];
		if (item !== undefined && test(item)) low = middle + 1;
		else high = middle;
	}
	return low;
}

export const clearedBy = (curve: ProgressTimes, time: number): number => countWhile(curve, ({at}) => at <= time);

export type Stretch = {readonly from: number; readonly to: number; readonly cleared: number};

/** A stretch is a tenth of the 3BV. */
export function slowestStretch(curve: ProgressTimes): Stretch | undefined {
	const cleared = Math.ceil(curve.length / 10);
	let slowest: Stretch | undefined;
	for (const [index, {at: to}] of curve.entries()) {
		const from = curve[index - cleared]?.at ?? to;
		if (to - from > (slowest ? slowest.to - slowest.from : 0)) slowest = {from, to, cleared};
	}
	return slowest;
}
