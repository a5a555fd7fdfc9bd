import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {columnName} from '../../source/engine/grid';
import {quote} from '../../source/engine/text';
import {lookOf} from '../../source/tui/board/cell-look';
import {cellSizes} from '../../source/tui/board/layout';
import {createTheme} from '../../source/tui/look/theme';
import {load} from '../support/games';
import {click, down, escapeKey, open, paste, press} from '../support/screen';
import {corners, lose, newPlayer} from '../support/sessions';

describe('the mouse', () => {
	test('picks a preset, and a label in the footer', () => {
		const game = open();
		expect(game.type(click(...game.find('beginner'))).text).toContain('beginner 9x9');
		game.type(':load 1 0\r', escapeKey, ' ').wait(600);
		expect(game.type(click(...game.find('retry'))).text).toContain('same board');
		game.type(' ').wait(600);
		expect(game.type(click(...game.find('n new'))).text).not.toContain('Game over');
	});

	test('lands on the cell that the labels name, at any size and scroll', () => {
		const side = fc.integer({min: 2, max: 255});
		const window = fc.record({columns: fc.integer({min: 32, max: 100}), rows: fc.integer({min: 10, max: 40})});
		const wheel = fc.array(fc.constantFrom(64, 65, 65, 65, 69, 69, 66, 67), {maxLength: 40, size: 'max'});
		fc.assert(
			fc.property(side, side, window, wheel, fc.nat(), fc.nat(), (width, height, size, turns, across, along) => {
				const game = open(`${width}x${height}`, {...size, readOnly: true, flags: {'cell-size': '2x1'}}).type(
					...turns.map(turn => press(5, 5, turn)),
				);
				const lines = game.text.split('\n');
				const rows = [...lines.keys()].filter(y => lines[y].includes('·'));
				const y = rows[along % rows.length];
				const columns = [...lines[y].matchAll(/·/g)].map(({index}) => index);
				const x = columns[across % columns.length];
				const letters = (width > 26 ? (lines[rows[0] - 2][x] ?? '') : '') + lines[rows[0] - 1][x];
				const {scroll} = game.front.viewport;
				game.type(click(x - (across % 2), y, 2));
				expect([game.moves, game.front.viewport.scroll]).toEqual([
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
		expect(text.split('\n').at(-1)).toMatch(/move.*reveal.*seal.*hint.*type.*help.*quit/);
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
		game.store.resize({columns: 30, rows: 5});
		expect(game.type(' s').text).toContain('32x10');
		game.store.resize({columns: 1, rows: 1});
		game.store.resize({columns: 80, rows: 24});
		expect(game.text).toBe(before);
	});

	test.each([
		[32, 10],
		[80, 10],
		[45, 17],
		[80, 24],
	])('every screen fits %ix%i in ASCII, and leaves the bottom right alone', (columns, rows) => {
		const game = open(undefined, {columns, rows, env: {TERM: 'vt100'}});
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
			'settings\r',
			escapeKey,
			'games\r',
			escapeKey,
			'learn\r',
			'hint\r',
			'drill\r',
			'resume\r',
			'replay\r',
			'r',
		]) {
			const lines = game.type(keys).wait(400).text.split('\n');
			expect(lines).toHaveLength(rows);
			expect(lines.filter(line => line.length > columns || /[^ -~]/.test(line))).toEqual([]);
			expect(lines.at(-1).length).toBeLessThan(columns);
		}
	});

	test('help scrolls to its end in 80x10', () => {
		expect(open('10', {rows: 10}).type('?', '\x1B[F').text).toContain('past 100%');
	});
});

describe('the save modal', () => {
	/** These are the whole rows that a selection with the mouse would copy. */
	const codeRowsOf = game => game.text.split('\n').filter(line => /^[\s\w]+$/.test(line) && /\d|seal$/.test(line));

	test('has rows that load as they are, pasted at once or line by line', () => {
		const boards = ['classic', ...Array.from({length: 12}, (_, n) => `${10 + 3 * n}x16 seal`)];
		for (const [board, columns] of boards.flatMap(name => [44, 80].map(width => [name, width]))) {
			const game = open(board, {readOnly: true, columns, rows: 40}).type('s:save\r');
			const rows = codeRowsOf(game);
			const {code} = game.front;
			expect(newPlayer({readOnly: true}).say('load', ...rows, 'save').code).toBe(code);
			for (const line of [undefined, 'beginner']) {
				expect(open(line, {readOnly: true}).type(paste(rows.join('\n')), '\rsave\r').front.code).toBe(code);
			}
		}
	});

	test('labels the parts of a code that would break, and no other', () => {
		const firstWords = board => codeRowsOf(open(board).type('s:save\r')).map(row => row.trim().split(' ')[0]);
		expect(firstWords('seal')).toEqual(['size', 'rules', 'mines', 'seals', 'opened']);
		expect(firstWords(`load ${corners}`)).toEqual([corners.split(' ')[0]]);
	});

	test.each(['save', 'load'])('%s has a border, and lies over the dimmed board', command => {
		const game = open(`load ${corners}`, {columns: 120, rows: 35}).type(`${command}\r`);
		expect(game.text).toMatch(/·[^\n]*\n.*╭─.*─╮.*│.*│.*╰─+╯.*·/s);
		expect(game.frame).toContain('48;5;237');
		expect(game.frame).not.toContain('48;5;60');
	});

	test('the board keeps its numbers under the save code, but not while load stops its clock', () => {
		const lastRow = command => {
			const game = open('load 8000000000000001 0', {columns: 120, rows: 40, flags: {'cell-size': '4x2'}});
			game.type('g8\r').wait(1000).type(`${command}\r`);
			return game.text.split('\n')[game.layout.origin.y + 14].replaceAll(' ', '');
		};
		expect([lastRow('save'), lastRow('load')]).toEqual(['······1·', '·······']);
	});

	test('takes a typed line whole, so that no part of it is a move', () => {
		const game = open(`load ${corners}`).type('save\r', ...'look c2');
		expect(game.text).toContain('> look c2');
		expect([game.type('\r').front.type, game.moves]).toEqual(['game', []]);
	});

	test.each([['p'], ['p', '\x1B[I']])('opens from a pause, after %j', (...keys) => {
		const game = open(`load ${corners}`).type('jjs', ...keys, ...'save\r');
		expect([game.front.type, game.moves]).toEqual(['save', ['seal A3']]);
	});

	test('warns that a board with no open cell has no safe start', () => {
		expect([open('10').type('save\r').text, open('10').type(' save\r').text]).toEqual([
			expect.stringContaining('No cell is open'),
			expect.not.stringContaining('No cell is open'),
		]);
	});

	test('points to save FILE for a code that is too long', () => {
		expect(open('255x255').type('save\r').text).toContain('save FILE');
	});
});

describe('the look', () => {
	test('mono has no colour, and 16 colours need no more', () => {
		const frameIn = (TERM, theme) => open(`load ${corners}`, {env: {TERM}, flags: {theme}}).type('sls', 'h8\r').frame;
		expect(frameIn('xterm-256color', 'mono')).not.toMatch(/[[;](3|4|9|10)\d[;m]/);
		expect(frameIn('xterm', 'light')).not.toMatch(/[34]8;5/);
		expect(frameIn('xterm-256color', 'light')).toMatch(/[34]8;5/);
	});

	test.each([
		['classic', 40, 14, 3, 1],
		['classic', 80, 24, 4, 2],
		['classic', 120, 34, 6, 3],
		['expert', 80, 24, 2, 1],
		['expert', 120, 34, 3, 1],
		['expert', 200, 55, 6, 3],
	])('%s in %ix%i has cells of %ix%i, with labels in line with the glyphs', (preset, columns, rows, width, height) => {
		const game = open(preset, {columns, rows, flags: {glyphs: 'ascii'}}).type(':s c2\r', escapeKey, 'h');
		const [x, y] = game.find(' S ').with(0, game.find(' S ')[0] + 1);
		const lines = game.text.split('\n');
		expect([lines.find(line => / B +C /.test(line))[x], Number.parseInt(lines[y], 10)]).toEqual(['C', 2]);
		expect([game.placeOf('C2'), game.placeOf('D3')]).toEqual([
			[x, y],
			[x + width, y + height],
		]);
	});

	test.each([
		[80, 24],
		[120, 34],
		[200, 55],
	])('in %ix%i no hint, odds, prompt or ending moves the board', (columns, rows) => {
		for (const preset of ['classic', 'expert']) {
			const game = open(`${preset} no-guess`, {columns, rows});
			const places = () => [game.find(' B '), game.find(preset)];
			const before = places();
			for (const keys of ['t', 'o', ':']) {
				game.type(keys).wait(400);
				expect(places()).toEqual(before);
			}
			lose(game.player);
			expect([game.type('\r').text.includes('Game over'), places()]).toEqual([true, before]);
		}
	});

	test('a win seals every mine, and its card has the time to hundredths', () => {
		const game = open(`load ${corners}`).type('s').wait(1234).type(':d4\r', escapeKey);
		expect(game.text).toMatch(/0 mines left.*S.*S/s);
		expect(game.panel).toMatch(
			/You won in 1\.23 s\. This sets no best time, because the board was loaded\. Today: 1 game, 1 win\. n new game/,
		);
	});

	test('every mark has a legend, and in colour no brackets or stars', () => {
		const game = open('load 3x2 05 38', {flags: {'cell-size': '3x1'}})
			.type('stt')
			.wait(400);
		expect(game.panel).toContain('+ safe 1 numbers used S sealed mine');
		expect(game.text).not.toMatch(/[(*]/);
		expect(game.type(':c1\r', 'review\r').text).toMatch(/X +hit/);
	});

	test('the odds of the untouched cells are given once', () => {
		const {text} = open('load 8000000400000001 2').type('o').wait(400);
		expect([text.match(/\b0?3\b(?! +·| +mines)/g), text.match(/20/g).length]).toEqual([['3'], 5]);
	});

	test('the heat map runs from cool to hot', () => {
		const theme = createTheme({theme: 'dark', colours: '256', hasUnicode: true});
		const scene = {game: load('3x2 05 38'), status: 'playing', theme, cell: cellSizes['4x2']};
		const levelAt = chance => lookOf(0, {...scene, odds: {exact: true, chances: [chance]}}).tile;
		expect([0.05, 0.15, 0.3, 0.5, 0.9].map(levelAt)).toEqual(['heat0', 'heat1', 'heat2', 'heat3', 'heat4']);
	});

	test('the save modal says which number is which', () => {
		expect(open('load 102 0 100').type('save\r').text).toMatch(/the mines, the open cells and the seals.*first two/s);
		expect(open('load 102 0').type('save\r').text).not.toContain('first two');
	});

	test('emoji at a narrow prompt are cut between characters', () => {
		const family = '👨‍👩‍👧';
		const game = open('10', {columns: 32}).type(paste(family.repeat(30)), '\x7F');
		expect(game.text.split('\n').at(-2).trim()).toMatch(new RegExp(`^> (${family})+$`, 'u'));
		expect(quote(family.repeat(30))).toBe(`"${family.repeat(3)}..."`);
	});
});
