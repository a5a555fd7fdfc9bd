import {describe, expect, test} from 'vitest';
import {clicksOf} from '../../source/coach/pace/clicks';
import {
	adviceFor,
	clickingOverPar,
	furthestOverParFirst,
	isFastPace,
	isMeasured,
	parFor,
	splitOf,
	thoughtByMove,
} from '../../source/coach/pace/split';
import {paceProgressOf} from '../../source/coach/progress/pace-trend';
import {played, times} from '../support/examples';
import {clicked} from '../support/fast-games';

describe('what a click was worth', () => {
	// B2 is a 1, and B3 is empty.
	const picture = '*##*### #o##### ###*##*';
	const start = (details = {}, rules = 'classic') => {
		const match = played(picture, [], details);
		const initial = {...match.initial, rules};
		return {...match, initial, game: initial};
	};
	const wastesOf = (clicks, match = start()) =>
		clicksOf(clicked(match, ['C1', ...clicks]))
			.slice(1)
			.map(({waste}) => waste ?? 'useful');

	test.each([
		[['chord B2'], ['short chord']],
		[['B2'], ['short chord']],
		[
			['B3', 'chord B3', 'B3'],
			['useful', 'spent chord', 'open cell'],
		],
		[['seal B2'], ['open cell']],
		[['chord A1'], ['stray']],
		[
			['seal A1', 'A1'],
			['unused seal', 'stray'],
		],
		[
			['seal A1', 'B1'],
			['unused seal', 'useful'],
		],
		[
			['seal A1', 'chord B2'],
			['useful', 'useful'],
		],
		[
			['seal A1', 'seal A1', 'seal A1', 'B2'],
			['unused seal', 'useful', 'useful', 'useful'],
		],
		[
			['seal A1', 'seal B1', 'chord B2'],
			['unused seal', 'unused seal', 'stray'],
		],
		[
			['seal A1', 'seal G1', 'B2', 'B2'],
			['useful', 'unused seal', 'useful', 'spent chord'],
		],
	])('%j is %j', (clicks, expected) => {
		expect(wastesOf(clicks)).toEqual(expected);
	});

	test('a seal that was taken off is not used by a later chord', () => {
		const match = played('*o# ### ##*');
		expect(clicksOf(clicked(match, ['A2', 'seal C1', 'unseal C1', 'seal A1', 'B1']))[1].waste).toBe('unused seal');
	});

	test('in an imported game, a reveal on a number is no chord', () => {
		expect(wastesOf(['B2', 'chord B2'], start({aids: ['imported']}))).toEqual(['open cell', 'short chord']);
	});

	test('under seal rules only a wrong seal can be wasted', () => {
		expect(wastesOf(['seal A1', 'seal G1'], start({}, 'seal'))).toEqual(['useful', 'unused seal']);
	});

	test('the clicks start at the first reveal, and each belongs to the move that it led up to', () => {
		const match = clicked(start(), ['seal G1', 'chord B2', 'C1', 'chord B2', 'B1', 'chord B2']);
		expect(clicksOf(match).map(({at, move}) => [at, move])).toEqual([
			[300, 1],
			[400, 2],
			[500, 2],
			[600, 3],
		]);
		expect(clicksOf(clicked(start(), ['seal G1']))).toEqual([]);
	});
});

describe('the split', () => {
	// Every cell of the middle row is a number, and a 3BV of its own.
	const strip = played(`${'*'.repeat(26)} ${'#'.repeat(26)} ${'*'.repeat(26)}`);
	const idle = (count, time, cell = 'A2') => times(count, () => `seal ${cell} +${time}`);
	const splitAfter = clicks => splitOf(clicked(strip, ['A2 +0', ...clicks]));
	const lastGap = clicks => splitAfter(clicks).gaps.at(-1);

	test('it takes thirty clicks', () => {
		expect(splitAfter(idle(28, 100))).toBeUndefined();
		expect(splitAfter(idle(29, 100)).parts).toEqual({clicking: 0, wasted: 2900, travel: 0, thought: 0});
	});

	test.each([
		['the median of the near gaps', [...idle(14, 900), ...idle(1, 200), ...idle(15, 50)], 200],
		['not swayed by far ones', [...idle(10, 150), ...times(20, n => `seal ${n % 2 ? 'A2' : 'C1'} +9`)], 150],
		['at most 400 ms', idle(29, 401), 400],
	])('the beat is %s', (_, clicks, beat) => {
		expect(lastGap([...clicks, 'B2 +1000'])).toMatchObject({clicking: beat, wasted: 0, thought: 1000 - beat});
	});

	test('two cells apart is far, and without a near gap the beat is the longest', () => {
		const {parts} = splitAfter(times(29, n => `chord ${n % 2 ? 'A2' : 'C2'} +500`));
		expect(parts).toEqual({clicking: 0, wasted: 29 * 400, travel: 29 * 100, thought: 0});
	});

	test('the reach is the lower quartile, for each doubling of the distance', () => {
		const trips = ['E2 +900', 'I2 +120', 'M2 +200', 'Q2 +500', 'Y2 +1000'];
		const {gaps, parts} = splitAfter([...idle(29, 100), ...trips]);
		expect(gaps.slice(-5).map(({travel, thought}) => [travel, thought])).toEqual([
			[100, 700],
			[20, 0],
			[100, 0],
			[100, 300],
			[150, 750],
		]);
		expect(parts).toEqual({clicking: 500, wasted: 2900, travel: 470, thought: 1750});
	});

	test.each([
		[40, {clicking: 40, travel: 0, thought: 0}],
		[2000, {clicking: 100, travel: 600, thought: 1300}],
	])('the reach stays from 0 to 300 ms, with one trip of %i ms', (time, expected) => {
		expect(lastGap([...idle(29, 100), `E2 +${time}`])).toMatchObject(expected);
	});

	test('any other time on the clock is thought, and the whole parts add up', () => {
		const match = clicked(strip, ['seal A1 +700', 'A2 +300', ...idle(29, 100), 'D2 +333', 'K2 +777']);
		const {parts} = splitOf({...match, elapsed: match.elapsed + 5000});
		expect(parts).toEqual({clicking: 200, wasted: 2900, travel: 645, thought: 6265});
	});

	test('a move has the thought before the idle clicks that led up to it', () => {
		const thoughts = thoughtByMove(splitAfter([...idle(28, 100), ...idle(1, 400), 'B2 +150', 'C2 +120']));
		expect([...thoughts]).toEqual([
			[1, 350],
			[2, 20],
		]);
	});
});

