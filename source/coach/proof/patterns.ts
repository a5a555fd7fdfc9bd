import {columnOf, type Grid, rowOf} from '../../engine/grid';
import {type NumberCite, numbersIn, numbersOf, type Pattern, type Proof, type ProofStep, stepsCited} from './proof';

// Names the pattern that a proof uses, such as 1-2-1, from the places and needs of its numbers.

/** A pattern with a higher rank is harder to see. */
const ranks: Record<Pattern, number> = {
	one: 0,
	'1-1': 1,
	'1-2': 1,
	'1-2-1': 1,
	'1-2-2-1': 1,
	hole: 1,
	pair: 2,
	chain: 3,
	count: 4,
};

export const rankOf = (pattern: Pattern): number => ranks[pattern];

/** A place is how far ahead and aside a cell lies, as seen from one number towards the one beside it. */
type Place = {readonly ahead: number; readonly aside: number};

type Numbers = readonly NumberCite[];

function viewFrom(grid: Grid, from: number, towards: number): ((cell: number) => Place) | undefined {
	const offset = (cell: number): [number, number] => [
		columnOf(grid, cell) - columnOf(grid, from),
		rowOf(grid, cell) - rowOf(grid, from),
	];
	const [dx, dy] = offset(towards);
	if (Math.abs(dx) + Math.abs(dy) !== 1) return undefined;
	return cell => {
		const [x, y] = offset(cell);
		return {ahead: x * dx + y * dy, aside: x * dy - y * dx};
	};
}

const ownCells = (a: NumberCite, b: NumberCite): number[] => a.cells.filter(cell => !b.cells.includes(cell));

function isHole(grid: Grid, before: NumberCite, inGap: NumberCite): boolean {
	const placeOf = viewFrom(grid, before.cell, inGap.cell);
	if (!placeOf || before.need !== inGap.need) return false;
	const isFlank = (cell: number): boolean => placeOf(cell).ahead === 1;
	return before.cells.every(isFlank) && ownCells(inGap, before).every(cell => placeOf(cell).ahead === 2);
}

/** A 1-2 may be the end of a longer pattern, if its 2s have their cells along one wall. */
function nameOfOneTwo(grid: Grid, one: NumberCite, two: NumberCite, numbers: Numbers): Pattern | undefined {
	const placeOf = viewFrom(grid, one.cell, two.cell);
	if (!placeOf || one.need !== 1 || two.need !== 2 || ownCells(two, one).length !== 1) return undefined;
	const inLine = (ahead: number): NumberCite | undefined =>
		numbers.find(({cell}) => placeOf(cell).ahead === ahead && placeOf(cell).aside === 0);
	const line = [one, two, inLine(2), inLine(3)];
	const isAlongWall = (needs: readonly number[]): boolean => {
		const twos = line.slice(1, needs.length - 1);
		const sides = twos.flatMap(number => number?.cells.map(cell => placeOf(cell).aside) ?? []);
		return needs.every((need, index) => line[index]?.need === need) && new Set(sides).size === 1;
	};
	if (isAlongWall([1, 2, 1])) return '1-2-1';
	return isAlongWall([1, 2, 2, 1]) ? '1-2-2-1' : '1-2';
}

/** `outer` is the number whose cells get settled. */
function nameOfPair(grid: Grid, {outer, inner}: Pair, numbers: Numbers): Pattern {
	if (isHole(grid, inner, outer)) return 'hole';
	const areBeside = viewFrom(grid, inner.cell, outer.cell) !== undefined;
	if (areBeside && outer.need === 1 && inner.need === 1 && ownCells(inner, outer).length === 0) return '1-1';
	return nameOfOneTwo(grid, inner, outer, numbers) ?? nameOfOneTwo(grid, outer, inner, numbers) ?? 'pair';
}

export type Pair = {readonly outer: NumberCite; readonly inner: NumberCite};

export function pairOf(step: ProofStep, proof: Pick<Proof, 'steps'>): Pair | undefined {
	const [outer] = numbersOf(step);
	const [bound] = stepsCited(step, proof);
	const [inner] = bound?.rule === 'bound' ? numbersOf(bound) : [];
	return step.rule === 'subtract' && outer && inner ? {outer, inner} : undefined;
}

function patternOfStep(grid: Grid, step: ProofStep, steps: readonly ProofStep[], numbers: Numbers): Pattern {
	if (step.from.some(({type}) => type === 'count')) return 'count';
	if (step.rule === 'settle' || step.rule === 'bound') return 'one';
	const pair = pairOf(step, {steps});
	return pair ? nameOfPair(grid, pair, numbers) : 'chain';
}

/** A proof is named after its hardest step. The `numbers` around it may make a longer pattern. */
export function nameProof(
	grid: Grid,
	steps: readonly ProofStep[],
	numbers: Numbers,
): Pick<Proof, 'pattern' | 'reduced'> {
	const patterns = steps.map(step => patternOfStep(grid, step, steps, numbers));
	const pattern = patterns.reduce((hardest, next) => (rankOf(next) >= rankOf(hardest) ? next : hardest), 'one');
	return {pattern, reduced: numbersIn({steps}).some(({found}) => found.length > 0)};
}
