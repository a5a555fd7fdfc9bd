import {expect, test, vi} from 'vitest';
import {quickVerdictOf, reviewOf} from '../../source/coach/review/judge';
import {kindName} from '../../source/engine/kind';
import {seededRandom} from '../../source/engine/random';
import {trendsOf} from '../../source/match/stats/trend';
import {statsLines} from '../../source/plain/past-lines';
import {runJob} from '../../source/session/jobs';
import {copyOfFixture} from '../support/program';
import {fixture, newPlayer, win} from '../support/sessions';

function afterWins(seconds) {
	const player = newPlayer();
	for (const [day, time] of seconds.entries()) {
		player.time.date = `2027-01-${String(day + 1).padStart(2, '0')}T10:00:00.000Z`;
		player.say('new beginner');
		win(player, time * 1000);
	}
	return player.say('stats').stats;
}

test.each([
	[[50, 52, 49, 51, 50, 30, 31, 29, 32, 30], 'better'],
	[[30, 31, 29, 32, 30, 50, 52, 49, 51, 50], 'worse'],
	[[30, 60, 40, 55, 35, 50, 28, 58, 33, 41], 'steady'],
])('wins in %j seconds are %s', (seconds, direction) => {
	const {milliseconds, winRate} = afterWins(seconds).kinds[0].trends;
	expect([milliseconds, winRate.direction]).toMatchObject([
		{direction, games: 5, from: '2027-01-01', to: '2027-01-10'},
		'steady',
	]);
});

test('the three questions are answered, and with too few games no trend is claimed', () => {
	expect(statsLines(afterWins([50, 52, 49, 51, 50, 30, 31, 29, 32, 30]), {hasUnicode: false}).join('\n')).toMatch(
		/improving.*was 50\.4 s, now 30\.4 s: better.*2027-01-01 to 2027-01-10.*Why do I lose.*What should I practise\?/s,
	);
	const few = afterWins([60, 50, 40, 30, 20, 10, 9, 8, 7]);
	expect(few.kinds[0].trends).toEqual({milliseconds: null, rate: null, winRate: null});
	expect(statsLines(few, {hasUnicode: false}).join('\n')).toContain('too few games');
});

test('a win rate that never changed is not drawn as the lowest', () => {
	const lines = statsLines(afterWins([50, 52, 49, 51, 50, 30, 31, 29, 32, 30]), {hasUnicode: true});
	expect(lines.find(line => line.includes('was 100%'))).toMatch(/ ▅+ /);
});

test('losses are counted by their verdicts, and the weakest pattern is the one that goes wrong', () => {
	const player = newPlayer();
	for (let times = 0; times < 20; times++) player.say('load 3x2 05 38', 'A1');
	player.say('load 2x2 2 1', 'B1', 'load 8000000000030507 200', 'A1');
	expect(player.say('stats').stats).toMatchObject({
		losses: {mistakes: 20, poorGuesses: 1, badLuck: 1},
		weakest: '1-2-1',
	});
});

test('the verdict from the last move alone is that of the whole review', () => {
	for (let n = 0; n < 40; n++) {
		const player = newPlayer({seed: `verdict ${n}`, readOnly: true});
		const random = seededRandom(`${n}`);
		player.say('16');
		while (!player.ending) player.send({type: 'move', verb: random(3) ? 'reveal' : 'seal', cell: random(64)});
		expect(quickVerdictOf(player.match)).toBe(reviewOf(player.match).verdict);
	}
});

test('the games of release 1.0 are listed by date, with numbers that open them', () => {
	const player = newPlayer({home: copyOfFixture('release-1.0/home')});
	player.say('games');
	const {rows} = player.front;
	expect([rows.length, rows.filter(({verdict}) => !verdict)]).toEqual([11, []]);
	expect(rows.map(({date}) => date)).toEqual(
		rows
			.map(({date}) => date)
			.sort()
			.reverse(),
	);
	for (const {number, isFinished, kind} of rows.filter(row => !row.kind.startsWith('daily'))) {
		const other = newPlayer({home: player.home, readOnly: true});
		other.say(`${isFinished ? 'replay' : 'resume'} ${number}`);
		expect(kindName(other.front.match.kind)).toBe(kind);
	}
});

test('a game is studied in the background as it ends', async () => {
	const player = newPlayer();
	player.background = {run: async job => runJob(job)};
	player.say('load 3x2 05 38', 'A1');
	await vi.waitFor(
		() => expect(player.host.notebook.read('insight', player.match.id)).toMatchObject({verdict: 'mistake'}),
		10_000,
	);
});

test('games with an aid are left out of a trend, and imported ones count', () => {
	const entry = JSON.parse(fixture('history-1.jsonl').split('\n')[0]);
	const trendWith = aids => trendsOf(new Array(10).fill({...entry, aids})).winRate;
	expect([trendWith(['coached']), trendWith(['imported'])?.games]).toEqual([null, 5]);
});

test('a retried game that an older release blamed is studied again, and then says nothing of skill', () => {
	const player = newPlayer();
	player.say('load 3x2 05 38', 'A1', 'retry', 'A1');
	const {notebook, archive} = player.host;
	const patterns = {pair: {right: 0, wrong: 23, milliseconds: 0}};
	for (const {id} of archive.finished()) {
		notebook.update('insight', id, () => ({verdict: 'mistake', isPractice: false, patterns}));
	}
	const {stats} = player.say('stats');
	expect(stats.patterns.filter(({tries}) => tries > 0)).toMatchObject([{pattern: '1-2-1', tries: 1}]);
	expect([stats.losses.mistakes, stats.weakest, notebook.keys('mistake')]).toEqual([1, null, []]);
});
