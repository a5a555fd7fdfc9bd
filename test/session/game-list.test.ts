import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {csvOf} from '../../source/plain/game-table';
import {gameLines} from '../../source/plain/past-lines';
import {replyLines} from '../../source/plain/replies';
import {copyOfFixture, shell} from '../support/program';
import {newPlayer} from '../support/sessions';

const released = (release = 'a1315b5') => newPlayer({home: copyOfFixture(`release-${release}/home`)});
const linesAfter = (player, line) => [...replyLines(player.say(line), player.session)].join('\n');

describe('games', () => {
	test('a full page names the command for the next', () => {
		const player = released();
		player.say('games');
		const page = {...player.front, hasMore: true};
		expect([...gameLines(page)].at(-1)).toBe('replay takes the same numbers as review. games 2 shows more.');
	});

	test.each([
		['beginner', 'review 1, resume 2, review 3, review 4, review 5'],
		['LOST,  9 x 9', 'review 3, review 5'],
		['won beginner', 'review 1, review 4'],
		['beginner won lost', 'review 1, review 3, review 4, review 5'],
		['unfinished beginner', 'resume 2'],
		['imported', 'review 17, review 18, review 19'],
		['best imports', 'review 18, review 17'],
		['best lost beginner', 'review 3, review 5'],
		['best beginner', 'review 1'],
		['last', 'review 17, review 18, review 19'],
	])('%s', (words, commands) => {
		const listed = linesAfter(released(), `games ${words}`).match(/^\w+ \d+(?=:)/gm);
		expect(listed.join(', ')).toBe(commands);
	});

	test.each([
		['games wno', /not "wno"\. Did you mean won\?/],
		['games 0', /number of a page, not "0"/],
		['games expert 9x9', /"9x9" clashes .* one board/],
		['games 1 2', /"2" clashes .* one page/],
		['games won 2', /no page 2/],
		['games 300x2', /255/],
		['games expert won', /^No game fits: expert won\.$/],
		['stats exprt', /Did you mean expert\?/],
		['stats 9x9 won', /"won" is one word too many/],
		['stats expert', /No game has been finished on expert yet/],
	])('%s says why it shows nothing', (line, message) => {
		expect(linesAfter(released(), line)).toMatch(message);
	});
});

describe('for programs', () => {
	const run = script => shell(script, {home: copyOfFixture('release-a1315b5/home')});

	test('--json lists every game, under the number that review takes', () => {
		const {stdout} = run('minesweeper games --json; minesweeper games 9x9 won --json; minesweeper review 4 --json');
		const [all, won, review] = stdout.split('\n', 3).map(line => JSON.parse(line));
		expect(all).toHaveLength(21);
		expect(all[0]).toMatchObject({number: null, result: 'unfinished'});
		const {milliseconds, threeBV} = review;
		expect(won[1]).toMatchObject({number: 4, result: 'won', milliseconds, threeBV, clicks: 7});
		expect(won[1].aids).toContain('practice');
	});

	test('--csv has the same columns, and neither takes a page', () => {
		const {stdout, stderr} = run(
			'minesweeper games 2x2 --csv; minesweeper games 2 --csv; minesweeper games --csv --json',
		);
		expect(stdout).toBe(
			'number,ended,kind,result,milliseconds,threeBV,clicks,aids\n2,2026-12-25T09:43:28.726Z,"2x2, 1 mine",lost,0,3,1,loaded\n',
		);
		expect(stderr).toMatch(/takes no page.*\n.*does not go with --json/);
	});

	test.each([
		['=1+1', "'=1+1"],
		['+1', "'+1"],
		['-1', "'-1"],
		['@A1', "'@A1"],
		['\t=1', "' =1"],
		['a;=1', `"a;'=1"`],
		['a"b\r\n=1', '"a""b??=1"'],
	])('the text %j stays text in a spreadsheet', (aid, cell) => {
		expect(csvOf([{aids: [aid]}]).split('\n')[1]).toBe(cell);
	});
});

describe('stats', () => {
	const bestOn = player => player.say('stats classic').stats.kinds.at(-1).records.times;

	test('lines without an id find their files, and learn of seals there', () => {
		const marks = bestOn(released('1.0')).map(({number, usedSeal}) => [number, usedSeal]);
		expect(marks).toEqual([
			[6, false],
			[5, true],
			[3, false],
		]);
	});

	test('a file that is gone or cut gives no mark', () => {
		const player = released('1.0');
		const folder = join(player.home, 'games');
		const [first, second] = readdirSync(folder).sort();
		rmSync(join(folder, first));
		writeFileSync(join(folder, second), readFileSync(join(folder, second), 'utf8').replace(/^\d+ seal .*/ms, ''));
		expect(bestOn(player).slice(0, 2)).toMatchObject([
			{number: null, usedSeal: null},
			{number: 5, usedSeal: null},
		]);
	});

	test('one-off boards are folded away until they are asked for', () => {
		const player = released();
		expect(linesAfter(player, 'stats')).toContain('4 other boards were played once each');
		expect(linesAfter(player, 'stats')).not.toContain('8x8, 2 mines');
		const asked = linesAfter(player, 'stats 8X8');
		expect(asked).toMatch(/Best times \(8x8, 2 mines, start safe, imported\)\n.*\n +1 +2\.40 s .* replay 18/);
		expect(asked).not.toContain('5x5');
	});
});
