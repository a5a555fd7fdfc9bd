import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {columnName} from '../../source/engine/grid';
import {displayOf} from '../../source/host/display';
import {createTheme} from '../../source/tui/theme';
import {corners, newDriver} from '../support/driver';
import {click, down, escapeKey, open, paste, press, release} from '../support/screen';

describe('the mouse', () => {
	test('left reveals on release, right and Ctrl seal, middle only chords', () => {
		const game = open('load 8000000000000001 2');
		const [x, y] = game.find('[·]');
		expect(game.type(click(x, y, 1), press(x, y), release(x + 3, y), release(x, y)).moves).toEqual([]);
		game.type(click(x, y, 2), click(x + 21, y + 7, 16), click(x + 4, y, 1));
		expect(game.moves).toEqual(['seal A1', 'seal H8', 'chord B1']);
	});

	test('picks a preset, and a label in the footer', () => {
		const game = open();
		expect(game.type(click(...game.find('beginner'))).text).toContain('beginner 9x9');
		game.type(':load 1 0\r', escapeKey, ' ');
		expect(game.type(click(...game.find('retry'))).text).toContain('same board');
		game.type(' ');
		expect(game.type(click(...game.find('n new'))).text).not.toContain('Game over');
	});

	test('lands on the cell that the labels name, at any size and scroll', () => {
		const side = fc.integer({min: 2, max: 255});
		const window = fc.record({columns: fc.integer({min: 32, max: 100}), rows: fc.integer({min: 10, max: 40})});
		const wheel = fc.array(fc.constantFrom(64, 65, 65, 65, 69, 69, 66, 67), {maxLength: 40, size: 'max'});
		fc.assert(
			fc.property(side, side, window, wheel, fc.nat(), fc.nat(), (width, height, size, turns, across, along) => {
				const game = open(`${width}x${height}`, {...size, readOnly: true}).type(
					...turns.map(turn => press(5, 5, turn)),
				);
				const lines = game.text.split('\n');
				const rows = [...lines.keys()].filter(y => lines[y].includes('·'));
				const y = rows[along % rows.length];
				const columns = [...lines[y].matchAll(/·/g)].map(({index}) => index);
				const x = columns[across % columns.length];
				const letters = (width > 26 ? (lines[rows[0] - 2][x] ?? '') : '') + lines[rows[0] - 1][x];
				const {scroll} = game.view;
				game.type(click(x - (across % 2), y, 2));
				expect([game.moves, game.view.scroll]).toEqual([
					[`seal ${letters.trim()}${Number.parseInt(lines[y], 10)}`],
					scroll,
				]);
			}),
			{numRuns: 60},
		);
	});
});

describe('the window', () => {
	test('80x24 holds expert whole', () => {
		const {text} = open('expert');
		expect(text.match(/·/g)).toHaveLength(480);
		expect(text.split('\n').at(-1)).toMatch(/move.*reveal.*seal.*hint.*command.*help.*quit/);
	});

	test('a larger board scrolls with the cursor, keeps its labels and shows that there is more', () => {
		const game = open('255x255');
		const arrows = () =>
			game.text
				.split('\n')
				.slice(0, -1)
				.join('')
				.match(/[←↑→↓]/g)
				.sort()
				.join('');
		expect(arrows()).toBe('→↓');
		game.type('\x1B[F\x1B[6~');
		expect([arrows(), game.cursor]).toEqual(['←↑', `${columnName(254)}255`]);
		expect(game.text).toMatch(/255 .*>·/);
	});

	test('one that is too small says so, and gives the game back as it was', () => {
		const game = open('expert').type('jjl ', down.repeat(12));
		const before = game.text;
		game.store.dispatch({window: {columns: 30, rows: 5}});
		expect(game.type(' s').text).toContain('32x10');
		game.store.dispatch({window: {columns: 1, rows: 1}});
		game.store.dispatch({window: {columns: 80, rows: 24}});
		expect(game.text).toBe(before);
	});

	test.each([
		[32, 10],
		[80, 10],
		[45, 17],
		[80, 24],
	])('every screen fits %ix%i in ASCII, and leaves the bottom right alone', (columns, rows) => {
		const game = open(undefined, {columns, rows, theme: createTheme('mono', false, false)});
		const steps = [
			'',
			'?',
			escapeKey,
			'load\r',
			'x'.repeat(200),
			'\r',
			escapeKey,
			'100x100 seal no-guess\r',
			't',
			'o',
			'p',
			'p',
			'n',
			'n',
		];
		for (const keys of [
			...steps,
			'save\r',
			down,
			escapeKey,
			'load 1 0\r',
			'a1\r',
			'stats\r',
			escapeKey,
			'replay\r',
			'r',
		]) {
			const lines = game.type(keys).text.split('\n');
			expect(lines).toHaveLength(rows);
			expect(lines.filter(line => line.length > columns || /[^ -~]/.test(line))).toEqual([]);
			expect(lines.at(-1).length).toBeLessThan(columns);
		}
	});

	test('help scrolls to its end in 80x10', () => {
		expect(open('10', {rows: 10}).type('?', '\x1B[F').text).toContain('leave the game');
	});
});

