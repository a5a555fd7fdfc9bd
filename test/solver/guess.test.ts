import fc from 'fast-check';
import {expect, test} from 'vitest';
import {cellName, cellsWhere, countAround} from '../../source/engine/grid';
import {firstPosition, playOut, winInterval} from '../../source/solver/bot';
import {hidden} from '../../source/solver/clues';
import {bestGuess, safestCell} from '../../source/solver/guess';
import {analyseReal} from '../../source/solver/odds';
import {kindOf, must} from '../support/games';
import {cluesFrom, layoutsOf, smallPosition} from '../support/positions';

/** How many of the layouts perfect play wins after revealing this cell, with no pruning. */
function winsAfter(clues, layouts, cell, left) {
	const survivors = layouts.filter(mines => !mines[cell]);
	const shown = mines => countAround(clues, mines, cell);
	const rest = left.filter(other => other !== cell);
	return [...new Set(survivors.map(shown))].reduce((wins, number) => {
		const group = survivors.filter(mines => shown(mines) === number);
		return wins + (group.length === 1 ? 1 : Math.max(...rest.map(next => winsAfter(clues, group, next, rest))));
	}, 0);
}

test('in an endgame the guess wins as often as any can', () => {
	const stuck = smallPosition(7).filter(clues => analyseReal(clues).provenSafe.length === 0);
	fc.assert(
		fc.property(stuck, clues => {
			const layouts = layoutsOf(clues);
			const cells = cellsWhere(clues, cell => clues.numbers[cell] === hidden);
			const most = Math.max(...cells.map(cell => winsAfter(clues, layouts, cell, cells)));
			const guess = bestGuess(analyseReal(clues));
			expect(winsAfter(clues, layouts, guess.cell, cells)).toBe(most);
			expect(guess.winChance).toBe(most / layouts.length);
		}),
		{numRuns: 100},
	);
});

test('a 50/50 that nothing can settle is taken before safer cells', () => {
	// A1 and A2 share a mine, and every cell that could tell them apart, A3 and B3, is a mine itself.
	const corner = ['#11', '#44'];
	const clues = cluesFrom(20, ...Array.from({length: 12}, (_, y) => (corner[y] ?? '').padEnd(12, '#')));
	const analysis = analyseReal(clues);
	const {cell, why} = bestGuess(analysis);
	expect([cellName(clues, cell), why, analysis.chances[cell]]).toEqual(['A1', 'coin-toss', 0.5]);
});

test('some of the best guesses are not the safest cell, for each of the reasons', () => {
	const reasons = new Set();
	for (let game = 0; game < 150; game++) {
		playOut(must(firstPosition(kindOf(30, 16, 99), `reasons ${game}`)), clues => {
			const analysis = analyseReal(clues);
			const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
			if (!guess || analysis.chances[guess.cell] < analysis.chances[safestCell(analysis)] + 1e-9) return;
			reasons.add(guess.why);
			if (guess.why === 'coin-toss') expect(analysis.chances[guess.cell]).toBeLessThan(0.5 + 1e-9);
		});
	}
	expect([...reasons].sort()).toEqual(['averts-toss', 'coin-toss', 'endgame', 'prospects', 'safest-is-dead']);
});

test('the interval is Wilson’s', () => {
	expect(winInterval(40, 100).map(bound => bound.toFixed(4))).toEqual(['0.3094', '0.4980']);
});

test('the look-ahead keeps the bot near its rate of 41% on expert', () => {
	const kind = kindOf(30, 16, 99, {start: 'safe'});
	const games = Array.from({length: 1000}, (_, game) => playOut(must(firstPosition(kind, `rate ${game}`))));
	expect(games.filter(({won}) => won).length).toBeGreaterThan(375);
});
