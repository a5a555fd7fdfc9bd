import {expect, test} from 'vitest';
import {
	latestGames,
	progressNow,
	saveStudies,
	showStats,
	toStudyForStats,
	unstudiedAmong,
} from '../../source/session/past/studying';
import {entry, memoryHost, times} from '../support/examples';

const date = '2026-03-01T10:20:30.400Z';
const stored = (id, moves = 1) => ({id, date, open: () => ({ok: true, value: {moves: new Array(moves)}})});
const verdictOnly = {verdict: 'mistake', isPractice: false, method: 2};
const final = {...verdictOnly, patterns: {}};

function hostWith(insights, archive = {}) {
	const host = memoryHost(archive);
	host.notes.insight = new Map(Object.entries(insights));
	return host;
}

const planFor = (games, insights = {}, effort = undefined) =>
	unstudiedAmong(games, hostWith(insights), effort).map(({id, isThorough}) => `${id} ${isThorough ? 'all' : 'last'}`);

test.each([
	[197, undefined, ['a all', 'b all']],
	[198, undefined, ['a all', 'b last']],
	[794, undefined, ['a all', 'b last']],
	[795, undefined, ['a all']],
	[397, 2, ['a all', 'b all']],
	[398, 2, ['a all', 'b last']],
	[1595, 2, ['a all']],
])('behind a game of %i moves, with an effort of %s, the moves to judge are %j', (moves, effort, expected) => {
	expect(planFor([stored('a', moves), stored('b')], {}, effort)).toEqual(expected);
});

test('a final insight is left alone, and a verdict is studied further only while there is time', () => {
	const games = [stored('a'), stored('b', 300), stored('c'), stored('d')];
	expect(planFor(games, {a: final, b: verdictOnly, c: verdictOnly})).toEqual(['b all', 'd last']);
});

test('a game that does not open is passed over', () => {
	expect(planFor([{id: 'a', date, open: () => ({ok: false})}, stored('b')])).toEqual(['b all']);
});

const study = {insight: {verdict: 'bad luck', isPractice: false, patterns: {}}, mistakes: [{code: 'x'}, {code: 'y'}]};

test.each([{}, {a: verdictOnly}])('a study is kept over %j, with its mistakes under keys that sort by date', before => {
	const host = hostWith(before);
	saveStudies([stored('a'), stored('no study')], [study], host);
	expect([...host.notes.insight]).toEqual([['a', study.insight]]);
	expect([...host.notes.mistake]).toEqual([
		['20260301T102030400Z_a_0', {code: 'x'}],
		['20260301T102030400Z_a_1', {code: 'y'}],
	]);
});

test('a game that another window has studied does not get its solved mistakes back', () => {
	const host = hostWith({a: final});
	saveStudies([stored('a')], [study], host);
	expect(host.notebook.keys('mistake')).toEqual([]);
});

test('progress goes by the latest hundred games', () => {
	const games = times(101, index => stored(index));
	expect(latestGames(memoryHost({finished: () => games}))).toEqual(games.slice(0, 100));
});

test('progress joins the history, the drills and the insights, without those of practice', () => {
	const insights = {
		a: {...verdictOnly, patterns: {pair: {right: 1, wrong: 18, milliseconds: 900}}},
		b: {verdict: 'bad luck', isPractice: true, patterns: {hole: {right: 0, wrong: 9, milliseconds: 0}}},
	};
	const host = hostWith(insights, {history: () => [entry({daily: '2026-03-10', beforeLeaving: true})]});
	host.notes.drills.set('', {answers: [{pattern: 'pair', isRight: false, milliseconds: 5}]});
	const progress = progressNow([stored('a'), stored('b'), stored('unstudied')], host);
	expect(progress.losses).toEqual({mistakes: 1, poorGuesses: 0, badLuck: 0, outOfTime: 0});
	expect(progress.patterns.filter(({tries}) => tries > 0)).toMatchObject([{pattern: 'pair', tries: 20}]);
	expect(progress.weakest).toBe('pair');
	expect(progress.kinds).toMatchObject([{streak: 0, bestStreak: 1}]);
	expect(progress.daily).toEqual({days: 1, streak: 1});
});

test('with nothing to study, the stats come at once', () => {
	const turn = showStats({session: 'now', host: hostWith({a: final}, {finished: () => [stored('a')]})}, {argument: ''});
	expect(turn).toMatchObject({session: 'now', reply: {type: 'stats', stats: {losses: {mistakes: 1}, weakest: null}}});
});

