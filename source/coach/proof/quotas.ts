import {addTo} from '../../engine/collections';
import type {Budget} from '../../solver/clues';
import type {Deduction, KnownNumber} from './knowledge';
import type {MineGroup} from './proof';

// A quota says "at least so many of these cells", and is passed from number to number. "At most one mine in three
// cells" is kept as "at least two are safe". So mines and safe cells follow one rule: take a quota, and subtract the
// room that another leaves in their shared cells.

type Source = KnownNumber | Deduction;
type Origin = {readonly number: KnownNumber} | {readonly outer: Quota; readonly inner: Quota};

/** At least `amount` cells are mines, or else safe. `size` counts the numbers behind it. */
export type Quota = Origin & {
	readonly cells: readonly number[];
	readonly isMine: boolean;
	readonly amount: number;
	readonly size: number;
};

export const settles = ({cells, amount}: Quota): boolean => amount === cells.length;
export const isBroken = ({cells, amount}: Quota): boolean => amount > cells.length;

export const amountWithin = (quota: Quota, part: readonly number[]): number =>
	quota.amount - (quota.cells.length - part.length);

export function byCell(quotas: readonly Quota[]): Map<number, Quota[]> {
	const onCell = new Map<number, Quota[]>();
	for (const quota of quotas) for (const cell of quota.cells) addTo(onCell, cell, quota);
	return onCell;
}

function quotasOf(number: KnownNumber): Quota[] {
	const {cells, need} = number;
	const both = [
		{number, cells, isMine: true, amount: need, size: 1},
		{number, cells, isMine: false, amount: cells.length - need, size: 1},
	];
	return both.filter(({amount}) => amount > 0);
}

function subtract(outer: Quota, inner: Quota): Quota | undefined {
	const shared = outer.cells.filter(cell => inner.cells.includes(cell));
	const taken = amountWithin(inner, shared);
	const amount = outer.amount - (shared.length - taken);
	if (taken <= 0 || amount <= 0) return undefined;
	const cells = outer.cells.filter(cell => !shared.includes(cell));
	return {outer, inner, cells, isMine: outer.isMine, amount, size: outer.size + inner.size};
}

function subtractEach(outer: Quota, inners: ReadonlyMap<number, readonly Quota[]>, budget: Budget): Quota[] {
	const partners = new Set<Quota>();
	for (const cell of outer.cells) {
		for (const inner of inners.get(cell) ?? []) if (inner.isMine !== outer.isMine) partners.add(inner);
	}
	budget.work -= 1 + 2 * partners.size;
	return [...partners].map(inner => subtract(outer, inner)).filter(quota => quota !== undefined);
}

/** Yields the quotas that follow from one number, then from two, and so on until they or the budget run out. */
export function* quotasBySize(numbers: readonly KnownNumber[], budget: Budget): Generator<Quota[]> {
	const strongest = new Map<string, number>();
	const levels: {quotas: Quota[]; onCell: Map<number, Quota[]>}[] = [];

	function isStronger({cells, isMine, amount, size}: Quota): boolean {
		const key = `${isMine} ${cells}`;
		// Two numbers that say the same may still make different patterns with a third.
		const isKnown = size > 1 && amount <= (strongest.get(key) ?? 0);
		if (amount >= cells.length || isKnown) return false;
		strongest.set(key, amount);
		return true;
	}

	let found = numbers.flatMap(quotasOf);
	while (found.length > 0 && budget.work > 0) {
		const quotas = found.filter(isStronger);
		yield [...found.filter(({cells, amount}) => amount >= cells.length), ...quotas];
		levels.push({quotas, onCell: byCell(quotas)});

		found = [];
		for (const [index, {quotas: outers}] of levels.entries()) {
			const inners = levels.at(-1 - index)?.onCell;
			if (inners) for (const outer of outers) found.push(...subtractEach(outer, inners, budget));
		}
	}
}

function groupOf(cells: readonly number[], isMine: boolean, amount: number, isExact: boolean): MineGroup {
	const mines = isMine ? amount : cells.length - amount;
	return {cells, least: isMine || isExact ? mines : 0, most: isMine && !isExact ? cells.length : mines};
}

const isExact = (source: Source): boolean => source.type === 'number' || source.least === source.most;

export const sourceOf = (quota: Quota): Source => ('number' in quota ? quota.number : deductionOf(quota));

/** Makes a step for what a quota says of these cells, or reuses the earlier step about exactly those. */
export function boundOn(quota: Quota, cells: readonly number[]): Deduction {
	const source = sourceOf(quota);
	const isWhole = cells.length === quota.cells.length;
	if (isWhole && source.type === 'deduction') return source;
	const group = groupOf(cells, quota.isMine, amountWithin(quota, cells), isWhole);
	return {type: 'deduction', rule: 'bound', from: [source], ...group};
}

export function deductionOf(quota: Quota): Deduction {
	const {cells, isMine, amount} = quota;
	if ('number' in quota) {
		const settled = groupOf(cells, isMine, amount, true);
		return {type: 'deduction', rule: 'settle', from: [quota.number], ...settled};
	}
	const outer = sourceOf(quota.outer);
	const shared = quota.outer.cells.filter(cell => quota.inner.cells.includes(cell));
	const inner = boundOn(quota.inner, shared);
	const group = groupOf(cells, isMine, amount, isExact(outer) && isExact(inner));
	return {type: 'deduction', rule: 'subtract', from: [outer, inner], ...group};
}
