import {cellName, neighboursAt} from '../engine/grid';
import {list, percent, plural} from '../engine/text';
import {chanceAt} from '../solver/chances';
import {type Clues, type Constraint, hidden} from '../solver/clues';
import {type Guess, safestCell} from '../solver/guess';
import type {Analysis} from '../solver/odds';
import type {Marks} from './finding';
import {trace} from './proof';
import type {Reason} from './reasons';

const names = (clues: Clues, cells: readonly number[]): string[] => cells.map(cell => cellName(clues, cell));
const the = (clues: Clues, {source}: Constraint): string =>
	`the ${clues.numbers[source] || 'empty cell'} at ${cellName(clues, source)}`;

/** The mines around a number that its constraint takes as known. */
const knownAround = (clues: Clues, {source, cells}: Constraint): number[] =>
	neighboursAt(clues, source).filter(cell => clues.numbers[cell] === hidden && !cells.includes(cell));

function needs(clues: Clues, number: Constraint): string {
	const hasSome = number.need !== clues.numbers[number.source];
	return `needs ${plural(number.need, hasSome ? 'more mine' : 'mine')}`;
}

function several(clues: Clues, numbers: readonly Constraint[]): string {
	if (numbers.length <= 3) return list(numbers.map(number => the(clues, number)));
	const places = names(
		clues,
		numbers.map(({source}) => source),
	);
	return `the numbers at ${list(places.length > 9 ? [...places.slice(0, 7), `${places.length - 7} more`] : places)}`;
}

function oneNumber(clues: Clues, {isMine, numbers: [number]}: Reason): string {
	if (!number) throw new Error('A proof by one number cites it.');
	const value = clues.numbers[number.source];
	if (isMine && value === 1) return `${the(clues, number)} has no other hidden neighbour`;
	if (isMine)
		return `${the(clues, number)} has only ${value} hidden neighbours, so ${value === 2 ? 'both' : 'all'} are mines`;
	if (value === 0) return `no mine touches ${the(clues, number)}`;
	const its = value === 1 ? 'its mine' : `its ${value} mines`;
	return `${the(clues, number)} already has ${its}, ${list(names(clues, knownAround(clues, number)))}`;
}

function twoNumbers(clues: Clues, {isMine, numbers: [more, fewer]}: Reason): string {
	if (!more || !fewer) throw new Error('A proof by two numbers cites two.');
	const start = `${the(clues, more)} ${needs(clues, more)}`;
	const shared = names(
		clues,
		more.cells.filter(cell => fewer.cells.includes(cell)),
	);
	if (isMine) return `${start}, and ${the(clues, fewer)} leaves room for only ${fewer.need} in ${list(shared)}`;
	const where = more.need === 1 ? `in ${list(shared, 'or')}` : `among ${list(shared)}`;
	return `${start} ${where}, and that completes ${the(clues, fewer)} too`;
}

function mineCount(clues: Clues, {cell, isMine, numbers, minesLeft}: Reason): string {
	const left = `the mine count leaves ${minesLeft === 0 ? 'no mine' : plural(minesLeft, 'mine')} to find`;
	if (numbers.length === 0) return isMine ? `${left}, and just as many cells to hold them` : left;
	const named = several(clues, numbers);
	if (numbers.some(({cells}) => cells.includes(cell))) {
		return `${left}, and if this were ${isMine ? 'safe' : 'a mine'}, that many would not fit ${named}`;
	}
	if (isMine) return `${left}, and those that do not fit around ${named} fill every other cell`;
	return `${left}, and ${named} ${numbers.length === 1 ? 'needs' : 'need'} ${minesLeft === 1 ? 'it' : 'them all'}`;
}

function chain(clues: Clues, reason: Reason): string {
	const suppose = `if it were ${reason.isMine ? 'safe' : 'a mine'}`;
	const traced = trace(reason);
	if (!traced || traced.order.length > 5) return `${suppose}, ${several(clues, reason.numbers)} could not all be right`;
	const steps = traced.order.map(number => the(clues, number));
	const fate = `${steps.pop()} too ${traced.tooMany ? 'many' : 'few'} mines`;
	return steps.length > 0
		? `${suppose}, satisfying ${steps.join(' and then ')} would give ${fate}`
		: `${suppose}, that would give ${fate}`;
}

const wordings = {one: oneNumber, two: twoNumbers, count: mineCount, chain};

export const because = (clues: Clues, reason: Reason): string => wordings[reason.rule](clues, reason);

export const reasonSentence = (clues: Clues, reason: Reason): string =>
	`${cellName(clues, reason.cell)} is ${reason.isMine ? 'a mine' : 'safe'}: ${because(clues, reason)}.`;

export function marksOf(clues: Clues, {cell, isMine, numbers}: Reason): Marks {
	const leanedOn = numbers.flatMap(number => knownAround(clues, number));
	return {
		proof: numbers.map(({source}) => source),
		safe: isMine ? [] : [cell],
		mines: isMine ? [cell, ...leanedOn] : leanedOn,
	};
}

export function guessSentence(analysis: Analysis, {cell, why, winChance = 0}: Guess): string {
	const {clues, exact} = analysis;
	const risk = chanceAt(analysis, cell);
	const opening = exact ? 'No cell is certain to be safe.' : 'No cell is proven safe, and the odds are estimates.';
	const guess = `${opening} Best guess: ${cellName(clues, cell)}, ${percent(risk, exact)} risk of a mine.`;
	const safest = safestCell(analysis) ?? cell;
	const lowestRisk = chanceAt(analysis, safest);
	if (why === 'coin-toss') return `${guess} No number can ever settle it, so take it now and learn from it.`;
	if (risk - lowestRisk < 1e-9) return guess;
	const merit = {
		endgame: `this one wins most often (${percent(winChance)})`,
		'safest-is-dead': 'it can show only one number',
		prospects: 'this one makes the next move safer',
	}[why];
	const lower = percent(lowestRisk);
	const safer = lower === percent(risk) ? 'a shade safer' : `safer (${lower})`;
	return `${guess} ${cellName(clues, safest)} is ${safer}, but ${merit}.`;
}
