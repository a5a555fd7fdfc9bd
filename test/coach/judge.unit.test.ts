import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {quickVerdictOf, reviewOf} from '../../source/coach/review/judge';
import {ReplaySolver} from '../../source/coach/review/replay-solver';
import {played} from '../support/examples';

// Cells are numbered row by row from 0.
const oneTwoOne = '#*#*# ooooo';
const lastFinding = (...game) => reviewOf(played(...game)).findings.at(-1);

describe.each([
	['a review', match => reviewOf(match).verdict],
	['the last move alone', quickVerdictOf],
])('the verdict of %s', (_, verdictOf) => {
	test.each([
		['a win', oneTwoOne, ['A1', 'C1', 'E1'], 'won'],
		['a game that goes on', oneTwoOne, ['A1'], 'unfinished'],
		['no move', oneTwoOne, [], 'unfinished'],
		['a proven mine', oneTwoOne, ['A1', 'B1'], 'mistake'],
		['a guess beside a safe cell', 'o*# ###', ['B1'], 'mistake'],
		['a chord on a wrong seal, where no cell was safe', '*o ##', ['seal A2', 'B1'], 'mistake'],
		['the safest guess', 'o* ##', ['B1'], 'bad luck'],
		['a guess 0.857 times as safe as the safest', '**o### o#o*##', ['D2'], 'bad luck'],
		['a guess 0.846 times as safe as the safest', '#o*#o #*o#* *#o##', ['A3'], 'poor guess'],
		['a risky guess that was still the best', '*#*# #*o#', ['A1'], 'bad luck'],
		['a risky 50/50 that nothing could settle', 'o### o**o', ['B2'], 'bad luck'],
		['such a 50/50 while a cell was safe', 'oooo# *o##*', ['E2'], 'bad luck'],
	])('on %s', (_, picture, moves, verdict) => {
		expect(verdictOf(played(picture, moves))).toBe(verdict);
	});

	test('on a game that ran out of time', () => {
		expect(verdictOf({...played(oneTwoOne, ['A1']), timeLimit: 1000})).toBe('out of time');
	});
});

test('a review has each move with its time, and counts every click', () => {
	const moves = ['seal B1 +100', 'unseal B1 +200', 'seal B1 +300', 'A2 +400', 'C1 +500'];
	const misses = [{verb: 'chord'}, {verb: 'seal'}];
	expect(reviewOf({...played(oneTwoOne, moves), misses})).toMatchObject({
		findings: [
			{move: 0, verb: 'seal', cell: 1, thought: 100, label: 'certain'},
			{move: 1, verb: 'unseal', cell: 1, thought: 200, label: 'unproven'},
			{move: 2, verb: 'seal', cell: 1, thought: 300, label: 'certain'},
			{move: 3, verb: 'chord', cell: 5, thought: 400, label: 'certain'},
			{move: 4, verb: 'reveal', cell: 2, thought: 500, label: 'certain'},
		],
		clicks: {left: 1, right: 4, double: 2},
		missCount: 2,
		threeBV: 8,
		cleared: 2,
	});
});

test.each([
	[true, [true, undefined]],
	[false, [undefined, undefined]],
])('only a first reveal that could not lose is free: %s', (safeFirst, expected) => {
	const {findings} = reviewOf(played('#*# ###', ['A1', 'C1'], {safeFirst}));
	expect(findings.map(({isSafeFirstReveal}) => isSafeFirstReveal)).toEqual(expected);
});

test('a free first reveal is certain', () => {
	expect(lastFinding('#*# ###', ['A1'], {safeFirst: true}).label).toBe('certain');
});

test.each([
	['nothing', oneTwoOne, ['A1'], '1-2-1'],
	['a seal that the player proved', oneTwoOne, ['seal B1', 'A1'], 'one'],
	['a proven seal that came with the board', '#S#*# ooooo', ['A1'], 'one'],
	['the mines of an earlier proof', '*##S o#o*', ['B2', 'B1'], 'one'],
	['a wrong seal that came with the board', '#*s*# ooooo', ['A1'], '1-2-1'],
	['a wrong seal that was taken off', '#*s*# ooooo', ['unseal C1', 'A1'], '1-2-1'],
])('the pattern of a certain move that can build on %s', (_, picture, moves, pattern) => {
	expect(lastFinding(picture, moves)).toMatchObject({label: 'certain', proof: {pattern, isMine: false}});
});

