import {cellName, distance, type Grid} from '../../engine/grid';
import {type Pair, pairOf} from './patterns';
import {
	citesMineCount,
	isShort,
	type NumberCite,
	numbersIn,
	numbersOf,
	type Proof,
	type ProofStep,
	settledAs,
	stepsCited,
	stepsDependedOn,
} from './proof';
import {bareCountReason, countFault, groupText, minesLeftAt, minesLeftText, settleReason} from './step-sentences';
import {
	amount,
	capital,
	cellList,
	hasAndNeeds,
	mineOrSafe,
	only,
	patternTitle,
	placeOf,
	theNumber,
	theNumbers,
} from './words';

// Sums up a proof in a sentence or two. step-sentences.ts words its single steps.

/** A reason of this many characters fits two rows of the screen, after the opening words. */
const maxReasonLength = 136;

const isReduced = ({found}: NumberCite): boolean => found.length > 0;

function subtraction(grid: Grid, first: NumberCite, second?: NumberCite): string {
	const prefix = 'with known mines subtracted';
	if (!second) return `${prefix}, ${theNumber(grid, first)} counts as a ${first.need}`;
	const [firstName, secondName] = [first, second].map(({cell}) => cellName(grid, cell));
	if (first.need === second.need) return `${prefix}, ${firstName} and ${secondName} each count as a ${first.need}`;
	return `${prefix}, ${firstName} counts as a ${first.need} and ${secondName} as a ${second.need}`;
}

function pairReason(grid: Grid, proof: Proof, {outer, inner}: Pair, shared: ProofStep): string {
	// After other steps there is no room for the subtraction, and "more" stands for it.
	const subtracted = proof.steps.length === 2 ? [inner, outer].filter(isReduced) : [];
	const name = (number: NumberCite): string =>
		subtracted.includes(number) ? cellName(grid, number.cell) : theNumber(grid, number);
	const more = (number: NumberCite): string => (isReduced(number) && !subtracted.includes(number) ? ' more' : '');
	const mines = (number: NumberCite, count: number): string =>
		`${amount(count)}${more(number)} ${count > 1 ? 'mines' : 'mine'}`;
	const limit = only(shared.most) + more(inner);
	const place = placeOf(grid, shared.cells, shared.least);
	const reason = proof.isMine
		? `${name(outer)} needs ${mines(outer, outer.need)}, but ${name(inner)} allows ${limit} in ${cellList(grid, shared.cells)}`
		: `${name(inner)} must have ${mines(inner, shared.least)} ${place}. That gives ${name(outer)} all it needs`;
	const [first, second] = subtracted;
	return first ? `${subtraction(grid, first, second)}. ${capital(reason)}` : reason;
}

function chainReason(grid: Grid, proof: Proof, last: ProofStep): string {
	const [number] = numbersOf(last);
	const [outer = last, shared = outer] = stepsCited(last, proof);
	const start = number ? hasAndNeeds(grid, number) : `some numbers show that ${groupText(grid, outer)}`;
	const others = number ? 'other numbers' : 'others';
	if (proof.isMine) return `${start}, but ${others} allow ${only(shared.most)} in ${cellList(grid, shared.cells)}`;
	const mines = shared.least === 1 ? 'this mine is' : 'these mines are';
	return `${start}, and ${others} show that ${mines} ${placeOf(grid, shared.cells, shared.least)}`;
}

function countReason(grid: Grid, proof: Proof, last: ProofStep): string {
	if (last.from.length === 1) return bareCountReason(last);
	const left = minesLeftAt(last);
	if (proof.isMine) {
		const room = left === 1 ? 'no room for it' : `room for ${only(left - 1)}`;
		return `${minesLeftText(last)}, but without ${cellName(grid, proof.cell)} there is ${room}`;
	}
	const [number, second] = numbersIn(proof);
	const subject = number && !second ? `${theNumber(grid, number)} needs` : 'the numbers need';
	const mines = left === 1 ? 'it in another cell' : `${left === 2 ? 'both' : 'them all'} in other cells`;
	return `${minesLeftText(last)}, and ${subject} ${mines}`;
}

function refuteReason(grid: Grid, {cell, isMine}: Proof, last: ProofStep): string {
	const [first] = last.from;
	const supposition = `if ${cellName(grid, cell)} were ${mineOrSafe(!isMine)}`;
	if (first?.type !== 'number') return `${supposition}, ${countFault(last)}`;
	return `${supposition}, ${theNumber(grid, first)} would end up with too ${last.hasTooMany ? 'many' : 'few'} mines`;
}

const enumerationSources = (grid: Grid, last: ProofStep): string =>
	theNumbers(grid, numbersOf(last)) + (citesMineCount(last) ? ' and the mine count' : '');