describe('the save modal', () => {
	test('has rows that load as they are, pasted at once or line by line', () => {
		for (let width = 10; width < 45; width++) {
			const game = open(`${width}x16 seal`, {readOnly: true}).type('s:save\r');
			const rows = game.text.split('\n').filter(line => /^[\s\dA-Fxseal]+$/.test(line));
			const {code} = game.view.page;
			expect(newDriver({readOnly: true}).say('load', ...rows, 'save').code).toBe(code);
			expect(open(undefined, {readOnly: true}).type(paste(rows.join('\n')), '\rsave\r').view.page.code).toBe(code);
		}
	});

	test('points to save FILE for a code that is too long', () => {
		expect(open('255x255').type('save\r').text).toContain('save FILE');
	});
});

describe('colours', () => {
	test.each([
		[{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', CI: 'true'}, ['dark', true, true]],
		[{TERM: 'xterm', LANG: 'en_GB.UTF-8', LC_ALL: 'C'}, ['dark', false, false]],
		[{TERM: 'xterm-256color', NO_COLOR: '1'}, ['mono', true, false]],
		[{TERM: 'xterm-256color', NO_COLOR: ''}, ['dark', true, false]],
	])('%j', (env, expected) => {
		expect(Object.values(displayOf(env))).toEqual(expected);
	});

	test('mono has none, and 16 colours need no more', () => {
		const frameIn = theme => open(`load ${corners}`, {theme}).type('sls', 'h8\r').frame;
		expect(frameIn(createTheme('mono', true, true))).not.toMatch(/\x1B\[(3|4|9|10)\d/);
		expect(frameIn(createTheme('light', false, true))).not.toMatch(/[34]8;5/);
		expect(frameIn(createTheme('light', true, true))).toMatch(/[34]8;5/);
	});
});

test('no run of keys, clicks and resizes throws, or takes the cursor off the board', () => {
	const words = [
		'',
		'new 3x2',
		'new 40x30 no-guess',
		'new 20',
		'load',
		'102 0',
		'save',
		'replay',
		'resume',
		'daily',
		'stats',
		'retry',
	];
	const place = fc.nat(45);
	const event = fc.oneof(
		{weight: 6, arbitrary: fc.constantFrom(...'  sahjkltornyp?\r\t\x12', '\x1B[F', '\x1B[6~', '\x1B[1;2C', escapeKey)},
		{weight: 2, arbitrary: fc.constantFrom(...words).map(word => `${paste(word)}\r`)},
		fc.tuple(place, fc.nat(23), fc.constantFrom(0, 1, 2, 65)).map(where => click(...where)),
		fc.record({window: fc.record({columns: fc.integer({min: 28, max: 90}), rows: fc.integer({min: 8, max: 30})})}),
	);
	fc.assert(
		fc.property(fc.array(event, {minLength: 30, maxLength: 60}), events => {
			const game = open('40');
			for (const [index, next] of events.entries()) {
				if (next.window) game.store.dispatch(next);
				else game.type(next);
				const {playback, cursor} = game.view;
				expect((playback?.shown ?? game.driver.session.match).game.open[cursor]).toBeDefined();
				if (index % 10 === 0) expect(game.text).not.toMatch(/ERROR|undefined|NaN/);
			}
		}),
		{numRuns: 30},
	);
});
