// A proof is a list of steps that a player can follow, and that ends by showing a cell to be safe or a mine.

/** `one` is a proof by a single number, and `count` one by the total of mines. docs/learning.md has the rest. */
export const patternNames = ['one', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'pair', 'chain', 'count'] as const;
export type Pattern = (typeof patternNames)[number];

export type Claim = {readonly cell: number; readonly isMine: boolean};

/** A step cites a number: `need` of its `cells` are mines, besides the mines that are already `found`. */
export type NumberCite = {
	readonly type: 'number';
	readonly cell: number;
	readonly value: number;
	readonly cells: readonly number[];
	readonly need: number;
	readonly found: readonly number[];
};

export type CountCite = {readonly type: 'count'; readonly need: number};
export type Cite = NumberCite | CountCite | {readonly type: 'step'; readonly index: number};

/**
 * A rule is how a step follows. `settle`: a number is satisfied, or needs all its cells. `bound`: a number or group
 * limits some of its cells. `subtract`: a group is taken from a larger one. `count`: separate groups use up the mine
 * count. `refute`: a supposition breaks a number or the count. `enumerate`: every layout that fits agrees.
 */
export type ProofRule = 'settle' | 'bound' | 'subtract' | 'count' | 'refute' | 'enumerate';

/** Says that `cells` hold from `least` to `most` mines. */
export type MineGroup = {readonly cells: readonly number[]; readonly least: number; readonly most: number};

export type ProofStep = MineGroup & {
	readonly rule: ProofRule;
	/** The step reasons from these numbers, earlier steps or the mine count. */
	readonly from: readonly Cite[];
	/** These are the indexes of the earlier steps that settled cells beside those numbers. */
	readonly dependsOn: readonly number[];
	readonly supposed?: Claim;
	/** A `refute` step says whether the broken number or count gets too many mines, or too few. */
	readonly hasTooMany?: boolean;
};

/** The last step settles the claim. `ranOutOfWork` says that the search for easier steps ran out of work. */
export type Proof = Claim & {
	readonly steps: readonly ProofStep[];
	readonly pattern: Pattern;
	/** Found mines had to be subtracted from a number, so the pattern is in disguise. */
	readonly reduced: boolean;
	readonly ranOutOfWork?: boolean;
};

const maxShortSteps = 10;

export function settledAs(cells: readonly number[], isMine: boolean): MineGroup {
	const mines = isMine ? cells.length : 0;
	return {cells, least: mines, most: mines};
}

/** Whether the group's cells are all safe or all mines. */
export const isSettled = ({cells, least, most}: MineGroup): boolean => most === 0 || least === cells.length;

export const isShort = ({steps}: Pick<Proof, 'steps'>): boolean =>
	steps.length <= maxShortSteps && steps.every(({rule}) => rule !== 'enumerate');

export const numbersOf = ({from}: ProofStep): NumberCite[] => from.filter(cite => cite.type === 'number');

/** Returns each number of a proof once, in the order of the steps. */
export function numbersIn({steps}: Pick<Proof, 'steps'>): NumberCite[] {
	return [...new Map(steps.flatMap(numbersOf).map(number => [number.cell, number])).values()];
}

export function stepsCited({from}: ProofStep, {steps}: Pick<Proof, 'steps'>): ProofStep[] {
	return from.flatMap(cite => (cite.type === 'step' ? (steps[cite.index] ?? []) : []));
}

export const stepsDependedOn = ({dependsOn}: ProofStep, {steps}: Proof): ProofStep[] =>
	dependsOn.flatMap(index => steps[index] ?? []);

export const isSupposing = ({supposed, rule}: ProofStep): boolean => supposed !== undefined || rule === 'refute';

export const citesMineCount = ({from}: ProofStep): boolean => from[0]?.type === 'count';

/** Returns the mines that the steps prove, without those that hold only under a supposition. */
export const minesShownBy = ({steps}: Pick<Proof, 'steps'>): number[] =>
	steps.filter(({supposed, least, cells}) => !supposed && least === cells.length).flatMap(({cells}) => cells);
