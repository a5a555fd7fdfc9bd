import fc from 'fast-check';
import {expect, test} from 'vitest';
import {groupBy} from '../../source/engine/collections';
import {cellName, cellsWhere, countAround, neighboursAt} from '../../source/engine/grid';
import {firstPosition, playOut, winInterval} from '../../source/solver/bot';
import {hidden} from '../../source/solver/clues';
import {bestGuess, currentOdds, safestCell} from '../../source/solver/guess/guess';
import {afterRevealing, chanceIn, oddsOf} from '../../source/solver/guess/scenario';
import {analyse, analyseGamePosition} from '../../source/solver/odds/odds';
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
	const stuck = smallPosition(7).filter(clues => analyseGamePosition(clues).provenSafe.length === 0);
	fc.assert(
		fc.property(stuck, clues => {
			const layouts = layoutsOf(clues);
			const cells = cellsWhere(clues, cell => clues.numbers[cell] === hidden);
			const most = Math.max(...cells.map(cell => winsAfter(clues, layouts, cell, cells)));
			const guess = bestGuess(analyseGamePosition(clues));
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
	const analysis = analyseGamePosition(clues);
	const {cell, why} = bestGuess(analysis);
	expect([cellName(clues, cell), why, analysis.chances[cell]]).toEqual(['A1', 'fifty-fifty', 0.5]);
});

test('some of the best guesses are not the safest cell, for each of the reasons', () => {
	const reasons = new Set();
	for (let game = 0; game < 150; game++) {
		playOut(must(firstPosition(kindOf(30, 16, 99), `reasons ${game}`)), clues => {
			const analysis = analyseGamePosition(clues);
			const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
			if (!guess || analysis.chances[guess.cell] < analysis.chances[safestCell(analysis)] + 1e-9) return;
			reasons.add(guess.why);
			if (guess.why === 'fifty-fifty') expect(analysis.chances[guess.cell]).toBeLessThan(0.5 + 1e-9);
		});
	}
	expect([...reasons].sort()).toEqual(['averts-fifty-fifty', 'endgame', 'fifty-fifty', 'prospects', 'safest-is-dead']);
});

test('the interval is Wilson’s', () => {
	expect(winInterval(40, 100).map(bound => bound.toFixed(4))).toEqual(['0.3094', '0.4980']);
});

test('after a 1 in the corner, the guess is another corner', () => {
	const rows = Array.from({length: 16}, (_, y) => (y === 0 ? '1' : '').padEnd(30, '#'));
	const clues = cluesFrom(99, ...rows);
	expect(['AD1', 'A16', 'AD16']).toContain(cellName(clues, bestGuess(analyseGamePosition(clues)).cell));
});

test('the positions of the look-ahead have the odds that counting them afresh gives', () => {
	const stuck = smallPosition(12)
		.map(analyseGamePosition)
		.filter(({provenSafe, chances}) => provenSafe.length === 0 && chances.some(chance => chance < 1));
	fc.assert(
		fc.property(stuck, analysis => {
			const {clues, chances} = analysis;
			const budget = {work: Infinity};
			const now = currentOdds(analysis, budget);
			const cell = safestCell(analysis);
			const around = neighboursAt(clues, cell).filter(other => chances[other] < 1);
			fc.pre(around.length > 0);
			const layouts = layoutsOf(clues);
			const byNumber = groupBy(
				layouts.filter(mines => !mines[cell]),
				mines => countAround(clues, mines, cell),
			);
			const describe = (share, chance) => `${share.toFixed(6)} ${chance.toFixed(6)}`;
			const expected = [...byNumber.values()].map(some =>
				describe(some.length / layouts.length, some.filter(mines => mines[around[0]]).length / some.length),
			);
			const outcomes = afterRevealing(now, cell, around, budget).flatMap(position => oddsOf(position) ?? []);
			const found = outcomes.map(next =>
				describe(Math.exp(next.logLayouts - now.logLayouts), chanceIn(next, around[0])),
			);
			expect(found.sort()).toEqual(expected.sort());
		}),
		{numRuns: 100},
	);
});

/** The chance to survive this guess and the safest move after it, by counting each outcome afresh. */
function twoMoveSurvival({clues, layoutCount}, cell) {
	const outcomes = Array.from(
		{length: 9},
		(_, number) => analyse({...clues, numbers: clues.numbers.with(cell, number)}).value,
	).filter(Boolean);
	const safetyIn = next => 1 - next.chances[safestCell(next)] || 1;
	return outcomes.reduce(
		(sum, next) => sum + Math.exp(next.layoutCount.logLayouts - layoutCount.logLayouts) * safetyIn(next),
		0,
	);
}

test('the guesses of the look-ahead survive two moves more often than the safest cells do', () => {
	const gains = [];
	for (let game = 0; game < 100; game++) {
		playOut(must(firstPosition(kindOf(30, 16, 99), `two moves ${game}`)), clues => {
			const analysis = analyseGamePosition(clues);
			const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
			if (guess?.why === 'prospects')
				gains.push(twoMoveSurvival(analysis, guess.cell) - twoMoveSurvival(analysis, safestCell(analysis)));
		});
	}
	expect(gains.reduce((sum, gain) => sum + gain) / gains.length).toBeGreaterThan(0.005);
});
