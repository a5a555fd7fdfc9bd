import {addTo} from '../engine/collections';
import {cellsWhere, columnOf, type Grid, neighboursAt, rowOf} from '../engine/grid';
import {type Clues, type Constraint, hidden, type Puzzle} from '../solver/clues';
import type {Analysis} from '../solver/odds';
import {type Claim, type Proof, prove} from './proof';

/** With `two`, the first number is the one that needs the mines. `minesLeft` leaves out the mines taken as known. */
export type Reason = Proof & {readonly rule: 'one' | 'two' | 'count' | 'chain'; readonly minesLeft: number};

/** Proofs cost time, and the nearest cells are the ones a player is looking at. */
const mostClaims = 8;

const distance = (grid: Grid, a: number, b: number): number =>
	Math.hypot(columnOf(grid, a) - columnOf(grid, b), rowOf(grid, a) - rowOf(grid, b));

function puzzleGiven(clues: Clues, knownMines: ReadonlySet<number>): Puzzle {
	const constraints = cellsWhere(clues, cell => clues.numbers[cell] !== hidden).flatMap((source): Constraint[] => {
		const around = neighboursAt(clues, source).filter(cell => clues.numbers[cell] === hidden);
		const cells = around.filter(cell => !knownMines.has(cell));
		const need = (clues.numbers[source] ?? 0) - (around.length - cells.length);
		return cells.length > 0 ? [{source, cells, need}] : [];
	});
	const cells = cellsWhere(clues, cell => clues.numbers[cell] === hidden).length - knownMines.size;
	return {constraints, cells, minesLeft: clues.mineCount - knownMines.size};
}

const claimsOn = (cells: readonly number[], isMine: boolean, numbers: Constraint[]): Proof[] =>
	cells.map(cell => ({cell, isMine, numbers, usesCount: false}));

const byOneNumber = ({constraints}: Puzzle): Proof[] =>
	constraints
		.filter(({cells, need}) => need === 0 || need === cells.length)
		.flatMap(number => claimsOn(number.cells, number.need > 0, [number]));

function byTwoNumbers({constraints}: Puzzle): Proof[] {
	const over = new Map<number, Constraint[]>();
	for (const number of constraints) for (const cell of number.cells) addTo(over, cell, number);
	const ownOf = (a: Constraint, b: Constraint): number[] => a.cells.filter(cell => !b.cells.includes(cell));
	return constraints.flatMap(more =>
		[...new Set(more.cells.flatMap(cell => over.get(cell) ?? []))].flatMap(fewer => {
			const mines = ownOf(more, fewer);
			if (more.need - fewer.need !== mines.length) return [];
			// Where both follow, the safe cells lean on the mines, so the mines come first.
			return claimsOn(mines.length > 0 ? mines : ownOf(fewer, more), mines.length > 0, [more, fewer]);
		}),
	);
}

const simpleRules = [
	['one', byOneNumber],
	['two', byTwoNumbers],
] as const;

/** Safe cells before mines, then the nearest first. */
const inOrder = <T extends Claim>(claims: readonly T[], grid: Grid, near: number): T[] =>
	claims.toSorted((a, b) => +a.isMine - +b.isMine || distance(grid, a.cell, near) - distance(grid, b.cell, near));

function hardReason(claims: readonly Claim[], clues: Clues, puzzle: Puzzle, near: number): Reason | undefined {
	const nearest = [false, true].flatMap(isMine =>
		inOrder(
			claims.filter(claim => claim.isMine === isMine),
			clues,
			near,
		).slice(0, mostClaims),
	);
	const proof = prove(nearest, puzzle, (a, b) => distance(clues, a, b));
	// The wording for two numbers fits only the pattern that `byTwoNumbers` finds.
	return proof && {...proof, rule: proof.usesCount ? 'count' : 'chain', minesLeft: puzzle.minesLeft};
}

/** The easiest thing to prove next, leaning on no mine but the known ones, which must be proven. */
export function easiestReason(
	{clues, provenSafe, provenMines}: Analysis,
	knownMines: ReadonlySet<number>,
	near: number,
): Reason | undefined {
	const puzzle = puzzleGiven(clues, knownMines);
	for (const [rule, proofsBy] of simpleRules) {
		const [proof] = inOrder(proofsBy(puzzle), clues, near);
		if (proof) return {...proof, rule, minesLeft: puzzle.minesLeft};
	}
	const claims = [
		...provenSafe.map(cell => ({cell, isMine: false})),
		...provenMines.filter(cell => !knownMines.has(cell)).map(cell => ({cell, isMine: true})),
	];
	return hardReason(claims, clues, puzzle, near);
}

/** Why one of these safe cells is safe. It takes as known the mines that one or two numbers show on the way. */
export function whySafe(clues: Clues, cells: readonly number[], near: number): Reason | undefined {
	if (cells.length === 0) return undefined;
	const wanted = new Set(cells);
	const knownMines = new Set<number>();
	for (let known = -1; known < knownMines.size; ) {
		known = knownMines.size;
		const puzzle = puzzleGiven(clues, knownMines);
		for (const [rule, proofsBy] of simpleRules) {
			const proofs = proofsBy(puzzle);
			const [proof] = inOrder(
				proofs.filter(({cell}) => wanted.has(cell)),
				clues,
				near,
			);
			if (proof) return {...proof, rule, minesLeft: puzzle.minesLeft};
			for (const {cell, isMine} of proofs) if (isMine) knownMines.add(cell);
			if (knownMines.size > known) break;
		}
	}
	return hardReason(
		cells.map(cell => ({cell, isMine: false})),
		clues,
		puzzleGiven(clues, knownMines),
		near,
	);
}
