import {execSync} from 'node:child_process';
import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {runLineMode} from '../../source/plain/line-mode';
import {copyOf, filesOf, gamesIn, importInto, merged, statsIn} from '../support/houses';
import {copyOfFixture, fixturePath, shell} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {down, escapeKey, open} from '../support/screen';
import {lose, newPlayer, win, withStreams} from '../support/sessions';

/** A number is a win in that time. */
function playerWith(...results) {
	const player = newPlayer();
	for (const [index, result] of results.entries()) {
		player.time.date = `2026-12-25T10:0${index}:00.000Z`;
		player.say('new beginner');
		result === 'lost' ? lose(player) : win(player, result);
	}
	return player;
}

const countIn = home => newPlayer({home}).host.archive.finished().length;

test('a forgotten best time is no longer the one to beat', () => {
	const player = playerWith(1000, 3000);
	player.say('forget 2', 'yes', 'new');
	win(player, 2000);
	expect(player.ending.ranking).toEqual({type: 'record', best: 3000});
	expect(statsIn(player.home).kinds).toMatchObject([{games: 2, wins: 2, streak: 2, recentTimes: [3000, 2000]}]);
});

test('a forgotten loss still ends its streak', () => {
	const player = playerWith(1000, 1000, 'lost', 1000);
	player.say('forget 2', 'y');
	expect(statsIn(player.home).kinds).toMatchObject([{games: 3, winRate: 1, streak: 1, bestStreak: 2}]);
});

test('a forgotten daily stays played', () => {
	const first = newPlayer();
	first.say('daily');
	lose(first);
	first.say('forget 1', 'yes');
	expect(statsIn(first.home)).toEqual({kinds: [], daily: {days: 1, streak: 0}});
	const second = newPlayer({home: first.home});
	second.say('daily');
	expect(second.match.aids).toEqual(['retried']);
});

test('a game of version 1, whose line has no id, can be forgotten', () => {
	const player = newPlayer({home: merged(scratchFolder(), fixturePath('release-1.0/home'))});
	player.say('forget 6', 'yes');
	expect(statsIn(player.home).kinds.at(-1)).toMatchObject({games: 3, recentTimes: [1264, 1908]});
});

test('forget imports takes them out with their drills, and nothing else', async () => {
	const home = copyOfFixture('release-a1315b5/home');
	const player = newPlayer({home});
	expect(player.say('forget IMPORTS', 'Yes').text).toMatch(/^Forgot 3 games\./);
	expect(player.host.archive.history()).toHaveLength(15);
	expect(countIn(home)).toBe(16);
	expect(filesOf(home, /^coach.*import/)).toEqual({});
	expect(await importInto(home, fixturePath('release-a1315b5/replays'))).toContain('0 games. Left out 3 forgotten');
	expect(player.say('forget imports').text).toContain('There is no imported game.');
});

test.each([
	['release-1.0/home', '2'],
	['release-a1315b5/home', '2'],
	['release-a1315b5/home', 'imports'],
])('in %s, moving the files that forget %s names undoes it, and no more', (fixture, which) => {
	const player = newPlayer({home: copyOfFixture(fixture)});
	player.say('forget 1', 'yes');
	const before = gamesIn(player.home);
	const [, files, home] = /move (\S+) to games\/ in (.*)/.exec(player.say(`forget ${which}`, 'yes').text);
	expect(gamesIn(player.home)).not.toEqual(before);
	execSync(`mv ${files} games/`, {cwd: home});
	expect(gamesIn(player.home)).toEqual(before);
});

test('a merge brings no forgotten game back, and forgets it in the other folder', async () => {
	const player = playerWith(1000, 'lost', 2000);
	const backup = copyOf(player.home);
	player.say('forget 3', 'yes');
	const after = gamesIn(player.home);
	expect(await importInto(player.home, backup)).toContain('Left out 1 forgotten game.');
	expect(gamesIn(player.home)).toEqual(after);
	expect(await importInto(backup, player.home)).toContain('1 game was forgotten there, and so here too.');
	expect(gamesIn(backup)).toEqual(after);
});

test('forgetting imports does not forget the games that they were made from', async () => {
	const old = playerWith(1000).home;
	const player = newPlayer();
	await importInto(player.home, join(old, 'games'));
	player.say('forget imports', 'yes');
	expect(statsIn(merged(player.home, old))).toEqual(statsIn(old));
	expect(statsIn(merged(old, player.home))).toEqual(statsIn(old));
});

test('the yes is for the game that was asked about, even if another has ended since', () => {
	const player = playerWith(1000);
	player.say('forget 1');
	const other = newPlayer({home: player.home});
	other.say('beginner');
	lose(other);
	player.say('yes');
	expect(statsIn(player.home).kinds).toMatchObject([{games: 1, wins: 0}]);
});

test.each([
	['forget', 'takes the number of a finished game, or the word imports.'],
	['forget all', 'imports, not "all".'],
	['forget -1', 'imports, not "-1".'],
	['forget 0', 'There is no such game'],
	['forget 2', 'There is no such game'],
])('%s is refused', (line, message) => {
	expect(playerWith(1000).say(line).text).toContain(message);
});

