import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {kindName} from '../../source/engine/kind';
import {commandTable} from '../../source/session/lines/command-words';
import {corners, lose, newPlayer, win} from '../support/sessions';

describe('new games', () => {
	test.each([
		[[''], 'classic 8x8'],
		[['12'], '8x8, 12 mines'],
		[['SEAL'], 'seal 10x10'],
		[['Expert, no guess'], 'expert 30x16, no-guess'],
		[['20 x 12 40 mines seal'], '20x12, 40 mines, seal rules'],
		[['20x12 40'], '20x12, 40 mines'],
		[['seal', 'new 15'], '10x10, 15 mines, seal rules'],
		[['expert safe', 'new'], 'expert 30x16, start safe'],
		[['10', 'new 16x16'], 'intermediate 16x16'],
		[[`load ${corners}`, 'new'], '8x8, 2 mines'],
	])('%j is %s', (lines, name) => {
		const player = newPlayer();
		player.say(...lines);
		expect(kindName(player.match.kind)).toBe(name);
	});

	test('later boards differ, and follow from the seed', () => {
		const codes = () => {
			const player = newPlayer();
			return [player.say('10', 'save').code, player.say('new', 'save').code];
		};
		expect(codes()).toEqual(codes());
		expect(new Set(codes()).size).toBe(2);
	});

	test('the first reveal is safe and keeps the seals, unless the board was saved', () => {
		const player = newPlayer();
		player.say('63', 's A1', 'D4');
		expect(player.ending.text).toContain('Congratulations');
		expect(player.match.game.seals[0]).toBe(1);
		player.say('new', 'save');
		const {mineMask} = player.match.game;
		player.send({type: 'move', verb: 'reveal', cell: mineMask.indexOf(1)});
		expect(player.ending.text).toContain('Game over');
	});

	test('retry brings the same mines back, hidden', () => {
		const player = newPlayer();
		player.say('10');
		lose(player);
		const {mineMask} = player.match.game;
		player.say('retry', 's B2');
		expect(player.match).toMatchObject({game: {mineMask, openCount: 0}, aids: ['retried']});
	});
});

describe('typed lines', () => {
	test.each(['C5', '5C', 'c5', ' c 5 ', 'c,5', '\uFEFFＣ５', 'reveal c5'])('%j reveals C5', line => {
		expect(newPlayer().say(`load ${corners}`, line).cell).toBe(34);
	});

	test.each([
		['svae', 'Did you mean save?'],
		['import replays', 'is for the shell'],
		['hin', 'Did you mean hint?'],
		['zebra', 'Type help'],
		['new xyzzy', 'Try new expert'],
		['I1', 'A to H'],
		['c5 d6', 'one cell'],
		['a1 2', 'one cell'],
		['seal', 'Name the cell'],
		['new 64', '1 to 63'],
		['new 1.5', 'whole number'],
		['new 8x8 seal', '10x10'],
		['new 256x2', '2 to 255'],
		['new 10 12', 'clashes'],
		['new exprt', 'expert'],
		['quit now', 'Nothing goes after'],
		['review', 'after a game'],
		['load 3 1', 'exploded'],
		['load nowhere.txt', 'no such file'],
	])('%j is refused, quoted, and changes nothing', (line, cause) => {
		const player = newPlayer();
		player.say(`load ${corners}`, 's B2');
		const before = player.session;
		const {type, text} = player.say(line);
		expect([type, player.session]).toEqual(['error', before]);
		expect(text).toContain(cause);
		expect(text).toContain(`"${line}"`);
	});

	test.each([
		[['10'], 'z99'],
		[['10'], 'nonsense'],
		[['10'], 'import'],
		[[], '1.5'],
		[['course'], '99'],
		[['load'], 'zz'],
		[['load'], 'no/such.txt'],
		[['load'], 'LICENSE'],
	])('after %j, the error for %j quotes it only once', (before, line) => {
		const {type, text} = newPlayer().say(...before, line);
		expect([type, text.split(`"${line}"`).length - 1]).toEqual(['error', 1]);
	});

	test('no line throws, and no escape comes back', () => {
		const words = commandTable.flatMap(entry => entry.words).filter(word => !['save', 'export'].includes(word));
		const word = fc.oneof(
			fc.constantFrom(...words, 'c5', '9x9', '12', '\x1B[2J', '\x9B', '\0'),
			fc.string({unit: 'binary'}),
		);
		fc.assert(
			fc.property(fc.array(fc.array(word, {maxLength: 3}), {maxLength: 8}), lines => {
				const player = newPlayer({readOnly: true, home: 'nowhere'});
				for (const line of lines) expect(player.say(line.join(' ')).text ?? '').not.toMatch(/[^\P{Cc}\n]/u);
			}),
		);
	});
});

