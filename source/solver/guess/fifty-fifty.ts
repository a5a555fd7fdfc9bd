import {neighboursOf} from '../../engine/grid';
import type {Analysis} from '../odds/odds';

type CellSets = readonly (readonly number[])[];

/** Tells whether moving the mines to the other side would change no number, open now or later. */
function lookAlike({clues, chances}: Analysis, sides: CellSets): boolean {
	const balance = new Map<number, number>();
	for (const [index, side] of sides.entries()) {
		for (const cell of side) {
			for (const other of neighboursOf(clues)[cell]) balance.set(other, (balance.get(other) ?? 0) + (index ? 1 : -1));
		}
	}
	const members = new Set(sides.flat());
	const isBlind = ([cell, difference]: [number, number]): boolean =>
		difference === 0 || chances[cell] === 1 || members.has(cell);
	return sides[0].length === sides[1].length && [...balance].every(isBlind);
}

/** Finds the chains of cells that hold a mine by turns, and splits each into its two sides. */
function* alternatingChains(pairs: CellSets): Generator<number[][]> {
	const partners = new Map<number, number[]>();
	for (const pair of pairs) for (const cell of pair) partners.set(cell, [...(partners.get(cell) ?? []), ...pair]);
	const seen = new Set<number>();
	for (const first of partners.keys()) {
		if (seen.has(first)) continue;
		const sideOf = new Map([[first, 0]]);
		const sides: number[][] = [[], []];
		for (const [cell, side] of sideOf) {
			seen.add(cell);
			sides[side].push(cell);
			for (const other of partners.get(cell) ?? []) if (!sideOf.has(other)) sideOf.set(other, 1 - side);
		}
		yield sides;
	}
}

/** Each 50/50 is two sets of cells that no number will ever tell apart. */
function fiftyFifties(analysis: Analysis): CellSets[] {
	const {puzzle, chances} = analysis;
	const isEven = (cell: number): boolean => Math.abs(chances[cell] - 0.5) < 1e-9;
	const pairs = puzzle.constraints
		.filter(({cells}) => cells.every(cell => isEven(cell) || chances[cell] % 1 === 0))
		.map(({cells}) => cells.filter(isEven))
		.filter(({length}) => length === 2);
	return [...alternatingChains(pairs)].filter(sides => lookAlike(analysis, sides));
}

/** Finds a cell of an unavoidable 50/50. Guessing it now costs nothing, and may give information. */
export const findFiftyFifty = (analysis: Analysis): number | undefined => fiftyFifties(analysis)[0]?.[0][0];

export function isFiftyFifty(analysis: Analysis, cell: number): boolean {
	return analysis.exact && fiftyFifties(analysis).some(sides => sides.flat().includes(cell));
}
