import fs from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {must} from '../support/games';
import {copyOf, filesOf, gamesIn, importInto, merged, mergeInto, statsIn, visit} from '../support/houses';
import {survives} from '../support/kills';
import {copyOfFixture, fixturePath, shell} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, revealSafe, win} from '../support/sessions';

const on = (day, hour = 10) => `2026-12-${day}T${hour}:00:00.000Z`;
const playing = (line, end, time?) => player => [player.say(line), end(player, time)];
const winning = time => playing('new beginner', win, time);
const losing = playing('new beginner', lose);
const beginning = player => player.say('new beginner', 'A1');

function folderOf(plays) {
	const home = scratchFolder();
	for (const [day, play] of Object.entries(plays)) visit(home, on(day), play);
	return home;
}

const archiveOf = home => newPlayer({home}).host.archive;
const unfinishedIn = home => [...archiveOf(home).unfinished()].map(game => must(game.take()));

describe.each([
	['release-1.0/home', 'added 6 games and 5 unfinished.', 11],
	['release-a1315b5/home', 'added 19 games and 2 unfinished.', 21],
])('%s', (fixture, added, count) => {
	test('gives the stats and the list that it had', () => {
		const printed = home => shell('minesweeper stats --json; minesweeper games', {home}).stdout;
		const home = merged(scratchFolder(), fixturePath(fixture));
		expect(printed(home)).toContain('"bestTimes":[{');
		expect(printed(home)).toBe(printed(copyOfFixture(fixture)));
	});

	test('says what was merged, and is not written to', async () => {
		const [home, old] = [scratchFolder(), copyOfFixture(fixture)];
		const stateOf = () =>
			fs.readdirSync(old, {recursive: true}).map(name => [name, fs.statSync(join(old, name)).ctimeMs]);
		const before = stateOf();
		expect(await importInto(home, old)).toContain(added);
		expect(await importInto(home, old)).toMatch(
			`: added 0 games and 0 unfinished.\nSkipped ${count} that were already`,
		);
		expect(stateOf()).toEqual(before);
	});

	test('keeps its history line for line', () => {
		const historyOf = home => filesOf(home)['history.jsonl'];
		expect(historyOf(merged(scratchFolder(), fixturePath(fixture)))).toBe(historyOf(fixturePath(fixture)));
	});

	test.each([
		['CRLF and a byte-order mark', text => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
		['UTF-16', text => Buffer.from(`\uFEFF${text}`, 'utf16le')],
	])('is the same in %s', (_, change) => {
		const old = copyOfFixture(fixture);
		const texts = filesOf(old, /\.(match|jsonl?)$/);
		for (const [name, text] of Object.entries(texts)) fs.writeFileSync(join(old, name), change(text));
		expect(gamesIn(merged(scratchFolder(), old))).toEqual(gamesIn(merged(scratchFolder(), fixturePath(fixture))));
	});

	test('takes the place of its games that were imported one by one', async () => {
		const home = scratchFolder();
		await importInto(home, fixturePath(`${fixture}/games`));
		expect(await importInto(home, fixturePath(fixture))).toMatch(/\d+ imported games gave way to the original/);
		const own = some => gamesIn(some).history.filter(({aids}) => !aids.includes('imported'));
		expect(own(home)).toEqual(own(copyOfFixture(fixture)));
		expect(gamesIn(home).history).toHaveLength(gamesIn(copyOfFixture(fixture)).history.length);
	});
});

test('both releases played one daily, and only the first try counts', () => {
	const home = merged(copyOfFixture('release-a1315b5/home'), fixturePath('release-1.0/home'));
	const dailies = gamesIn(home).history.filter(({daily}) => daily);
	expect(dailies).toMatchObject([
		{milliseconds: 8099, aids: []},
		{milliseconds: 9305, aids: ['retried']},
	]);
});

test('streaks, bests and the numbers of games go by the dates', () => {
	const home = merged(
		folderOf({11: winning(5000), 14: winning(3000), 15: winning(6000)}),
		folderOf({12: winning(2000), 13: losing, 16: winning(4000)}),
	);
	const [kind] = statsIn(home).kinds;
	expect(kind).toMatchObject({games: 6, wins: 5, streak: 3, recentTimes: [5000, 2000, 3000, 6000, 4000]});
	expect(kind.bestTimes[0]).toEqual({milliseconds: 2000, ended: on(12)});
	const dates = archiveOf(home)
		.finished()
		.map(({date}) => date);
	expect(dates).toEqual([16, 15, 14, 13, 12, 11].map(day => on(day)));
});

test('dailies of two machines make one streak', () => {
	const daily = playing('daily', win);
	expect(statsIn(merged(folderOf({23: daily, 25: daily}), folderOf({24: daily}))).daily).toEqual({days: 3, streak: 3});
});

test('a daily that was played on two machines is two games, and the later is retried', async () => {
	const later = visit(scratchFolder(), on(25, 12), playing('daily', win));
	const earlier = visit(scratchFolder(), on(25, 11), playing('daily', lose));
	expect(await importInto(later, earlier)).toContain(
		'Marked as retried, since the board was played in both folders: 1',
	);
	const games = archiveOf(later).finished();
	expect(games.map(game => must(game.open()).aids)).toEqual([['retried'], []]);
	expect(statsIn(later)).toMatchObject({daily: {days: 1, streak: 0}, kinds: [{games: 2, wins: 1, bestTimes: []}]});
});

describe('an autosave', () => {
	const goingOn = (home, day, ...steps) =>
		visit(copyOf(home), on(day), player => {
			player.say('resume');
			player.time.now += day;
			for (const step of steps) step(player);
		});

	test('yields to a copy that goes on from it, and can be resumed', async () => {
		const home = folderOf({11: beginning});
		const further = goingOn(home, 12, revealSafe);
		expect(unfinishedIn(merged(further, home))).toMatchObject([{moves: {length: 2}, aids: []}]);
		expect(await importInto(home, further)).toContain('1 unfinished game had been played further there.');
		expect(unfinishedIn(home)).toMatchObject([{moves: {length: 2}, aids: []}]);
	});

	test('yields to its finished game, and is not taken for left', () => {
		const begun = folderOf({11: beginning});
		const home = visit(merged(begun, goingOn(begun, 12, win)), on(13), winning(1000));
		expect(unfinishedIn(home)).toEqual([]);
		expect(statsIn(home).kinds[0].streak).toBe(2);
	});

	test('of version 1 yields to the game that it became under another name', () => {
		const [home, old] = [copyOfFixture('release-1.0/home'), copyOfFixture('release-1.0/home')];
		const text = filesOf(old)['games/20261225T043638452Z-0001-5206.match'];
		fs.writeFileSync(join(old, 'unfinished/20261225T043637000Z-0000-1.match'), text.replace(/175 .*/s, 'clock 99\n'));
		expect(must(mergeInto(home, old)).outcomes).toEqual(Array(11).fill('known'));
	});

	test('that went another way is a second try', () => {
		const begun = folderOf({11: beginning});
		const home = merged(goingOn(begun, 12, revealSafe), goingOn(begun, 13, lose));
		expect(unfinishedIn(copyOf(home))).toMatchObject([{aids: ['retried']}]);
		visit(home, on(14), playing('resume', win));
		expect(statsIn(home).kinds).toMatchObject([{games: 2, wins: 1, bestTimes: []}]);
	});

	test('that is open in another window goes on as a second try, if the other folder has finished it', () => {
		const home = folderOf({11: beginning});
		const other = goingOn(home, 12, lose);
		const player = newPlayer({home});
		player.say('resume');
		must(mergeInto(home, other));
		expect(win(player).text).toContain('No record: retried');
		expect(statsIn(home).kinds).toMatchObject([{games: 2, wins: 1, bestTimes: []}]);
	});

	test('that the merge does not touch may stay open, and is filed after it', () => {
		const player = newPlayer();
		beginning(player);
		must(mergeInto(player.home, folderOf({11: winning(500)})));
		win(player);
		expect(player.ending.ranking).toMatchObject({type: 'slower', best: 500});
	});
});

describe('a game that was left', () => {
	const leaving = player => [beginning(player), player.say('new expert')];

	test('ends the streak after a move', () => {
		expect(statsIn(merged(scratchFolder(), folderOf({11: winning(1), 12: leaving}))).kinds[0].streak).toBe(0);
	});

	test('ends it at its own time, wherever a kill strikes', () => {
		const here = folderOf({11: winning(1), 12: leaving});
		const there = folderOf({13: winning(2)});
		expect(statsIn(merged(there, here)).kinds[0]).toMatchObject({streak: 1, bestStreak: 1});
		for (let calls = 0, isDone = false; !isDone; calls++) {
			const home = copyOf(here);
			isDone = survives(calls, () => mergeInto(home, there));
			must(mergeInto(home, there));
			expect(statsIn(home).kinds[0]).toMatchObject({streak: 1, bestStreak: 1});
		}
	});

	test('in a folder that was quit halfway ends no streak that came after it', () => {
		const old = folderOf({11: beginning});
		const home = merged(folderOf({12: winning(1), 13: winning(2), 14: winning(3)}), old);
		expect(statsIn(visit(home, on(15), winning(4))).kinds[0].streak).toBe(4);
	});

	test('by a release that noted no date follows the last result of its own folder', () => {
		const old = folderOf({11: winning(1)});
		fs.mkdirSync(join(old, 'left'));
		fs.writeFileSync(join(old, 'left/9x9-10-classic-opening'), '');
		const later = folderOf({12: winning(2), 13: winning(3)});
		expect([old, merged(old, later), merged(later, old)].map(home => statsIn(home).kinds[0].streak)).toEqual([0, 2, 2]);
	});

	test('does not end a later streak when a backup is merged', () => {
		const backup = folderOf({11: winning(1), 12: leaving});
		const home = visit(visit(copyOf(backup), on(13), winning(2)), on(14), winning(3));
		expect(statsIn(merged(home, backup))).toEqual(statsIn(home));
	});
});

describe('a folder with faults', () => {
	const edit = (home, pattern, change) => {
		const [name, text] = Object.entries(filesOf(home, pattern))[0];
		const changed = change(text);
		changed === undefined ? fs.unlinkSync(join(home, name)) : fs.writeFileSync(join(home, name), changed);
	};

	test.each([
		['a game that is cut off', /^games/, text => text.slice(0, -40)],
		['a game that is garbled', /^games/, text => text.replace(/reveal(?!.*reveal)/s, 'revea1')],
		['an empty game', /^games/, () => ''],
		['a lost game', /^games/, () => undefined],
		['a damaged line', /^history/, text => text.slice(9)],
		['no history', /^history/, () => undefined],
	])('with %s has all its results, and counts none twice beside a sound copy', (_, pattern, change) => {
		const sound = folderOf({11: winning(1000), 12: losing});
		const faulty = copyOf(sound);
		edit(faulty, pattern, change);
		expect(statsIn(merged(scratchFolder(), faulty))).toEqual(statsIn(sound));
		expect(gamesIn(merged(sound, faulty))).toEqual(gamesIn(sound));
		expect(gamesIn(merged(faulty, sound))).toEqual(gamesIn(sound));
	});

	test('has its damaged file named', async () => {
		const old = folderOf({11: losing});
		edit(old, /^games/, text => text.slice(0, -12));
		expect(await importInto(scratchFolder(), old)).toMatch(/^Error: .*\.match" could not be read whole\.\nMerged/);
	});

	test('has a result that was still being filed', () => {
		const old = folderOf({11: losing});
		fs.renameSync(join(old, 'games'), join(old, 'filing'));
		fs.copyFileSync(join(folderOf({10: losing}), 'history.jsonl'), join(old, 'history.jsonl'));
		expect(gamesIn(merged(scratchFolder(), old)).history.map(({ended}) => ended)).toEqual([on(10), on(11)]);
	});

	test.each([
		[/^games/, text => text.replace('match 2', 'match 99')],
		[/^history/, text => text.replace('"version":2', '"version":99')],
	])('of a newer version (%s) is refused before anything changes', (pattern, change) => {
		const [newer, usual] = [folderOf({11: losing}), folderOf({12: losing})];
		edit(newer, pattern, change);
		const stored = () => [newer, usual].map(home => filesOf(home, /^(games|history)/));
		const before = stored();
		expect(mergeInto(usual, newer).message).toContain('newer version');
		expect(stored()).toEqual(before);
	});

	test('is not merged into a history of a newer version', () => {
		const newer = folderOf({11: losing});
		edit(newer, /^history/, text => text.replace('"version":2', '"version":99'));
		expect(mergeInto(newer, folderOf({12: losing})).message).toContain('Your own folder holds games of a newer');
	});

	test('says that a disk took no more, and keeps the history', async () => {
		const home = folderOf({11: beginning});
		fs.writeFileSync(join(home, 'games'), '');
		expect(await importInto(home, folderOf({12: losing}))).toMatch(/^Error: Cannot merge .* Not saving: .* again/);
		expect(gamesIn(home).history).toEqual([]);
	});
});

describe('naming the folder', () => {
	const release = fixturePath('release-a1315b5');

	test.each([['home/*'], ['home/history.jsonl'], ['home/']])('%s is the whole of it', async word => {
		expect(await importInto(scratchFolder(), join(release, word))).toMatch(
			/^Merged .*19 games.*\nYour progress.*\nIts settings were not taken over\.\n$/,
		);
	});

	test('it is found within another, and comes before the replays', async () => {
		const printed = await importInto(scratchFolder(), join(release, 'replays'), join(release, 'ho*'));
		expect(printed).toMatch(/^Merged .*\n.*\n.*\nImported 0 games\. Skipped 3 that were already there\.\n$/);
	});

	test.runIf(process.platform === 'linux')('one with a name in Latin-1 is not taken for empty', async () => {
		const around = scratchFolder();
		fs.renameSync(folderOf({11: losing}), Buffer.from(join(around, 'Jos\xe9'), 'latin1'));
		expect(await importInto(scratchFolder(), around)).toContain('not UTF-8, so rename it');
	});

	test('the folder in use has nothing to add', async () => {
		const home = folderOf({11: losing});
		expect(await importInto(home, `${home}/.`)).toContain('is the data folder in use');
	});
});

describe("the learner's progress", () => {
	test('is joined', () => {
		const notes = (done, bestStreak) => {
			const {home, host} = newPlayer();
			host.notebook.update('lessons', '', () => ({done}));
			host.notebook.update('drills', '', () => ({bestStreak, answers: []}));
			host.notebook.update('course', '', () => ({games: done, stages: {}, bests: {}}));
			return home;
		};
		const {notebook} = newPlayer({home: merged(notes(['a'], 7), notes(['b'], 3))}).host;
		expect(notebook.read('lessons').done).toEqual(['a', 'b']);
		expect(notebook.read('course').games).toEqual(['a', 'b']);
		expect(notebook.read('drills').bestStreak).toBe(7);
	});

	test('has no mistake that was solved in either folder', () => {
		const [solved, backup] = [1, 2].map(() => copyOfFixture('release-a1315b5/home'));
		const keysIn = home => newPlayer({home}).host.notebook.keys('mistake');
		const [first, ...rest] = keysIn(solved);
		newPlayer({home: solved}).host.notebook.update('mistake', first, () => undefined);
		expect(keysIn(merged(solved, backup))).toEqual(rest);
		expect(keysIn(merged(backup, solved))).toEqual(rest);
	});
});
