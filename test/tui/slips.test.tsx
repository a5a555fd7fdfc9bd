import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {hintFor} from '../../source/coach/hint/hint';
import {cellName} from '../../source/engine/grid';
import {runJob} from '../../source/session/jobs';
import {scratchFolder} from '../support/scratch';
import {click, down, escapeKey, open, press, release} from '../support/screen';
import {corners, newPlayer} from '../support/sessions';

const f2 = '\x1BOQ';
const home = scratchFolder();
const later = {run: async job => runJob(job)};
const loaded = (options?) => open(`load ${corners}`, options);

function withSettings(text) {
	const folder = scratchFolder();
	writeFileSync(join(folder, 'settings.ini'), text);
	return loaded({home: folder});
}

describe('a click is for the screen that the player saw', () => {
	const doubleClick = (game, [x, y], gap) =>
		gap
			? game
					.type(click(x, y))
					.wait(gap)
					.type(click(x + 1, y))
			: game.type(click(x, y) + click(x, y));

	test.each([0, 120, 450])('a double click in the menu, %i ms apart, opens the board untouched', gap => {
		for (const row of ['daily', 'expert']) {
			const game = open();
			const place = [40, game.find(row)[1]];
			doubleClick(game, place, gap);
			expect([game.front.type, game.moves, game.player.match.misses]).toEqual(['game', [], []]);
			const {moves, misses} = game.wait(500).type(click(...place)).player.match;
			expect(moves.length + misses.length).toBe(1);
		}
	});

	test('also when the board is still being dealt', async () => {
		const game = open(undefined, {jobs: later});
		game
			.type(click(...game.find('daily')))
			.wait(600)
			.type(click(50, 5));
		await vi.waitFor(() => expect(game.front.type).toBe('game'));
		expect([game.moves, game.player.match.misses]).toEqual([[], []]);
	});

	test.each([0, 150])('a double click in a drill, %i ms apart, is one answer, and its proof stays', gap => {
		const answersOf = game => game.player.host.notebook.read('drills').answers.map(({isRight}) => isRight);
		const safeCellIn = game => {
			const board = game.player.front.match.game;
			return game.placeOf(cellName(board, hintFor(board, 0).cell));
		};
		const right = open('drill 1-1');
		expect(answersOf(doubleClick(right, safeCellIn(right), gap))).toEqual([true]);
		const wrong = open('drill 1-2');
		expect(doubleClick(wrong, safeCellIn(wrong), gap).text).toContain('Wrong.');
		expect(answersOf(wrong)).toEqual([false]);
	});

	test.each([
		[2, 1, 0],
		[3, 0, 1],
		[0, 2, 1],
	])('a second click that is %i columns and %i rows off makes %i moves on the new board', (across, below, count) => {
		const game = loaded().type('s');
		const [x, y] = game.placeOf('D4');
		game.type('p', click(x, y, 0)).wait(400);
		expect(game.type(click(x + across, y + below, 2)).moves.slice(1)).toHaveLength(count);
	});

	test('a click anywhere is dropped until the screen that the last one brought could be seen', () => {
		const game = loaded().type('s');
		const [first, second] = ['A8', 'H1'].map(cell => game.placeOf(cell));
		game.type('p', click(...first)).wait(200);
		expect(game.type(click(...second, 2)).moves).toEqual(['seal A1']);
	});

	test('a double click ends a pause, and reveals nothing', () => {
		const game = loaded().type('s');
		const place = game.placeOf('D4');
		expect([doubleClick(game.type('p'), place, 100).front.type, game.moves]).toEqual(['game', ['seal A1']]);
	});

	test('a double click on a label does not press the label that takes its place', () => {
		const game = loaded({columns: 60}).type(' ');
		const retry = game.find('^R retry');
		doubleClick(game, [retry[0] + 3, retry[1]], 100);
		expect([game.player.match.aids, game.moves]).toEqual([['loaded', 'retried'], []]);
	});

	test('a button that went down on one screen does nothing as it comes up on the next', () => {
		const game = loaded().type('s');
		game.type(press(...game.placeOf('D4')), 'p', release(40, 10));
		expect(game.front.type).toBe('pause');
	});

	test('quick clicks on one board all count', () => {
		const game = loaded();
		const [first, second] = ['A1', 'B1'].map(cell => click(...game.placeOf(cell), 2));
		expect(game.type(first + second + second).moves).toEqual(['seal A1', 'seal B1', 'seal B1']);
	});

	test('a restart takes a first click at once, unless its board has numbers to be read first', () => {
		const movesAfterRestart = line => {
			const game = open(line);
			const first = click(...game.placeOf('H8'), 2);
			return game.type(click(...game.placeOf('H1'), 2), f2 + first).moves;
		};
		expect([movesAfterRestart('expert'), movesAfterRestart('expert no-guess')]).toEqual([['seal H8'], []]);
	});

	test('a retry takes a first click at once, since the player knows its numbers', () => {
		const game = open('load 0000001400040001 2').type(' ');
		expect(game.type('\x12', click(...game.placeOf('C3'), 2)).moves).toEqual(['seal C3']);
	});

	test.each(['new 9x8 5', 'new 8x9 5'])('%s takes none, since its cells are elsewhere', line => {
		const game = open('10');
		game.type(`:${line}\r`);
		expect(game.type(click(...game.placeOf('C3'), 2)).moves).toEqual([]);
	});

	test('a board with numbers does not take a click that comes before it could be read', () => {
		const game = open('expert no-guess');
		const seal = click(...game.placeOf('H8'), 2);
		expect(game.type(f2).wait(250).type(seal).player.match).toMatchObject({moves: [], misses: []});
		const {moves, misses} = game.wait(100).type(seal).player.match;
		expect(moves.length + misses.length).toBe(1);
	});

	test('a click that raises the window is no move, and the next one is', () => {
		const game = loaded();
		const seal = click(...game.placeOf('C3'), 2);
		expect(game.type(`\x1B[I${click(...game.placeOf('C3'))}`).moves).toEqual([]);
		expect(game.type(seal).moves).toEqual(['seal C3']);
		expect(game.type('\x1B[O\x1B[I').wait(250).type(seal).moves).toHaveLength(2);
	});

	test('after a key, a second click in the same place is no double click', () => {
		const game = loaded().type('s');
		const seal = click(...game.placeOf('D4'), 2);
		expect(game.type('p', seal, down, seal).moves).toEqual(['seal A1', 'seal D4']);
	});

	test('keys typed ahead count', () => {
		expect(open().type(`\r${down} `).moves).toEqual(['reveal A2']);
	});
});

