import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {presets} from '../../source/engine/kind';
import {largeGlyphs} from '../../source/tui/board/large-glyphs';
import {layoutOf} from '../../source/tui/board/layout';
import {pagesOfPanel} from '../../source/tui/components/panel';
import {paletteFor, swatchesOf} from '../../source/tui/look/palettes';
import {createTheme} from '../../source/tui/look/theme';
import {splitCharacters} from '../../source/tui/terminal/styled-text';
import {click, down, escapeKey, open} from '../support/screen';

const trueColour = {TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8'};
const oneAndSeal = 'load 8000000000000001 2 1';
const layoutIn = (columns, rows, grid) => layoutOf({window: {columns, rows}, settings: {'cell-size': 'auto'}}, grid);

describe('the board', () => {
	test.each(['2x1', '3x1', '4x2', '6x3'])('is chequered without gaps in cells of %s', size => {
		const game = open('load 8000000000000001 0', {env: trueColour, columns: 120, rows: 35, flags: {'cell-size': size}});
		const {origin, cell} = game.layout;
		const rows = game.frame.split('\n').slice(origin.y + cell.rows, origin.y + 2 * cell.rows);
		for (const row of rows) {
			const characters = splitCharacters(row).slice(origin.x, origin.x + 2 * cell.columns);
			const papers = characters.map(({styles}) => /48;2;(\d+)/.exec(styles)?.[1]);
			expect(papers).toEqual(['86', '75'].flatMap(red => new Array(cell.columns).fill(red)));
		}
	});

	test.each(['dark', 'light'].flatMap(theme => ['16', '256', 'truecolor'].map(colours => [theme, colours])))(
		'gives a seal a colour of its own in the %s theme with %s colours',
		(theme, colours) => {
			const {seal, ...others} = swatchesOf(paletteFor(theme, colours));
			const papers = Object.values(others).flatMap(({paper, otherPaper}) => [paper, otherPaper]);
			expect(papers).not.toContain(seal.paper);
		},
	);

	test('draws large digits, but not in mono or ASCII, and never a large S', () => {
		const cellsOf = flags => {
			const game = open(oneAndSeal, {columns: 120, rows: 35, flags}).type(down, down);
			const {x, y} = game.layout.origin;
			const lines = game.text.split('\n').slice(y, y + 3);
			return lines.map(line => line.slice(x, x + 12));
		};
		expect(cellsOf({})).toEqual(['        ╺┓  ', '  S      ┃  ', '        ╺┻╸ ']);
		for (const flags of [{theme: 'mono'}, {glyphs: 'ascii'}]) expect(cellsOf(flags)[1]).toMatch(/S.*1/);
	});

	test('has a large glyph of 4x3 for each digit, and no two digits alike', () => {
		const digits = [...'12345678'].map(digit => largeGlyphs.get(digit).join(''));
		expect(new Set(digits).size).toBe(8);
		expect([...largeGlyphs].filter(([, rows]) => !/^(.{4},){3}$/.test(`${rows},`))).toEqual([]);
	});

	test('shows the cursor only while keys are in use, and a number keeps its colour under it', () => {
		const game = open(oneAndSeal, {env: trueColour});
		expect(game.type(click(...game.placeOf('H1'), 2)).text).not.toContain('[');
		expect(game.type('hhhhhh').text).toContain('[1 ]');
		expect(game.frame).toMatch(/38;2;108;182;255[\d;]*m1/);
	});

	test.each(['\x1B]11;rgb:ffff/ffff/dddd\x07', '\x1B]11;rgb:f/f/f\x1B\\'])(
		'follows a background of %j, wherever that is cut',
		answer => {
			const light = open('expert', {flags: {theme: 'light'}}).type(':c').frame;
			for (let cut = 1; cut < answer.length; cut += 2) {
				expect(open('expert').type(':c', answer.slice(0, cut), answer.slice(cut)).frame).toBe(light);
			}
			const dark = open('expert', {flags: {theme: 'dark'}});
			expect(dark.frame).toBe(dark.type(answer).frame);
		},
	);
});

describe('around the board', () => {
	test('in 80x24 small boards have a panel beside them, and no cell shrinks for one', () => {
		const layouts = Object.values(presets).map(grid => layoutIn(80, 24, grid));
		expect(layouts.map(({cell, panel}) => `${cell.columns}x${cell.rows} ${panel.isBeside}`)).toEqual([
			'4x2 true',
			'4x2 true',
			'4x2 true',
			'3x1 false',
			'2x1 false',
		]);
	});

	test('in 120x35 the board keeps the middle, and text prefers small cells to digits that float', () => {
		const layouts = ['classic', 'intermediate', 'expert'].map(name => layoutIn(120, 35, presets[name]));
		expect(layouts.map(({origin, shown, cell}) => 2 * origin.x + shown.width * cell.columns)).toEqual([120, 120, 120]);
		expect(layouts[0].status.x).toBe(layouts[0].origin.x);
		expect(layoutIn(160, 45, presets.intermediate).cell).toEqual({columns: 3, rows: 1});
	});

	test('a board that needs the row of the prompt moves the prompt under the panel', () => {
		const game = open('intermediate', {columns: 120, rows: 35, flags: {'cell-size': '4x2'}}).type(':c5');
		expect([game.layout.shown.height, game.find('> c5')]).toEqual([16, [game.layout.panel.x, 33]]);
	});

	test('nothing overlaps, and all lies in the window', () => {
		const side = fc.oneof(fc.integer({min: 2, max: 32}), fc.integer({min: 2, max: 255}));
		const overlap = (a, b) =>
			a.x < b.x + b.columns && b.x < a.x + a.columns && a.y < b.y + b.rows && b.y < a.y + a.rows;
		const check = (columns, rows, width, height) => {
			const {origin, shown, cell, header, status, panel} = layoutIn(columns, rows, {width, height});
			const areas = [
				{...origin, columns: shown.width * cell.columns, rows: shown.height * cell.rows},
				header,
				status,
				panel,
			];
			expect(areas.filter(area => areas.some(other => other !== area && overlap(area, other)))).toEqual([]);
			expect(
				areas.filter(area => area.rows < 1 || area.x + area.columns >= columns || area.y + area.rows >= rows),
			).toEqual([]);
		};
		fc.assert(fc.property(fc.integer({min: 32, max: 220}), fc.integer({min: 10, max: 60}), side, side, check), {
			numRuns: 2000,
		});
	});

	test('the progress keeps its row under the odds, and a drill has none', () => {
		const game = open('expert no-guess');
		const rowOf = () => game.text.split('\n').find(line => line.includes('% open'));
		const before = rowOf();
		expect([game.type('odds\r').panel, rowOf()]).toEqual([expect.stringContaining('* mine'), before]);
		expect(open('drill 1-1').text).not.toContain('%');
	});

	test('text that does not fit turns pages, and loses no word', () => {
		const theme = createTheme({theme: 'mono', colours: '16', hasUnicode: true});
		const words = Array.from({length: 60}, (_, n) => `w${n}`);
		const check = (columns, rows) => {
			const pages = pagesOfPanel(
				{message: {title: 'Title', text: words.join(' ')}, legend: []},
				{columns, rows},
				theme,
			);
			expect(pages.filter(page => page.length > rows)).toEqual([]);
			expect(pages.flat().join(' ').match(/w\d+/g)).toEqual(words);
		};
		fc.assert(fc.property(fc.integer({min: 30, max: 100}), fc.integer({min: 1, max: 8}), check));
	});

	test('the hint key turns the pages of a hint before it goes on', () => {
		const game = open('load 3x2 05 38', {columns: 32, rows: 10}).type('hint\r', escapeKey);
		const first = game.panel;
		expect(game.text).toContain('t more');
		expect(game.type('t').wait(400).panel).not.toBe(first);
		expect(game.front.hint.stage).toBe('move');
	});
});
