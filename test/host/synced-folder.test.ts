import {execSync} from 'node:child_process';
import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {dirname, join} from 'node:path';
import {afterEach, expect, test, vi} from 'vitest';
import {bestOtherWin} from '../../source/session/past/best-game';
import {must} from '../support/games';
import {copyOf, filesOf, gamesIn, importInto, mergeInto, statsIn, visit} from '../support/houses';
import {copyOfFixture, fixturePath, shell} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, revealSafe, win} from '../support/sessions';

afterEach(() => {
	vi.restoreAllMocks();
	syncBuiltinESMExports();
});

const at = hour => `2026-12-25T${hour}:00:00.000Z`;
const playing = (line, end) => player => [player.say(line), end(player)];
const folderWith = (hour, line, end, home = scratchFolder()) => visit(home, at(hour), playing(line, end));
const countsIn = home => [gamesIn(home).finished.length, statsIn(home).kinds[0].games];

function put(home, name, text) {
	fs.mkdirSync(dirname(join(home, name)), {recursive: true});
	fs.writeFileSync(join(home, name), text);
}

function copyGames(source, home) {
	fs.cpSync(join(source, 'games'), join(home, 'games'), {recursive: true});
	fs.copyFileSync(join(source, 'history.jsonl'), join(home, 'history.sync-conflict-1.jsonl'));
	return home;
}

test("another machine's games count once they are copied in, and an import of them adds nothing", async () => {
	const twoGames = hour => folderWith(hour + 1, 'new beginner', lose, folderWith(hour, 'new beginner', win));
	const other = twoGames(10);
	const home = copyGames(other, twoGames(12));
	expect(countsIn(home)).toEqual([4, 4]);
	expect(await importInto(home, other)).toContain('added 0 games');
	expect(countsIn(home)).toEqual([4, 4]);
});

test('a daily that was lost on one machine and won on the other is two games, and one can be forgotten', () => {
	const home = copyGames(folderWith(10, 'daily', lose), folderWith(11, 'daily', win));
	const listed = () => gamesIn(home).finished.map(({result: {won, aids}}) => ({won, aids}));
	const both = [
		{won: true, aids: ['retried']},
		{won: false, aids: []},
	];
	expect(listed()).toEqual(both);
	const [, files] = /move (\S+) to games/.exec(newPlayer({home}).say('forget 2', 'yes').text);
	expect(listed()).toEqual(both.slice(0, 1));
	execSync(`mv ${files} games/`, {cwd: home});
	expect(listed()).toEqual(both);
});

test.each([' (conflicted copy)', '.sync-conflict-1'])('a copy named %j is the same game', suffix => {
	const home = folderWith(11, 'new beginner', player => player.say('A1'), folderWith(10, 'new beginner', win));
	for (const [name, text] of Object.entries(filesOf(home, /\.match$/)))
		put(home, name.replace('.match', `${suffix}.match`), text);
	expect([...countsIn(home), gamesIn(home).unfinished.length]).toEqual([1, 1, 1]);
	folderWith(12, 'resume', lose, home);
	expect([...countsIn(home), gamesIn(home).unfinished.length]).toEqual([2, 2, 0]);
	newPlayer({home}).say('forget 2', 'yes');
	expect(countsIn(home)).toEqual([1, 1]);
});

test('of an autosave that was played in two ways, neither sets a best time', () => {
	const begun = folderWith(10, 'new beginner', player => player.say('A1'));
	const home = folderWith(11, 'resume', revealSafe, copyOf(begun));
	const sealing = player => player.send({type: 'move', verb: 'seal', cell: player.match.game.mineMask.indexOf(1)});
	fs.cpSync(folderWith(12, 'resume', sealing, copyOf(begun)), home, {recursive: true});
	folderWith(14, 'resume', win, folderWith(13, 'resume', win, home));
	expect(statsIn(home).kinds).toMatchObject([{wins: 2, bestTimes: []}]);
});

