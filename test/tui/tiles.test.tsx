import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {cellSizes} from '../../source/tui/board/layout';
import {kittyProtocol} from '../../source/tui/graphics/kitty';
import {glyphPaths} from '../../source/tui/graphics/shapes';
import {sixelProtocol} from '../../source/tui/graphics/sixel';
import {drawTile} from '../../source/tui/graphics/tile-image';
import {questionsFor} from '../../source/tui/terminal/graphics-support';
import {answersOf, blocksOfLook, PixelScreen, watchTiles} from '../support/pixel-screen';
import {down, escapeKey, open, paste, right} from '../support/screen';

const named = name => `\x1BP>|${name}\x1B\\`;
const size = '\x1B[6;22;11t';
const attributes = numbers => `\x1B[?${numbers}c`;
const kittyOk = '\x1B_Gi=31;OK\x1B\\';
const colours = count => `\x1B[?1;0;${count}S`;
const graphicsOf = game => game.store.snapshot().context.theme.graphics;
const xterm = {TERM: 'xterm-256color', LANG: 'C.UTF-8'};

describe('the choice between tiles and text', () => {
	test.each([
		['kitty', [named('kitty(0.26.5)'), size, attributes('62;'), kittyOk], 'kitty'],
		['Ghostty', [named('ghostty 1.3.0'), size, attributes('62;22'), kittyOk], 'kitty'],
		['Konsole', [named('Konsole 22.12.3'), size, attributes('62;1;4'), kittyOk], 'kitty'],
		['a kitty that refuses', [named('kitty(0.26.5)'), size, '\x1B_Gi=31;ENOTSUPPORTED:no\x1B\\'], undefined],
		['xterm', [named('XTerm(379)'), size, attributes('63;1;2;4'), colours(256)], 'sixel'],
		['xterm with 16 colours', [named('XTerm(379)'), size, attributes('63;1;2;4'), colours(16)], undefined],
		['xterm without sixel', [named('XTerm(379)'), size, attributes('64;1;2;6'), colours(256)], undefined],
		['xterm that hides its size', [named('XTerm(379)'), attributes('63;4'), colours(256)], undefined],
		['foot', [named('foot(1.13.1)'), size, attributes('62;4;22')], 'sixel'],
		['a size of zero', [named('foot(1.13.1)'), '\x1B[6;0;0t', attributes('62;4;22')], undefined],
		['mlterm', [size, attributes('63;1;2;3;4;7;29')], 'sixel'],
		['Windows Terminal', ['\x1B[6;20;10t', attributes('61;4;6;7;14')], undefined],
		['WezTerm', [named('WezTerm 20240203'), size, attributes('65;4;6'), kittyOk], undefined],
		['VS Code', [named('xterm.js(5.5.0)'), size, attributes('62;4;9;22')], undefined],
	])('%s', (_, answers, protocol) => {
		expect(graphicsOf(open('10').type(...answers))?.protocol).toBe(protocol);
	});

	test.each([
		[{graphics: 'sixel'}, {}, [size, attributes('61;4;6')], 'sixel'],
		[{graphics: 'sixel'}, {}, [size, attributes('61;6')], undefined],
		[{graphics: 'kitty'}, {}, [named('WezTerm 2024'), size, kittyOk], 'kitty'],
		[{graphics: 'kitty'}, {}, [answersOf.sixel], undefined],
		[{graphics: 'off'}, {}, [answersOf.kitty], undefined],
		[{theme: 'mono'}, {}, [answersOf.kitty], undefined],
		[{}, {NO_COLOR: '1'}, [answersOf.kitty], undefined],
		[{graphics: 'kitty'}, {NO_COLOR: '1'}, [answersOf.kitty], 'kitty'],
	])('with the settings %j and the environment %j', (flags, env, answers, protocol) => {
		expect(graphicsOf(open('10', {flags, env: {...xterm, ...env}}).type(...answers))?.protocol).toBe(protocol);
	});

	test.each([
		{TMUX: 'x'},
		{STY: '1'},
		{ZELLIJ: '0'},
		{TERM: 'screen'},
		{TERM: 'tmux'},
		{TERM_PROGRAM: 'Apple_Terminal'},
	])('%j gets no question about graphics', env => {
		expect(questionsFor(env)).toEqual(['background']);
	});

	test("kitty's query and xterm's wait for the terminal's name", () => {
		const later = name => questionsFor(xterm, 'auto', {name}).slice(3);
		const names = [undefined, 'iTerm2 3.5', 'Konsole 22.12', 'XTerm(379)'];
		expect(names.map(later)).toEqual([[], [], ['kittyImages'], ['sixelColours']]);
	});

	test.each(Object.entries(answersOf))(
		'the answers for %s type nothing, wherever they are cut',
		(protocol, answers) => {
			for (let cut = 1; cut < answers.length; cut++) {
				const game = open(undefined, {readOnly: true}).type(answers.slice(0, cut), answers.slice(cut));
				expect([graphicsOf(game)?.protocol, game.front.field]).toEqual([protocol, undefined]);
			}
		},
	);

	test('Ctrl-PgDn begins like an answer, and is still a key', () => {
		expect(open('10').type('\x1B[6;5~').cursor).toBe('A8');
	});

	test('Ctrl-G turns tiles off on any screen, saves that, and turns them on again', () => {
		const game = open('10').type(answersOf.kitty, '?');
		expect([graphicsOf(game.type('\x07')), game.front.type]).toEqual([undefined, 'help']);
		expect(game.type(escapeKey).panel).toContain('Tiles are off. Ctrl-G');
		expect(readFileSync(join(game.player.home, 'settings.ini'), 'utf8')).toContain('graphics = off');
		expect(graphicsOf(game.type('\x07')).protocol).toBe('kitty');
	});
});

