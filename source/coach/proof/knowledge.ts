import {cellsWhere, columnOf, distance, type Grid, neighboursAt, rowOf} from '../../engine/grid';
import {type Clues, type Constraint, hidden} from '../../solver/clues';
import type {Claim, CountCite, MineGroup, NumberCite, ProofRule, ProofStep} from './proof';

/** `dependsOn` has the deductions that settled some of its cells. */
export type KnownNumber = NumberCite & {readonly dependsOn: readonly Deduction[]};
export type KnownCount = CountCite & {readonly cells: readonly number[]; readonly dependsOn: readonly Deduction[]};

/** A deduction is a step before it has an index in a proof, so it refers to its sources directly. */
export type Deduction = MineGroup &
	Pick<ProofStep, 'hasTooMany'> & {
		readonly type: 'deduction';
		readonly rule: ProofRule;
		readonly from: readonly (KnownNumber | KnownCount | Deduction)[];
	};

/** Knowledge is what a proof may start from. That of only an area of the board has no mine count. */
export type Knowledge = {readonly numbers: readonly KnownNumber[]; readonly count?: KnownCount};

/** These mines are taken as found, so they must be proven. */
export type Found = {has(cell: number): boolean};

function knownNumber(clues: Clues, found: Found, cell: number): KnownNumber[] {
	const value = clues.numbers[cell] ?? hidden;
	if (value === hidden) return [];
	const around = neighboursAt(clues, cell).filter(other => clues.numbers[other] === hidden);
	const cells = around.filter(other => !found.has(other));
	if (cells.length === 0) return [];
	const mines = around.filter(other => found.has(other));
	return [{type: 'number', cell, value, cells, need: value - mines.length, found: mines, dependsOn: []}];
}

export function knowledgeOf(clues: Clues, found: Found): Knowledge {
	const hiddenCells = cellsWhere(clues, cell => clues.numbers[cell] === hidden);
	const cells = hiddenCells.filter(cell => !found.has(cell));
	const need = clues.mineCount - (hiddenCells.length - cells.length);
	const open = cellsWhere(clues, cell => clues.numbers[cell] !== hidden);
	const numbers = open.flatMap(cell => knownNumber(clues, found, cell));
	return {numbers, count: {type: 'count', cells, need, dependsOn: []}};
}

/** Takes only the numbers within `reach` rows and columns, at the same cost on any board. */
export function knowledgeAround(clues: Clues, found: Found, centre: number, reach: number): Knowledge {
	const [column, row] = [columnOf(clues, centre), rowOf(clues, centre)];
	const numbers: KnownNumber[] = [];
	for (let y = Math.max(0, row - reach); y <= Math.min(clues.height - 1, row + reach); y++) {
		for (let x = Math.max(0, column - reach); x <= Math.min(clues.width - 1, column + reach); x++) {
			numbers.push(...knownNumber(clues, found, y * clues.width + x));
		}
	}
	return {numbers};
}

export const constraintsOf = (numbers: readonly KnownNumber[]): Constraint[] =>
	numbers.map(({cell, cells, need}) => ({source: cell, cells, need}));

/** Maps each settled cell to the deduction that settled it. A supposed cell has none. */
type Settled = ReadonlyMap<number, {readonly isMine: boolean; readonly by?: Deduction}>;

function without<Known extends KnownNumber | KnownCount>(known: Known, settled: Settled): Known {
	const gone = known.cells.filter(cell => settled.has(cell));
	if (gone.length === 0) return known;
	const mines = gone.filter(cell => settled.get(cell)?.isMine);
	return {
		...known,
		...(known.type === 'number' && {found: [...known.found, ...mines]}),
		cells: known.cells.filter(cell => !settled.has(cell)),
		need: known.need - mines.length,
		dependsOn: [...new Set([...known.dependsOn, ...gone.flatMap(cell => settled.get(cell)?.by ?? [])])],
	};
}

function withSettled({numbers, count}: Knowledge, settled: Settled): Knowledge {
	const all = numbers.map(number => without(number, settled));
	// A number with no cells left stays only if it is broken.
	const left = all.filter(({cells, need}) => cells.length > 0 || need !== 0);
	return {numbers: left, count: count && without(count, settled)};
}

export const supposing = (knowledge: Knowledge, {cell, isMine}: Claim): Knowledge =>
	withSettled(knowledge, new Map([[cell, {isMine}]]));

/** If two deductions settle a cell, later steps depend on the earlier one. */
export function withDeductions(knowledge: Knowledge, deductions: readonly Deduction[]): Knowledge {
	const entries = deductions.flatMap(by => by.cells.map(cell => [cell, {isMine: by.least > 0, by}] as const));
	return withSettled(knowledge, new Map(entries.reverse()));
}

/** Orders the steps so that each follows all that it depends on. Only the last step is free of a supposition. */
export function stepsOf(last: Deduction, supposed?: Claim): ProofStep[] {
	const steps: ProofStep[] = [];
	const indexes = new Map<Deduction, number>();

	function addStep(deduction: Deduction): number {
		const known = indexes.get(deduction);
		if (known !== undefined) return known;
		const {type: _, from: sources, ...claim} = deduction;
		const settlers = sources.flatMap(source => (source.type === 'deduction' ? [] : source.dependsOn));
		const dependsOn = [...new Set(settlers)].map(addStep);
		const from = sources.map(source =>
			source.type === 'deduction' ? ({type: 'step', index: addStep(source)} as const) : citeOf(source),
		);
		indexes.set(deduction, steps.length);
		return steps.push({...claim, from, dependsOn, supposed: deduction === last ? undefined : supposed}) - 1;
	}

	addStep(last);
	return steps;
}

function citeOf(known: KnownNumber | KnownCount): NumberCite | CountCite {
	if (known.type === 'count') return {type: 'count', need: known.need};
	const {dependsOn: _, ...cite} = known;
	return cite;
}

export const byNearness = <Item extends {cell: number}>(grid: Grid, items: readonly Item[], near: number): Item[] =>
	items.toSorted((a, b) => distance(grid, a.cell, near) - distance(grid, b.cell, near));
