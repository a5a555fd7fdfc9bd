import fc from 'fast-check';
import {expect, test} from 'vitest';
import {reportOn} from '../../source/coach/review/position-report';
import {sumOf} from '../../source/engine/collections';
import {cellsWhere, countAround} from '../../source/engine/grid';
import {readPosition} from '../../source/formats/formats';
import {encodePosition} from '../../source/formats/positions/typed-position';
import {hidden, isNumber, unknownCount, unnumbered} from '../../source/solver/clues';
import {must} from '../support/games';
import {cluesFrom, layoutsOf, smallPosition} from '../support/positions';

/** A real position in which some numbers are left out or mistyped, with its mine count, a wrong one or none. */
const typedPosition = fc
	.tuple(
		smallPosition(9),
		fc.array(fc.tuple(fc.nat(), fc.constantFrom(unnumbered, unnumbered, unnumbered, 1, 2)), {maxLength: 5}),
		fc.constantFrom(0, 0, 1, unknownCount, unknownCount),
	)
	.map(([clues, edits, extra]) => {
		const numbers = clues.numbers.slice();
		const open = cellsWhere(clues, cell => numbers[cell] !== hidden);
		for (const [index, number] of open.length > 0 ? edits : []) numbers[open[index % open.length]] = number;
		return {...clues, numbers, mineCount: clues.mineCount + extra, seals: new Uint8Array(numbers.length)};
	});

const numbersOf = position => cellsWhere(position, cell => isNumber(position.numbers[cell]));
const expertOdds = 99 / 381;

test('with - and without a count, the odds and the next move are those of brute force', () => {
	const seen = new Set();
	fc.assert(
		fc.property(typedPosition, position => {
			const hasCount = position.mineCount !== unknownCount;
			const layouts = layoutsOf(position, numbersOf(position), hasCount);
			const {odds, hint} = reportOn(position, 0);
			expect(odds?.exact).toBe(layouts.length > 0 ? hasCount : undefined);
			if (!odds) return;
			const weightOf = mines => expertOdds ** sumOf([...mines], Number);
			for (const cell of cellsWhere(position, other => position.numbers[other] === hidden)) {
				const expected = sumOf(layouts, mines => mines[cell] * weightOf(mines)) / sumOf(layouts, weightOf);
				if (expected % 1 > 0) expect(odds.chances[cell]).toBeCloseTo(expected, 10);
				else expect(odds.chances[cell]).toBe(expected);
			}
			expect(hint?.proof !== undefined).toBe(odds.chances.some(chance => chance % 1 === 0));
			if (hint?.proof) expect(odds.chances[hint.cell]).toBe(Number(hint.proof.isMine));
			seen.add(`${hasCount} ${position.numbers.includes(unnumbered)} ${hint?.proof !== undefined}`);
		}),
		{numRuns: 400},
	);
	expect(seen.size).toBe(8);
});

const subsetsOf = (items, size) =>
	size === 0
		? [[]]
		: items.flatMap((item, index) => subsetsOf(items.slice(index + 1), size - 1).map(rest => [item, ...rest]));

test('the numbers that disagree fit no layout, and any fewer do', () => {
	const sizes = new Set();
	fc.assert(
		fc.property(typedPosition, position => {
			const {conflict} = reportOn(position, 0);
			if (!conflict) return;
			const {cells, needsCount} = conflict;
			const all = layoutsOf(position, [], needsCount);
			const fits = numbers =>
				all.some(mines => numbers.every(cell => countAround(position, mines, cell) === position.numbers[cell]));
			expect(needsCount).toBe(layoutsOf(position, numbersOf(position), false).length > 0);
			expect(fits(cells)).toBe(false);
			if (cells.length > 0) expect(subsetsOf(numbersOf(position), cells.length - 1).every(fits)).toBe(true);
			sizes.add(cells.length);
		}),
		{numRuns: 400},
	);
	expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3]));
});

test.each([
	[null, ['4#', '##'], 'No layout fits: the 4 at A1 has too few hidden cells around it.'],
	[null, ['###', '3.-'], 'No layout fits: the 3 at A2 has too few hidden cells around it.'],
	[null, ['###', '.3-'], 'No layout fits: the empty cell at A2 and the 3 at B2 cannot both be right.'],
	[1, ['2#', '##'], 'No layout fits: the 2 at A1 cannot be right on a board of 1 mine.'],
	[3, ['--', '##'], 'No layout fits: there are too few hidden cells for 3 mines.'],
	[null, ['#S#', '121'], 'The seal on B1 is wrong: '],
	[null, ['1S', 'S#'], 'A seal on B1 or A2 is wrong: the 1 at A1 has too many.'],
	[1, ['SS', '##'], 'A seal is wrong: there are 2 for 1 mine.'],
	// With the 1s at the cut, A1 and C1 would be proven safe.
	[null, ['###', '-1-'], 'No cell is proven safe'],
])('%s mines on %j: %s', (mines, rows, text) => {
	expect(reportOn(cluesFrom(mines, ...rows), 0).text.slice(0, text.length)).toBe(text);
});

test('a saved position reads back as it was', () => {
	fc.assert(
		fc.property(typedPosition, fc.nat(), (typed, sealed) => {
			const seals = typed.seals.map((_, cell) => Number(typed.numbers[cell] === hidden && (sealed >> cell) & 1));
			const position = {...typed, seals, mineCount: typed.mineCount < seals.length ? typed.mineCount : 1};
			expect(must(readPosition({text: encodePosition(position)}))).toEqual(position);
		}),
	);
});

test.each([
	['a fenced block', '\uFEFF```text\n#S#\n-2-\n```'],
	['a quotation', '> #S#\n> -2-'],
	['a question around it', 'What now?\r\n#s#\r\n-2-\r\nThanks, all'],
	['a table', '| A | B | C |\n|---|:---:|---|\n| # | S | # |\n| - | 2 | - |'],
	['dashes and emoji digits', '\uFEFF# F #\n– 2️⃣ −'],
	['a spreadsheet with a title', "My board,,\n#,S,#\n'-,2,'-"],
	['a count below', '#S#\n-2-\nMines: unknown'],
])('rows in %s read as clean ones do', (_, text) => {
	expect(encodePosition(must(readPosition({text, mayLackCount: true})))).toBe('unknown mines\n#S#\n-2-');
});

test.each([
	['2 mines\n###\n121', undefined, 2],
	['2 mines\n###\n121', unknownCount, unknownCount],
	['unknown mines\n###\n121', 2, 2],
	['3x2 05 38', unknownCount, unknownCount],
	['2 mines\n###\n121', 3, '--mines says 3, and the file says 2.'],
	['###\n121', undefined, 'A board needs its mine count: add --mines N, or --mines unknown.'],
	['2 mines\nA B C', undefined, 'It has no rows of cells.'],
	['XXX\n121\n###', 2, expect.stringContaining('A1 holds "X"')],
])('the count of %j with --mines %s', (text, mineCount, expected) => {
	const {value, message} = readPosition({text, mineCount});
	expect(value?.mineCount ?? message).toEqual(expected);
});
