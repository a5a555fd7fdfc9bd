import {cellName, cellsWhere, countAround, neighboursAt} from '../../engine/grid';
import {list, plural} from '../../engine/text';
import type {Position} from '../../formats/format';
import {type Clues, hidden, isNumber, unknownCount} from '../../solver/clues';
import {type Conflict, conflictIn} from '../../solver/conflict';
import {analyse, type Odds} from '../../solver/odds/odds';
import {bestReveal, certainHint, type Hint} from '../hint/hint';
import {cellList} from '../proof/words';

/**
 * A report has a position's odds and next move, or else the numbers that no layout fits. `text` explains the move or
 * the conflict, and `caveat` says why the odds are estimates.
 */
export type PositionReport = {
	readonly text: string;
	readonly odds?: Odds;
	readonly hint?: Hint;
	readonly safe?: readonly number[];
	readonly caveat?: string;
	readonly conflict?: Conflict;
};

const maxNumbersNamed = 6;

const numberName = (clues: Clues, cell: number): string =>
	`the ${clues.numbers[cell] || 'empty cell'} at ${cellName(clues, cell)}`;

function conflictClause(clues: Clues, {cells, needsCount}: Conflict): string {
	const count = plural(clues.mineCount, 'mine');
	const names = cells.map(cell => numberName(clues, cell));
	if (names.length === 0) return `there are too few hidden cells for ${count}.`;
	const subject = names.length > maxNumbersNamed ? `${names.length} numbers, from ${names[0]} on,` : list(names);
	if (needsCount) return `${subject} cannot be right on a board of ${count}.`;
	if (names.length === 1) return `${subject} has too few hidden cells around it.`;
	return `${subject} cannot ${names.length === 2 ? 'both' : 'all'} be right.`;
}

/** Seals can be too many together, though no single one is proven wrong. */
function excessSealsSentence(position: Position): string | undefined {
	const {numbers, seals, mineCount} = position;
	const isExceeded = (cell: number): boolean =>
		isNumber(numbers[cell] ?? hidden) && countAround(position, seals, cell) > (numbers[cell] ?? 0);
	const [number] = cellsWhere(position, isExceeded);
	if (number !== undefined) {
		const around = neighboursAt(position, number).filter(cell => seals[cell]);
		return `A seal on ${cellList(position, around, 'or')} is wrong: ${numberName(position, number)} has too many.`;
	}
	const sealCount = cellsWhere(position, cell => seals[cell]).length;
	return sealCount > mineCount
		? `A seal is wrong: there are ${sealCount} for ${plural(mineCount, 'mine')}.`
		: undefined;
}

export const estimateCaveat = ({mineCount}: Clues): string =>
	mineCount === unknownCount
		? "Without a mine count, the odds are estimates at expert's density. What is safe or a mine is so for every count."
		: 'The position is too large to count exactly, so more may be provable.';

/** Of equally easy moves, the hint is the one nearest to the cell `near`. */
export function reportOn(position: Position, near: number): PositionReport {
	const analysis = analyse(position);
	if (!analysis.ok) {
		const conflict = conflictIn(position);
		return {conflict, text: `No layout fits: ${conflictClause(position, conflict)}`};
	}
	const {exact, chances, provenSafe: safe} = analysis.value;
	const hint = certainHint(analysis.value, position.seals, near) ?? bestReveal(analysis.value);
	const warning = hint?.advice === 'unseal' ? undefined : excessSealsSentence(position);
	const text = [warning, hint?.text ?? 'Every safe cell is open.'].filter(Boolean).join(' ');
	return {odds: {exact, chances}, hint, safe, text, caveat: exact ? undefined : estimateCaveat(position)};
}
