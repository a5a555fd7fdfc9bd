import {expect, test} from 'vitest';
import {readLines} from '../../source/plain/streams';
import {corners, transcript} from '../support/sessions';

test('a whole game, as a pipe sees it', async () => {
	expect(
		await transcript('0\nloads\n3x2 05 38\nodds\nhint\ns a1\nsave\nc1\nb1\nreview\nretry\nb1\nquit\nnew\n'),
	).toMatchInlineSnapshot(`
		"Welcome to Minesweeper! Type help for the commands.
		Number of mines (1 to 63, Enter for 10), a preset, or load: 0
		Error: "0": A board of 8x8 takes 1 to 63 mines, not 0.
		Number of mines (1 to 63, Enter for 10), a preset, or load: loads
		Save code, its first number, or a file (Enter to go back): 3x2 05 38
		   A B C
		1  # # #
		2  1 2 1
		Progress: 75.00% (3/4)
		Mines left: 2
		Loaded.
		Cell or command: odds
		      A    B    C
		1  100%   0% 100%
		2     1    2    1
		The exact chance of a mine, in percent.
		Cell or command: hint
		A1 is a mine: the 2 at B2 needs two mines, but the 1 at C2 allows only one in B1 and C1. That leaves A1.
		Cell or command: s a1
		   A B C
		1  S # #
		2  1 2 1
		Progress: 75.00% (3/4)
		Mines left: 1
		Cell or command: save
		Save code: 3x2 05 38 01
		Cell or command: c1
		   A B C
		1  X # X
		2  1 2 1
		Progress: 75.00% (3/4)
		Mines left: 1
		Game over: C1 was a mine, after 0.0 s.
		3BV 0/4, 3BV/s -, efficiency 0%. No record: loaded, coached and saved.
		new, retry, load, review or quit: b1
		Error: "b1": The game is over: try new, retry or review.
		new, retry, load, review or quit: review
		Verdict: a mistake. C1 was a mine: the 1 at A2 shows that B1 is safe. Then the 2 at B2 already has one mine. It needs one more, and has only one cell left for it.
		1. C1: needless guess. C1 was a mine: the 1 at A2 shows that B1 is safe. Then the 2 at B2 already has one mine. It needs one more, and has only one cell left for it.
		You opened cells with 1 guess that you could have avoided.
		Clicks: You made 1 reveal, 1 seal and 0 chords.
		new, retry, load, review or quit: retry
		   A B C
		1  # # #
		2  1 2 1
		Progress: 75.00% (3/4)
		Mines left: 2
		The same board again.
		Cell or command: b1
		   A B C
		1  # 2 #
		2  1 2 1
		Progress: 100.00% (4/4)
		Mines left: 2
		Congratulations! You won in 0.0 s.
		3BV 4, 3BV/s -, efficiency 100%. No record: loaded, coached, saved and retried.
		new, retry, load, review or quit: quit
		"
	`);
});

test('past Z the letters take two rows, over their own columns', async () => {
	const lines = (await transcript('expert\ns ab10\n')).split('\n').slice(-22);
	const x = lines[11].indexOf('S');
	expect([lines[0][x], lines[1][x], lines[11].slice(0, 2)]).toEqual(['A', 'B', '10']);
});

test('any line ending, encoding and chunking gives the same game', async () => {
	const text = `load ${corners}\ns b2\nsave\n`;
	const clean = await transcript(text);
	const crlf = text.replaceAll('\n', '\r\n');
	expect(await transcript(...crlf)).toBe(clean);
	expect(await transcript(`\uFEFF${text.replaceAll('\n', '\r').trim()}`)).toBe(clean);
	expect(await transcript(Buffer.from(`\uFEFF${crlf}`, 'utf16le'))).toBe(clean);
});

test('a character that two reads cut in half stays whole', async () => {
	const bytes = Buffer.from('é\n');
	expect(await transcript(bytes.subarray(0, 1), bytes.subarray(1))).toContain(': é\n');
});

test('an empty line counts, also at the start of a read', async () => {
	expect(await transcript('\n', '\n', 'a1\r', '\n\n')).toBe(await transcript('\n\na1\n\n'));
	expect(await transcript('a1\r', 'b1\nc1\n')).toBe(await transcript('a1\nb1\nc1\n'));
});

test('settings says that line mode has none', async () => {
	expect(await transcript('settings\n')).toContain('line mode has none');
});

test('an echoed line stays text', async () => {
	expect(await transcript('\x1B[31m\x9B\x07red\n')).not.toMatch(/[^\P{Cc}\n]/u);
});

test('an endless line is refused without reading on', async () => {
	let chunks = 0;
	async function* endless() {
		for (;;) yield Buffer.alloc(++chunks && 65_536, 'a');
	}
	const causes = [];
	for await (const line of readLines(endless())) causes.push(line.cause);
	expect([causes, chunks]).toEqual([['too-large'], 17]);
});

test('why gives the steps of the hint, and in a review those of a reveal', async () => {
	const text = await transcript('load 3x2 05 38\nwhy\nc1\nreview\nwhy 1\nwhy 2\n');
	expect(text).toMatch(/: why\nA1 is a mine: .*\nThis takes the 1-2-1 pattern.\nStep 1.*\nStep 2.*A1, is a mine/);
	expect(text).toMatch(/why 1\nStep 1.*\nStep 2.*C1, is a mine.\n.*why 2\nError: /);
});