test('otherwise they wait for the study, and count it', () => {
	const {deferred} = showStats({session: 'now', host: memoryHost({finished: () => [stored('a')]})}, {argument: ''});
	expect(deferred.busyText).toBe('Studying your games...');
	const goOn = deferred.start(job => {
		expect(job).toMatchObject({name: 'studyGames', input: [[{id: 'a', date, isThorough: true}]]});
		return [study];
	});
	expect(goOn('later')).toMatchObject({session: 'later', reply: {stats: {losses: {badLuck: 1}}}});
});

const released = {verdict: 'mistake', isPractice: false, patterns: {pair: {right: 0, wrong: 30, milliseconds: 0}}};
const dueAmong = (games, insights) =>
	toStudyForStats(games, hostWith(insights)).map(({id, isThorough}) => `${id} ${isThorough ? 'all' : 'last'}`);

test('the insights of an older method are worked out again at once, each as far as it went', () => {
	const games = [
		stored('a', 300),
		stored('b', 300),
		stored('c', 900),
		stored('d'),
		stored('e'),
		stored('f'),
		stored('g'),
	];
	const unreadable = {id: 'h', date, open: () => ({ok: false})};
	const quick = {verdict: 'mistake', isPractice: false};
	const insights = {a: quick, b: released, d: quick, e: final, f: {...final, method: 3}, h: released};
	expect(dueAmong([...games, unreadable], insights)).toEqual(['a all', 'c last', 'b all', 'd last']);
});

test.each([
	[29_999, ['a all', 'b all']],
	[30_000, ['a all']],
])('behind an outdated game of %i moves, %j are worked out again', (moves, expected) => {
	expect(dueAmong([stored('a', moves), stored('b')], {a: released, b: released})).toEqual(expected);
});

test('an outdated insight is replaced, and its mistakes stay as they are, solved or gone', () => {
	const host = hostWith({a: released});
	const solvedOnce = ['20260301T102030400Z_a_0', {code: 'old', solvedOn: ['2026-03-02']}];
	host.notes.mistake.set(...solvedOnce);
	saveStudies([stored('a')], [study], host);
	expect([host.notes.insight.get('a'), [...host.notes.mistake]]).toEqual([study.insight, [solvedOnce]]);
});

test('a final insight of this method is not replaced', () => {
	const host = hostWith({a: final});
	saveStudies([stored('a')], [study], host);
	expect(host.notes.insight.get('a')).toBe(final);
});

test('until then its verdict counts, and its blame does not', () => {
	const {losses, weakest} = progressNow([stored('a')], hostWith({a: released}));
	expect([losses.mistakes, weakest]).toEqual([1, null]);
});

test('the pace is that of the games that have one', () => {
	const pace = {
		width: 9,
		height: 8,
		mines: 10,
		rules: 'classic',
		cleared: 10,
		clicking: 1,
		wasted: 2,
		travel: 3,
		thought: 40,
	};
	const progress = progressNow([stored('a'), stored('b')], hostWith({a: final, b: {...final, pace}}));
	expect(progress.pace).toMatchObject({games: 1, thought: {milliseconds: 4}});
});

const square = (side, day, more = {}) =>
	entry({width: side, height: side, mines: 5, ended: `2026-03-0${day}T10:00:00.000Z`, ...more});

test.each([
	['', {type: 'stats', stats: {board: '7x7, 5 mines'}}],
	['6x6', {type: 'stats', stats: {board: '6x6, 5 mines'}}],
	['5x5', {type: 'error', text: 'No game has been finished on 5x5 yet.'}],
	['huge', {type: 'error', text: expect.stringContaining('"huge"')}],
])('the board of stats %s', (argument, reply) => {
	const history = () => [square(6, 1), square(7, 2), square(5, 3, {aids: ['forgotten']})];
	const host = hostWith({}, {history, finished: () => []});
	expect(showStats({session: 'now', host}, {argument}).reply).toMatchObject(reply);
});

const fileWith = (...verbs) => ({ok: true, value: {moves: verbs.map(verb => ({verb}))}});

test.each([
	['has a seal', fileWith('reveal', 'seal'), true],
	['has none', fileWith('reveal', 'reveal'), false],
	['was cut', fileWith('reveal'), null],
	['does not open', {ok: false}, null],
])('an older win whose file %s has its number, and what is known of its seals', (_, file, usedSeal) => {
	const history = () => [entry({id: 'a', moves: 2, cleared: 2})];
	const {kinds} = progressNow([{id: 'a', number: 7, date, open: () => file}], hostWith({}, {history}));
	expect(kinds[0].records.times).toMatchObject([{number: 7, usedSeal}]);
});
