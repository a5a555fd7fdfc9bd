import {sumOf} from '../../engine/collections';
import {cellName, type Grid} from '../../engine/grid';
import {list} from '../../engine/text';
import {
	type Cite,
	citesMineCount,
	isSettled,
	isSupposing,
	type MineGroup,
	type NumberCite,
	numbersOf,
	type Proof,
	type ProofStep,
	stepsCited,
} from './proof';
import {
	amount,
	amountOf,
	capital,
	cellList,
	hasAndNeeds,
	mineOrSafe,
	needs,
	placeOf,
	theNumber,
	theNumbers,
} from './words';

// Words each step of a proof. Each rule has a function of its name, listed in `wordings`.

const maxSentenceLength = 160;

/** A sentence that is too long is written again: without its explaining words, then with fewer names. */
type Detail = 'full' | 'brief' | 'briefest';
type Writer = {readonly grid: Grid; readonly proof: Proof; readonly step: ProofStep; readonly detail: Detail};

const mostNamed = {full: 8, brief: 8, briefest: 3};

function cellsText({grid, detail}: Writer, cells: readonly number[], most = mostNamed[detail]): string {
	if (cells.length <= most) return cellList(grid, cells);
	return `${cellList(grid, cells.slice(0, 1))} and ${amount(cells.length - 1)} more cells`;
}

const minesText = (count: number): string => amountOf(count, 'mine');

/** With `amount` as its `quantity`, it leaves out the word "mines". */
function limitOf({least, most}: MineGroup, quantity: typeof amount): string {
	if (least === most) return `exactly ${quantity(least)}`;
	return least > 0 ? `at least ${quantity(least)}` : `at most ${quantity(most)}`;
}

/** Words a group, as in "A1 and B1 hold at most one mine" or "C1 is safe". */
export function groupText(grid: Grid, group: MineGroup, names = cellList(grid, group.cells)): string {
	if (!isSettled(group)) return `${names} hold ${limitOf(group, minesText)}`;
	if (group.cells.length === 1) return `${names} is ${mineOrSafe(group.least > 0)}`;
	return `${names} are ${group.least > 0 ? 'mines' : 'safe'}`;
}

const gets = (grid: Grid, group: MineGroup): string =>
	`gets ${limitOf(group, amount)} from ${cellList(grid, group.cells)}`;

const groupClause = (writer: Writer, group: MineGroup): string =>
	groupText(writer.grid, group, cellsText(writer, group.cells));
const conclusion = (writer: Writer): string => `So ${groupClause(writer, writer.step)}.`;

function remainder(writer: Writer): string {
	const {grid, step, detail} = writer;
	if (detail !== 'full') return conclusion(writer);
	const subject = `the remaining ${step.cells.length > 1 ? 'cells' : 'cell'}, ${cellsText(writer, step.cells)},`;
	return `So ${groupText(grid, step, subject)}.`;
}

const numberNeeds = ({grid, detail}: Writer, number: NumberCite): string =>
	detail === 'briefest' ? `${theNumber(grid, number)} ${needs(number)}` : hasAndNeeds(grid, number);

export function settleReason(grid: Grid, step: ProofStep): string {
	const [number] = numbersOf(step);
	if (!number) return '';
	const {value, need, found} = number;
	const subject = theNumber(grid, number);
	if (value === 0) return `no mine touches ${subject}`;
	const mines = value === 1 ? 'mine' : minesText(value);
	if (need === 0) return `${subject} already has its ${mines}, ${cellList(grid, found)}`;
	const room = `${amountOf(need, 'cell')} left for ${need === 1 ? 'it' : 'them'}`;
	return `${hasAndNeeds(grid, number)}, and has only ${room}`;
}

const settle = (writer: Writer): string => `${settleReason(writer.grid, writer.step)}. ${conclusion(writer)}`;

