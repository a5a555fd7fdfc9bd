import {expect, test} from 'vitest';
import {gameOfDrawing} from '../../source/coach/course/diagrams';
import {hintFor} from '../../source/coach/hint/hint';
import {stepSentence} from '../../source/coach/proof/step-sentences';

const mirrored = rows => rows.map(row => [...row].reverse().join(''));
const turned = rows =>
	[...rows[0]].map((_, x) =>
		rows
			.map(row => row[x])
			.reverse()
			.join(''),
	);
const rotations = rows => [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];

const gameOf = rows => gameOfDrawing(rows.join(' '));

test.each([
	['one', false, '*. .. ..'],
	['one', true, 'S.# ..#'],
	['1-1', false, '*###* ..###'],
	['1-1', true, '*##* .... SSSS ....'],
	['1-2', false, '#**#* .....'],
	['1-2', true, '#**#* ..... SSSSS .....'],
	['1-2-1', false, '*#* ...'],
	['1-2-1', false, '#*#*# #...#'],
	['1-2-1', true, '*#* ... SSS ...'],
	['1-2-2-1', false, '#**# ....'],
	['1-2-2-1', false, '##**## #....#'],
	['1-2-2-1', true, '#**# .... SSSS ....'],
	['hole', false, '##### #*.#* .....'],
	['hole', true, '### *.# S.S ...'],
	['chain', false, '..*# ..## *##*'],
	['count', false, '.*# ###'],
	// Near misses: 1s that meet at a corner, a hole that is not completed, a 2 with two cells of its own, and a 1-2-2 with no 1 after it.
	['pair', false, '.*# #.# ###'],
	['pair', false, '#***# #*.#* .....'],
	['pair', false, '##* ..* #**'],

	['1-2', false, '##**#* #...##'],
])('%s, reduced %s: %s', (pattern, reduced, drawing) => {
	const rows = drawing.split(' ');
	for (const variant of [...rotations(rows), ...rotations(mirrored(rows))]) {
		const {proof} = hintFor(gameOf(variant), 0);
		expect([proof?.pattern, proof?.reduced], variant.join(' ')).toEqual([pattern, reduced]);
	}
});

test('a reduced pattern shows its subtraction first', () => {
	const game = gameOf(['*#*', '...', 'SSS', '...']);
	const {text, proof} = hintFor(game, 0);
	expect(text).toMatch(/: with known mines subtracted, [AC]2 counts as a 1 and B2 as a 2\. B2 needs/);
	expect(stepSentence(game, proof, proof.steps[0])).toMatch(
		/^The 3 at [AC]2 already has two mines\. It needs one more,/,
	);
});
