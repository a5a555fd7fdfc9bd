import {cellName} from '../../engine/grid';
import {type Failure, fail, ok, type Result} from '../../engine/result';
import {plural} from '../../engine/text';
import {type Clues, hidden, type Puzzle, unknownCount} from '../clues';
import {LocalLogic, mine, undecided} from '../local-logic';
import {componentsOf} from './components';
import {count, countComponent, type LayoutCount, logZero} from './count';
import {estimate} from './estimate';

export type Odds = {
	/** The chances are estimates if the work limit was passed, or the mine count is unknown. */
	readonly exact: boolean;
	/** A hidden cell has its chance of a mine, which is 0 or 1 only if proven. An open cell has NaN. */
	readonly chances: Float64Array;
};

export const chanceAt = ({chances}: Odds, cell: number): number => chances[cell];

const workLimit = 10_000_000;

export type Analysis = Odds & {
	readonly clues: Clues;
	readonly provenSafe: readonly number[];
	readonly provenMines: readonly number[];
	/** Local logic runs first. `puzzle` is what it left undecided, and `layoutCount` has the chances within that. */
	readonly logic: LocalLogic;
	readonly puzzle: Puzzle;
	readonly layoutCount: LayoutCount;
};

const clash = (clues: Clues, cell: number): Failure =>
	fail('impossible', `No layout of mines fits the numbers around ${cellName(clues, cell)}.`);

/** Blames a place where the numbers contradict each other, or else the mine count. */
function whyImpossible(clues: Clues): Failure {
	const logic = new LocalLogic({...clues, mineCount: unknownCount});
	const broken = logic.brokenNumber() ?? logic.deduce().brokenNumber();
	if (broken !== undefined) return clash(clues, broken);
	const {constraints} = logic.puzzle();
	const budget = {work: workLimit};
	const component = componentsOf(constraints).find(
		candidate => countComponent(candidate, constraints, budget)?.ends.length === 0,
	);
	if (component) return clash(clues, constraints[component[0].constraints[0]].source);
	const mines = plural(clues.mineCount, 'mine');
	return fail('impossible', `No layout of ${mines} fits: the mine count is wrong for this board.`);
}

export function analyse(clues: Clues, work = workLimit): Result<Analysis> {
	const logic = new LocalLogic(clues).deduce();
	return logic.brokenNumber() === undefined ? analyseRest(clues, logic, work) : whyImpossible(clues);
}

function analyseRest(clues: Clues, logic: LocalLogic, work: number): Result<Analysis> {
	const puzzle = logic.puzzle();
	const hasCount = clues.mineCount !== unknownCount;
	if (hasCount && (puzzle.minesLeft < 0 || puzzle.minesLeft > puzzle.cells)) return whyImpossible(clues);
	const counted = hasCount ? count(puzzle, {work}) : undefined;
	const layoutCount = counted ?? estimate(puzzle, {work: work / 2});
	if (layoutCount.logLayouts === logZero) return whyImpossible(clues);

	const chances = new Float64Array(clues.numbers.length);
	for (let cell = 0; cell < chances.length; cell++) {
		const verdict = logic.verdicts[cell];
		if (clues.numbers[cell] !== hidden) chances[cell] = Number.NaN;
		else chances[cell] = verdict === undecided ? layoutCount.interior.chance : Number(verdict === mine);
	}
	for (const {cells, chance} of layoutCount.groups) for (const cell of cells) chances[cell] = chance;
	const provenSafe: number[] = [];
	const provenMines: number[] = [];
	for (let cell = 0; cell < chances.length; cell++) {
		if (chances[cell] === 0) provenSafe.push(cell);
		if (chances[cell] === 1) provenMines.push(cell);
	}
	return ok({exact: counted !== undefined, chances, clues, provenSafe, provenMines, logic, puzzle, layoutCount});
}

/** The clues must come from a real game, so that a layout fits them, and `logic` must be up to date with them. */
export function analyseAfterLogic(clues: Clues, logic: LocalLogic): Analysis {
	const analysis = analyseRest(clues, logic, workLimit);
	if (!analysis.ok) throw new Error(analysis.message);
	return analysis.value;
}

/** Analyses a position from a real game. Unlike a typed one it cannot be impossible, so this cannot fail. */
export const analyseGamePosition = (clues: Clues): Analysis => analyseAfterLogic(clues, new LocalLogic(clues).deduce());
