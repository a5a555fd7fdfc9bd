import {columnOf, type Grid, isOnBoard, rowOf} from '../../engine/grid';
import type {Budget} from '../clues';
import type {Analysis} from '../odds/odds';
import {assuming, chanceIn, type ScenarioOdds} from './scenario';

// Finds the 50/50s that may still form. A guess in one now, while it is only a risk, saves a later guess.

type Offsets = readonly (readonly [x: number, y: number])[];

/** With `walls` all mines or off the board, no number can tell `mines` from `safe`. */
type Template = {readonly mines: Offsets; readonly safe: Offsets; readonly walls: Offsets};

/** `*` is a mine, `.` a safe cell and `#` a wall. Offsets count from the first mine. */
function templateOf(...rows: string[]): Template {
	const offsetsOf = (symbol: string): Offsets =>
		rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === symbol ? [[x - 1, y - 1] as const] : [])));
	return {mines: offsetsOf('*'), safe: offsetsOf('.'), walls: offsetsOf('#')};
}

const pair = templateOf('###', ' * ', ' . ', '###');
const swapXY = (offsets: Offsets): Offsets => offsets.map(([x, y]) => [y, x]);
const horizontalPair = {mines: pair.mines, safe: swapXY(pair.safe), walls: swapXY(pair.walls)};
const templates = [horizontalPair, pair, templateOf('#  #', ' *. ', ' .* ', '#  #')];

/** A shape is counted only if the product of its cells' chances passes this. */
const minRoughChance = 0.003;
/** This share of the chance that a 50/50 forms is counted as a loss. */
const fiftyFiftyCost = 0.85;
const maxShapes = 60;

/** A shape is a possible 50/50. `chance` is that of one arrangement with its walls, and `given` has the odds then. */
export type Shape = {
	readonly cells: readonly number[];
	readonly walls: readonly number[];
	readonly chance: number;
	readonly given: ScenarioOdds;
};

/** Multiplies the cells' chances of being mines, or of being safe. A cell off the board has the chance `outside`. */
function productAt(
	grid: Grid,
	chances: Float64Array,
	x: number,
	y: number,
	offsets: Offsets,
	wantsMines: boolean,
	outside: number,
): number {
	let product = 1;
	for (let index = 0; index < offsets.length && product >= minRoughChance; index++) {
		const column = x + offsets[index][0];
		const row = y + offsets[index][1];
		const chance = isOnBoard(grid, column, row) ? chances[row * grid.width + column] : outside;
		if (!(chance > 0 && (wantsMines || chance < 1))) return 0;
		product *= wantsMines ? chance : 1 - chance;
	}
	return product;
}

function cellsAt(grid: Grid, x: number, y: number, offsets: Offsets): number[] {
	const onBoard = offsets.filter(([dx, dy]) => isOnBoard(grid, x + dx, y + dy));
	return onBoard.map(([dx, dy]) => (y + dy) * grid.width + x + dx);
}

export function shapesIn({clues, chances}: Analysis, now: ScenarioOdds, budget: Budget): Shape[] {
	const shapes: Shape[] = [];
	const isUncertain = (cell: number): boolean => chances[cell] > 0 && chances[cell] < 1;
	for (let cell = 0; cell < chances.length && shapes.length < maxShapes; cell++) {
		if (!isUncertain(cell)) continue;
		const [x, y] = [columnOf(clues, cell), rowOf(clues, cell)];
		for (const template of templates) {
			const walled = productAt(clues, chances, x, y, template.walls, true, 1);
			if (walled * chances[cell] < minRoughChance) continue;
			const asMines = productAt(clues, chances, x, y, template.mines, true, 0);
			const filled = asMines * productAt(clues, chances, x, y, template.safe, false, 0);
			if (walled * filled < minRoughChance) continue;
			const [mines, safe] = [cellsAt(clues, x, y, template.mines), cellsAt(clues, x, y, template.safe)];
			const walls = cellsAt(clues, x, y, template.walls).filter(isUncertain);
			const given = mines.every(isUncertain) ? assuming(now, [...mines, ...walls], safe, budget) : undefined;
			if (given)
				shapes.push({cells: [...mines, ...safe], walls, given, chance: Math.exp(given.logLayouts - now.logLayouts)});
		}
	}
	return shapes;
}

/** Finds a cell whose only risk is the 50/50 that it may be part of, so that guessing it now costs nothing. */
export function freeFiftyFiftyIn(shapes: readonly Shape[], chances: Float64Array): number | undefined {
	const isFree = (chance: number) => (cell: number) => Math.abs(chances[cell] - chance) < 1e-9;
	return shapes.flatMap(({cells, chance}) => cells.filter(isFree(chance)))[0];
}

/** Returns how many times likelier the player is to get past all the shapes, once this cell is found safe. */
export function survivalBonusOf(shapes: readonly Shape[], cell: number, risk: number): number {
	let survivalBonus = 1;
	for (const {cells, walls, chance, given} of shapes) {
		const endsIt = cells.includes(cell) || walls.includes(cell);
		const chanceAfter = endsIt ? 0 : (chance * (1 - chanceIn(given, cell))) / (1 - risk);
		survivalBonus *= (1 - fiftyFiftyCost * chanceAfter) / (1 - fiftyFiftyCost * chance);
	}
	return survivalBonus;
}