describe('the advice', () => {
	const par = parFor(100);
	const overBy = extra => ({
		cleared: 100,
		parts: Object.fromEntries(Object.entries(par).map(([part, time]) => [part, time + (extra[part] ?? 0)])),
	});

	test('par grows with the 3BV', () => {
		expect(par).toEqual({clicking: 14_600, wasted: 2000, travel: 2400, thought: 8500});
	});

	test.each([
		[{}, undefined],
		[{wasted: 9000, thought: 8000}, 'wasted'],
		[{wasted: 8000, thought: 9000}, 'thought'],
		[{travel: 5000, clicking: 4000}, 'travel'],
		[{clicking: 3000, thought: -500}, 'clicking'],
		[{clicking: 2999, thought: -499}, undefined],
	])('over par by %j, it is %s', (extra, part) => {
		expect(adviceFor(overBy(extra))).toBe(part);
	});

	test('a game that took no time has none', () => {
		expect(adviceFor({cleared: 0, parts: parFor(0)})).toBeUndefined();
	});

	test('the parts are ranked by their seconds over par', () => {
		expect(furthestOverParFirst(overBy({clicking: -1, wasted: 2, travel: 3, thought: 1}))).toEqual([
			'travel',
			'wasted',
			'thought',
			'clicking',
		]);
	});

	test('a player is fluent up to three times par', () => {
		expect([55_000, 55_001].map(thought => isFastPace(overBy({thought})))).toEqual([true, false]);
	});

	// Par for 100 3BV is 113 clicks in 14.6 s, so each further click costs 129 ms.
	test.each([
		[5000, 113, 0, 5000],
		[5000, 90, 0, 5000],
		[5000, 123, 1292, 3708],
		[5000, 300, 5000, 0],
		[-5000, 300, 0, 0],
	])('%i ms of clicking over par in %i clicks is %i for more and %i for slower ones', (clicking, clicks, ...times) => {
		const {moreClicks, slowerClicks} = clickingOverPar(overBy({clicking}), clicks);
		expect([moreClicks, slowerClicks].map(Math.round)).toEqual(times);
	});

	test.each([
		['travel', 49, false],
		['travel', 50, true],
		['wasted', 0, true],
	])('whether %s is measured beside %i ms of travel', (part, travel, expected) => {
		expect(isMeasured({cleared: 100, parts: {...parFor(0), travel}}, part)).toBe(expected);
	});
});

describe('the parts over the latest games', () => {
	const expert = {width: 30, height: 16, mines: 99, rules: 'classic'};
	const game = (details = {}) => ({...expert, ended: '2026-03-01', cleared: 100, ...parFor(100), ...details});

	test('games that cleared under ten 3BV say nothing', () => {
		expect([9, 10].map(cleared => paceProgressOf([game({cleared})])?.games)).toEqual([undefined, 1]);
		expect(paceProgressOf([])).toBeNull();
	});

	test.each([
		[[10, 99, 99], 'expert 30x16', 2],
		[[10, 99], '30x16, 10 mines', 1],
		[[...times(6, () => 10), ...times(20, () => 99)], '30x16, 10 mines', 6],
	])('of games with %j mines, the board is the one played most lately', (counts, board, games) => {
		expect(paceProgressOf(counts.map(mines => game({mines})))).toMatchObject({board, games});
	});

	test('the figures are medians for each 3BV, and the oldest game comes first', () => {
		const {wasted, advice} = paceProgressOf([game({wasted: 30_000, cleared: 150}), game({wasted: 5000, cleared: 50})]);
		expect([wasted, advice]).toEqual([{milliseconds: 150, par: 20, recent: [100, 200], trend: null}, 'wasted']);
	});

	test('one odd game changes no advice', () => {
		const {thought, advice} = paceProgressOf([9000, 900_000, 8000].map(time => game({thought: time})));
		expect([thought.milliseconds, advice]).toEqual([90, null]);
	});

	test('advice that worked shows as a trend, and is given no more', () => {
		const games = times(20, age => game(age < 10 ? {thought: 9000} : {wasted: 20_000}));
		const {wasted, thought, advice} = paceProgressOf(games);
		expect(wasted).toMatchObject({milliseconds: 20, trend: {before: 200, lately: 20, direction: 'better'}});
		expect([thought.trend.direction, advice]).toEqual(['worse', null]);
	});
});