describe('asking first', () => {
	const question = 'Forget game 1 (beginner 9x9, won in 8.16 s, 2026-12-25 10:00)? Type yes to forget, or no: ';

	test.each([
		['true', 1],
		['echo', 1],
		['echo no', 1],
		['echo yesterday', 1],
		["printf 'n\\ny\\n'", 1],
		['echo y', 0],
		["printf 'YES\\r\\n'", 0],
	])('%s | minesweeper forget 1 leaves %i', (input, left) => {
		const {home} = playerWith(8160);
		expect(shell(`${input} | minesweeper forget 1`, {home}).stdout).toContain(question);
		expect(countIn(home)).toBe(left);
	});

	test.each([
		['forget 1\n', 1],
		['forget 1\n\nyes\n', 1],
		['forget 1\nyes\n', 0],
	])('line mode, %j leaves %i', async (input, left) => {
		const player = playerWith(8160);
		const {output} = await withStreams([input], streams => runLineMode(player, {type: 'message'}, streams, false));
		expect(output).toContain(question);
		expect(countIn(player.home)).toBe(left);
	});

	test('a piped game forgets nothing, and says how to', () => {
		const {home} = playerWith(8160);
		const {stdout} = shell("printf 'forget 1\\nyes\\n' | minesweeper", {home});
		expect(stdout).toContain('Use minesweeper forget.');
		expect(countIn(home)).toBe(1);
	});

	test.each([
		['Enter', ['\r'], 1, 'Nothing was forgotten.'],
		['y, Esc', ['y', escapeKey], 1, ''],
		['yes, Enter', [...'yes\r'], 0, 'Forgot 1 game.'],
	])('on the full screen: %s', (_, keys, left, said) => {
		for (const line of [undefined, 'expert']) {
			const game = open(line, {home: playerWith(8160).home}).typeSlowly('forget 1\r', 100);
			expect(game.text).toContain('Forget game 1 (beginner');
			game.wait(1000).type(...keys);
			expect(game.front.type).toBe(line ? 'game' : 'welcome');
			expect(game.text).toContain(said);
			expect(countIn(game.player.home)).toBe(left);
			expect(game.player.match?.moves ?? []).toEqual([]);
		}
	});
});

test('a folder that cannot be written says so, and the game stays', () => {
	const player = playerWith(1000);
	fs.writeFileSync(join(player.home, 'forgotten'), '');
	expect(player.say('forget 1', 'yes')).toMatchObject({type: 'error', text: expect.stringContaining('Not saving')});
	expect(countIn(player.home)).toBe(1);
});

test('in the list, Delete says why an unfinished game stays, and ? helps', () => {
	const player = newPlayer();
	player.say('new expert', 'a1', 'new');
	const game = open(undefined, {home: player.home}).type(':games\r');
	expect(game.type('\x1B[3~').text).toContain('Only a finished game can be forgotten');
	expect(game.type('?').front.type).toBe('help');
});

test('Delete in the list asks about the chosen game', () => {
	const game = open('load 3x2 05 38').type('b1\r').wait(3000).type(':games\r');
	expect(game.text).toContain('del forget');
	expect(game.type('\x1B[3~').text).toContain('Forget game 1 (3x2');
});

describe('the list stays open after the answer', () => {
	const answering = (answer, home, ...keys) =>
		open(undefined, {home})
			.type(':games\r')
			.wait(1000)
			.type(...keys, '\x1B[3~')
			.wait(1000)
			.type(`${answer}\r`)
			.wait(1000);

	test('at the same place, with its new numbers and the way back', () => {
		const {home} = playerWith(1000, 2000, 3000);
		const game = answering('yes', home, down);
		expect(game.text).toMatch(/won in 3\.00 s.*▸.*won in 1\.00 s.*Forgot 1 game/s);
		expect(game.text).not.toContain('2.00 s');
		expect(game.text).toContain(home);
		expect(game.type('\x1B[3~').text).toContain('Forget game 2 (beginner 9x9, won in 1.00 s');
	});

	test('as it was after a no', () => {
		const game = answering('no', playerWith(1000, 2000).home, down);
		expect(game.text).toMatch(/won in 2\.00 s.*▸.*won in 1\.00 s.*Nothing was forgotten/s);
	});

	test.each([
		[19, 'Your games ─'],
		[20, 'Your games, page 2'],
	])('on a page that is still there, with %i games', (count, title) => {
		const player = newPlayer();
		for (let game = 0; game < count; game++) {
			player.say('new beginner');
			win(player);
		}
		const {text} = answering('yes', player.home, '\x1B[F');
		expect(text).toContain(title);
		expect(text).toContain('Forgot 1 game.');
	});
});

test('the list of the full screen says why a win is no record, and which key filters it', () => {
	const player = newPlayer();
	player.say('new beginner', 'a1', 'hint');
	win(player);
	expect(open(undefined, {home: player.home}).type(':games\r').text).toMatch(
		/1\.00 s +coached.*tab filter.*del forget/s,
	);
});
