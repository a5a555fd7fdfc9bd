import {readdirSync, readFileSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test, vi} from 'vitest';
import {encodeMatch} from '../../source/formats/match-file';
import {outlineOf, readOutline, tailLength} from '../../source/formats/match-outline';
import {Locks} from '../../source/host/store/locks';
import {advance, createMatch, kindOfGame, outcomeOf} from '../../source/match/match';
import {seek, timelineOf} from '../../source/match/timeline';
import {runJob} from '../../source/session/jobs';
import {anyGame} from '../support/games';
import {copyOfFixture} from '../support/program';
import {fixture, lose, newPlayer, revealSafe, win} from '../support/sessions';

const windowOf = (player, options?) => newPlayer({home: player.home, ...options});
const kindStats = player => windowOf(player).say('stats').stats.kinds[0];
const autosavesOf = ({home}) => readdirSync(join(home, 'unfinished')).map(name => join(home, 'unfinished', name));

describe('what was learnt of a board holds for every copy', () => {
	test.each(['beginner', 'daily'])('after a retry of %s', line => {
		const player = newPlayer();
		player.say(line);
		revealSafe(player);
		player.say('retry');
		lose(player);
		player.say('resume');
		expect(win(player).text).toContain('No record: retried');
	});

	test('also for games that version 1 stored', () => {
		const player = newPlayer();
		const head = 'minesweeper-match 1\nstart 8000000000000001 0000000000000000\ndeal opening\n';
		const games = {
			'unfinished/a.match': `${head}0 reveal B1\nclock 0\n`,
			'games/b.match': `${head}aids retried\n0 reveal A1\nclock 0\n`,
		};
		for (const [name, text] of Object.entries(games)) player.host.archive.folder.replace(name, text);
		player.say('resume');
		expect(win(player).text).toContain('No record: retried');
	});

	test('a retry before any reveal leaves no second game', () => {
		const player = newPlayer();
		player.say('10', 's A1', 'retry', 'A1');
		expect([autosavesOf(player).length, win(player).text]).toEqual([1, expect.stringContaining('New best')]);
	});
});

describe('a game has one window and one result', () => {
	test.each([
		['beginner', 'resume'],
		['daily', 'daily'],
		['daily', 'resume'],
	])('%s, then %s in another window', (first, second) => {
		const one = newPlayer();
		one.say(first);
		revealSafe(one);
		const two = windowOf(one);
		expect(two.say(second).text).toContain('open in another window');
		expect(windowOf(one, {readOnly: true}).say(second).text).toContain('open in another window');
		one.close();
		expect(two.say(second).text).toBe('Resumed.');
		expect(win(two).text).toContain('New best');
		expect(kindStats(one)).toMatchObject({games: 1, streak: 1});
	});

	test('of two windows that deal the daily at once, one gets it', async () => {
		const one = newPlayer({jobs: {run: async job => runJob(job)}});
		const pending = one.say('daily');
		const two = windowOf(one);
		two.say('daily');
		lose(two);
		expect((await pending).type).toBe('error');
		await one.say('daily');
		expect(win(one).text).toContain('retried');
	});

	test('a game that was played on since it was listed is taken as it is now', () => {
		const one = newPlayer();
		one.say('beginner', 's A1');
		one.close();
		const [listed] = windowOf(one).host.archive.unfinished();
		const two = windowOf(one);
		two.say('resume', 's B1');
		two.close();
		expect(listed.take().value.moves).toHaveLength(2);
	});

	test('an autosave that comes back from a backup gives no second result', () => {
		const player = newPlayer();
		player.say('beginner', 'A1');
		const [path] = autosavesOf(player);
		const backup = readFileSync(path);
		lose(player);
		writeFileSync(path, backup);
		const next = windowOf(player);
		expect(next.say('resume').text).toContain('There is no unfinished game');
		next.say('beginner');
		lose(next);
		expect(autosavesOf(player)).toEqual([]);
	});

	test('the latest game is resumed, whatever process its name from version 1 tells', () => {
		const player = newPlayer();
		const {folder} = player.host.archive;
		folder.replace('unfinished/20260101T000000000Z-0000-999999.match', fixture('unfinished-1.match'));
		folder.replace(
			`unfinished/20260102T000000000Z-0000-${process.ppid}.match`,
			'minesweeper-match 1\nstart 102 0\nclock 0\n',
		);
		expect(player.say('resume').match.kind.mines).toBe(2);
	});
});

