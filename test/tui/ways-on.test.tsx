import {describe, expect, test, vi} from 'vitest';
import {reviewOf} from '../../source/coach/review/judge';
import {lossVerdictOf} from '../../source/coach/review/loss';
import {statusOf} from '../../source/engine/game';
import {seededRandom} from '../../source/engine/random';
import {threeBV} from '../../source/engine/three-bv';
import {clearedSoFar} from '../../source/match/visible-three-bv';
import {runJob} from '../../source/session/jobs';
import {click, escapeKey, hover, open} from '../support/screen';
import {corners, lose, newPlayer, revealSafe, win} from '../support/sessions';

const f2 = '\x1BOQ';
const loaded = (options?) => open(`load ${corners}`, options);
const background = {run: runJob};
const faceOf = game => game.find(/:\)|B\)|X\(/.exec(game.text)[0]);

describe('the end of a game', () => {
	test.each([
		['3x2 05 38', 'a1', /A mistake: the lit numbers showed that A1 was a mine.*numbers used/],
		['2x2 2 1', 'b1', /Bad luck: you had to guess, and the chance of a mine was 33% on B1/],
		['8000000000030507 200', 'a1', /A poor guess: the chance of a mine was \d+% on A1, but only \d+% on \w+/],
		['3x2 01 10 02', 'b2', /A mistake: the seal on B1 was wrong/],
	])('the loss of %s on %s gets its verdict, and the frame does not wait for it', async (code, cell, verdict) => {
		const game = open(`load ${code}`, {background}).type(`${cell}\r`);
		expect(game.panel).toMatch(/^Game over/);
		expect(game.panel).not.toMatch(verdict);
		await vi.waitFor(() => expect(game.panel).toMatch(verdict));
		expect(game.type('c1\r').panel).toMatch(verdict);
	});

	test('that verdict is the one of the review', () => {
		const openings = {mistake: 'A mistake', 'poor guess': 'A poor guess', 'bad luck': 'Bad luck'};
		for (let n = 0; n < 60; n++) {
			const player = newPlayer({seed: `loss ${n}`, readOnly: true});
			const random = seededRandom(`${n}`);
			player.say('20');
			while (!player.ending) player.send({type: 'move', verb: random(3) ? 'reveal' : 'seal', cell: random(64)});
			expect(lossVerdictOf(player.match)?.text.split(':')[0]).toBe(openings[reviewOf(player.match).verdict]);
		}
	});

	test('a restart does not wait for it either', () => {
		const game = loaded({background: {run: () => new Promise(() => {})}}).type(' ', f2, 's');
		expect(game.moves).toEqual(['seal A1']);
	});

	test('a win shows its time to hundredths, and its rank', () => {
		const game = open('intermediate');
		const cardAfter = milliseconds => {
			win(game.type(f2).player, milliseconds);
			return game.wait(400).panel;
		};
		expect(cardAfter(8160)).toMatch(/You won in 8\.16 s\. New best time! 3BV/);
		expect(cardAfter(9000)).toContain('2nd fastest of 2 wins. Your best is 8.16 s.');
		expect(cardAfter(8500)).toContain('2nd fastest of 3 wins.');
		expect(cardAfter(9000)).toContain('4th fastest of 4 wins.');
	});

	test('speed figures come only where they mean something, and a loss says what it was on course for', () => {
		expect(loaded().type('s').wait(2000).type(':d4\r').panel).not.toContain('3BV');
		const game = open('intermediate', {columns: 120, rows: 40}).type(' ');
		for (let moves = 0; moves < 20; moves++) revealSafe(game.wait(500).player);
		lose(game.player);
		const {total, done} = threeBV(game.player.match.game);
		expect(game.wait(400).panel).toContain(`You were on course for ${Math.round((10 * total) / done)} s. 3BV`);
	});

	test.each([80, 60])('in %i columns each way on shows once, and can be clicked', columns => {
		const after = label => {
			const game = loaded({columns}).type(' ');
			expect(game.text.split(label)).toHaveLength(2);
			return game.type(click(...game.find(label)));
		};
		expect(after('new game').text).toContain(':)');
		expect(after('review').front.type).toBe('review');
		if (columns === 80) expect(after('retry').player.match.aids).toContain('retried');
		if (columns === 80) expect(after('undo').player.match.aids).toContain('practice');
	});
});

describe('the face', () => {
	test('shows playing, won and lost in one place', () => {
		const games = [loaded(), loaded().type('d4\r'), loaded().type(' ')];
		expect(games.map(game => /:\)|B\)|X\(/.exec(game.text)[0])).toEqual([':)', 'B)', 'X(']);
		expect(new Set(games.map(game => String(faceOf(game)))).size).toBe(1);
	});

	test('restarts on a click, and the first click after it counts', () => {
		const game = open('expert').type('s');
		expect(game.type(click(...faceOf(game)) + click(...game.placeOf('H8'))).moves).toEqual(['reveal H8']);
	});

	test('asks first in a long game, and a double click is no yes', () => {
		const game = loaded().type('s');
		for (let second = 0; second < 11; second++) game.wait(1000);
		const face = click(...faceOf(game));
		expect(game.type(face).wait(150).type(face).text).toContain('Leave this game');
		expect(game.wait(900).type(face).moves).toEqual([]);
	});

	test('space or a click on an ended board restarts nothing', () => {
		const game = loaded().type(' ').wait(3000);
		expect(game.type(' ', click(...game.placeOf('D4'))).wait(400).text).toContain('Game over');
	});
});

