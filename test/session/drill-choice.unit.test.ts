import {expect, test} from 'vitest';
import {lessons} from '../../source/coach/course/lessons';
import {withSymmetry} from '../../source/engine/game';
import {encodeGame} from '../../source/formats/boards/save-code';
import {chooseDrill, recordAnswer} from '../../source/session/learning/drill-choice';
import {board, memoryHost, times} from '../support/examples';

const position = board('*#*# oooo');
const today = '2026-03-10';
const firstDraw = () => 0;
const lastDraw = bound => bound - 1;
const run = (details = {}) => ({streak: 0, count: 0, mistakesSeen: [], ...details});
const mistake = (details = {}) => ({
	code: encodeGame(position),
	pattern: '1-2',
	wasSlow: false,
	solvedOn: [],
	...details,
});

function hostWith(mistakes) {
	const host = memoryHost();
	host.notes.mistake = new Map(Object.entries(mistakes));
	return host;
}

test('a mistake of your own comes first, the latest of them, and turned', () => {
	const host = hostWith({a: mistake(), b: mistake({pattern: 'hole', wasSlow: true})});
	expect(chooseDrill(run(), false, host, firstDraw)).toEqual({
		pattern: 'hole',
		own: {key: 'b', wasSlow: true, game: withSymmetry(position, 1)},
	});
});

test.each([
	['solved today', {solvedOn: [today]}, {}, 'a'],
	['solved yesterday', {solvedOn: ['2026-03-09']}, {}, 'b'],
	['seen in this run', {}, {mistakesSeen: ['b']}, 'a'],
	['no save code', {code: 'damaged'}, {}, 'a'],
	['of another pattern than the chosen one', {pattern: 'hole'}, {patterns: ['1-2'], isFixed: true}, 'a'],
	['of the chosen pattern', {}, {patterns: ['1-2'], isFixed: true}, 'b'],
])('which mistake comes when the latest is %s', (_, latest, details, key) => {
	const host = hostWith({a: mistake(), b: mistake(latest)});
	expect(chooseDrill(run(details), false, host, firstDraw).own.key).toBe(key);
});

test('a mistake that cannot be read is passed over', () => {
	expect(chooseDrill(run(), false, hostWith({a: mistake(), b: undefined}), firstDraw).own.key).toBe('a');
});

test('every other drill is a mistake of your own', () => {
	const keys = times(4, count => chooseDrill(run({count}), false, hostWith({a: mistake()}), firstDraw).own?.key);
	expect(keys).toEqual(['a', undefined, 'a', undefined]);
});

test.each([
	[16, 2],
	[17, 17],
])('a board of width %i can be turned to a width of %i', (width, expected) => {
	const code = encodeGame(board(`${'*'.padEnd(width, '#')} ${'o'.padEnd(width, '#')}`));
	expect(chooseDrill(run(), false, hostWith({a: mistake({code})}), lastDraw).own.game.width).toBe(expected);
});

test.each([false, true])('the chosen pattern is the one that is dealt, with a seed: %s', isSeeded => {
	const host = hostWith({a: mistake()});
	expect(chooseDrill(run({patterns: ['pair']}), isSeeded, host, firstDraw)).toEqual({pattern: 'pair', stage: 'plain'});
});

// An untried pattern has 20 draws, and one that is always wrong has 90.
test.each([
	[false, 'one'],
	[true, '1-1'],
])('a weak pattern comes more often, unless there is a seed: %s', (isSeeded, pattern) => {
	const host = memoryHost();
	host.notes.drills.set('', {bestStreak: 0, answers: [{pattern: 'one', isRight: false, milliseconds: 0}]});
	expect(chooseDrill(run(), isSeeded, host, () => 20)).toMatchObject({pattern});
});

test('with a seed, no mistake of your own comes', () => {
	expect(chooseDrill(run(), true, hostWith({a: mistake()}), firstDraw)).toEqual({pattern: 'one', stage: 'plain'});
});

