import {appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {corners, fixture, lose, newPlayer, win} from '../support/sessions';

const filesIn = ({home}, folder) =>
	existsSync(join(home, folder)) ? readdirSync(join(home, folder)).map(name => join(home, folder, name)) : [];
const read = path => readFileSync(path, 'utf8');

function withFile(name, text) {
	const player = newPlayer();
	const path = join(player.home, name);
	mkdirSync(dirname(path), {recursive: true});
	writeFileSync(path, text);
	return {player, path};
}

function resumed(player, line = 'resume') {
	player.close();
	const next = newPlayer({home: player.home});
	next.say(line);
	return next;
}

describe('autosave', () => {
	test('holds the whole match after every command', () => {
		const cell = fc.tuple(fc.constantFrom(...'ABCD'), fc.integer({min: 1, max: 4})).map(parts => parts.join(''));
		const line = fc.oneof(
			cell,
			cell.map(name => `s ${name}`),
			fc.constantFrom('hint', 'save', 'pause'),
		);
		fc.assert(
			fc.property(fc.array(line, {maxLength: 12}), lines => {
				const player = newPlayer({seed: 'a b\n%é', timeLimit: 99_000});
				player.say('10', 's H8', 's H7');
				for (const text of lines) {
					player.time.now += 123;
					player.say(text);
				}
				fc.pre(!player.ending);
				expect(resumed(player).match).toEqual({
					...player.match,
					hintedAfter: undefined,
					runningSince: player.match.moves.length > 0 ? 0 : undefined,
				});
			}),
			{numRuns: 60},
		);
	});

	test('a game that was left for another comes back, and the two can be swapped', () => {
		const player = newPlayer();
		const first = player.say('load 1 0', 's B2', 'save').code;
		const second = player.say(`load ${corners}`, 's C3', 'save').code;
		expect([player.say('resume', 'save').code, player.say('resume', 'save').code]).toEqual([first, second]);
		const next = resumed(player, 'resume 2');
		expect(next.say('save').code).toBe(first);
		expect(filesIn(player, 'unfinished')).toHaveLength(2);
		expect(resumed(next).say('resume 5').text).toContain('1 unfinished game');
	});

	test('so does a no-guess board that was only looked at', () => {
		const player = newPlayer();
		player.say('expert no-guess', 'new classic guess', 'resume');
		expect(player.match.kind).toMatchObject({mines: 99, noGuess: true});
	});

	test('two games at once both keep theirs, and both reach the history', () => {
		const one = newPlayer();
		const two = newPlayer({home: one.home});
		one.say('10', 'A1');
		two.say('12', 'A1');
		expect(filesIn(one, 'unfinished')).toHaveLength(2);
		win(one);
		lose(two);
		expect([filesIn(one, 'unfinished').length, filesIn(one, 'games').length]).toEqual([0, 2]);
		expect(one.say('stats').stats.kinds.map(({mines}) => mines)).toEqual([12, 10]);
	});

	test('piped input stores nothing', () => {
		const player = newPlayer({readOnly: true});
		player.say('10');
		expect(win(player).text).not.toContain('best');
		expect(readdirSync(player.home)).toEqual([]);
	});

	test('where nothing can be written the game goes on, says so once, and leaves its code', () => {
		const player = newPlayer({home: join(withFile('a-file', '').path, 'home')});
		player.say('10', 'A1');
		expect(player.takeNotices()).toEqual([expect.stringContaining('Not saving')]);
		expect(player.close()).toMatch(/^Save code: /);
		expect(win(player).text).toContain('Congratulations');
		expect(player.takeNotices()).toEqual([]);
	});
});

describe('damage', () => {
	test('an autosave cut at any byte is set aside, and gives back only moves that were made', () => {
		const whole = 'minesweeper-match 1\nstart 2x12 000001 000000\n0 seal A12\nclock 0\n900 seal B11\nclock 900\n';
		for (let length = 0; length < whole.length; length++) {
			const text = whole.slice(0, length);
			if (/clock (0|900)\n?$/.test(text)) continue;
			const {player} = withFile('unfinished/a.match', text);
			player.say('resume');
			const made = [22, 21].slice(0, text.match(/seal \w+\n/g)?.length ?? 0);
			expect(player.match?.moves.map(({cell}) => cell) ?? []).toEqual(made);
			expect(filesIn(player, 'damaged').map(read)).toEqual([text]);
			expect([player.takeNotices().length, resumed(player).takeNotices().length]).toEqual([1, 0]);
		}
	});

	test.each(['{"version":1,"en', '\0\0\0\n', 'null\n', '{"version":1,"rules":"\\u001b[2J"}\n'])(
		'a history ending in %j keeps its games',
		tail => {
			const text = fixture('history-1.jsonl') + tail;
			const {player} = withFile('history.jsonl', text);
			player.say('10');
			win(player);
			const games = player.say('stats').stats.kinds.reduce((sum, kind) => sum + kind.games, 0);
			expect([games, player.takeNotices().length]).toEqual([fixture('history-1.jsonl').split('\n').length, 1]);
			expect(filesIn(player, 'damaged').map(read)).toEqual([text]);
		},
	);

	test.each([
		['history.jsonl', '{"version":3,"games":"elsewhere"}\n'],
		['unfinished/a.match', 'minesweeper-match 5\nsomething new'],
	])('%s of a newer version is left alone', (name, text) => {
		const {player, path} = withFile(name, text);
		player.say('resume', '10');
		win(player);
		expect([read(path), player.takeNotices()]).toEqual([text, [expect.stringContaining('newer')]]);
	});

	test.each([
		['damaged', path => writeFileSync(path, '{'), 19],
		['unreadable', path => mkdirSync(path), 0],
	])('19 %s notes of the coach give one notice', (_, spoil, copies) => {
		const player = newPlayer();
		const {notebook} = player.host;
		mkdirSync(join(player.home, 'coach/mistakes'), {recursive: true});
		for (let note = 0; note < 19; note++) spoil(join(player.home, `coach/mistakes/${note}.json`));
		for (const key of notebook.keys('mistake')) notebook.read('mistake', key);
		expect(player.takeNotices()).toEqual([expect.stringContaining('coach')]);
		expect(filesIn(player, 'damaged')).toHaveLength(copies);
	});

	test('a history that an editor left without its last line break takes more games', () => {
		const {player} = withFile('history.jsonl', fixture('history-1.jsonl').trim());
		player.say('63', 'A1', 'stats');
		expect([player.takeNotices(), player.host.archive.history().at(-1).mines]).toEqual([[], 63]);
	});
});

// Written by the game itself. A later release must open these unchanged.
describe('format 1', () => {
	test('an autosave resumes', () => {
		const {player} = withFile('unfinished/a.match', fixture('unfinished-1.match'));
		expect(player.say('resume', 'save').code).toMatchInlineSnapshot(
			`"10x10 seal 8618020400100002000020081 0007F1F87F0FC7F1FC7F1FC7E 0000000400000000000000081"`,
		);
		expect([player.match.elapsed, player.takeNotices()]).toMatchInlineSnapshot(`
			[
			  1661,
			  [],
			]
		`);
	});

	test('a finished game replays', () => {
		const {player} = withFile('games/a.match', fixture('finished-1.match'));
		player.say('replay');
		const {match} = player.front;
		expect([match.game.openCount + match.game.mineCount, match.elapsed]).toEqual([
			81,
			Number(/clock (\d+)\n$/.exec(fixture('finished-1.match'))[1]),
		]);
	});

	test('a history gives its stats', () => {
		const {kinds, daily} = withFile('history.jsonl', fixture('history-1.jsonl')).player.say('stats').stats;
		expect([
			daily,
			kinds.map(({kind, games, wins, bestTimes}) => [kind, games, wins, bestTimes.length].join(' | ')),
		]).toMatchInlineSnapshot(`
			[
			  {
			    "days": 1,
			    "streak": 1,
			  },
			  [
			    "expert 30x16 | 1 | 0 | 0",
			    "intermediate 16x16, no-guess | 1 | 1 | 1",
			    "beginner 9x9, no-guess | 1 | 1 | 1",
			  ],
			]
		`);
	});
});

describe('a replay file', () => {
	const head = 'minesweeper-match 1\nstart 102 0\n';
	const replayOf = text => {
		const {player, path} = withFile('sent', text);
		return {...player.say(`replay ${path}`), match: player.front.match};
	};

	test('is what export writes, also after Windows has saved it', () => {
		const player = newPlayer();
		player.say('10');
		win(player);
		player.say(`export ${join(player.home, 'out')}`);
		const text = read(join(player.home, 'out'));
		const mangled = Buffer.from(`\uFEFF${text.toUpperCase().replaceAll('\n', ' \r\n\r\n').trim()}`, 'utf16le');
		expect(replayOf(mangled).match).toEqual({...player.match, id: ''});
		expect(player.say(`load ${join(player.home, 'out')}`).match.game).toEqual(player.front.match.initial);
	});

	test.each([
		['hello', 'no recorded game'],
		['minesweeper-match 7\n', 'newer'],
		['minesweeper-match 1\nstart 3 1\n', 'Line 2: That game has exploded'],
		[`${head}0 reveal Z9\nclock 0`, 'Line 3: "Z9" is off the board'],
		[`${head}0 reveal B1\n5 reveal A1\nclock 5`, 'Line 4: The game is over'],
		[`${head}9 seal A1\n5 seal A1\nclock 9`, 'backwards'],
		[`${head}0 \x1B[2J A1\nclock 0`, '"?[2J" is no move'],
		[`${head}daily \x1B]0;x\nclock 0`, 'no line of a recorded game'],
		[`${head}0 seal A1\n`, 'cut off'],
	])('%j is refused', (text, cause) => {
		expect(replayOf(text).text).toContain(cause);
	});

	test('has a size limit', () => {
		const {player, path} = withFile('sent', head);
		appendFileSync(path, 'clock 0\n'.repeat(600_000));
		expect(player.say(`replay ${path}`).text).toContain('4 MiB');
	});
});
