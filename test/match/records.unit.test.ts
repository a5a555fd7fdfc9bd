import {expect, test} from 'vitest';
import {presets} from '../../source/engine/kind';
import {boardWords, mostPlayedRecently} from '../../source/match/stats/boards';
import {withDetails} from '../../source/match/stats/kind-details';
import {recordListsToShow} from '../../source/match/stats/record-sentences';
import {statsOf} from '../../source/match/stats/stats';
import {kindTables} from '../../source/match/stats/stats-sentences';

const usual = {...presets.expert, version: 2, start: 'opening', noGuess: false, won: true, aids: []};
const figures = {milliseconds: 50_000, threeBV: 100, cleared: 100, moves: 120, misses: 5, seals: 30};
const noFiles = {numberOf: () => undefined, usedSeal: () => undefined};
const imported = {aids: ['imported'], start: 'safe'};

function kindsOf(games, files = noFiles) {
	const history = games.map((game, n) => ({...usual, ...figures, ended: `2026-01-${10 + n}`, ...game}));
	const {kinds} = statsOf(history, '2026-03-01');
	return withDetails(kinds, history, files);
}

const timesIn = list => list.map(({milliseconds}) => milliseconds);
const winsIn = (times, details = {}) => times.map(milliseconds => ({milliseconds, ...details}));

test('a kind has its ten best unaided wins, and the released field keeps three', () => {
	const others = [
		{milliseconds: 1, won: false},
		{milliseconds: 2, aids: ['coached']},
	];
	const [kind] = kindsOf([...winsIn([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 13].map(n => n * 100)), ...others]);
	expect(timesIn(kind.records.times)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(n => n * 100));
	expect(timesIn(kind.bestTimes)).toEqual([300, 400, 500]);
});

test('a record has its figures, and of two equal times the first leads', () => {
	const [{records}] = kindsOf([{threeBV: 101}, {}], {...noFiles, numberOf: () => 7});
	const first = {number: 7, milliseconds: 50_000, ended: '2026-01-10', threeBV: 101, rate: 2, efficiency: 80};
	expect(records.times[0]).toEqual({...first, usedSeal: true});
});

test('the best 3BV/s need not be the best time, and a win in no time has none', () => {
	const [{records}] = kindsOf([{milliseconds: 40_000}, {milliseconds: 60_000, cleared: 200}, {milliseconds: 49}]);
	expect(timesIn(records.rates)).toEqual([60_000, 40_000]);
});

test('a win without a seal is a record though ten others were faster', () => {
	const [kind] = kindsOf([...winsIn(Array(10).fill(30_000)), {seals: 0}]);
	expect(kind.records.withoutSeal).toMatchObject([{milliseconds: 50_000, usedSeal: false}]);
	expect(recordListsToShow([kind])).toEqual(['times', 'withoutSeal']);
});

test.each([
	['a file without one', {}, false, false],
	['a file with one', {}, true, true],
	['no file', {}, undefined, null],
	['as many moves as 3BV, and no file', {moves: 100}, undefined, null],
	['fewer moves than 3BV', {moves: 99}, undefined, true],
	['seal rules', {rules: 'seal'}, undefined, true],
])('whether an old line used a seal, with %s', (_, details, fileSays, usedSeal) => {
	const [{records}] = kindsOf([{seals: undefined, ...details}], {...noFiles, usedSeal: () => fileSays});
	expect(records.times[0].usedSeal).toBe(usedSeal);
	expect(records.withoutSeal).toHaveLength(Number(usedSeal === false));
});

test('the files of old lines are not all read', () => {
	const read = new Set();
	kindsOf(winsIn(Array(500).fill(900), {seals: undefined}), {...noFiles, usedSeal: win => Boolean(read.add(win))});
	expect(read.size).toBe(50);
});

test('imported games have bests of their own, unless they had an aid', () => {
	const [kind] = kindsOf([
		{milliseconds: 900, start: 'safe'},
		{milliseconds: 800, ...imported},
		{milliseconds: 700, ...imported, aids: ['imported', 'retried']},
	]);
	expect([timesIn(kind.records.times), timesIn(kind.imported.records.times)]).toEqual([[900], [800]]);
});

test.each([
	[[imported, imported], '2, with 2 wins'],
	[[imported, {...imported, won: false}], '2, with 1 win (50.0%)'],
	[[imported, {start: 'safe'}, {start: 'safe', won: false}], '3, with 2 wins (50.0% without the imports)'],
])('imports that are all wins make no win rate: %#', (games, row) => {
	expect(kindTables(kindsOf(games), {hasUnicode: false})[0].rows[0]).toEqual(['games', row]);
});

test('kinds that differ only in their first move share a trend of speed, and no other', () => {
	const [noGuess, own, other] = kindsOf([
		...winsIn(Array(5).fill(60_000), imported),
		...winsIn(Array(5).fill(40_000)),
		{noGuess: true},
	]);
	expect(own.speed.milliseconds).toMatchObject({before: 60_000, lately: 40_000, direction: 'better'});
	expect(other.speed).toEqual(own.speed);
	expect([own.trends.milliseconds, own.rated.trend, noGuess.speed.rate]).toEqual([null, null, null]);
});

test('the board played most lately has most of the latest ten games', () => {
	const {expert, beginner} = presets;
	expect(mostPlayedRecently([beginner, ...Array(6).fill(expert), ...Array(20).fill(beginner)])).toBe('expert 30x16');
	expect(mostPlayedRecently([beginner, expert])).toBe('beginner 9x9');
});

test('a board that was played once gets no word, unless it is a preset', () => {
	const custom = width => ({...presets.expert, width});
	expect(boardWords([custom(20), custom(20), custom(21), presets.seal])).toEqual(['seal', '20x16']);
});
