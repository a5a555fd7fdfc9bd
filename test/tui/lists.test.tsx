import {describe, expect, test, vi} from 'vitest';
import {menuOf} from '../../source/tui/screens/welcome/menu';
import {copyOfFixture} from '../support/program';
import {click, down, open} from '../support/screen';

const home = '\x1B[H';

const sizes = [
	{columns: 32, rows: 10},
	{columns: 44, rows: 17},
	{columns: 80, rows: 24},
	{columns: 101, rows: 41},
];

const openWithHistory = (line, size) => open(line, {home: copyOfFixture('release-a1315b5/home'), ...size});
const linesOf = game => game.text.split('\n');
/** The wait keeps two clicks from counting as a double click. */
const tap = (game, x, y) => game.wait(600).type(click(x, y));

/** The `length` characters after the pointer's column tell a row from the others. */
const lists = [
	{line: 'settings', keys: '', length: 16},
	{line: 'games', keys: '', length: 29},
	{line: 'stats 5x5', keys: '\t', length: 29},
	{line: 'course', keys: '', length: 20},
	{line: 'drill', keys: '', length: 16},
];

describe.each(sizes)('in a window of $columns by $rows', size => {
	test.each(lists)(
		'a click on a row of $line selects it, and one on any other line does not',
		({line, keys, length}) => {
			const [game, keyed] = [line, line].map(some => openWithHistory(some, size).type(...keys));
			const [x] = game.find('▸');
			const nameIn = text => text.slice(x + 1, x + 1 + length).trim();
			// A click on a setting can switch the glyphs to ASCII.
			const isSelected = text => /[▸>]/.test(text[x]);
			const selectedIn = some => nameIn(linesOf(some).find(isSelected));
			const rows = new Set();
			keyed.type(home);
			for (let step = 0; step < 21; step++) {
				rows.add(selectedIn(keyed));
				keyed.type(down);
			}
			const clicked = new Set();
			for (let y = 0; y < size.rows - 1; y++) {
				const text = linesOf(game)[y];
				// These lines act when they are clicked: the selected row, the scroll marks and the tab bar.
				if (isSelected(text) || /[↑^→]| more /.test(text)) continue;
				const expected = rows.has(nameIn(text)) ? nameIn(text) : selectedIn(game);
				expect(selectedIn(tap(game, x + 2, y))).toBe(expected);
				clicked.add(expected);
			}
			expect(clicked.size).toBeGreaterThan(1);
		},
	);

	test.each([0, 6, 11])('a click on a row of the menu runs its command, after %i steps down', steps => {
		const game = openWithHistory(undefined, size).type(down.repeat(steps));
		const send = vi.spyOn(game.player, 'send').mockReturnValue({type: 'tick'});
		const menu = menuOf(game.store.snapshot().context);
		const [x] = game.find('▸');
		let rowsClicked = 0;
		for (let y = 0; y < size.rows - 1; y++) {
			const text = linesOf(game)[y].slice(x + 2);
			const row = menu.find(({label}) => text.startsWith(label.padEnd(14)));
			game.wait(600);
			send.mockClear();
			game.type(click(x, y));
			expect(send.mock.calls).toEqual(row ? [[row.command]] : []);
			if (row) rowsClicked++;
		}
		send.mockRestore();
		expect(rowsClicked).toBeGreaterThan(2);
	});
});

test.each(['settings', 'games', 'stats 5x5', 'course', 'drill', 'help'])(
	'taps on the scroll marks of %s lead to its end and back',
	line => {
		const game = openWithHistory(line, {columns: 44, rows: 10});
		const hasUpMark = () => linesOf(game)[0].includes('↑');
		for (let taps = 0; taps < 99 && game.text.includes('↓ more'); taps++) tap(game, ...game.find('↓ more'));
		expect([hasUpMark(), game.text.includes('↓ more')]).toEqual([true, false]);
		for (let taps = 0; taps < 99 && hasUpMark(); taps++) tap(game, linesOf(game)[0].indexOf('↑'), 0);
		expect([hasUpMark(), game.text.includes('↓ more')]).toEqual([false, true]);
	},
);

test('taps on the scroll mark show every game of a page before they turn it', () => {
	const game = openWithHistory('games', {columns: 80, rows: 16});
	const seen = new Set();
	const tall = openWithHistory('games', {columns: 80, rows: 24});
	const gamesIn = some => some.text.match(/\d{4}-\d\d-\d\d .*\S/g);
	for (let taps = 0; taps < 9 && game.front.page === 1; taps++) {
		for (const row of gamesIn(game)) seen.add(row);
		tap(game, ...game.find('↓ more'));
	}
	expect(game.front.page).toBe(2);
	expect(seen).toEqual(new Set(gamesIn(tall)));
});

test('the scroll mark of the help still works above its prompt', () => {
	const game = open('help').type('x');
	expect(tap(game, ...game.find('↓ more')).text).toMatch(/Help ↑.*> x/s);
});

test('the settings scroll in a window that is too low for them all', () => {
	const game = open('settings', {columns: 32, rows: 10});
	expect(game.type(down.repeat(9)).text).toContain('▸ ask before new');
});

test.each([
	[80, 'daily', "today's board, the same for everyone"],
	[44, 'daily', "today's board"],
	[44, 'seal', '10x10  12 mines to seal'],
	[44, 'learn', 'a course for beginners'],
	[44, 'no-guess', '[ ] off'],
	[32, 'seal', '10x10'],
	[32, 'learn', ''],
])('in %i columns the menu describes %s as "%s"', (columns, label, description) => {
	const row = linesOf(open(undefined, {columns})).find(text => text.includes(`  ${label.padEnd(14)}`));
	expect(row.trim()).toBe(`${label.padEnd(14)}${description}`.trim());
});