function reasonOf(grid: Grid, proof: Proof, last: ProofStep): string {
	const pair = pairOf(last, proof);
	const [bound] = stepsCited(last, proof);
	if (pair && bound) return pairReason(grid, proof, pair, bound);
	switch (last.rule) {
		case 'settle':
			return settleReason(grid, last);
		case 'bound':
		case 'subtract':
			return chainReason(grid, proof, last);
		case 'count':
			return countReason(grid, proof, last);
		case 'refute':
			return refuteReason(grid, proof, last);
		case 'enumerate':
			return `no other answer fits ${enumerationSources(grid, last)}`;
	}
}

/** Starts a reason with the cells that earlier steps had to settle for the last step's numbers. */
function earlierFacts(grid: Grid, proof: Proof, last: ProofStep): string {
	if (last.rule === 'refute' || !isShort(proof)) return '';
	const settled = [last, ...stepsCited(last, proof)].flatMap(step => stepsDependedOn(step, proof));
	const numbers = [last, ...stepsCited(last, proof)].flatMap(numbersOf);
	const matters = (cell: number): boolean =>
		citesMineCount(last) || numbers.some(number => distance(grid, cell, number.cell) < 2);
	const facts = [false, true].flatMap(isMine => {
		const steps = settled.filter(({least}) => least > 0 === isMine);
		const cells = [...new Set(steps.flatMap(step => step.cells.filter(matters)))];
		return cells.length > 0 ? groupText(grid, settledAs(cells, isMine)) : [];
	});
	if (facts.length === 0) return '';
	const [first, ...others] = new Set(settled);
	const isOneMove = others.length === 0 && first?.dependsOn.length === 0;
	const [number] = isOneMove && first.rule === 'settle' ? numbersOf(first) : [];
	const isPattern = isOneMove && last.rule === 'settle' && !['pair', 'chain'].includes(proof.pattern);
	const source = number ? theNumber(grid, number) : isPattern && patternTitle(proof.pattern);
	return `${source ? `${source} shows` : 'other numbers show'} that ${facts.join(' and ')}. Then `;
}

function lengthRemark(proof: Proof, last: ProofStep): string {
	if (proof.ranOutOfWork) return ' The search for a short proof reached its work limit.';
	if (last.rule === 'enumerate') return ' No short proof was found, so this is hard to check by eye.';
	return isShort(proof) ? '' : ` No short proof was found: this takes ${proof.steps.length} steps.`;
}

/** Returns the reason as it follows a colon, up to its full stop. */
export function because(grid: Grid, proof: Proof): string {
	const last = proof.steps.at(-1);
	if (!last) return '';
	const reason = `${earlierFacts(grid, proof, last)}${reasonOf(grid, proof, last)}.`;
	const remark = lengthRemark(proof, last);
	const leftOver = last.rule === 'subtract' && proof.isMine ? ` That leaves ${cellList(grid, last.cells)}.` : '';
	const whole = reason + leftOver + remark;
	return whole.length <= maxReasonLength ? whole : reason + remark;
}

export const proofSentence = (grid: Grid, proof: Proof, verb: 'is' | 'was' = 'is'): string =>
	`${cellName(grid, proof.cell)} ${verb} ${mineOrSafe(proof.isMine)}: ${because(grid, proof)}`;

function pairQuestion(grid: Grid, {pattern, isMine}: Proof, pair: Pair): string {
	const [outer, inner] = [pair.outer, pair.inner].map(({cell}) => cellName(grid, cell));
	if (isMine) return `How many mines does ${outer} need, and how many fit in the cells it shares with ${inner}?`;
	const where = `Where can ${inner} have its ${pair.inner.need > 1 ? 'mines' : 'mine'}`;
	if (pattern === 'hole') return `${outer} is in a gap in the wall. ${where}?`;
	return `${where}, and what does that mean for ${outer}?`;
}

function question(grid: Grid, proof: Proof, numbers: readonly NumberCite[]): string {
	const last = proof.steps.at(-1);
	const names = numbers.map(({cell}) => cellName(grid, cell));
	const isAlone = names.length === 1;
	if (proof.pattern === 'count') {
		return `How many mines are left to find, and how many ${isAlone ? `does ${names[0]}` : 'do these numbers'} need?`;
	}
	if (last?.rule === 'refute') return 'Pick a hidden cell nearby. Can it be a mine? Can it be safe?';
	if (isAlone) return 'How many mines does it still need, and which hidden cells does it touch?';
	const pair = last && proof.steps.length === 2 && pairOf(last, proof);
	return pair ? pairQuestion(grid, proof, pair) : `Start with ${names[0]}, and work towards ${names.at(-1)}.`;
}

export function whereToLook(grid: Grid, proof: Proof): string {
	const numbers = numbersIn(proof);
	if (numbers.length === 0) return 'How many mines are left to find, and how many hidden cells could hold them?';
	const subtract = proof.reduced && proof.pattern !== 'one' ? ', and subtract known mines' : '';
	return `Look at ${theNumbers(grid, numbers)}${subtract}. ${question(grid, proof, numbers)}`;
}
