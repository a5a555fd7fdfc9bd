import {type Game, safeCount} from '../engine/game';
import {malformed, ok, type Result} from '../engine/result';

// A rival is the other game of a race. It holds only how much was open when, and never which cells.

export type Rival = {
	readonly won: boolean;
	/** The rival's game had an aid that makes it easier, such as a hint. */
	readonly hadHelp: boolean;
	readonly milliseconds: number;
	/** This is unset if the board comes with open cells. */
	readonly firstReveal?: number;
	/** These are the counts of open cells that both players start from, and that the rival ended with. */
	readonly openAtStart: number;
	readonly openAtEnd: number;
	/** Splits are the times at which the rival reached evenly spaced counts, from the first of those to the last. */
	readonly splits: readonly number[];
};

/** A recorded game gives a split for each hundredth of its progress. */
export const maxSplits = 101;

/** Reads a list at an index that need not be whole. */
export function interpolate(values: readonly number[], index: number): number {
	const before = values[Math.floor(index)] ?? 0;
	const after = values[Math.ceil(index)] ?? before;
	return before + (after - before) * (index % 1);
}

/** Checks a rival that was read from a code or a file against its board. */
export function checkRival(rival: Rival, initial: Game): Result<Rival> {
	const {won, milliseconds, firstReveal, openAtStart, openAtEnd, splits} = rival;
	const startsSafely = firstReveal === undefined ? initial.openCount > 0 : initial.mineMask[firstReveal] === 0;
	const fewestAtEnd = won ? safeCount(initial) : openAtStart;
	const countsFit = openAtStart <= openAtEnd && fewestAtEnd <= openAtEnd && openAtEnd <= safeCount(initial);
	const timesRise = splits.every((time, index) => time <= (splits[index + 1] ?? milliseconds));
	const isPossible = startsSafely && countsFit && timesRise && splits.length >= 2 && splits.length <= maxSplits;
	return isPossible ? ok(rival) : malformed("The other player's result does not fit the board.");
}

/** Returns the time at which the rival had this many cells open. Between two splits it is an estimate. */
export function timeToOpen({openAtStart, openAtEnd, splits}: Rival, count: number): number {
	const share = count <= openAtStart ? 0 : Math.min(1, (count - openAtStart) / (openAtEnd - openAtStart));
	return interpolate(splits, share * (splits.length - 1));
}

/** Returns how many cells the rival had open at this time. */
export function openAt({openAtStart, openAtEnd, splits}: Rival, time: number): number {
	const last = splits.findLastIndex(split => split <= time);
	const before = splits[last];
	const after = splits[last + 1];
	if (before === undefined) return 0;
	if (after === undefined) return openAtEnd;
	const place = last + (time - before) / (after - before);
	return openAtStart + Math.floor(((openAtEnd - openAtStart) * place) / (splits.length - 1));
}