test.each([32, 44, 80])('in %i columns, a tap on seal makes taps seal until it is tapped again', columns => {
	const game = open('load 0000001400040001 2', {columns});
	const tap = place => game.wait(600).type(click(...place));
	tap(game.find('s seal'));
	for (const cell of ['A1', 'C3', 'C3', 'B1']) tap(game.placeOf(cell));
	expect(game.moves).toEqual(['seal A1', 'seal C3', 'seal C3', 'reveal B1']);
	tap(game.find('s SEAL'));
	expect(tap(game.placeOf('C3')).moves.at(-1)).toBe('reveal C3');
});

test('a key that the player has bound outranks the one that repaints', () => {
	const game = withSettings('key.seal = ctrl+l').type('\x0C');
	expect([game.moves, game.store.snapshot().context.settingsFile.faults]).toEqual([['seal A1'], []]);
});

describe('letters before a cell', () => {
	const expert = () => open('expert', {seed: 'a', readOnly: true, home}).type(':c5\r', escapeKey).wait(3000);
	const type = (game, line, gap) => (gap ? game.typeSlowly(`${line}\r`, gap) : game.type(`${line}\r`)).wait(400);

	test.each(['f d2', 'F D2', 'f,2d', 'd2 f', 'D2, flag', '2d s'])('%j seals, on the board and at the prompt', line => {
		for (const gap of [0, 900]) expect(type(expert(), line, gap).moves).toEqual(['reveal C5', 'seal D2']);
		expect(expert().type(`:${line}\r`).moves).toEqual(['reveal C5', 'seal D2']);
	});

	test.each(['sd2', 'fd2', 's2d'])('%j seals at the prompt, and asks on the board', line => {
		expect(expert().type(`:${line}\r`).moves).toEqual(['reveal C5', 'seal D2']);
		const game = type(expert(), line, 150);
		expect([game.moves, game.panel]).toEqual([['reveal C5'], expect.stringContaining('Reveal or seal D2?')]);
	});

	test('what was valid at the prompt keeps its meaning', () => {
		expect(open('255x2 1', {readOnly: true}).type(':fd2\r').moves).toEqual(['reveal FD2']);
		expect(newPlayer().say('f 0', 'save').code).toBe('000000000000000F 0000000000000000');
		expect(newPlayer().say('10', 'f 00000000000000A0', 'save').code).toBe('000000000000000F 00000000000000A0');
	});
});

