import {
	citesMineCount,
	isSettled,
	isSupposing,
	type MineGroup,
	numbersIn,
	numbersOf,
	type Proof,
	type ProofStep,
	stepsCited,
	stepsDependedOn,
} from './proof';

/** Marks are the cells to highlight beside a sentence. */
export type Marks = {
	readonly numbers: readonly number[];
	readonly safe: readonly number[];
	readonly mines: readonly number[];
	/** A step counts the mines in these cells. */
	readonly group?: readonly number[];
	/** A step takes the mines in these cells as already counted. */
	readonly given?: readonly number[];
	/** The range of mines in `group` and in `given`. Each is set only if it is known for exactly those cells. */
	readonly groupHolds?: MineGroup;
	readonly givenHolds?: MineGroup;
	/** The safe cells and mines hold only under a supposition, in a proof by contradiction. */
	readonly areSupposed?: boolean;
	readonly fatal?: number;
	/** This seal misled the player into the fatal cell. */
	readonly wrongSeal?: number;
};

export const noMarks: Marks = {numbers: [], safe: [], mines: []};

export const marksOfNumbers = (proof: Proof): Marks => ({...noMarks, numbers: numbersIn(proof).map(({cell}) => cell)});

/** A long proof highlights only its own cell, since the mines of all its numbers would hide that. */
export function marksOfProof(proof: Proof): Marks {
	const {cell, isMine, steps} = proof;
	const isPlain = steps.length <= 2 && steps.at(-1)?.rule !== 'refute';
	const usedMines = isPlain ? numbersIn(proof).flatMap(({found}) => found) : [];
	return {...marksOfNumbers(proof), safe: isMine ? [] : [cell], mines: isMine ? [cell, ...usedMines] : usedMines};
}

export function marksOfStep(proof: Proof, step: ProofStep): Marks {
	const numbers = numbersOf(step);
	const cited = stepsCited(step, proof);
	const areSupposed = isSupposing(step);
	// A refutation shows the board that the supposition leads to, not its own conclusion.
	const own = step.rule === 'refute' ? [] : [step];
	const settled = [...stepsDependedOn(step, proof), ...own].filter(isSettled);
	const cellsOf = (isMine: boolean): number[] => [
		...(areSupposed && proof.isMine !== isMine ? [proof.cell] : []),
		...settled.filter(({least}) => least > 0 === isMine).flatMap(({cells}) => cells),
	];
	const isSum = citesMineCount(step) && step.rule !== 'enumerate';
	const givenGroups = isSum ? [...cited, ...numbers] : cited.slice(-1);
	const given = givenGroups.flatMap(({cells}) => cells).filter(cell => !step.cells.includes(cell));
	const wholeGroup = givenGroups.length === 1 ? cited.at(-1) : undefined;
	return {
		numbers: numbers.map(({cell}) => cell),
		safe: cellsOf(false),
		mines: [...cellsOf(true), ...(isSum ? [] : numbers.flatMap(({found}) => found))],
		group: isSettled(step) ? [] : step.cells,
		groupHolds: step,
		given,
		givenHolds: wholeGroup?.cells.length === given.length ? wholeGroup : undefined,
		areSupposed,
	};
}
