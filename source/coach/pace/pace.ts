import {groupBy} from '../../engine/collections';
import type {Proof} from '../proof/proof';
import type {Waste} from './clicks';
import type {Curve} from './curve';
import type {Saving} from './savings';
import type {SplitGap, TimeSpent} from './split';

/** `easiest` is the easiest move that was near the pointer, if one or two numbers showed any. */
export type Pause = {
	readonly move: number;
	readonly thought: number;
	readonly pointer: number;
	readonly easiest?: Proof;
};

/** A trip is a long pointer move. `left` proves the safe cell that it left behind, which was opened at `openedAt`. */
export type Trip = {readonly gap: SplitGap; readonly left: Proof; readonly openedAt?: number};

export const maxExamples = 3;
/** A trip is at least this many cells long. */
export const minTripLength = 5;

/** The pace says where the seconds of a game went, and where on the board. */
export type Pace = TimeSpent & {
	readonly gaps: readonly SplitGap[];
	/** Only the longest few pauses and trips are kept. */
	readonly pauses: readonly Pause[];
	readonly trips: readonly Trip[];
	/** This has the safe cell that each trip left behind, even for the trips that were not kept. */
	readonly leftBehind: readonly number[];
	readonly savings: readonly Saving[];
};

/** This is the player's best other win on a board of the same size and mines. */
export type BestWin = {readonly milliseconds: number; readonly curve: Curve};

export function wastedByCause({gaps}: Pace): {waste: Waste; cells: number[]}[] {
	return [...groupBy(gaps, ({click}) => click.waste)]
		.flatMap(([waste, wasted]) => (waste ? {waste, cells: wasted.map(({click}) => click.cell)} : []))
		.sort((a, b) => b.cells.length - a.cells.length);
}

export const largestSavings = ({savings}: Pace): Saving[] => savings.slice(0, maxExamples);
