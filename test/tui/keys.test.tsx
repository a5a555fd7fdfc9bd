import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {runJob} from '../../source/session/jobs';
import {down, escapeKey, left, open, paste, press, right, up} from '../support/screen';
import {corners} from '../support/sessions';

const loaded = (options?) => open(`load ${corners}`, options);

test('a game is won with arrows, space, s and a typed cell, saved and loaded on the way', () => {
	const game = open().type('loads\r', '102\r', '0\r', `${right}s${down}${down} `, 'save\r');
	expect(game.text).toContain('Save code');
	const row = game.text.split('\n').find(line => /[\dA-F]{16}/.test(line));
	expect(row.trim()).toBe('0000000000000102 0000000000020000 0000000000000002');

	const again = open().type(paste(`${row}\n`), '\r');
	expect(again.text).toMatch(/1 mine left.*1\.61%/s);
	expect(again.type('h8\r', 'a1\r').text).toMatch(/100\.00%.*Congratulations/s);
});

test('the welcome takes a number of mines, or a preset by the arrows', () => {
	expect(open().type('64\r').text).toContain('1 to 63');
	expect(open().type('12\r').text).toContain('12 mines left');
	expect(open().type('\r').text).toContain('classic 8x8');
	expect(open().type('\t', down.repeat(4), '\r').text).toContain('expert 30x16, no-guess');
});

test('a loss shows every mine and the wrong seal, and n deals at once', () => {
	const game = open('load 8000000000000001 2').type(`${down}s${up}${right} `);
	expect(game.text).toMatch(/ X .* ! .* X /s);
	expect(game.panel).toMatch(/Game over: A1.*retry/);
	expect(game.type('n').text).toContain('0.00%');
	expect(game.type('s', 'n', 'y', ':retry\r').text).toContain('same board');
});

describe('keys that arrive together', () => {
	test.each([
		[[`${down}${down} `], ['reveal A3']],
		[['llls'], ['seal D1']],
		[['sls'], ['seal A1', 'seal B1']],
		[['c', '5', '\r'], ['reveal C5']],
		[['c55\x7F\r'], ['reveal C5']],
		[['c55\b\r'], ['reveal C5']],
		[['h5\r'], ['reveal H5']],
		[['h5c\r'], ['reveal C5']],
		[['\r\r\r'], []],
		[
			[':s b2\rs c3\r', right, 's'],
			['seal B2', 'seal C3', 'seal D3'],
		],
		[[paste('c'), '5\r'], ['reveal C5']],
		[[paste(' sq\r')], []],
		[[':5\x02c\r'], ['reveal C5']],
		[[':c', '\x1B[<35;5', ';5M\x1B[O', '5\r'], ['reveal C5']],
	])('%j', (chunks, moves) => {
		const game = loaded().type(...chunks);
		expect(game.moves).toEqual(moves);
		expect(game.process.quit).not.toHaveBeenCalled();
	});

	test('"save" on the board takes its seal back, and leaves the clock at rest', () => {
		const game = loaded().type('save\r');
		expect(game.text).toMatch(/ 8000000000000001 0000000000000000\n/);
		expect(game.player.match).toMatchObject({moves: [], runningSince: undefined});
		expect(game.type(escapeKey, escapeKey, 's', 'save\r').text).toContain('0000000000000000 0000000000000001');
	});
});

test.each([
	['jjl', 'B3'],
	['jjlkh', 'A2'],
	[up + left, 'A1'],
	['\x1B[F\x1B[6~', 'H8'],
	['\x1B[F\x1B[6~\x1B[H', 'A8'],
	['\x1B[F\x1B[6~\x1B[5~', 'H1'],
	['\x1B[1;2C', 'C3'],
	['jjj\x1B[1;5C\x1B[1;5C', 'E4'],
	['L', 'C3'],
	['jjjLLH', 'C4'],
	['lllJJK', 'D3'],
	['\t', 'C3'],
	['\t\t\t\t', 'E4'],
	['\t\x1B[Z', 'C4'],
	['\t\ts\x1B[Z\t', 'E3'],
	['\t'.repeat(9), 'C3'],
])('%j moves the cursor to %s, where D4 alone is open', (keys, cell) => {
	expect(open('load 8000000800000000 8000000').type(keys).cursor).toBe(cell);
});