describe('time and streaks', () => {
	test.each([[['pause', '']], [['pause', 'resume']], [['load', '']], [['new', 'resume']]])(
		'in line mode, %j sets no record',
		lines => {
			for (const frontEnd of ['lines', 'screen']) {
				const player = newPlayer({frontEnd});
				player.say('beginner', 'A1', ...lines);
				expect(win(player).text).toContain(frontEnd === 'lines' ? 'No record: paused' : 'New best');
			}
		},
	);

	test.each([
		[0, 'New best'],
		[60, 'No record: paused'],
		[-3600, 'No record: paused'],
	])('line mode, quit and resumed after %i s: %s', (seconds, standing) => {
		const player = newPlayer({frontEnd: 'lines'});
		player.say('beginner', 'A1');
		player.close();
		const then = Date.now() / 1000 - seconds;
		utimesSync(autosavesOf(player)[0], then, then);
		const next = windowOf(player);
		next.say('resume');
		expect(win(next).text).toContain(standing);
	});

	function afterAWin(...lines) {
		const player = newPlayer();
		player.say('beginner');
		win(player);
		player.say('new', ...lines);
		return player;
	}

	test('leaving a game ends the streak at once, is no loss, and the game can be resumed', () => {
		const player = afterAWin('A1', 'new');
		expect(kindStats(player)).toMatchObject({games: 1, streak: 0});
		win(player);
		expect(kindStats(player)).toMatchObject({games: 2, wins: 2, streak: 1, bestStreak: 1});
		player.say('resume');
		win(player);
		expect(kindStats(player)).toMatchObject({games: 3, streak: 2});
	});

	test.each([
		[['A1'], 'resume', 2],
		[['A1'], 'beginner', 1],
		[['s A1'], 'beginner', 2],
	])('after %j and a quit, %s makes a streak of %i', (lines, next, streak) => {
		const player = afterAWin(...lines);
		player.close();
		const later = windowOf(player);
		later.say(next);
		win(later);
		expect(kindStats(player).streak).toBe(streak);
	});

	test('a game that is open in another window is not left', () => {
		const other = windowOf(afterAWin('A1'));
		other.say('beginner');
		win(other);
		expect(kindStats(other).streak).toBe(2);
	});

	test('no-guess keeps the first move for later', () => {
		expect(newPlayer().say('safe', 'new no-guess', 'daily', 'new guess').match.kind.start).toBe('safe');
	});

	test('a win in 0.0 s has no rate', () => {
		const player = newPlayer();
		player.say('beginner');
		expect(win(player, 3).text).toContain('3BV/s -');
	});
});

