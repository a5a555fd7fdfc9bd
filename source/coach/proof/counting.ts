import {sumOf} from '../../engine/collections';
import type {Budget} from '../../solver/clues';
import {componentsOf} from '../../solver/odds/components';
import {constraintsOf, type Deduction, type Knowledge, type KnownCount} from './knowledge';
import {settledAs} from './proof';
import {amountWithin, boundOn, byCell, type Quota, quotasBySize, sourceOf} from './quotas';

// Proves cells by comparing the mine count with groups that share no cell. If the groups use up the mines, the other
// cells are safe. If they use up the safe cells, the others are mines.

type Piece = {readonly quota: Quota; readonly cells: readonly number[]};
type Packing = {readonly amount: number; readonly cost: number; readonly pieces: readonly Piece[]};

/** `left` is what the pieces leave of the count. Below zero, the count is broken. */
type Balance = {readonly pieces: readonly Piece[]; readonly isMine: boolean; readonly left: number};

const nothing: Packing = {amount: 0, cost: 0, pieces: []};

/** Larger stretches of frontier belong to the middle of a game, where the count settles nothing. */
const maxCells = 150;
const maxQuotaSize = 4;
/** Up to this many groups each get a step, in which their cells are shown. */
const maxShownGroups = 7;

/** A number with all its cells is cheapest, since it needs no step of its own. */
const costOf = ({quota, cells}: Piece): number =>
	1 + 10 * (quota.size - 1) + (cells.length < quota.cells.length ? 10 : 0) + (quota.size > 1 ? 10 : 0);

const isBetter = (a: Packing, b: Packing): boolean => a.amount > b.amount || (a.amount === b.amount && a.cost < b.cost);

/** Picks disjoint pieces with the highest total. It gives the first free cell to each quota that has it, or to none. */
function bestPacking(quotas: readonly Quota[], order: readonly number[], budget: Budget): Packing {
	const bits = new Map(order.map((cell, index) => [cell, 1n << BigInt(index)]));
	const maskOf = (cells: readonly number[]): bigint => cells.reduce((mask, cell) => mask | (bits.get(cell) ?? 0n), 0n);
	const onCell = byCell(quotas);
	const known = new Map<bigint, Packing>();

	function bestIn(free: bigint): Packing {
		const isFree = (cell: number): boolean => (free & (bits.get(cell) ?? 0n)) !== 0n;
		const first = order.find(isFree);
		const earlier = known.get(free);
		if (earlier || first === undefined || budget.work < 0) return earlier ?? nothing;
		let best = bestIn(free & ~maskOf([first]));
		for (const quota of onCell.get(first) ?? []) {
			budget.work -= 2;
			const piece = {quota, cells: quota.cells.filter(isFree)};
			const amount = amountWithin(quota, piece.cells);
			if (amount <= 0) continue;
			const rest = bestIn(free & ~maskOf(piece.cells));
			const packing = {amount: rest.amount + amount, cost: rest.cost + costOf(piece), pieces: rest.pieces};
			if (isBetter(packing, best)) best = {...packing, pieces: [piece, ...rest.pieces]};
		}
		known.set(free, best);
		return best;
	}
	return bestIn(maskOf(order));
}

function sourcesOf(pieces: readonly Piece[], count: KnownCount): Deduction['from'] {
	const isPlain = ({quota, cells}: Piece): boolean => quota.size === 1 && cells.length === quota.cells.length;
	const stepCount = sumOf(pieces, ({quota}) => quota.size);
	const showsAll = pieces.length > 1 && stepCount <= maxShownGroups && count.dependsOn.length === 0;
	const cite = (piece: Piece): Deduction['from'][number] =>
		isPlain(piece) && !showsAll ? sourceOf(piece.quota) : boundOn(piece.quota, piece.cells);
	return [count, ...pieces.map(cite)];
}

/** Yields packings from the simplest to the most involved. */
function* packings({numbers, count}: Knowledge, budget: Budget, spared?: number): Generator<Balance> {
	if (!count) return;
	const totalOf = (isMine: boolean): number => (isMine ? count.need : count.cells.length - count.need);
	for (const isMine of [true, false]) yield {pieces: [], isMine, left: totalOf(isMine)};

	const components = componentsOf(constraintsOf(numbers));
	const order = components.flatMap(component => component.flatMap(({cells}) => cells)).filter(cell => cell !== spared);
	const sides = [true, false].filter(isMine => totalOf(isMine) <= order.length);
	if (order.length > maxCells || sides.length === 0) return;
	const quotas: Quota[] = [];
	let size = 0;
	for (const level of quotasBySize(numbers, budget)) {
		quotas.push(...level);
		for (const isMine of sides) {
			const ofSide = quotas.filter(quota => quota.isMine === isMine);
			const {amount, pieces} = bestPacking(ofSide, order, budget);
			yield {pieces, isMine, left: totalOf(isMine) - amount};
		}
		if (++size === maxQuotaSize) return;
	}
}

export function byCounting(knowledge: Knowledge, budget: Budget, target?: number): Deduction | undefined {
	const {count} = knowledge;
	for (const {pieces, isMine, left} of packings(knowledge, budget, target)) {
		if (!count || left !== 0) continue;
		const used = new Set(pieces.flatMap(({cells}) => cells));
		const cells = count.cells.filter(cell => !used.has(cell));
		if (cells.length === 0) continue;
		return {type: 'deduction', rule: 'count', from: sourcesOf(pieces, count), ...settledAs(cells, !isMine)};
	}
	return undefined;
}

/** Finds groups that, under a supposition, need more mines than are left or have room for fewer. */
export function brokenCount(knowledge: Knowledge, budget: Budget): Pick<Deduction, 'from' | 'hasTooMany'> | undefined {
	const {count} = knowledge;
	for (const {pieces, isMine, left} of packings(knowledge, budget)) {
		if (count && left < 0) return {from: sourcesOf(pieces, count), hasTooMany: isMine};
	}
	return undefined;
}