test('n asks before it leaves a game, and q quits', () => {
	const game = loaded().type('s', 'n');
	expect(game.text).toContain('Leave this game');
	expect(game.type('n').moves).toEqual(['seal A1']);
	game.wait(1000).type('q', down, 's');
	expect([game.process.quit.mock.calls.length, game.moves]).toEqual([1, ['seal A1']]);
});

test('f seals a hidden cell, and on a number all that must be mines', () => {
	expect(open('load 3x2 05 38').type('f', 'llS').moves).toEqual(['seal A1', 'seal C1']);
	const unsure = open('load 3x2 05 38').type('jlf');
	expect([unsure.moves, unsure.text]).toEqual([[], expect.stringContaining('not all are mines')]);
	const sure = open('load 4x2 05 72').type('slf');
	expect([sure.moves, sure.cursor]).toEqual([['seal A1', 'seal C1'], 'B1']);
});

test('F2 deals at once, without the question', () => {
	expect(loaded().type('s', '\x1BOQ').moves).toEqual([]);
});

test('the daily asks before its first aid, by key or by line', () => {
	const game = open('daily').type('t');
	expect([game.text, game.player.match.aids]).toEqual([expect.stringContaining('will not count'), []]);
	expect(game.type(escapeKey, 'save\r', 'j').player.match.aids).toEqual([]);
	expect(game.type('odds\r', 'y', 'hint\r').text).toMatch(/is (safe|a mine)/);
	expect(game.player.match.aids).toEqual(['coached']);
});

test('a long gap between two ticks is a pause, and is not counted', () => {
	const game = loaded().type('s').wait(900);
	game.store.send({type: 'tick'});
	expect([game.wait(3_600_000).text, game.player.match.elapsed]).toEqual([expect.stringContaining('Paused'), 900]);
});

test('the load modal shows its error in place, and brings the line back', () => {
	const game = loaded().type(':load\r', '3 1\r');
	expect(game.text).toMatch(/Load a game.*exploded/s);
	expect(game.type('\x15', up).text).toContain('> 3 1');
	expect(game.type(escapeKey).text).toContain('2 mines left');
});

describe('a code with a digit missing', () => {
	const [mines, opened] = ['0804012010108241', 'F0F0FECFCFCF000'];

	test.each([
		['in the modal', () => open().type('loads\r', paste(`${mines} ${opened}`), '\r')],
		['in two lines', () => open().type('loads\r', paste(mines), '\r', paste(opened), '\r')],
		['after load', () => open('10').type('load ', paste(`${mines} ${opened}`), '\r')],
		['on the menu', () => open().type(paste(`${mines} ${opened}`), '\r')],
	])('%s, is told by its lengths and kept to be mended', (_, refused) => {
		const game = refused();
		expect(game.front.message.text).toMatch(/exploded.*MINES has 16 digits and OPENED has 15.*copied whole/);
		expect(game.text).toMatch(/exploded.*whole\./s);
		expect(game.text).toContain(`> ${mines} ${opened}`);
		expect(game.type(left, left, left, '0\r').text).toContain('Loaded.');
		expect(refused().type(paste(corners), '\r').text).toContain('2 mines left');
	});
});

test('a save code that is no longer the position is told as such on leaving', () => {
	const {player} = loaded().type('save\r', escapeKey, 's a1\r');
	expect(player.close()).toMatch(/^You have played on.*\nSave code: 8000000000000001 0{16}\nTo go on/);
});

test('the first board says that a cell can be typed', () => {
	const game = open().type('10 bombs\r');
	expect([game.player.match.kind.mines, game.panel]).toEqual([10, expect.stringContaining('type a cell, like C5')]);
	expect(game.type(' ').panel).toBe('');
	expect(game.type('\x1BOQ').panel).toBe('');
});

