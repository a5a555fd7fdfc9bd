import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {join} from 'node:path';
import fc from 'fast-check';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {filesToImport, fitsWildcards} from '../../source/host/import-files';
import {importGames} from '../../source/plain/import';
import {importInto, statsIn} from '../support/houses';
import {copyOfFixture, fixturePath, shell} from '../support/program';
import {evfsFile} from '../support/replay-files';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, win} from '../support/sessions';

afterEach(() => {
	vi.restoreAllMocks();
	syncBuiltinESMExports();
});

const lostGame = (time = 900) => `minesweeper-match 2\nstart 102 0\n0 reveal A1\n${time} reveal B1\nclock ${time}\n`;
const latin1 = (...parts) => Buffer.from(join(...parts), 'latin1');

/** Each file is another game. */
function folderWith(...names) {
	const folder = scratchFolder();
	for (const [index, name] of names.entries()) {
		fs.mkdirSync(latin1(folder, name, '..'), {recursive: true});
		fs.writeFileSync(latin1(folder, name), lostGame(1000 + index));
	}
	return folder;
}

function fileWith(text) {
	const path = join(scratchFolder(), 'game.match');
	fs.writeFileSync(path, text);
	return path;
}

describe('finding the files', () => {
	test('a link that leads in a circle or nowhere is named, and the rest is imported', async () => {
		const folder = folderWith('a', 'z');
		fs.symlinkSync('loop', join(folder, 'loop'));
		fs.symlinkSync('gone', join(folder, 'nowhere'));
		fs.symlinkSync('.', join(folder, 'self'));
		expect(await importInto(scratchFolder(), folder)).toMatch(
			/^Error: .*loop": it is a link .* circle\.\nError: .*nowhere": .*\nImported 2 games\. 2 files could not/,
		);
	});

	// Only there can a name be other than Unicode.
	describe.runIf(process.platform === 'linux')('a name in Latin-1', () => {
		test.each([
			['import .', 'Imported 3 games. See'],
			["import $'\\xe9t\\xe9/Jos\\xe9'", 'Imported 1 game. See'],
			["import $'\\xe9t\\xe9'", 'Imported 1 game. See'],
			['import caf*', 'Imported 2 games. See'],
			['import "*/Jos?"', 'Imported 1 game. See'],
			["review $'\\xe9t\\xe9/Jos\\xe9' --json", '"milliseconds":1002'],
			["solve $'\\xe9t\\xe9/Jos\\xe9'", 'Best: '],
			["review $'caf\\xe9' --json", 'several files fit'],
		])('%s', (command, printed) => {
			const cwd = folderWith('caf\xe9', 'caf\xe8', '\xe9t\xe9/Jos\xe9');
			expect(shell(`minesweeper ${command} 2>&1`, {cwd}).stdout).toContain(printed);
		});
	});

	test.each([
		['d/*.avf', ['d/B.AVF', 'd/a.avf']],
		['d/?.evf', ['d/c.evf']],
		['*/a.*', ['d/a.avf', 'e/a.avf']],
		['d/in*', ['d/inner/x.avf']],
		['d/.*', ['d/.hidden.avf']],
		['e/*', ['e/*']],
		['d/*.rmv', ['d/*.rmv']],
	])('%s is %j', (pattern, names) => {
		const folder = folderWith('d/a.avf', 'd/B.AVF', 'd/c.evf', 'd/.hidden.avf', 'd/inner/x.avf', 'e/a.avf', 'e/*');
		expect(filesToImport([join(folder, pattern)])).toEqual(names.map(name => join(folder, name)));
	});

	test('wildcards fit what a regular expression would', () => {
		const textOf = letters => fc.string({unit: fc.constantFrom(...letters), maxLength: 6});
		fc.assert(
			fc.property(textOf('ab*?'), textOf('ab*'), (pattern, name) => {
				const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
				expect(fitsWildcards(pattern, name)).toBe(expression.test(name));
			}),
			{numRuns: 2000},
		);
	});

	test('a pattern that would keep a backtracking search busy for years is answered', () => {
		const folder = folderWith('a'.repeat(200));
		for (const link of ['one', 'two']) fs.symlinkSync('.', join(folder, link));
		const patterns = [`${'*a'.repeat(100)}b`, `${'*/'.repeat(100)}b`].map(pattern => join(folder, pattern));
		expect(filesToImport(patterns)).toEqual(patterns);
	});
});

describe('what a script is told', () => {
	const dataFolder = () => copyOfFixture('release-1.0/home');

	function importing(home, ...paths) {
		const streams = {async write() {}, warn() {}, progress() {}};
		return importGames(paths, newPlayer({home}).host, streams);
	}

	test('a folder that is merged whole, or is the one in use, is no failure', async () => {
		const home = scratchFolder();
		expect([await importing(home, dataFolder()), await importing(home, home)]).toEqual([0, 0]);
	});

	test('a folder with a damaged game is one failure, and a bad file beside it another', async () => {
		const damaged = dataFolder();
		const [game] = fs.readdirSync(join(damaged, 'games'));
		fs.truncateSync(join(damaged, 'games', game), 30);
		expect(await importing(scratchFolder(), damaged)).toBe(1);
		expect(await importing(scratchFolder(), damaged, fileWith('nonsense'))).toBe(2);
	});

	test('a game of a sitting that cannot be read is named by its place', async () => {
		const refused = Uint8Array.of(9);
		const first = fs.readFileSync(fixturePath('release-a1315b5/replays/lost.evf'));
		expect(await importInto(scratchFolder(), fileWith(evfsFile([first, refused])))).toMatch(/Game 2: .*version 9/);
	});
});

