import {expect, test} from 'vitest';
import {gameOfDrawing} from '../../source/coach/course/diagrams';
import {dealSmallDrill} from '../../source/coach/course/small-drill';
import {courseSteps, taughtBy} from '../../source/coach/course/steps';
import {answerTo} from '../../source/coach/hint/answer';
import {hintFor} from '../../source/coach/hint/hint';
import {numbersIn} from '../../source/coach/proof/proof';
import {at} from '../support/games';

const taught = taughtBy(courseSteps[9]);

test('a seal between the mines of a 1-2-1 is answered with the proof that the cell is safe', () => {
	const game = gameOfDrawing('*### ##*. ###. ##*. *###');
	const task = {cells: [at(game, 'C2'), at(game, 'C4')], isChord: false};
	expect(answerTo(game, 'seal', at(game, 'C3'), {taught, task}).text).toMatch(
		/^C3 is safe: the 1-2-1 pattern shows that C[24] is a mine\. Then the 1 at D[24] /,
	);
});

test.each(['1-2', '1-2-1'] as const)('every cell that a drilled %s settles is credited to it', pattern => {
	for (let seed = 0; seed < 20; seed++) {
		const game = dealSmallDrill(pattern, true, `${seed}`, [], taught);
		const focus = {pattern, taught};
		const [one, two] = numbersIn(hintFor(game, 0, focus).proof).sort((a, b) => a.need - b.need);
		const cells = [...one.cells, ...two.cells];
		const isShared = cell => one.cells.includes(cell) && two.cells.includes(cell);
		for (const cell of pattern === '1-2' ? cells.filter(some => !isShared(some)) : cells) {
			const [right, wrong] = game.mineMask[cell] ? (['seal', 'reveal'] as const) : (['reveal', 'seal'] as const);
			expect(answerTo(game, right, cell, focus).proof?.pattern).toBe(pattern);
			if (pattern === '1-2-1') expect(answerTo(game, wrong, cell, focus).proof).toMatchObject({pattern, cell});
		}
	}
});
