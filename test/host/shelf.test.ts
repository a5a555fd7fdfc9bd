import {appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {encodeMatch, readMatch} from '../../source/session/match-file';
import {corners, fixture, lose, newDriver, win} from '../support/driver';

const filesIn = ({home}, folder) =>
	existsSync(join(home, folder)) ? readdirSync(join(home, folder)).map(name => join(home, folder, name)) : [];
const read = path => readFileSync(path, 'utf8');

function withFile(name, text) {
	const driver = newDriver();
	const path = join(driver.home, name);
	mkdirSync(dirname(path), {recursive: true});
	writeFileSync(path, text);
	return {driver, path};
}

function resumed(driver, line = 'resume') {
	const next = newDriver({home: driver.home});
	next.say(line);
	return next;
}

describe('autosave', () => {
	test('holds the whole match after every command', () => {
		const cell = fc.tuple(fc.constantFrom(...'ABCD'), fc.integer({min: 1, max: 4})).map(parts => parts.join(''));
		const line = fc.oneof(
			cell,
			cell.map(name => `s ${name}`),
			fc.constantFrom('hint', 'save', 'pause', 'take-back'),
		);
		fc.assert(
			fc.property(fc.array(line, {maxLength: 12}), lines => {
				const driver = newDriver({seed: 'a b\n%é', timeLimit: 99_000});
				driver.say('10', 's H8', 's H7');
				for (const text of lines) {
					driver.time.now += 123;
					driver.send(text === 'take-back' ? {type: text} : {type: 'line', text});
				}
				fc.pre(!driver.session.ending);
				expect(resumed(driver).session.match).toEqual({
					...driver.session.match,
					paused: undefined,
					runningSince: driver.session.match.moves.length > 0 ? 0 : undefined,
				});
			}),
			{numRuns: 60},
		);
	});

	test('a game that was left for another comes back, and the two can be swapped', () => {
		const driver = newDriver();
		const first = driver.say('load 1 0', 's B2', 'save').code;
		const second = driver.say(`load ${corners}`, 's C3', 'save').code;
		expect([driver.say('resume', 'save').code, driver.say('resume', 'save').code]).toEqual([first, second]);
		expect(resumed(driver, 'resume 2').say('save').code).toBe(first);
		expect(filesIn(driver, 'unfinished')).toHaveLength(2);
		expect(resumed(driver).say('resume 5').text).toContain('1 unfinished game');
	});

	test('so does a no-guess board that was only looked at', () => {
		const driver = newDriver();
		driver.say('expert no-guess', 'new classic guess', 'resume');
		expect(driver.session.match.kind).toMatchObject({mines: 99, noGuess: true});
	});

	test('two games at once both keep theirs, and both reach the history', () => {
		const one = newDriver();
		const two = newDriver({home: one.home});
		one.say('10', 'A1');
		two.say('12', 'A1');
		expect(filesIn(one, 'unfinished')).toHaveLength(2);
		win(one);
		lose(two);
		expect([filesIn(one, 'unfinished').length, filesIn(one, 'games').length]).toEqual([0, 2]);
		expect(one.say('stats').stats.kinds.map(({mines}) => mines)).toEqual([12, 10]);
	});

	test('a game that another window resumes is still saved in this one', () => {
		const one = newDriver();
		one.say('load 1 0', 's B2');
		resumed(one).say('s C3');
		one.say('s D4');
		expect(
			filesIn(one, 'unfinished')
				.map(path => readMatch(read(path)).match.moves.at(-1).cell)
				.sort(),
		).toEqual([18, 27]);
	});

	test('piped input stores nothing', () => {
		const driver = newDriver({readOnly: true});
		driver.say('10');
		expect(win(driver).text).not.toContain('best');
		expect(readdirSync(driver.home)).toEqual([]);
	});

	test('where nothing can be written the game goes on, says so once, and leaves its code', () => {
		const driver = newDriver({home: join(withFile('a-file', '').path, 'home')});
		driver.say('10', 'A1');
		expect(driver.takeNotices()).toEqual([expect.stringContaining('Not saving')]);
		expect(driver.close()).toMatch(/^Save code: /);
		expect(win(driver).text).toContain('Congratulations');
		expect(driver.takeNotices()).toEqual([]);
	});
});

describe('damage', () => {
	test('an autosave cut at any byte is set aside, and gives back only moves that were made', () => {
		const whole = 'minesweeper-match 1\nstart 2x12 000001 000000\n0 seal A12\nclock 0\n900 seal B11\nclock 900\n';
		for (let length = 0; length < whole.length; length++) {
			const text = whole.slice(0, length);
			if (/clock (0|900)\n?$/.test(text)) continue;
			const {driver} = withFile('unfinished/a.match', text);
			driver.say('resume');
			const made = [22, 21].slice(0, text.match(/seal \w+\n/g)?.length ?? 0);
			expect(driver.session.match?.moves.map(({cell}) => cell) ?? []).toEqual(made);
			expect(filesIn(driver, 'damaged').map(read)).toEqual([text]);
			expect([driver.takeNotices().length, resumed(driver).takeNotices().length]).toEqual([1, 0]);
		}
	});

	test.each(['{"version":1,"en', '\0\0\0\n', 'null\n', '{"version":1,"rules":"\\u001b[2J"}\n'])(
		'a history ending in %j keeps its games',
		tail => {
			const text = fixture('history-1.jsonl') + tail;
			const {driver} = withFile('history.jsonl', text);
			driver.say('10');
			win(driver);
			const games = driver.say('stats').stats.kinds.reduce((sum, kind) => sum + kind.games, 0);
			expect([games, driver.takeNotices().length]).toEqual([fixture('history-1.jsonl').split('\n').length, 1]);
			expect(filesIn(driver, 'damaged').map(read)).toEqual([text]);
		},
	);

	test.each([
		['history.jsonl', '{"version":2,"games":"elsewhere"}\n'],
		['unfinished/a.match', 'minesweeper-match 2\nsomething new'],
	])('%s of a newer version is left alone', (name, text) => {
		const {driver, path} = withFile(name, text);
		driver.say('resume', '10');
		win(driver);
		expect([read(path), driver.takeNotices()]).toEqual([text, [expect.stringContaining('newer')]]);
	});

	test('a history that an editor left without its last line break takes more games', () => {
		const {driver} = withFile('history.jsonl', fixture('history-1.jsonl').trim());
		driver.say('63', 'A1', 'stats');
		expect([driver.takeNotices(), driver.world.shelf.history().at(-1).mines]).toEqual([[], 63]);
	});
});

// Written by the game itself. A later release must open these unchanged.
describe('format 1', () => {
	test('an autosave resumes', () => {
		const {driver} = withFile('unfinished/a.match', fixture('unfinished-1.match'));
		expect(driver.say('resume', 'save').code).toMatchInlineSnapshot(
			`"10x10 seal 8618020400100002000020081 0007F1F87F0FC7F1FC7F1FC7E 0000000400000000000000081"`,
		);
		expect([driver.session.match.elapsed, driver.takeNotices()]).toMatchInlineSnapshot(`
			[
			  1661,
			  [],
			]
		`);
	});

	test('a finished game replays, and is written the same again', () => {
		const {driver} = withFile('games/a.match', fixture('finished-1.match'));
		const {match} = driver.say('replay');
		expect([match.game.openCount + match.game.mineCount, encodeMatch(match)]).toEqual([
			81,
			fixture('finished-1.match'),
		]);
	});

	test('a history gives its stats', () => {
		const {kinds, daily} = withFile('history.jsonl', fixture('history-1.jsonl')).driver.say('stats').stats;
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
		const {driver, path} = withFile('sent', text);
		return driver.say(`replay ${path}`);
	};

	test('is what export writes, also after Windows has saved it', () => {
		const driver = newDriver();
		driver.say('10');
		win(driver);
		driver.say(`export ${join(driver.home, 'out')}`);
		const text = read(join(driver.home, 'out'));
		const mangled = Buffer.from(`\uFEFF${text.toUpperCase().replaceAll('\n', ' \r\n\r\n').trim()}`, 'utf16le');
		expect(replayOf(mangled).match).toEqual(driver.session.match);
		expect(driver.say(`load ${join(driver.home, 'out')}`).text).toContain('use replay');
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
		const {driver, path} = withFile('sent', head);
		appendFileSync(path, 'clock 0\n'.repeat(600_000));
		expect(driver.say(`replay ${path}`).text).toContain('4 MiB');
	});
});
