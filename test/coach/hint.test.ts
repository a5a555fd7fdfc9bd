import fc from 'fast-check';
import {expect, test} from 'vitest';
import {bestReveal, hintFor} from '../../source/coach/hint/hint';

import {percent} from '../../source/engine/text';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {after, anyGame, load} from '../support/games';
import {cluesFrom} from '../support/positions';
import {corners, newPlayer} from '../support/sessions';

const reasonFor = (...position) => bestReveal(analyseGamePosition(cluesFrom(...position))).text;

test.each([
	[[1, '.#', '##', '##'], 'B1 is safe: no mine touches the empty cell at A1.'],
	[[2, '###', '121'], 'B1 is safe: the 1 at A2 already has its mine, A1.'],
	[[2, '####', '11##'], 'C1 is safe: the 1 at A2 must have one mine in A1 or B1. That gives the 1 at B2 all it needs.'],
	[[1, '1##', '###'], 'C1 is safe: one mine is left to find, and the 1 at A1 needs it in another cell.'],
])('%j', (position, sentence) => {
	expect(reasonFor(...position)).toBe(sentence);
});

test('a mine that a reason leans on is shown first, and the next hint moves on', () => {
	const game = load('3x2 05 38');
	expect(hintFor(game, 0)).toMatchObject({
		advice: 'seal',
		text: 'A1 is a mine: the 2 at B2 needs two mines, but the 1 at C2 allows only one in B1 and C1. That leaves A1.',
	});
	expect(hintFor(after(game, 'seal A1'), 0)).toMatchObject({advice: 'reveal', cell: 1});
});

test('a wrong seal is named first, and proves nothing', () => {
	expect(hintFor(after(load('3x2 05 38'), 'seal B1'), 0).text).toMatch(/^The seal on B1 is wrong/);
	expect(hintFor(after(load('2x2 2 1'), 'seal B1'), 0).text).toMatch(/^No cell is certain.* B1, 33%.* Unseal B1 first/);
});

test('any running game has a hint, and its advice is true', () => {
	fc.assert(
		fc.property(anyGame(9), game => {
			const {advice, cell} = hintFor(game, 0);
			expect(game.open[cell]).toBe(0);
			if (advice === 'guess') expect(analyseGamePosition(cluesOf(game)).provenSafe).toEqual([]);
			else
				expect([game.mineMask[cell], game.seals[cell]]).toEqual({reveal: [0, 0], seal: [1, 0], unseal: [0, 1]}[advice]);
		}),
	);
});

test('a hint makes no move, and knows no hidden mine', () => {
	const hints = ['2x2 2 1', '2x2 4 1', '2x2 8 1'].map(code => newPlayer().say(`load ${code}`, 'hint').text);
	expect(new Set(hints).size).toBe(1);
	const player = newPlayer();
	player.say(`load ${corners}`, 'hint', 'odds');
	expect(player.match).toMatchObject({moves: [], aids: ['loaded', 'coached']});
});

test('only what is certain shows as 0 or 100', () => {
	expect([0, 0.003, 0.5, 0.997, 1].map(chance => percent(chance))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
	expect(percent(0.25, false)).toBe('~25%');
});