describe('other keyboards', () => {
	test.each([
		['Cyrillic', 'оды'],
		['Ukrainian', 'оді'],
		['Greek', 'ξλσ'],
		['full-width', 'ｊｌｓ'],
	])('%s keys go by their place', (_, keys) => {
		expect(loaded().typeSlowly(keys).moves).toEqual(['seal B2']);
	});

	test.each(
		[...'TOUPQNFR']
			.map(key => [key, key.toLowerCase()])
			.concat([
				['й', 'q'],
				['Е', 't'],
				['　', ' '],
				['？', '?'],
			]),
	)('%j is %j', (key, usual) => {
		const after = pressed => {
			const game = loaded().type('ls', down).wait(3000).type(pressed).wait(400);
			return [game.text, game.process.quit.mock.calls];
		};
		expect(after(key)).toEqual(after(usual));
	});

	test("a player's own binding outranks them", () => {
		expect(withSettings('key.pause = ы').type('ы').front.type).toBe('pause');
		expect(withSettings('key.pause = ы').type('Ы').front.type).toBe('pause');
		expect(withSettings('key.seal = shift+t').type('T').moves).toEqual(['seal A1']);
	});

	test.each([
		['с5', 'reveal C5'],
		['ы с5', 'seal C5'],
		['ф5', 'reveal A5'],
		['Β5', 'reveal B5'],
		['ｓ　ｃ５', 'seal C5'],
		['дд5с', 'reveal C5'],
	])('%j typed on the board is %s', (line, move) => {
		expect(loaded().typeSlowly(`${line}\r`).moves).toEqual([move]);
	});

	test.each([
		['в5', 'B and is on the D key'],
		['s А5', 'A and is on the F key'],
		['е5', 'E and is on the T key'],
		['ρ5', 'P and is on the R key'],
	])('%j is refused, since it looks like %s', (line, both) => {
		const game = loaded().typeSlowly(`${line}\r`);
		expect([game.moves, game.player.match.aids]).toEqual([[], ['loaded']]);
		expect(game.front.message.text).toContain(`looks like ${both}`);
	});
});

test('Enter can be a key that reveals, and still runs a line and picks from the menu', () => {
	const game = withSettings('key.reveal = space enter\nkey.prompt = :');
	expect(game.store.snapshot().context.settingsFile.faults).toEqual([]);
	expect(game.type('l\r').wait(3000).type('s c5\r').moves).toEqual(['reveal B1', 'seal C5']);
	expect(open(undefined, {home: game.player.home}).type('12\r').player.match.kind.mines).toBe(12);
});

test('F2 at the question that n asks deals a new game', () => {
	expect(loaded().type('s', 'n', f2).moves).toEqual([]);
});

test('a command can be typed on the help page, wherever that was opened', () => {
	for (const game of [open(), loaded(), loaded().type('s', 'p')]) {
		expect(game.wait(3000).type('?').typeSlowly('learn').text).toMatch(/Help.*> learn/s);
		expect(game.type('\r').front.type).toBe('course');
	}
});

test('a second space on the move that wins opens no prompt', () => {
	const game = open('load 3x2 05 38 05').type('t').wait(3000).type(escapeKey);
	for (const key of 'tt  ') game.type(key).wait(300);
	expect(game.wait(1000).player.ending).toBeDefined();
	expect(game.front.field).toBeUndefined();
});

test('a space at the question before a new game leaves it standing', () => {
	const game = open('beginner').type(' ').wait(3000).typeSlowly('n ', 200);
	expect([game.front.field, game.front.question?.command.type]).toEqual([undefined, 'new']);
});

test('keys that were meant for the game open no prompt once it has ended, and a command still does', () => {
	const game = open('load 3x2 05 38').type('b1\r').wait(3000).typeSlowly('tt ss ', 250).wait(3000);
	expect(game.front.field).toBeUndefined();
	expect(game.typeSlowly('stats\r').front.type).toBe('stats');
});

test.each(['n', 'p'])('after a stray %s, the next steps and seals all count', stray => {
	const game = open('load 0000001400040001 2').type('j', 's', 'l', 'l', ' ');
	expect(game.type(stray, 'j', 's').moves.at(-1)).toBe('seal C3');
	expect(game.type(stray, 's').moves).toHaveLength(4);
});

test('F2 at the prompt starts a game with the keys, and with taps that reveal', () => {
	const game = open('beginner');
	game.type(click(...game.find('s seal'))).type('x', 'z', f2);
	expect(game.text).toMatch(/KEYS.*s seal/);
});

test('a tap on an arrow at the edge of the board scrolls that way', () => {
	const game = open('expert', {columns: 44, rows: 16});
	const scrollAfter = arrow => game.wait(1000).type(click(...game.find(arrow))).front.viewport.scroll;
	const {right, down, left, up} = game.store.snapshot().context.theme.glyphs;
	expect([right, down, left, up].map(scrollAfter)).toEqual([
		{x: 10, y: 0},
		{x: 10, y: 3},
		{x: 0, y: 3},
		{x: 0, y: 0},
	]);
});
