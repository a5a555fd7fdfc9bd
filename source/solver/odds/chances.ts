export type Odds = {
	/** This is false if the work limit was passed, and the chances are estimates. */
	readonly exact: boolean;
	/** A hidden cell has its chance of a mine, which is 0 or 1 only if proven. An open cell has NaN. */
	readonly chances: Float64Array;
};

export const chanceAt = ({chances}: Odds, cell: number): number => chances[cell];
