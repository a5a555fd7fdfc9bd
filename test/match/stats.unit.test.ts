import {expect, test} from 'vitest';
import {kindName} from '../../source/engine/kind';
import {dailyStats, statsOf} from '../../source/match/stats/stats';
import {beginner, entry, times} from '../support/examples';

const today = '2026-03-02';
const kindsOf = history => statsOf(history, today).kinds;

const results = {
	win: {},
	loss: {won: false},
	'aided-win': {aids: ['coached']},
	'aided-loss': {won: false, aids: ['coached']},
	'imported-loss': {won: false, aids: ['imported']},
	'win-after-leaving': {afterLeaving: true},
};
const historyOf = words => words.split(' ').map(word => entry(results[word]));

test('a kind has its board, its counts and its times, and nothing else of an entry', () => {
	const history = [
		entry({milliseconds: 700, ended: 'a'}),
		entry({milliseconds: 900, ended: 'b'}),
		entry({milliseconds: 500, ended: 'c'}),
		entry({milliseconds: 100, won: false}),
		entry({milliseconds: 200, aids: ['paused']}),
		entry({milliseconds: 600, ended: 'd'}),
		entry({milliseconds: 300, aids: ['paused']}),
		entry({milliseconds: 400, aids: ['imported'], won: false}),
	];
	expect(kindsOf(history)).toEqual([
		{
			kind: kindName(beginner),
			...beginner,
			games: 8,
			wins: 6,
			winRate: 0.75,
			streak: 1,
			bestStreak: 3,
			bestTimes: [
				{milliseconds: 500, ended: 'c'},
				{milliseconds: 600, ended: 'd'},
				{milliseconds: 700, ended: 'a'},
			],
			recentTimes: [700, 900, 500, 600],
			recentDates: ['a', 'b', 'c', 'd'],
			trends: {milliseconds: null, rate: null, winRate: null},
		},
	]);
});

test.each([
	['win win win loss win', 1, 3],
	['win loss win win', 2, 2],
	['win aided-win win', 2, 2],
	['win win aided-loss', 0, 2],
	['win imported-loss win', 2, 2],
	['win win win-after-leaving', 1, 2],
])('after "%s" the streak is %i, and the best was %i', (words, streak, bestStreak) => {
	expect(kindsOf(historyOf(words))[0]).toMatchObject({streak, bestStreak});
});

test('leaving a game ends the streak of its own kind, and leaves the best streak', () => {
	const history = [entry(), entry({beforeLeaving: true}), entry({mines: 11})];
	expect(kindsOf(history)).toMatchObject([
		{mines: 11, streak: 1, bestStreak: 1},
		{mines: 10, streak: 0, bestStreak: 2},
	]);
});

test('the kind that was played last comes first', () => {
	const history = [10, 11, 12, 11].map(mines => entry({mines}));
	expect(kindsOf(history).map(({mines}) => mines)).toEqual([11, 12, 10]);
});

test('the recent times are the latest twenty', () => {
	const [{recentTimes}] = kindsOf(times(23, index => entry({milliseconds: index})));
	expect(recentTimes).toEqual(times(20, index => index + 3));
});

const daily = (day, details = {}) => entry({daily: `2026-${day}`, ...details});

test.each([
	['no daily', [entry()], 0, 0],
	['wins across the end of a month', [daily('02-28'), entry(), daily('03-01'), daily('03-02')], 3, 3],
	['a today that is still open', [daily('02-28'), daily('03-01')], 2, 2],
	['a day that was missed', [daily('02-27'), daily('02-28'), daily('03-02')], 3, 1],
	['a loss today', [daily('03-01'), daily('03-02', {won: false})], 2, 0],
	['an aided win', [daily('03-01', {aids: ['coached']}), daily('03-02')], 2, 1],
	['a win at the second try', [daily('03-02', {won: false}), daily('03-02')], 1, 0],
	['a loss at the second try', [daily('03-02'), daily('03-02', {won: false})], 1, 1],
])('the days and the daily streak, with %s', (_, history, days, streak) => {
	expect(dailyStats(history, today)).toEqual({days, streak});
});

test('a forgotten loss ends a streak, and is no game', () => {
	const forgotten = entry({won: false, aids: ['forgotten']});
	expect(kindsOf([entry(), entry(), forgotten, entry()])).toMatchObject([{games: 3, winRate: 1, streak: 1}]);
	expect(kindsOf([entry({aids: ['forgotten']}), entry()])).toMatchObject([{games: 1, wins: 1}]);
	expect(kindsOf([forgotten])).toEqual([]);
});

test('a game that was left just after a win ends the streak that the win is in', () => {
	expect(kindsOf([entry(), entry({beforeLeaving: true}), entry()])).toMatchObject([{streak: 1, bestStreak: 2}]);
});