describe('the same game', () => {
	const skipped = 'Imported 0 games. Skipped 1 that was already there.\n';

	async function secondImportOf(text) {
		const home = scratchFolder();
		await importInto(home, fileWith(lostGame()));
		return importInto(home, fileWith(text));
	}

	test.each([
		['format version', 'match 2', 'match 1'],
		['misses', '900 reveal', '50 miss chord A1\n900 reveal'],
		['aids', '0 reveal A1', 'aids retried\n0 reveal A1'],
		['deal', '0 reveal A1', 'deal no-guess\nfirst safe\n0 reveal A1'],
	])('is skipped whatever its %s', async (_, before, after) => {
		expect(await secondImportOf(lostGame().replace(before, after))).toBe(skipped);
	});

	test.each([
		['mine', 'start 102', 'start 202'],
		['time', '0 reveal A1', '1 reveal A1'],
		['move', 'reveal A1', 'reveal C1'],
	])('is not one with another %s', async (_, before, after) => {
		expect(await secondImportOf(lostGame().replace(before, after))).toContain('Imported 1 game.');
	});

	test('has an id that never changes', async () => {
		const player = newPlayer();
		await importInto(player.home, fileWith(lostGame()));
		expect(player.host.archive.history()[0].id).toBe('import-21f16fcd27ad83570302');
	});

	test('is skipped if it was played here', async () => {
		const player = newPlayer();
		const exported = join(scratchFolder(), 'a.match');
		player.say('beginner');
		win(player);
		player.say(`export ${exported}`);
		expect(await importInto(player.home, exported)).toBe(skipped);
	});

	test('is skipped if the clock moved on between its last move and its line', async () => {
		const player = newPlayer();
		const exported = join(scratchFolder(), 'a.match');
		let now = 0;
		Object.defineProperty(player.time, 'now', {get: () => now++, set: time => (now = time)});
		player.say('beginner');
		win(player);
		player.say(`export ${exported}`);
		expect(player.host.archive.history()[0].milliseconds).toBe(player.match.moves.at(-1).at + 1);
		expect(await importInto(player.home, exported)).toBe(skipped);
	});

	test('stays practice if it was practice, and is known from then on', async () => {
		const player = newPlayer();
		const exported = join(scratchFolder(), 'a.match');
		player.say('beginner');
		lose(player);
		player.say('undo');
		win(player);
		player.say(`export ${exported}`);
		expect(await importInto(player.home, exported)).toBe(skipped);
		const home = scratchFolder();
		expect(await importInto(home, exported, exported)).toMatch(/^Imported 1 game\. Skipped 1 /);
		expect(await importInto(home, exported)).toBe(skipped);
		expect(statsIn(home).kinds).toEqual([]);
		expect(newPlayer({home}).host.archive.finished()[0].open().value.aids).toContain('practice');
	});

	test('is skipped if version 1 stored it', async () => {
		const [home, games] = [copyOfFixture('release-1.0/home'), fixturePath('release-1.0/home/games')];
		expect(await importInto(home, games)).toBe('Imported 0 games. Skipped 6 that were already there.\n');
	});

	// `home` is what release a1315b5 wrote on importing `replays`. Its ids are hashes of whole match files.
	describe('under an id of the last release', () => {
		const replays = fixturePath('imported-2/replays');
		const allSkipped = 'Imported 0 games. Skipped 3 that were already there.\n';

		test('may have been read otherwise than it is today', async () => {
			const storedIn = home => fs.readFileSync(join(home, 'history.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
			const today = scratchFolder();
			await importInto(today, replays);
			expect(storedIn(fixturePath('imported-2/home'))).toMatchObject([{misses: 1}, {start: 'safe'}, {won: true}]);
			expect(storedIn(today)).toMatchObject([{misses: 2}, {start: 'opening'}, {won: true}]);
		});

		test('is skipped, and the history stays as it was', async () => {
			const home = copyOfFixture('imported-2/home');
			const history = fs.readFileSync(join(home, 'history.jsonl'), 'utf8');
			expect(await importInto(home, replays)).toBe(allSkipped);
			expect(fs.readFileSync(join(home, 'history.jsonl'), 'utf8')).toBe(history);
		});

		test('is skipped without its history line too', async () => {
			const home = copyOfFixture('imported-2/home');
			fs.unlinkSync(join(home, 'history.jsonl'));
			expect(await importInto(home, replays)).toBe(allSkipped);
		});

		test('is found with one reading of the history, and without opening the other games', async () => {
			const home = copyOfFixture('imported-2/home');
			const oldGames = fs.readdirSync(join(home, 'games')).map(name => join(home, 'games', name));
			const spies = [vi.spyOn(fs, 'readFileSync'), vi.spyOn(fs, 'openSync')];
			syncBuiltinESMExports();
			await importInto(home, join(replays, 'opening.evf'), ...[7000, 8000, 9000].map(lostGame).map(fileWith));
			const [read, opened] = spies.map(spy => spy.mock.calls.map(([path]) => String(path)));
			expect(oldGames.filter(path => read.includes(path) || opened.includes(path))).toHaveLength(1);
			expect(read.filter(path => path.endsWith('history.jsonl'))).toHaveLength(1);
		});
	});
});

test.each([
	...['evf', 'EVF', 'evfs', 'avf', 'rmv', 'mvf', 'rawvf'].map(ending => ['export', ending, "another game's format"]),
	['save', 'avf', "another game's format"],
	['export', 'mbf', 'holds no moves'],
])('%s game.%s is refused, and costs the game nothing', (command, ending, cause) => {
	const player = newPlayer();
	const folder = scratchFolder();
	expect(player.say('beginner', 'A1', `${command} ${join(folder, `game.${ending}`)}`).text).toContain(cause);
	expect(fs.readdirSync(folder)).toEqual([]);
	expect(player.match.aids).toEqual([]);
});