test('the number pad types a cell, also in application mode', () => {
	expect(loaded().type('c', '\x1BOu', '\x1BOM').moves).toEqual(['reveal C5']);
});

test('Ctrl-L repaints, and breaks no line', () => {
	const game = loaded().type('s ', '\x0C', 'c', '\x0C', '5\r');
	expect([game.moves, game.process.repaint.mock.calls.length]).toEqual([['seal C5'], 2]);
});

test('a window that is too small takes no key but q', () => {
	const game = loaded({columns: 20}).type('s ');
	expect([game.moves, game.process.quit.mock.calls]).toEqual([[], []]);
	expect(game.type('q').wait(400).process.quit).toHaveBeenCalled();
});

test('a paste past the limit is refused', () => {
	const game = loaded().type('\x1B[200~', ...new Array(20).fill('a'.repeat(65_536)), '\x1B[201~');
	expect([game.front.field, game.panel.includes('1 MiB')]).toEqual([undefined, true]);
});

test('a pause hides the board, and takes no hint, undo or press', () => {
	const game = loaded().type('s', 'p').wait(1000).type('tu', press(30, 8));
	expect(game.text).toContain('Paused');
	expect(game.text).not.toContain('[S ]');
	expect(game.type('p').text).toContain('[S ]');
});

test('a pause offers to quit and resume only when there is a game to bring back', () => {
	expect(loaded().type('s', 'p').text).toContain('If you quit now, resume');
	expect(open('10').type('p').text).not.toContain('resume');
});

describe('with a running clock', () => {
	function pass(game, seconds) {
		for (let step = 0; step < seconds * 10; step++) {
			game.player.time.now += 100;
			vi.advanceTimersByTime(100);
		}
		return game.text;
	}

	beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']}));
	afterEach(() => vi.useRealTimers());

	test('it moves on by itself, and there is no timer without it', () => {
		const game = loaded();
		pass(game, 1);
		expect(vi.getTimerCount()).toBe(0);
		expect(pass(game.type('s'), 3)).toContain('0:03');
		game.type('p');
		expect(vi.getTimerCount()).toBe(0);
	});

	test('a time limit loses without a key', () => {
		const game = loaded({timeLimit: 3000}).type('ls');
		expect(pass(game, 1)).toContain('0:02');
		expect(pass(game, 2)).toMatch(/0:00.* X .*Game over/s);
	});

	test('a replay keeps the pace of its game, and pauses, steps and speeds up', () => {
		const game = loaded().type('s');
		pass(game, 4);
		game.type('ls');
		pass(game, 4);
		game.type(down, 'h8\r', 'replay\r');
		expect(pass(game, 3)).toContain('1 of 3 moves played');
		expect(pass(game, 1.5)).toContain('2 of 3 moves played');
		expect(pass(game.type(' '), 9)).toContain('Verdict');
		expect(game.type(left).text).toContain('Move 2 of 3');
		expect(pass(game.type('++ '), 0.5)).toContain('at 4x: 2 of 3');
		expect(pass(game, 0.6)).toMatch(/Verdict.*\[X \]/s);
	});

	test('keys answer during a slow job, and commands keep their order', () => {
		const jobs = {run: () => new Promise(() => {}), abandon: vi.fn()};
		const game = loaded({jobs}).type('tl');
		pass(game, 0.4);
		expect(pass(game, 0.3)).toContain('Thinking');
		expect(game.type('j').cursor).toBe('B2');
		expect(game.type('s').moves).toEqual([]);
		expect(game.type(escapeKey).text).toContain('Cancelled');
		expect(jobs.abandon).toHaveBeenCalled();
	});

	function thinking() {
		const game = loaded({jobs: {run: () => new Promise(() => {}), abandon: vi.fn()}}).type('t', down);
		pass(game, 0.3);
		return game;
	}

	test.each([
		['Ctrl-C', '\x03', 'quit'],
		['Ctrl-Z', '\x1A', 'suspend'],
	])('%s goes ahead of a move that waits for a slow job', (_, key, deed) => {
		for (const ahead of ['', 's']) expect(thinking().type(ahead, key).process[deed]).toHaveBeenCalled();
	});

	test('q quits during a slow job', () => {
		const game = thinking().type('q');
		pass(game, 0.4);
		expect(game.process.quit).toHaveBeenCalled();
	});

	test('the help opens during a slow job, and the first Esc closes only the help', () => {
		const game = thinking().type('?');
		expect(game.front.type).toBe('help');
		expect(game.type(escapeKey).text).toContain('Thinking');
		expect(game.type(escapeKey).text).toContain('Cancelled');
	});
});