test("a conflict copy of the coach's notes is merged, and is set aside at their next change", () => {
	const {home, host} = newPlayer();
	put(home, 'coach/lessons.json', '{"version":1,"done":["a"]}');
	put(home, 'coach/lessons (conflicted copy).json', '{"version":1,"done":["b"]}');
	expect(host.notebook.read('lessons').done).toEqual(['a', 'b']);
	host.notebook.update('lessons', '', ({done}) => ({done: [...done, 'c']}));
	expect(filesOf(home, /^coach/)).toEqual({'coach/lessons.json': '{"version":1,"done":["a","b","c"]}\n'});
	expect(Object.keys(filesOf(home, /^replaced/))).toHaveLength(1);
});

test('the files that a Mac or Windows adds are ignored', async () => {
	const home = copyOfFixture('release-a1315b5/home');
	for (const name of Object.keys(filesOf(home))) {
		put(home, name.replace(/[^/]*$/, '._$&'), '\0\x05\x16\x07');
		put(home, name.replace(/[^/]*$/, 'desktop.ini'), '[.ShellClassInfo]');
	}
	const player = newPlayer({home});
	player.say('games', 'stats', 'drill mistakes');
	expect(player.takeNotices()).toEqual([]);
	expect(gamesIn(home)).toEqual(gamesIn(copyOfFixture('release-a1315b5/home')));
	expect(await importInto(scratchFolder(), home)).not.toContain('Error');
});

test('without its history, a folder has the same stats, and plays each game through only once', () => {
	const home = copyOfFixture('release-a1315b5/home');
	const figuresOf = ({kinds}) => kinds.map(({kind, games, wins}) => `${kind} ${games} ${wins}`).sort();
	const before = figuresOf(statsIn(home));
	fs.unlinkSync(join(home, 'history.jsonl'));
	expect(figuresOf(statsIn(home))).toEqual(before);
	const read = vi.spyOn(fs, 'readFileSync');
	syncBuiltinESMExports();
	expect(figuresOf(statsIn(home))).toEqual(before);
	expect(read.mock.calls.filter(([path]) => String(path).endsWith('.match'))).toEqual([]);
});

test.each(['', '{"', '\0\0', 'null', '{"x":1}'])('a cache that holds %j is made again, with no notice', text => {
	const home = folderWith(10, 'new beginner', win);
	fs.unlinkSync(join(home, 'history.jsonl'));
	put(home, 'cache/summaries.json', text);
	const player = newPlayer({home});
	expect([player.host.archive.history().length, player.takeNotices()]).toEqual([1, []]);
});

test('the best win of version 1 is found, though its line is dated just before its file', () => {
	const {host} = newPlayer({home: copyOfFixture('release-1.0/home')});
	const [fastest] = host.archive
		.history()
		.filter(({won, mines}) => won && mines === 10)
		.sort((a, b) => a.milliseconds - b.milliseconds);
	const other = host.archive
		.finished()
		.find(({result}) => result.mines === 10 && result.width === fastest.width && result.id !== fastest.id);
	expect(bestOtherWin(must(other.open()), host).milliseconds).toBeCloseTo(fastest.milliseconds, -1);
});

test('a game that ends during a merge is listed at once', () => {
	const player = newPlayer();
	player.say('beginner', 'A1');
	const lock = player.host.archive.stored.locks.take('history');
	// The game waits seconds for the lock, which need not really pass.
	vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
	lose(player);
	lock.release();
	expect(countsIn(player.home)).toEqual([1, 1]);
});

test('a disk that cannot sync a folder takes a merge and an import', async () => {
	const {fsyncSync} = fs;
	vi.spyOn(fs, 'fsyncSync').mockImplementation(file => {
		if (fs.fstatSync(file).isDirectory()) throw Object.assign(new Error('invalid'), {code: 'EINVAL'});
		fsyncSync(file);
	});
	syncBuiltinESMExports();
	const home = scratchFolder();
	expect(await importInto(home, fixturePath('release-a1315b5/replays'))).toMatch(/^Imported 3 games/);
	expect(must(mergeInto(home, fixturePath('release-1.0/home'))).outcomes).toHaveLength(11);
});

test('control characters in a history come out of --json as escapes', () => {
	const home = folderWith(10, 'new beginner', win);
	put(home, 'history.jsonl', filesOf(home)['history.jsonl'].replace('"aids":[]', '"aids":["\u009B2J\u202E"]'));
	expect(shell('minesweeper games --json', {home}).stdout).toContain('"aids":["\\u009b2J\\u202e"]');
});