describe('the load question', () => {
	test.each([
		[['8000000000000001 2']],
		[['0x8000000000000001', '0x2']],
		[['zz', '3 1', '8000000000000001', '2']],
		[['8x8 80000000', '00000001 0000', '000000000002']],
		[['8x8 8000', 'Save code: 8x8 8000000000000001 0000000000000002']],
		[['8x8 8000', '8×8 8000000000000001 0000000000000002']],
		[['load 8000000000000001 2']],
	])('%j', lines => {
		expect(newPlayer().say('loads', ...lines, 'save').code).toBe('8000000000000001 0000000000000002');
	});

	test('an empty answer keeps the current game', () => {
		expect(newPlayer().say('load 1 0', 'load', '80', '', 'save').code).toBe('0000000000000001 0000000000000000');
	});

	test('a pasted code needs no word before it', () => {
		expect(newPlayer().say('Save code: 0000000000000102 0000000000000000', 'save').code).toMatch(/^0+102 /);
	});
});

describe('files', () => {
	test.each(['My Game.txt', 'board.MBF'])('%s is written, overwritten and loaded', name => {
		const player = newPlayer();
		const path = join(player.home, name);
		player.say('load 1 0', `save ${path}`, `load ${corners}`, `save "${path}"`);
		expect(newPlayer().say(`load '${path}'`, 'save').code).toBe('8000000000000001 0000000000000000');
	});

	test.each(['save', 'export'])('%s overwrites nothing else, and then counts for nothing', word => {
		const player = newPlayer();
		const path = join(player.home, 'notes.txt');
		writeFileSync(path, 'buy milk');
		expect(player.say('10', `${word} ${path}`).text).toContain('not overwritten');
		expect(player.say(`${word} ${player.home}`).text).toContain('folder');
		expect(player.say(`${word} ${join(path, 'x')}`).type).toBe('error');
		expect([readFileSync(path, 'utf8'), player.match.aids]).toEqual(['buy milk', []]);
	});

	test.runIf(existsSync('/dev/zero'))('an endless file is refused, and a device is not replaced', () => {
		expect(newPlayer().say('load /dev/zero').text).toContain('1 MiB');
		expect(newPlayer().say('10', 'save /dev/null').text).toContain('not a file');
	});

	test.each([path => path.replace(/[ (]/g, '\\$&'), path => `'${path}'`, path => pathToFileURL(path).href])(
		'a dragged file is that file for every command, in form %#',
		dragged => {
			const player = newPlayer();
			const [board, game] = ['my (1.mbf', 'my game'].map(name => join(player.home, name));
			player.say(`load ${corners}`, `save ${dragged(board)}`, `export ${dragged(game)}`);
			const replies = [player.say(`load ${dragged(board)}`).type, player.say(`replay ${dragged(game)}`).type];
			expect([existsSync(board), existsSync(game), ...replies]).toEqual([true, true, 'board', 'opened']);
		},
	);

	test.each(['save x.mbf', 'export x'])('%s shows the mines, so it is an aid', line => {
		const player = newPlayer();
		player.say('10', 'A1', line.replace(' ', ` ${player.home}/`));
		expect(player.match.aids).toEqual(['saved']);
	});

	test('a file as Windows saves it loads', () => {
		const player = newPlayer();
		writeFileSync(join(player.home, 'a'), Buffer.from('\uFEFF102\r\n0\r\n', 'utf16le'));
		expect(player.say(`load ${join(player.home, 'a')}`, 'save').code).toMatch(/^0+102 /);
	});
});

describe('the clock', () => {
	const elapsedAfter = (player, milliseconds, ...lines) => {
		player.time.now += milliseconds;
		player.say(...lines);
		player.send({type: 'tick'});
		return player.match.elapsed;
	};

	test('runs from the first move, but not in a pause or after the end', () => {
		const player = newPlayer();
		player.say(`load ${corners}`);
		expect(elapsedAfter(player, 500, 's B2')).toBe(0);
		expect(elapsedAfter(player, 1000, 'pause')).toBe(1000);
		expect(elapsedAfter(player, 9000, '')).toBe(1000);
		expect(elapsedAfter(player, 200, 'A1')).toBe(1200);
		const {game} = player.match;
		expect(elapsedAfter(player, 700, 'D4', 's D5')).toBe(1200);
		expect(player.match.game).toBe(game);
	});

	test('runs as soon as a no-guess board shows, whatever the calendar does', () => {
		const player = newPlayer();
		player.say('no-guess');
		player.time.date = '1999-01-01T00:00:00.000Z';
		expect(elapsedAfter(player, 300)).toBe(300);
	});

	test.each(['replay', 'load', 'pause'])('waits while %s is in front', line => {
		const player = newPlayer({timeLimit: 5000});
		player.say('63', 'A1', `load ${corners}`, 's B2', line);
		expect([elapsedAfter(player, 60_000), player.ending]).toEqual([0, undefined]);
	});

	test('past the time limit the next line finds the game lost', () => {
		const player = newPlayer({timeLimit: 5000});
		player.say(`load ${corners}`, 's B2');
		expect(elapsedAfter(player, 60_000, 'D4')).toBe(5000);
		expect(player.ending.text).toMatch(/^Game over: the time ran out/);
		expect(player.match.game.openCount).toBe(0);
	});
});

test('under seal rules an open board says how many seals are missing', () => {
	const player = newPlayer();
	const code = `10x10 seal ${'1'.padStart(25, '0')} ${'0'.repeat(25)}`;
	expect(player.say(`load ${code}`, 'J10').text).toContain('1 mine left to seal');
	expect(player.say('flag a1').text).toContain('Congratulations');
});

describe('records', () => {
	test('a win shows its figures, and any new best', () => {
		const player = newPlayer();
		const play = time => player.say('new beginner') && win(player, time).text;
		expect(play(9000)).toMatch(/9\.0 s\.\n3BV \d+, 3BV\/s [\d.]+, efficiency \d+%\. New best time!$/);
		expect(play(12_000)).toContain('Your best is 9.00 s');
		expect(play(8000)).toContain('New best time! It was 9.00 s');
		player.say('new');
		lose(player);
		play(20_000);
		expect(player.say('stats').stats.kinds[0].bestTimes.map(best => best.milliseconds)).toEqual([8000, 9000, 12_000]);
		expect(player.say('stats').stats.kinds).toMatchObject([
			{games: 5, wins: 4, streak: 1, bestStreak: 3, recentTimes: [9000, 12_000, 8000, 20_000]},
		]);
	});

	test.each([
		['saved', ['10', 'A1', 'save']],
		['loaded', ['load 102 0']],
		['retried', ['10', 'A1', 'retry']],
		['coached', ['10', 'A1', 'odds']],
		['seeded', ['10']],
	])('a game that was %s sets none', (aid, lines) => {
		const player = newPlayer({seeded: aid === 'seeded'});
		player.say(...lines);
		expect(win(player).text).toContain(`No record: ${aid}.`);
		expect(player.say('stats').stats.kinds).toMatchObject([{wins: 1, streak: 0, bestTimes: []}]);
	});

	test('a best time is not taken from another kind, nor from a game with an aid', () => {
		const player = newPlayer();
		player.say('classic');
		win(player, 1000);
		player.say('new beginner', 'A1', 'hint');
		win(player, 2000);
		player.say('new');
		expect(win(player, 9000).text).toMatch(/New best time!$/);
	});

	test('rules, first move and no-guess each make a kind', () => {
		const player = newPlayer();
		for (const words of ['10x10 12', '10x10 12 safe', '10x10 12 no-guess', 'seal guess']) {
			player.say(`new ${words}`);
			lose(player);
		}
		expect(player.say('stats').stats.kinds).toHaveLength(4);
	});
});

describe('the daily', () => {
	test('is the same board in every release', () => {
		expect(newPlayer().say('daily', 'save').code).toMatchInlineSnapshot(
			`"16x16 000F008000480108000004A841508206100814806B00000402000008020A8104 000000000000000000000000000000700070007800F801F801F801F001F000F0"`,
		);
	});

	test('counts only first tries, day after day', () => {
		const player = newPlayer();
		const on = day => {
			player.time.date = `${day}T23:59:59.000Z`;
			player.say('daily');
			return player;
		};
		win(on('2026-12-31'));
		expect(win(on('2027-01-01'), 83_200).text).toMatch(/\nMinesweeper daily 2027-01-01: won in 83\.2 s, streak 2$/);
		expect(lose(on('2027-01-01')).text).toContain('retried');
		expect(on('2027-01-02').say('stats').stats.daily).toEqual({days: 2, streak: 2});
		lose(player);
		win(on('2027-01-02'));
		expect(player.say('stats').stats.daily).toEqual({days: 3, streak: 0});
	});

	test('that was left goes on with its clock', () => {
		const first = newPlayer();
		first.say('daily');
		first.time.now = 7000;
		first.say('new 12');
		const second = newPlayer({home: first.home});
		second.say('daily');
		expect(second.match).toMatchObject({daily: '2026-12-25', elapsed: 7000, aids: []});
	});
});

test.each([
	[':s c2', 's c2'],
	[': hint', 'hint'],
	['records', 'stats'],
])('%s does what %s does', (typed, usual) => {
	const [reply, expected] = [typed, usual].map(line => newPlayer().say('new beginner', line));
	expect(reply.type).not.toBe('error');
	expect([reply.type, reply.text, reply.cell]).toEqual([expected.type, expected.text, expected.cell]);
});