describe('the menu', () => {
	test.each([[escapeKey], ['menu\r']])('%j goes there, and the game waits with the cursor on resume', way => {
		const game = open('expert').type(' ').wait(3000).type(way).wait(4000);
		expect(game.text).toMatch(/▸ resume +expert 30x16, .*0:03/);
		expect(game.type('\r').player.match).toMatchObject({elapsed: 3000, aids: [], moves: [{cell: 0}]});
		expect(game.front.type).toBe('game');
	});

	test('a number of mines is for 8x8 there, whatever was played', () => {
		expect(open('expert').type(escapeKey, '12\r').text).toContain('8x8, 12 mines');
	});

	test('Esc first takes away what is open, and does nothing within a second of a prompt', () => {
		const game = loaded().type(':', escapeKey).wait(900).type(escapeKey);
		expect(game.front.type).toBe('game');
		expect(game.wait(100).type('o').wait(400).type(escapeKey).front).toMatchObject({type: 'game', odds: undefined});
		expect(game.type(escapeKey).front.type).toBe('welcome');
	});

	test('Esc goes back to the game that waits, after it has cleared what was typed', () => {
		const game = loaded().type('s').wait(2000).type(escapeKey);
		expect(game.text).toContain('esc back to the game');
		expect(game.type('12', escapeKey).front.type).toBe('welcome');
		expect(game.type(escapeKey).front.type).toBe('game');
		expect(open().type(escapeKey).text).not.toContain('back to the game');
	});

	test('after a game that has ended, it does not start on one that was left before', () => {
		const game = loaded()
			.type('s')
			.wait(2000)
			.type(`load ${corners}\r`)
			.wait(2000)
			.type('a1\r')
			.wait(2000)
			.type(escapeKey);
		expect(game.text).toMatch(/ {2}resume /);
		expect(game.text).toMatch(/▸ classic/);
	});

	test('offers the board that was played last', () => {
		expect(open('expert').type('new 20x12 40\r').type(escapeKey).wait(2000).type(escapeKey).text).toMatch(
			/again +20x12, 40 mines/,
		);
	});

	test('is reached from a drill too', () => {
		const game = loaded().type('s', ':drill 1-1\r', 'menu\r');
		expect(game.player.session.activities.map(({type}) => type)).toEqual(['game', 'welcome']);
	});

	test('each arrow of a label is a button', () => {
		const game = open();
		const [x, y] = game.find('↑↓');
		expect(game.type(click(x + 1, y), click(x + 1, y), click(x, y)).front.selected).toBe(1);
	});
});

describe('the settings', () => {
	test('clock = off hides the time until the end', () => {
		const game = loaded({flags: {clock: 'off'}})
			.type('s')
			.wait(2000);
		expect(game.text).not.toContain('0:02');
		expect(game.type(':d4\r').text).toContain('0:02');
	});

	test('clock = pace shows the 3BV/s so far', () => {
		expect(
			open('load 8000000000000001 0', {flags: {clock: 'pace'}, columns: 120, rows: 35})
				.type('b1\r', 'a2\r')
				.wait(4000).text,
		).toContain('0.50 3BV/s  0:04');
	});

	test('that pace is the true 3BV on a won board, and gives away no hidden area', () => {
		const player = newPlayer({readOnly: true});
		player.say('intermediate');
		win(player);
		expect([statusOf(player.match.game), clearedSoFar(player.match)]).toEqual([
			'won',
			threeBV(player.match.game).total,
		]);
		const {match} = player.say(`load ${corners}`, 'b1');
		expect([clearedSoFar(match), threeBV(match.game).done]).toEqual([1, 0]);
	});

	test('with mouse = hover the keys act under the pointer', () => {
		const game = loaded({flags: {mouse: 'hover'}});
		const over = cell => hover(...game.placeOf(cell));
		game.type(over('A1'), 's', over('B1'), ' ', over('H1'), 'ss  ', over('H8'));
		expect(game.moves).toEqual(['seal A1', 'reveal B1', 'seal H1', 'seal H1', 'reveal H1']);
	});

	test('a pointer that trembles breaks no typed line, and a restart leaves the cursor under it', () => {
		const game = loaded({flags: {mouse: 'hover'}});
		const [x, y] = game.placeOf('D4');
		expect(game.type(hover(x, y), 's', hover(x + 1, y), ' c', hover(x + 9, y), '5\r').moves).toEqual(['seal C5']);
		expect(game.type(hover(x, y), f2).cursor).toBe('D4');
	});

	test('with click-chords = off only both buttons or the middle one chord', () => {
		const game = open('load 8000000000000001 2 1', {flags: {'click-chords': 'off'}});
		const place = game.placeOf('B1');
		expect([game.type(click(...place)).moves, game.player.match.misses.length]).toEqual([[], 0]);
		expect(game.type(click(...place, 1)).moves).toEqual(['chord B1']);
	});

	test('with typed-lines = off letters are only keys, and none waits', () => {
		const game = loaded({flags: {'typed-lines': 'off'}}).type('c5', 'lss ');
		expect([game.moves, game.front.field]).toEqual([['seal B1', 'seal B1', 'reveal B1'], undefined]);
		expect(game.type('t').front.hint).toBeDefined();
		expect(game.type(':s c5\r').moves.at(-1)).toBe('seal C5');
	});
});