function premise(writer: Writer): {text: string; cells: readonly number[]} {
	const [number] = numbersOf(writer.step);
	if (number) return {text: numberNeeds(writer, number), cells: number.cells};
	const [cite] = writer.step.from;
	const [group = writer.step] = stepsCited(writer.step, writer.proof);
	return {text: `${nameOf(writer, cite)} showed that ${groupClause(writer, group)}`, cells: group.cells};
}

function bound(writer: Writer): string {
	const {step} = writer;
	const {text, cells} = premise(writer);
	const others = cells.filter(cell => !step.cells.includes(cell));
	if (isSettled(step) && others.length === 0) return settle(writer);
	if (others.length === 0) return `${text}, ${placeOf(writer.grid, cells, step.least)}.`;
	if (step.least > 0) {
		return `${text}, and at most ${amount(others.length)} can be in ${cellsText(writer, others)}. ${conclusion(writer)}`;
	}
	const link = numbersOf(step).length > 0 ? 'which it touches' : `${amount(step.cells.length)} of those cells`;
	return `${text}. So ${groupText(writer.grid, step, `${cellsText(writer, step.cells)}, ${link},`)}.`;
}

function subtract(writer: Writer): string {
	const inner = stepsCited(writer.step, writer.proof).at(-1) ?? writer.step;
	const isOfNumber = numbersOf(writer.step).length > 0;
	const share = isOfNumber
		? `, and ${gets(writer.grid, inner)}`
		: `. Of those, ${cellsText(writer, inner.cells)} hold ${limitOf(inner, amount)}`;
	return `${premise(writer).text}${share}. ${remainder(writer)}`;
}

function nameOf({grid}: Writer, cite: Cite | undefined): string {
	if (cite?.type === 'step') return `step ${cite.index + 1}`;
	return cite?.type === 'number' ? theNumber(grid, cite) : 'the count';
}

/** Returns "step 1", "steps 1 and 3" or "steps 1 to 4". */
function stepsText(stepNumbers: readonly number[]): string {
	const [first = 0] = stepNumbers;
	if (stepNumbers.length === 1) return `step ${first}`;
	const isRange = stepNumbers.length > 3 && stepNumbers.every((stepNumber, index) => stepNumber === first + index);
	return `steps ${isRange ? `${first} to ${stepNumbers.at(-1)}` : list(stepNumbers.map(String))}`;
}

function sourcesText({grid, step, detail}: Writer): string {
	const numbers = numbersOf(step);
	const stepNumbers = step.from.flatMap(cite => (cite.type === 'step' ? cite.index + 1 : []));
	const ofSteps = stepNumbers.length > 0 ? [stepsText(stepNumbers)] : [];
	const ofNumbers = detail === 'briefest' ? amountOf(numbers.length, 'number') : theNumbers(grid, numbers, 10);
	return list(numbers.length > 0 ? [...ofSteps, ofNumbers] : ofSteps);
}

/** Words a sum, as in "steps 1 and 2 share no cell, so together they need 1 + 2 = 3". */
function groupSum(writer: Writer, usesUpMines: boolean): string {
	const {step, proof, detail} = writer;
	const groups = stepsCited(step, proof).map(({least, most}) => (usesUpMines ? least : most));
	const amounts = [...groups, ...numbersOf(step).map(({need}) => need)];
	const total = sumOf(amounts, Number);
	const sources = sourcesText(writer);
	if (total === 0) return `the cells of ${sources} are safe`;
	const verb = usesUpMines ? 'need' : 'have room for only';
	if (amounts.length === 1 && groups.length === 1) return `the cells of ${sources} ${verb} ${amount(total)}`;
	if (amounts.length === 1) return `${sources} ${usesUpMines ? 'still needs' : 'has room for only'} ${amount(total)}`;
	if (detail !== 'full') return `${sources} share no cell, and ${verb} ${amount(total)} in all`;
	return `${sources} share no cell, so together they ${verb} ${amounts.join(' + ')} = ${total}`;
}

export const minesLeftAt = ({from: [count]}: ProofStep): number => (count?.type === 'count' ? count.need : 0);