describe.each(Object.keys(answersOf))('tiles by %s', protocol => {
	function start(line, options) {
		const game = open(line, options).type(answersOf[protocol]);
		return {game, ...watchTiles(game)};
	}

	test('each cell shows the tile of what is in it', () => {
		const {game, screen, paint} = start('load 8000000000000001 2 1');
		game.type(down);
		paint();
		const {origin, cell} = game.layout;
		const looks = [
			[0, 0, {tile: 'seal', icon: 'flag', glyph: 'S', isRaised: true}],
			[1, 0, {tile: 'open1', glyph: '1', isRaised: false}],
			[0, 1, {tile: 'hidden', glyph: '', isRaised: true, hasCursor: true}],
			[7, 7, {tile: 'hidden', glyph: '', isRaised: true}],
		];
		for (const [column, row, look] of looks) {
			const blocks = blocksOfLook(look, cell, 'dark');
			const placeOf = ({x, y}) => `${origin.x + column * cell.columns + x},${origin.y + row * cell.rows + y}`;
			expect(blocks.map(block => screen.pixels.get(placeOf(block)))).toEqual(blocks.map(({pixels}) => pixels));
		}
	});

	test('a cursor move sends two tiles, and an unchanged frame nothing', () => {
		const {game, paint} = start('expert');
		game.type('s');
		paint();
		expect(paint()).toBe('');
		game.type(down);
		expect(paint().match(/a=p|\x1BP/g)).toHaveLength(2);
	});

	test('a pause and the help take the board away, and so does leaving', () => {
		const {game, screen, painter, paint} = start('expert no-guess');
		const charactersAfter = (...keys) => {
			game.type(...keys);
			paint();
			return screen.pixels.size;
		};
		const [board, face] = [30 * 16 * 2, 4];
		expect([['s'], ['p'], ['p'], ['?'], [escapeKey]].map(keys => charactersAfter(...keys))).toEqual([
			board + face,
			face,
			board + face,
			0,
			board + face,
		]);
		screen.write(painter.clear());
		expect([screen.pixels.size, screen.images.size]).toEqual([0, 0]);
	});

	test('wide or private characters in a modal neither shift a tile nor make one', () => {
		const {game, screen, paint} = start('40x12', {columns: 100});
		game.type('load\r');
		paint();
		const before = screen.pixels;
		game.type(paste('地雷 \uE001\uE000\uE002\uE000'));
		paint();
		expect([screen.pixels, game.text]).toEqual([before, expect.stringContaining('地雷 ????')]);
	});

	test('scrolling leaves nothing behind', () => {
		const {game, screen, paint} = start('60x40 no-guess', {columns: 50, rows: 16});
		for (const key of [right.repeat(9), down.repeat(9), '\x1B[F', '\x1B[6~']) {
			game.type(key);
			paint();
		}
		const {shown} = game.layout;
		expect(screen.pixels.size).toBe(shown.width * shown.height * 2 + 4);
	});
});