test.each([
	['first', 'So# ### ooS', ['A2', 'B1']],
	['last', '#Soo ##S# o#o#', ['B3', 'C3']],
])('a certain chord takes the hardest pattern of its cells, when that comes %s', (_, picture, moves) => {
	expect(lastFinding(picture, moves)).toMatchObject({verb: 'chord', proof: {pattern: 'pair'}});
});

test('a forced guess has its risk, and the lowest there was', () => {
	expect(lastFinding('o*## #### ###*', ['A2'])).toMatchObject({
		label: 'forced guess',
		guessOdds: {risk: expect.closeTo(1 / 3), exact: true, lowestRisk: expect.closeTo(1 / 8), isPoor: true},
	});
});

test('a needless guess has the proof of a safe cell, and is not also a poor one', () => {
	expect(lastFinding('o*# ###', ['A2'])).toMatchObject({
		label: 'needless guess',
		guessOdds: {lowestRisk: 0, isPoor: false},
		proof: {isMine: false},
	});
});

test('a proven mine has its own proof', () => {
	expect(lastFinding(oneTwoOne, ['B1'])).toMatchObject({guessOdds: {risk: 1}, proof: {cell: 1, isMine: true}});
});

// Of 19 layouts, 5 have a mine on each cell between the two numbers, and 3 on each other cell of the chord.
test.each([
	['first', '#o#oS #*### #####', 'D1'],
	['last', '##### ###*# So#o#', 'B3'],
])('a chord is judged by its riskiest cell, when that comes %s', (_, picture, chord) => {
	expect(lastFinding(picture, [chord]).guessOdds.risk).toBeCloseTo(5 / 19);
});

test.each([
	['a move', '*#* ooo', ['seal B1 +700', 'A2'], {cell: 1, move: 0, at: 700}],
	['the later of two moves', '*#* ooo', ['seal B1', 'unseal B1', 'seal B1', 'A2'], {cell: 1, move: 2, at: 3000}],
	['the board', '*s* ooo', ['A2'], {cell: 1}],
	['the board, beside a right one', 'Ss* #o#', ['B2'], {cell: 1}],
])('a fatal chord blames the wrong seal that came from %s', (_, picture, moves, wrongSeal) => {
	expect(lastFinding(picture, moves).wrongSeal).toStrictEqual(wrongSeal);
});

test('of two wrong seals, it blames the one that could be disproved', () => {
	expect(lastFinding('s*## *o## ##so', ['B2'])).toMatchObject({
		wrongSeal: {cell: 10},
		proof: {cell: 10, isMine: false},
	});
});

test('a wrong seal that nothing disproved has no proof', () => {
	expect(lastFinding('*o s#', ['B1'])).toMatchObject({label: 'forced guess', wrongSeal: {cell: 2}, proof: undefined});
});

test('a chord that was lucky blames no seal, even in a game that is then lost', () => {
	const {findings} = reviewOf(played('So#o# ###*# #####', ['B1', 'D2']));
	expect(findings.map(({wrongSeal}) => wrongSeal)).toEqual([undefined, undefined]);
});

describe('past the work limit', () => {
	// A real game needs a huge board to get there, as the one in review.test.ts does.
	function useUpWork() {
		for (const name of ['analysis', 'proofOf']) {
			const real = ReplaySolver.prototype[name];
			const spy = vi.spyOn(ReplaySolver.prototype, name).mockImplementation(function (...input) {
				this.workLeft = 0;
				return real.apply(this, input);
			});
			onTestFinished(() => spy.mockRestore());
		}
	}

	test.each([
		['o*## #### ###*', 'D1', 'forced guess'],
		['#*#*# ooooo ooooo ##### ####*', 'A5', 'needless guess'],
	])('a guess on %s is judged roughly', (picture, move, label) => {
		useUpWork();
		expect(lastFinding(picture, [move])).toMatchObject({label, isApproximate: true});
	});

	test('only the fatal move is judged in full', () => {
		useUpWork();
		const {findings} = reviewOf(played('o*## #### ###*', ['A2', 'D3']));
		expect(findings.map(({isApproximate}) => isApproximate)).toEqual([true, undefined]);
	});

	// Only the count of mines proves these.
	test.each([
		['a mine', 'o*** ##**', ['D1'], {cell: 3, isMine: true}],
		['a wrong seal', 'o#os# #*###', ['C1'], {cell: 3, isMine: false}],
	])('a loss on %s still has its proof', (_, picture, moves, proof) => {
		useUpWork();
		expect(lastFinding(picture, moves).proof).toMatchObject(proof);
	});

	test('the verdict of the last move alone is in full too', () => {
		useUpWork();
		expect(quickVerdictOf(played('o*## #### ###*', ['B1']))).toBe('poor guess');
	});
});