function hostAt(stage) {
	const host = hostWith({a: mistake()});
	host.notes.course.set('', {stages: {'1-2': {stage}}});
	return host;
}

test.each([
	['disguised', {}, 'disguised'],
	['disguised', {stage: 'plain'}, 'plain'],
	['disguised', {stage: 'real'}, 'real'],
	['disguised', {isFixed: true, count: 1}, 'real'],
	['real', {count: 1}, 'real'],
	['real', {}, 'own'],
])('at the stage %s, a run of one pattern with %j gets a position that is %s', (stage, details, expected) => {
	const choice = chooseDrill(run({patterns: ['1-2'], ...details}), false, hostAt(stage), firstDraw);
	expect(choice.own ? 'own' : choice.stage).toBe(expected);
});

test('a set of several patterns draws among them', () => {
	expect(chooseDrill(run({patterns: ['hole', 'pair']}), false, memoryHost(), lastDraw).pattern).toBe('pair');
});

const allLessons = lessons.map(({name}) => name);

test.each([
	[[], {}, [], 'count'],
	[['numbers', '1-2'], {}, [], '1-2'],
	[['numbers', '1-2'], {}, ['pair'], 'pair'],
	[['numbers', '1-2'], {isFixed: true}, [], 'count'],
])('after the lessons %j, a mix with %j and tries at %j goes up to %s', (done, details, tried, pattern) => {
	const host = memoryHost();
	host.notes.lessons.set('', {done});
	host.notes.drills.set('', {answers: tried.map(some => ({pattern: some, isRight: true, milliseconds: 0}))});
	expect(chooseDrill(run(details), false, host, lastDraw).pattern).toBe(pattern);
});

test.each([
	[allLessons, 'chain'],
	[['guessing'], 'chain'],
	[allLessons.slice(1), 'hole'],
])('after the lessons %j, the last pattern but one in a mix is %s', (done, pattern) => {
	const host = memoryHost();
	host.notes.lessons.set('', {done});
	expect(chooseDrill(run(), false, host, bound => bound - 21).pattern).toBe(pattern);
});

const answer = (details = {}) => ({isRight: true, milliseconds: 700, streak: 1, ...details});

function drillsAfter(answers) {
	const host = memoryHost();
	for (const details of answers) recordAnswer({pattern: 'pair'}, answer(details), host);
	return host.notebook.read('drills');
}

test('answers are kept in order, and none counts as longer than a minute', () => {
	expect(drillsAfter([{}, {isRight: false, milliseconds: 60_001}]).answers).toEqual([
		{pattern: 'pair', isRight: true, milliseconds: 700},
		{pattern: 'pair', isRight: false, milliseconds: 60_000},
	]);
});

test('the best streak outlasts a shorter one', () => {
	expect(drillsAfter([{streak: 2}, {streak: 5}, {streak: 1}]).bestStreak).toBe(5);
});

test('only the latest 300 answers are kept', () => {
	const {answers} = drillsAfter(times(302, milliseconds => ({milliseconds})));
	expect(answers.map(({milliseconds}) => milliseconds)).toEqual(times(300, index => index + 2));
});

test.each([
	['a right answer marks the day', true, mistake(), mistake({solvedOn: [today]})],
	['a wrong answer solves nothing', false, mistake(), mistake()],
	['a day counts once', true, mistake({solvedOn: [today]}), mistake({solvedOn: [today]})],
	['a second day removes it', true, mistake({solvedOn: ['2026-03-09']}), undefined],
	['one that another window removed stays away', true, undefined, undefined],
])('for a stored mistake, %s', (_, isRight, before, after) => {
	const host = hostWith({a: before});
	recordAnswer({pattern: '1-2', own: {key: 'a'}}, answer({isRight}), host);
	expect(host.notebook.read('mistake', 'a')).toEqual(after);
});
