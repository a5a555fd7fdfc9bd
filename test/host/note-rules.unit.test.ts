import {describe, expect, test} from 'vitest';
import {courseSteps} from '../../source/coach/course/steps';
import {emptyCourse} from '../../source/coach/progress/notes';
import {mergeOptional, noteMergers, unsolvedMistakes} from '../../source/host/store/note-rules';

/** In both orders, and again with either. */
function expectMerge(type, one, other, both) {
	const rule = noteMergers[type];
	expect([rule(one, other), rule(other, one), rule(both, one), rule(other, both)]).toEqual([both, both, both, both]);
}

test('a note that one folder lacks is the other one', () => {
	const sum = (a, b) => a + b;
	expect([mergeOptional(sum, 1, undefined), mergeOptional(sum, undefined, 2), mergeOptional(sum, 1, 2)]).toEqual([
		1, 2, 3,
	]);
});

test('lessons are done if they were in either', () => {
	expectMerge('lessons', {done: ['a', 'c']}, {done: ['a', 'b']}, {done: ['a', 'b', 'c']});
});

test('an insight into every move beats a verdict alone', () => {
	const thorough = {verdict: 'mistake', patterns: {}};
	expectMerge('insight', thorough, {verdict: 'won'}, thorough);
	expectMerge('insight', {verdict: 'mistake'}, {verdict: 'won'}, {verdict: 'won'});
});

describe('drills', () => {
	const drills = (bestStreak, times) => ({
		bestStreak,
		answers: times.map(milliseconds => ({pattern: 'one', isRight: true, milliseconds})),
	});

	test.each([
		['a backup', [5, 3], [5, 3, 4], [5, 3, 4]],
		['a backup from before the oldest were dropped', [9, 8, 1], [1, 2], [9, 8, 1, 2]],
		['two machines', [5, 1, 4], [5, 2], [5, 1, 2, 4]],
		['like answers', [5, 5, 5], [5], [5, 5, 5]],
	])('of %s', (_, one, other, both) => {
		expectMerge('drills', drills(2, one), drills(7, other), drills(7, both));
	});
});

describe('the course', () => {
	const [early, late] = [courseSteps[0].name, courseSteps[1].name];
	const stage = (name, ...recent) => ({stage: name, recent});
	const score = (right, milliseconds) => ({right, milliseconds});
	const run = (day, daysInARow) => ({on: `2026-01-${day}`, daysInARow});

	test.each([
		['games', ['a'], ['b'], ['a', 'b']],
		['latest', early, late, late],
		['latest', 'unknown', early, early],
		['playing', undefined, early, early],
		['stages', {one: stage('real')}, {one: stage('disguised', true)}, {one: stage('real')}],
		['stages', {one: stage('disguised')}, {one: stage('plain', true)}, {one: stage('disguised')}],
		['stages', {one: stage('plain', true)}, {one: stage('plain', false, false)}, {one: stage('plain', false, false)}],
		['bests', {a: score(10, 9)}, {a: score(9, 1), b: score(1, 1)}, {a: score(10, 9), b: score(1, 1)}],
		['bests', {a: score(9, 2)}, {a: score(9, 1)}, {a: score(9, 1)}],
		['passed', ['a'], ['b'], ['a', 'b']],
		['current', early, late, late],
		['tasksDone', {a: 1, b: 2}, {a: 2}, {a: 2, b: 2}],
		['unfinishedSets', {a: {tries: [2]}}, {a: {tries: [1, 1]}}, {a: {tries: [1, 1]}}],
		['practised', run(20, 2), run(18, 3), run(20, 5)],
		['practised', run(20, 2), run(17, 9), run(20, 2)],
		['practised', run(20, 4), run(19, 1), run(20, 4)],
		['practised', run(20, 1), run(20, 3), run(20, 3)],
	])('%s: %j and %j', (field, one, other, both) => {
		const note = value => ({...emptyCourse, [field]: value});
		expectMerge('course', note(one), note(other), note(both));
	});
});

describe('mistakes', () => {
	const mistake = (key, ...solvedOn) => ({key, index: key.at(-1), note: {code: 'x', solvedOn}});
	const studied = (...mistakes) => ({isStudied: true, mistakes});

	test('those of a game that one folder has not studied all stay', () => {
		const mistakes = [mistake('a0'), mistake('a1')];
		expect(unsolvedMistakes([{isStudied: false, mistakes: []}, studied(...mistakes)])).toEqual(mistakes);
	});

	test('one that is gone from a folder that studied the game is solved', () => {
		expect(unsolvedMistakes([studied(mistake('a1')), studied(mistake('a0'), mistake('a1'))])).toEqual([mistake('a1')]);
	});

	test('one under two keys is one, with the days of both', () => {
		const folders = [studied(mistake('b0', 'monday')), studied(mistake('a0', 'friday'))];
		expect(unsolvedMistakes(folders)).toEqual([mistake('a0', 'friday', 'monday')]);
	});
});
