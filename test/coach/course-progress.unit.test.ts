import {expect, test} from 'vitest';
import {
	afterGame,
	daysInARow,
	hasPractisedOn,
	isDone,
	nextStep,
	passesStep,
	stepOfMatch,
	withPractice,
	withStepFinished,
} from '../../source/coach/course/course-progress';
import {isLearner, learningOf} from '../../source/coach/course/learner';
import {courseSteps} from '../../source/coach/course/steps';
import {emptyCourse} from '../../source/coach/progress/notes';
import {entry, played, times} from '../support/examples';

const note = (details = {}) => ({...emptyCourse, ...details});
const standing = (lessonsDone = [], details = {}) => ({lessonsDone, note: note(details)});
const step = name => courseSteps.find(some => some.name === name);

test('a lesson, a game and a set are each done by their own note', () => {
	const own = standing(['sealing', 'a game alone'], {
		games: ['a first game', 'hole'],
		bests: {'1-1 plain': {}},
		passed: ['1-2 plain'],
	});
	expect(courseSteps.filter(some => isDone(some, own)).map(({name}) => name)).toEqual([
		'sealing',
		'a first game',
		'1-2 drills',
	]);
});

test.each([
	[[], undefined, 'numbers'],
	[['numbers', 'chording'], undefined, 'sealing'],
	[['chording'], 'sealing', 'a first game'],
	[['hole'], 'hole', 'hole drills'],
	[[], 'an ordinary board', 'play on'],
])('with the lessons %j, and %s finished last, the next step is %s', (lessonsDone, latest, name) => {
	expect(nextStep(standing(lessonsDone, {latest})).name).toBe(name);
});

test('a step that was left unfinished comes first, unless it has been done since', () => {
	const left = {latest: 'numbers', current: 'hole'};
	expect(nextStep(standing(['numbers'], left)).name).toBe('hole');
	expect(nextStep(standing(['numbers', 'hole'], left)).name).toBe('sealing');
});

const {kind} = step('a real board, alone');

test.each([
	['a real board, alone', {}, true],
	['a real board, alone', {aids: ['guided']}, false],
	['a real board, guided', {aids: ['guided']}, true],
	['a real board, guided', {}, false],
	['a real board, alone', {daily: '2026-03-01'}, false],
	['a game alone', {}, false],
	['hole', {}, false],
	[undefined, {}, false],
])('while playing %s, a match with %j is that step: %s', (playing, details, isIt) => {
	expect(stepOfMatch({kind, aids: [], ...details}, note({playing}))).toBe(isIt ? step(playing) : undefined);
});

test.each([
	['a game alone', 'B1', [], undefined, true, 'map'],
	['a game alone', 'B1', ['coached'], undefined, true, 'map'],
	['a game alone', 'A1', [], undefined, false, 'rewind'],
	['a game alone', 'A1', [], 'bad luck', false, 'rewind'],
	['a game alone', 'B1', ['retried'], undefined, false, 'new board'],
	['a first game', 'B1', ['guided'], undefined, true, 'map'],
	['an ordinary board', 'B1', [], undefined, true, 'review'],
	['an ordinary board', 'B1', [], 'won', true, 'map'],
	['an ordinary board', 'A1', [], undefined, false, 'review'],
	['an ordinary board', 'A1', [], 'bad luck', true, 'map'],
	['an ordinary board', 'A1', [], 'poor guess', false, 'rewind'],
	['an ordinary board', 'A1', [], 'mistake', false, 'rewind'],
	['an ordinary board', 'A1', ['practice'], 'bad luck', false, 'rewind'],
])(
	'in %s, ending on %s with the aids %j and the verdict %s passes: %s, and leads to %s',
	(name, move, aids, verdict, ...expected) => {
		const match = played('*# oo', [move], {aids});
		expect([passesStep(step(name), match, verdict), afterGame(step(name), match, verdict)]).toEqual(expected);
	},
);

test('a finished game is noted once, and only a game ends the one being played', () => {
	const before = note({games: ['a first game'], playing: 'a game alone'});
	expect(withStepFinished(before, step('hole'))).toEqual({...before, latest: 'hole'});
	const twice = withStepFinished(withStepFinished(before, step('a game alone')), step('a game alone'));
	expect(twice).toEqual(note({games: ['a first game', 'a game alone'], latest: 'a game alone'}));
});

test('a finished step loses its place, and no other step does', () => {
	const before = note({current: 'hole', tasksDone: {hole: 2, count: 1}});
	expect(withStepFinished(before, step('hole'))).toEqual(note({latest: 'hole', tasksDone: {count: 1}}));
});

test.each([
	['2026-02-27', 4, 4],
	['2026-02-28', 4, 4],
	['2026-03-01', 4, 5],
	['2026-03-02', 0, 1],
])('four days up to 28 February are on %s %i, and with practice %i', (today, before, after) => {
	const practised = note({practised: {on: '2026-02-28', daysInARow: 4}});
	expect(daysInARow(practised, today)).toBe(before);
	expect(hasPractisedOn(practised, today)).toBe(today === '2026-02-28');
	expect(withPractice(practised, today).practised).toEqual({on: today, daysInARow: after});
});

test('the first practice is one day', () => {
	expect(hasPractisedOn(note(), '2026-03-01')).toBe(false);
	expect(withPractice(note(), '2026-03-01').practised.daysInARow).toBe(1);
});

const learning = (history, own = standing(), insightOf = () => undefined) =>
	learningOf(own, history, insightOf, '2026-03-01');
const withHints = counts => counts.map(hints => entry({hints, aids: ['coached']}));

test.each([
	[[], null],
	[[6, 1, 2], {before: null, lately: 3}],
	[[6, 4, 2, 0], {before: 5, lately: 1}],
	[[6, 4, 2, 0, 7], {before: 5, lately: 3}],
])('the hints %j are %j a game', (series, expected) => {
	expect(learning(withHints(series)).hintsPerGame).toEqual(expected && {series, ...expected});
});

test("only the player's own latest twenty games count, and none whose hints are unknown", () => {
	const others = [entry({aids: ['imported']}), entry({aids: ['coached']}), entry()];
	const {series} = learning([...withHints(times(25, hints => hints)), ...others]).hintsPerGame;
	expect(series).toEqual([...times(18, hints => hints + 7), 0]);
});

test('mistakes come from the games that have been studied', () => {
	const insights = {a: {errors: 3}, b: {}, c: {errors: 0}, undefined: {errors: 9}};
	const history = ['a', 'b', 'c', 'd', undefined].map(id => entry({id}));
	expect(learning(history, standing(), id => insights[id]).mistakesPerGame.series).toEqual([3, 0]);
});

test('steps and stages are counted', () => {
	const own = standing(['numbers', 'hole'], {stages: {hole: {stage: 'real'}}});
	expect(learning([], own)).toMatchObject({stepsDone: 2, steps: 21, stages: [{pattern: 'hole', stage: 'real'}]});
});

test.each([
	['no game', [], standing(), false],
	['unaided games', [entry()], standing(), false],
	['a hint', [entry(), ...withHints([1])], standing(), true],
	['a lesson', [], standing(['hole']), true],
	['a drill', [], standing([], {practised: {on: '2026-03-01', daysInARow: 1}}), true],
	['a set, long ago', [], standing([], {stages: {pair: {stage: 'plain'}}}), true],
])('whether %s makes a learner', (_, history, own, expected) => {
	expect(isLearner(learning(history, own))).toBe(expected);
});
