import {expect, test} from 'vitest';
import {bestOf, hasPassed, scoreSet, stageOf} from '../../source/coach/course/sets';
import {emptyCourse} from '../../source/coach/progress/notes';
import {times} from '../support/examples';

const note = (details = {}) => ({...emptyCourse, ...details});
const at = (stage, recent = []) => note({stages: {hole: {stage, recent}}});
const hole = {patterns: ['hole']};

/** The first `right` of them are right. */
const tries = (right, details = {}, count = 10) =>
	times(count, place => ({pattern: 'hole', stage: 'plain', isRight: place < right, milliseconds: 100, ...details}));

test.each([
	['plain', 'plain', 8, 'plain'],
	['plain', 'plain', 9, 'disguised'],
	['disguised', 'disguised', 10, 'real'],
	['real', 'real', 10, 'real'],
	['real', 'real', 0, 'real'],
	['plain', 'disguised', 9, 'real'],
	['disguised', 'plain', 10, 'disguised'],
	['real', 'plain', 10, 'real'],
	['plain', undefined, 10, 'plain'],
])('at %s, a set at %s with %i right leads to %s', (own, stage, right, expected) => {
	const [after, {promotions}] = scoreSet(at(own), hole, tries(right, {stage}));
	expect(stageOf(after, 'hole')).toBe(expected);
	expect(promotions).toEqual(expected === own ? [] : [{pattern: 'hole', stage: expected}]);
});

test('a set is judged by its own ten answers, and a new stage starts afresh', () => {
	const good = at('plain', [false, false, ...times(8, () => true)]);
	expect(scoreSet(good, hole, tries(8))[0].stages.hole.stage).toBe('plain');
	expect(scoreSet(good, hole, tries(9))[0].stages).toStrictEqual({hole: {stage: 'disguised', recent: []}});
});

test('the answers of mixed sets add up for each pattern, until there are ten', () => {
	const [first] = scoreSet(note(), {}, [...tries(9, {}, 9), ...tries(0, {pattern: 'pair'}, 1)]);
	expect(first.stages).toEqual({
		hole: {stage: 'plain', recent: times(9, () => true)},
		pair: {stage: 'plain', recent: [false]},
	});
	const [second] = scoreSet(first, {}, tries(0, {}, 1));
	expect([stageOf(second, 'hole'), second.stages.pair.recent]).toEqual(['disguised', [false]]);
});

test.each([
	[7, 2000, true],
	[8, 1001, true],
	[8, 1000, false],
	[8, 999, false],
	[9, 2000, false],
])('8 right in a second beat %i in %i ms: %s', (right, milliseconds, isBest) => {
	const best = {right, milliseconds};
	const score = {right: 8, milliseconds: 1000};
	const [after, result] = scoreSet(note({bests: {'hole plain': best, other: best}}), hole, tries(8));
	expect(result).toEqual({score, best, isBest, stage: 'plain', promotions: []});
	expect(after.bests).toEqual({'hole plain': isBest ? score : best, other: best});
});

test.each([
	[{}, 'mixed'],
	[{stage: 'real'}, 'mixed real'],
	[hole, 'hole disguised'],
	[{...hole, stage: 'plain'}, 'hole plain'],
	[{patterns: ['hole', '1-1']}, 'hole 1-1'],
])('the best set of %j is stored as "%s"', (topic, name) => {
	const [after] = scoreSet(at('disguised'), topic, tries(3));
	expect(Object.keys(after.bests)).toEqual([name]);
	expect(bestOf(after, topic).right).toBe(3);
});

test('seven of ten pass a set, and a worse set later does not take that back', () => {
	const topic = {...hole, stage: 'plain'};
	const [failed] = scoreSet(note(), topic, tries(6));
	const [passed] = scoreSet(failed, topic, tries(7));
	const [later] = scoreSet(scoreSet(passed, topic, tries(8))[0], topic, tries(0));
	expect([failed, passed, later].map(some => hasPassed(some, topic))).toEqual([false, true, true]);
	expect(later.passed).toEqual(['hole plain']);
});