describe('the images', () => {
	const noise = (width, height, colourCount) => ({
		width,
		height,
		pixels: Uint32Array.from({length: width * height}, (_, n) => (((n * n * 7919) % 1009) % colourCount) * 0x010203),
	});
	const cell = id => ({id, size: cellSizes['2x1']});

	test("kitty's protocol sends a large image in chunks", () => {
		const output = kittyProtocol(() => noise(200, 220, 80)).show([{x: 0, y: 0, cell: cell(1)}]);
		expect(output).toContain('m=1');
		expect(output).not.toMatch(/;[\w+/]{4097}/);
		const screen = new PixelScreen();
		screen.write(output);
		expect(screen.pixels.size).toBe(40 * 20);
	});

	test('a row of sixel tiles is few images, none too wide or too colourful for xterm', () => {
		const row = Array.from({length: 30}, (_, n) => ({x: 2 * n, y: 0, cell: cell(n)}));
		const widthsOf = output => [...output.matchAll(/"1;1;(\d+)/g)].map(([, width]) => Number(width));
		expect(widthsOf(sixelProtocol(() => noise(50, 11, 3)).show(row))).toEqual([1000, 500]);
		const tinted = ({id}) => ({width: 10, height: 11, pixels: noise(10, 11, 40).pixels.map(colour => colour + id)});
		const registers = [
			...sixelProtocol(tinted)
				.show(row)
				.matchAll(/#(\d+)/g),
		].map(([, number]) => Number(number));
		expect(Math.max(...registers)).toBeGreaterThan(200);
		expect(Math.max(...registers)).toBeLessThan(256);
	});

	test('a wider cell has the same glyph in its middle, unstretched', () => {
		const middleOf = width => {
			const {pixels} = drawTile({tile: 'open3', glyph: '3', isRaised: false}, {width, height: 22}, 'dark');
			const starts = Array.from({length: 20}, (_, y) => (y + 1) * width + (width - 20) / 2);
			return starts.map(start => pixels.slice(start, start + 20).join());
		};
		expect(middleOf(34)).toEqual(middleOf(22));
	});

	test('every glyph that a screen puts on a cell has a shape, and no two look alike', () => {
		const files = readdirSync('source/tui/screens', {recursive: true}).filter(name => /\.tsx?$/.test(name));
		const text = files.map(name => readFileSync(`source/tui/screens/${name}`, 'utf8')).join();
		const ofScreens = [...text.matchAll(/glyph: '(.)'/g)].map(([, glyph]) => glyph);
		const glyphs = [...new Set([...ofScreens, ...'0123456789<~?=#MINESWEEPER'])];
		expect(glyphs.filter(glyph => !glyphPaths[glyph])).toEqual([]);
		const pixelsOf = glyph => drawTile({tile: 'safe', glyph}, {width: 22, height: 22}, 'dark').pixels.join();
		expect(new Set(glyphs.map(pixelsOf)).size).toBe(glyphs.length);
	});
});