describe('a clock that is set back', () => {
	const sittings = [
		{mines: 11, date: '2026-12-25T11:00:00.000Z'},
		{mines: 12, date: '2026-12-25T10:00:00.000Z'},
		{mines: 13, date: '2026-12-25T09:00:00.000Z'},
		{mines: 14, date: '2026-12-25T10:30:00.000Z'},
	];
	const latestFirst = sittings.toReversed();

	function afterSittings(finish) {
		const first = newPlayer();
		for (const {mines, date} of sittings) {
			const player = windowOf(first);
			player.time.date = date;
			player.say(`${mines}`, 'A1');
			finish(player);
			player.close();
		}
		return windowOf(first);
	}

	test('leaves the unfinished games in the order of play, with their own dates', () => {
		const player = afterSittings(() => {});
		const listed = [...player.host.archive.unfinished()].map(({outline, date}) => ({mines: outline.kind.mines, date}));
		expect(listed).toEqual(latestFirst);
		expect(player.say('resume').match.kind.mines).toBe(14);
		expect(player.say('resume 2').match.kind.mines).toBe(12);
		player.close();
		expect(windowOf(player).say('resume').match.kind.mines).toBe(12);
	});

	test('and the finished ones too', () => {
		const player = afterSittings(lose);
		const {archive} = player.host;
		const listed = archive.finished().map(game => ({mines: game.open().value.kind.mines, date: game.date}));
		expect(listed).toEqual(latestFirst);
		expect(archive.history().map(({mines, ended}) => ({mines, date: ended}))).toEqual(sittings);
		player.say('replay');
		expect(player.front.match.kind.mines).toBe(14);
	});
});

describe('cost', () => {
	test('an autosave grows with the moves, not the hours', () => {
		const player = newPlayer();
		player.say('beginner', 'A1');
		for (let second = 0; second < 500; second++) {
			player.time.now += 1000;
			player.send({type: 'tick'});
		}
		player.send({type: 'move', verb: 'seal', cell: 0, by: 'key'});
		expect(readFileSync(autosavesOf(player)[0], 'utf8')).toMatch(
			/\n0 reveal A1\n500000 miss seal A1\nclock 500000 \d+\n$/,
		);
	});

	test('the outline from the ends of a file is that of the whole game', () => {
		fc.assert(
			fc.property(anyGame(), fc.constantFrom(undefined, 5000), (game, timeLimit) => {
				const match = createMatch('id', kindOfGame(game), game, {timeLimit, elapsed: 77, daily: '2026-12-25'});
				const text = encodeMatch(match);
				expect(readOutline(text, text.slice(-tailLength))).toEqual(outlineOf(match));
			}),
		);
	});

	test('a timeline gives each position, from any other', () => {
		const player = newPlayer();
		player.say('beginner', 's I9', 'A1', 's I9', 's I8');
		lose(player);
		const {initial, moves} = player.match;
		fc.assert(
			fc.property(fc.array(fc.nat(moves.length)), stops => {
				const end = stops.reduce((timeline, stop) => seek(timeline, stop, 0), timelineOf(player.match));
				expect(end.game).toEqual(advance(initial, moves.slice(0, stops.at(-1) ?? 0)));
			}),
		);
	});
});

describe('the history', () => {
	test('is mended from a reading that is made under its lock', () => {
		const one = newPlayer();
		one.host.archive.folder.replace('history.jsonl', `${fixture('history-1.jsonl')}damage\n`);
		const two = windowOf(one);
		two.say('10', 'A1');
		const take = Locks.prototype.take;
		// The other window finishes its game just after this one has seen the damage.
		vi.spyOn(Locks.prototype, 'take').mockImplementationOnce(function (...input) {
			lose(two);
			return take.apply(this, input);
		});
		one.say('stats');
		vi.restoreAllMocks();
		expect(readFileSync(join(one.home, 'history.jsonl'), 'utf8')).toMatch(
			new RegExp(`^(.*"version":1.*\n){3}.*"id":"${two.match.id}".*\n$`),
		);
	});

	test('and the games of version 2 open whole', () => {
		const player = newPlayer({home: copyOfFixture('version-2')});
		expect(player.say('stats').stats.kinds).toMatchObject([{games: 2, wins: 2, streak: 0, bestStreak: 1}]);
		expect(player.say('resume').match).toMatchObject({
			elapsed: 1500,
			aids: ['paused'],
			misses: [{verb: 'seal', after: 1}],
		});
		player.say('replay');
		expect([outcomeOf(player.front.match), player.takeNotices()]).toEqual(['won', []]);
	});
});