export function minesLeftText(step: ProofStep): string {
	const left = minesLeftAt(step);
	return `${minesText(left)} ${left > 1 ? 'are' : 'is'} left to find`;
}

export const bareCountReason = (step: ProofStep): string =>
	minesLeftText(step) +
	(step.least > 0 ? `, and only ${amountOf(step.cells.length, 'cell')} to hold ${step.least > 1 ? 'them' : 'it'}` : '');

function count(writer: Writer): string {
	const {step, detail} = writer;
	if (step.from.length === 1) return `${bareCountReason(step)}. ${conclusion(writer)}`;
	const sum = `${minesLeftText(step)}. ${capital(groupSum(writer, step.most === 0))}.`;
	if (step.least > 0 && detail !== 'briefest') {
		return `${sum} That leaves ${minesText(step.least)} for ${amountOf(step.least, 'cell')}. ${conclusion(writer)}`;
	}
	const cells = cellsText(writer, step.cells, detail === 'full' ? mostNamed.full : mostNamed.briefest);
	return `${sum} So every other hidden cell is ${mineOrSafe(step.least > 0)}: ${cells}.`;
}

export const countFault = ({hasTooMany}: ProofStep): string =>
	hasTooMany ? 'you would need more mines than are left' : 'the mines that are left would not all fit';

function clash(writer: Writer, number: NumberCite): string {
	const {grid, step, proof} = writer;
	const [inner] = stepsCited(step, proof);
	if (inner) return `${numberNeeds(writer, number)}, but ${gets(grid, inner)}`;
	if (step.hasTooMany) return `${theNumber(grid, number)} touches mines in ${cellsText(writer, number.found)}`;
	const {length} = number.cells;
	return `${numberNeeds(writer, number)}, but has ${length > 0 ? 'only ' : ''}${amountOf(length, 'cell')} left`;
}

function breakage(writer: Writer): string {
	const {step} = writer;
	const [first, second] = step.from;
	if (first?.type === 'number')
		return `${clash(writer, first)}. It would have too ${step.hasTooMany ? 'many' : 'few'} mines`;
	if (!second) return countFault(step);
	return `${minesLeftText(step)}, but ${groupSum(writer, step.hasTooMany === true)}. That cannot be`;
}

const refute = (writer: Writer): string => `${breakage(writer)}. ${conclusion(writer)}`;

function enumerate(writer: Writer): string {
	const {grid, step, detail} = writer;
	const numbers = numbersOf(step);
	const sources = numbers.length > 0 ? [theNumbers(grid, numbers, mostNamed[detail])] : [];
	if (citesMineCount(step)) sources.push('the mine count');
	return `try every way to stepNumber mines that fits ${list(sources)}. In each of them, ${groupClause(writer, step)}.`;
}

const wordings = {settle, bound, subtract, count, refute, enumerate};

/** Each step under a supposition says so, since it is read by itself. */
function suppositionPrefix({grid, proof, step, detail}: Writer): string {
	if (!isSupposing(step)) return '';
	const supposition = `${cellName(grid, proof.cell)} is ${mineOrSafe(!proof.isMine)}`;
	if (step === proof.steps[0]) return `Suppose ${supposition}. `;
	return detail === 'briefest' ? 'If so: ' : `If ${supposition}: `;
}

export function stepSentence(grid: Grid, proof: Proof, step: ProofStep): string {
	const sentenceAt = (detail: Detail): string => {
		const writer = {grid, proof, step, detail};
		const wording = wordings[step.rule](writer);
		const goesOn = isSupposing(step) && step !== proof.steps[0];
		return suppositionPrefix(writer) + (goesOn ? wording : capital(wording));
	};
	const longer = [sentenceAt('full'), sentenceAt('brief')];
	return longer.find(({length}) => length <= maxSentenceLength) ?? sentenceAt('briefest');
}

export const stepLines = (grid: Grid, proof: Proof): string[] =>
	proof.steps.map((step, index) => `Step ${index + 1}. ${stepSentence(grid, proof, step)}`);
