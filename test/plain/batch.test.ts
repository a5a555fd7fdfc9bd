import {describe, expect, test} from 'vitest';
import {encodeMbf} from '../../source/formats/boards/mbf';
import {inlineRunner} from '../../source/host/jobs/job-runner';
import {bot, generate} from '../../source/plain/batch';
import {solve} from '../../source/plain/solve';
import {kindOf, load} from '../support/games';
import {shell} from '../support/program';
import {newPlayer, transcript, withStreams} from '../support/sessions';

const solved = (text, options = {}) => withStreams([text], streams => solve(options, streams));

describe('solve', () => {
	test('answers each JSON line, bad ones too', async () => {
		const lines = [
			'{"mines":1,"rows":["1#","##"]}',
			'oops',
			'{"mines":1,"rows":["1#","#"]}',
			'{"mines":1,"rows":["4#","##"]}',
			'null',
			'{"mines":"1","rows":["1#","11"]}',
		];
		const {output, result} = await solved(lines.join('\r\n'));
		const third = 0.3333333333333333;
		expect(result.ok).toBe(true);
		expect(
			output
				.trim()
				.split('\n')
				.map(line => JSON.parse(line)),
		).toEqual([
			{safe: [], mines: [], best: 'B1', exact: true, odds: [null, third, third, third]},
			{error: expect.stringContaining('not JSON')},
			{error: expect.stringContaining('Row 2')},
			{error: expect.stringContaining('A1')},
			{error: expect.stringContaining('mines')},
			{safe: [], mines: ['B1'], best: null, exact: true, odds: [null, 1, null, null]},
		]);
	});

	test.each([
		['###\n121', 2],
		['? ? ?\r\n1 2 1\r\n\r\n', 2],
		['   A B C\n1  # S #\n2  1 2 1\nProgress: 75.00% (3/4)\nMines left: 1', 2],
		['a,b,c\n#,#,#\n1,2,1', 2],
		['1  # # #\n2  1 2 1', 2],
		['1 ###\n2 121', 2],
		['Save code: 3x2 05 38', undefined],
		['3x2x2\nHHH\n121', undefined],
		['\uFEFF3X2X2\r\nfh?\r\n121\r\n', undefined],
		['1: # # #\n2: 1 2 1', 2],
	])('reads %j', async (text, mines) => {
		expect((await solved(text, {mines})).output).toMatch(/^Safe: B1\nMines: A1 C1\nBest: B1\nB1 is safe/);
	});

	test.each([
		',1,#\n,1,#',
		'sep=,\n,1.0,#\n,1.0,#',
		'\t1\t#\r\n\t1\t#\r\n',
		';A;B;C\n1;;1;#\n2;;1;#',
		'"","1","#",\n"","1","#",',
	])('takes the blanks of %j for empty cells', async text => {
		expect((await solved(text, {mines: 1})).output).toContain('Best: C1');
	});

	test('keeps a row that is all blanks', async () => {
		expect((await solved(',,\n1,1,1\n#,#,#', {mines: 1})).output).toContain('Mines: B3');
	});

	test.each([
		['1,1,1\n#,#,#\n,,\n,,', 'Rows 3 to 4 are blank'],
		['"1";"1";"1"\r\n"#";"#";"#"\r\n"";"";""\r\n', 'Row 3 is blank'],
		['\t\t\n#\t#\t#\n1\t1\t1', 'Row 1 is blank'],
		[',A,B,C\n1,1,1,1\n2,#,#,#\n3,,,', 'Row 3 is blank'],
		['1,#,,,\n1,#,,,', 'Columns C to D are blank'],
		[',#,1\n,#,1', 'Column A is blank'],
		['#,1,,1\n#,1,1', 'Row 2 has 3 cells'],
	])('does not take the margin of %j for open cells', async (text, message) => {
		expect((await solved(text, {mines: 1})).result.message).toContain(message);
	});

	test.each([
		['#,#,#\n1,1,1\n,,\n,,', '###\n111\n...\n...'],
		['#,#,#\n1,1,1\n,,\n1,1,1\n#,#,#', '###\n111\n...\n111\n###'],
		['#,#,#\n#,#,#\n0,0,0', '###\n###\n...'],
		['1,1,1\n#,#,#\n,,,,,', '111\n###'],
		[',A,B,C\n1,1,1,1\n2,#,#,#\n,,,\n,,,', '111\n###'],
		[',1,#,\n,1,#', '.1#\n.1#'],
	])('reads %j, whose blanks leave no doubt', async (text, bare) => {
		const options = {mines: bare.split('###').length > 2 ? 2 : 1, json: true};
		const expected = await solved(bare, options);
		expect([(await solved(text, options)).output, expected.result.ok]).toEqual([expected.output, true]);
	});

	test('takes a first column that counts up for labels', async () => {
		const [labelled, bare] = [
			await solved('1 # # #\n2 1 2 #\n3 . 1 #', {mines: 2}),
			await solved('###\n12#\n.1#', {mines: 2}),
		];
		expect([labelled.result.ok, labelled.output]).toEqual([true, bare.output]);
	});

	test.each([
		['1#1\n2#1\n3#1\n4#1', '#1\n#1\n#1\n#1'],
		['AB\n1#1\n2#1', '#1\n#1'],
		['ABC\n1##\n2##\n###', '1##\n2##\n###'],
		['ABC\n1##\n2##', '1##\n2##'],
	])('tells the labels of %j by their number or by the letters', async (text, bare) => {
		const options = {mines: text.startsWith('AB\n') ? 1 : 2};
		expect(await solved(text, options)).toEqual(await solved(bare, options));
	});

	test('reads a first column of 1 and 2 as cells', async () => {
		expect(JSON.parse((await solved('1 # #\n1 # #', {mines: 1, json: true})).output).safe).toEqual(['C1', 'C2']);
	});

	test('reads the last board of a transcript as its code, and agrees with the hint', async () => {
		const text = await transcript('expert\nd4\nsave\n');
		const fromCode = await solved(/Save code.*/.exec(text)[0], {json: true});
		expect((await solved(text, {mines: 99, json: true})).output).toBe(fromCode.output);
		expect(JSON.parse((await solved('4x2 82 01', {json: true})).output).best).toBe(
			/guess: (\w+)/.exec(newPlayer().say('load 4x2 82 01', 'hint').text)[1],
		);
	});

	test('gives the hint with its steps when asked, and the other fields as ever', async () => {
		const lines = [
			'{"mines":2,"rows":["###","121"],"hint":true}',
			'{"mines":2,"rows":["###","121"]}',
			'{"mines":1,"rows":["1#","##"],"hint":true}',
		];
		const [{hint, ...rest}, plain, stuck] = (await solved(lines.join('\n'))).output
			.trim()
			.split('\n')
			.map(line => JSON.parse(line));
		expect([rest, stuck.hint]).toEqual([plain, null]);
		expect(hint).toMatchObject({
			cell: 'A1',
			mine: true,
			pattern: '1-2-1',
			reduced: false,
			steps: [
				{from: ['C2'], cells: ['B1', 'C1'], least: 1, most: 1},
				{from: [0, 'B2'], cells: ['A1'], least: 1, most: 1},
			],
		});
		expect((await solved('3x2 05 38 01', {hint: true})).output).toMatch(
			/\nHint: B1 is safe.*\nPattern: one\nStep 1\. /,
		);
	});

	test('says so where nothing is certain, or nothing is left', async () => {
		expect((await solved('1#\n##', {mines: 1, hint: true})).output).toMatch(
			/^Safe: none\nMines: none\nBest: B1\n.*\nHint: no move is certain\.\n$/,
		);
		expect((await solved('1#\n11', {mines: 1})).output).toBe(
			'Safe: none\nMines: B1\nBest: none\nEvery safe cell is open.\n',
		);
	});

	test('answers one object over several lines in JSON', async () => {
		const {output} = await solved('{\n  "mines": 2,\n  "rows": ["###", "121"]\n}\n');
		expect(JSON.parse(output).safe).toEqual(['B1']);
	});

	test('skips a line of tabs among JSON Lines, and ends them in JSON at one that is too long', async () => {
		const {output} = await solved(`{"mines":2,"rows":["###","121"]}\n\t\n${'x'.repeat(2 ** 20 + 1)}`);
		expect(output).toMatch(/^{"safe".*\n{"error":"A line is longer than the limit of 1 MiB\."}\n$/);
	});

	test('tells a board by its bytes, as load does', async () => {
		expect((await solved(encodeMbf(load('102 0')).slice(0, -1), {path: 'a.abf'})).result.message).toContain('cut off');
		expect((await solved(encodeMbf(load('102 0')), {path: 'board.abf'})).output).toContain('Best: A1');
	});

	test('without a mine count it proves what holds for every count', async () => {
		const {output} = await solved('{"mines":null,"rows":["####","-1.-"]}');
		expect(JSON.parse(output)).toMatchObject({safe: ['B1', 'C1', 'D1'], mines: ['A1'], exact: false});
	});

	test.each([
		['minesweeper solve 3x2 05 38', /^Safe: B1\n/],
		["printf '###\\n121' | minesweeper solve --mines unknown", /^Safe: B1\n.*Without a mine count/s],
		["printf '###\\n121' | minesweeper analyse --mines 2", /exact chance.*\nNext: A1 is a mine/],
		['minesweeper analyze 3x2 05 38', /^ +A B C\n.*Step 2\.[^\n]*\n$/s],
		['minesweeper --mines unknown 2>&1', /is for solve and analyse/],
	])('%s', (command, expected) => {
		expect(shell(command).stdout).toMatch(expected);
	});

	test('lists an easy move and a hard one together', async () => {
		expect((await solved('.#####\n####11', {mines: 2})).output).toMatch(/^Safe: B1 D1 A2 B2 D2\n/);
	});

	test.each([
		['', {}, 'nothing to solve'],
		['[{"mines":1}]', {}, 'one object a line'],
		['1#\n##', {}, '--mines'],
		['1#\n#X', {mines: 1}, 'B2'],
		['1#\n##\n#', {mines: 1}, 'Row 3'],
		['1#\n##', {mines: 4}, '1 to 3'],
		['102 0', {mines: 3}, '2 mines'],
		['1#\n##', {mines: 0}, '1 to 3'],
		['3x2x2\nHHH\n121', {mines: 1}, '--mines says 1, and the file says 2'],
		['3x2x2\nHHH', {}, 'cut off: it has 1 of its 2 rows'],
		['4x2x2\nHHH\n121', {}, 'not the 4x2 cells'],
		['3x2x2\nHHH\n121\n000', {}, 'not the 3x2 cells'],
		['{\n"mines": 1}', {}, '"rows" must be a list'],
		[`${'#'.repeat(256)}\n`.repeat(2), {mines: 1}, '255'],
		['##\n'.repeat(400_000), {mines: 1}, '1 MiB'],
	])('refuses case %#', async (text, options, cause) => {
		expect((await solved(text, options)).result.message).toContain(cause);
	});
});

test('generate prints the boards that the same seed deals in play', async () => {
	const batch = {kind: kindOf(9, 9, 10, {noGuess: true}), seed: 'test', count: 2};
	const player = newPlayer();
	const codes = [player.say('beginner no-guess', 'save').code, player.say('new', 'save').code];
	expect((await withStreams([], streams => generate(batch, streams))).output).toBe(`${codes.join('\n')}\n`);
});

test('the bot wins every no-guess board, and not every other', async () => {
	const run = async noGuess => {
		const batch = {kind: kindOf(9, 9, 20, {noGuess}), seed: 'bot', count: 40, json: true};
		return JSON.parse((await withStreams([], streams => bot(batch, streams, () => [inlineRunner]))).output);
	};
	expect(await run(true)).toMatchObject({games: 40, wins: 40, guesses: 0});
	const {wins} = await run(false);
	expect(wins > 5 && wins < 40).toBe(true);
});

test('the bot has the same result on any number of runners', async () => {
	const batch = {kind: kindOf(30, 30, 120), seed: 'cores', count: 200, json: true};
	const outputs = [];
	for (const count of [1, 3])
		outputs.push(
			(await withStreams([], streams => bot(batch, streams, () => new Array(count).fill(inlineRunner)))).output,
		);
	expect(outputs[0]).toBe(outputs[1]);
	expect(shell('minesweeper bot --size 30x30 --mines 120 --seed cores --games 200 --json').stdout).toBe(outputs[0]);
});