describe('coaching', () => {
	test('keys after t wait for the hint, which lights its numbers', async () => {
		const game = open('load 3x2 05 38', {jobs: {run: async job => runJob(job)}})
			.type('tts', down, up, 'tt')
			.wait(400);
		await vi.waitFor(() => expect(game.panel).toMatch(/B1 is safe.*numbers used/));
		expect([game.moves, game.cursor]).toEqual([['seal A1'], 'B1']);
	});

	test('each t goes a stage further: where to look, the move, and its steps', () => {
		const game = open('load 3x2 05 38').type('llt').wait(400);
		expect([game.text, game.cursor]).toEqual([expect.stringMatching(/Hint: the 1-2-1 pattern.*t the move/s), 'B2']);
		expect(game.text).not.toMatch(/\*|is a mine/);
		expect(game.type('t').text).toMatch(/Hint: s seals it.*A1 is a mine.*t why/s);
		expect(game.type('t').panel).toMatch(
			/Reason 1 of 2 The 1 at C2 needs one mine, in B1 or C1\. \? one mine among them/,
		);
		expect(game.type('t').panel).toMatch(/Reason 2 of 2.*= one mine among them/);
		expect(game.type(escapeKey).text).not.toMatch(/Step|Hint/);
	});

	test('a one-number hint has two stages, typed hint starts at the second, and a move ends it', () => {
		const game = open('load 3x2 05 38 01').type('hint\r', 't\r', escapeKey);
		expect(game.text).toMatch(/Hint: space reveals it.*B1 is safe/s);
		expect(game.type('lls').front.hint).toBeUndefined();
	});

	test('space on a hinted mine is refused once', () => {
		const game = open('load 3x2 05 38').type('tt ').wait(400);
		expect([game.moves, game.text]).toEqual([[], expect.stringContaining('this is a mine')]);
		expect(game.wait(1000).type(' ').moves).toEqual(['reveal A1']);
	});

	test('a finding opens into its steps, and a review goes on to the clicks', () => {
		const game = open('load 3x2 05 38').type('sls').wait(3000).type('hs').wait(900).type('  ').type('review\r');
		expect(game.text).toMatch(/a mistake.*A1 was a mine: /s);
		expect(game.type('t').text).toContain('Reason 1 of');
		expect(game.type(escapeKey, '\t').panel).toContain('1 reveal, 3 seals and 0 chords');
		expect(game.type(right).panel).toContain('4 clicks would clear all 4 3BV');
	});

	test('o lays odds over the board, keeps them up to date, and takes them away', () => {
		const game = open('load 4x2 82 01', {flags: {'cell-size': '3x1'}})
			.type('o')
			.wait(400);
		expect(game.text).toMatch(/\[1\] 33 /);
		expect(game.wait(1000).type('j ').text).toMatch(/ 1 +50 /);
		expect(game.type('o').text).not.toContain('50 ');
	});

	test('odds near 0 and 100 are neither', () => {
		const text = [1, 399].map(mines => open(`20x20 ${mines}`).type('o').wait(400).text);
		expect(text).toEqual([expect.stringContaining('<1% each'), expect.stringContaining('>99% each')]);
	});

	test('r opens on the verdict, and the arrows step through the moves', () => {
		const game = open('load 4x2 82 01').type('j ', 'lk ', 'r');
		expect(game.text).toContain('Verdict: bad luck');
		expect(game.type(left).panel).toMatch(/Move 1 of 2, reveal A2: forced guess/);
		expect(game.type(right).text).toContain('Verdict: bad luck');
		expect(game.type(escapeKey).text).toContain('Game over');
	});
});
