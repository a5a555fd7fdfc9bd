import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {kindName} from '../../source/engine/kind';
import {defaultSettings, parseSettings, settingsTemplate} from '../../source/formats/settings';
import {usualKeys} from '../../source/tui/input/actions';
import {rebind, usualKeyLines} from '../../source/tui/settings/rebind';
import {scratchFolder} from '../support/scratch';
import {click, down, escapeKey, open, right, up} from '../support/screen';
import {corners, fixture, lose} from '../support/sessions';

function withSettingsFile(content, line?, options?) {
	const home = scratchFolder();
	const path = join(home, 'settings.ini');
	writeFileSync(path, content);
	const game = open(line, {home, ...options});
	return Object.assign(game, {stored: () => readFileSync(path, 'utf8')});
}

const settingsOf = game => game.store.snapshot().context.settings;

test('a change shows at once, and is there at the next start', () => {
	const game = open().type('settings\r');
	expect(game.text).toContain('▸');
	expect(game.type(down.repeat(4), right).text).not.toMatch(/[^ -~\n]/);
	game.type(click(...game.find('2x1')), up.repeat(4), ' ');
	const next = open(undefined, {home: game.player.home});
	expect(settingsOf(next)).toEqual({...defaultSettings, glyphs: 'ascii', 'cell-size': '2x1', 'ask-before-new': 'off'});
	expect(next.type(`load ${corners}\r`, escapeKey, 'sn').wait(400).moves).toEqual([]);
});

test('the keys that a new file lists are the usual ones, and do not clash', () => {
	const text = settingsTemplate(usualKeyLines()).replaceAll('# key.', 'key.');
	expect(rebind(parseSettings(text).keyLines)).toEqual({keymap: usualKeys, faults: []});
});

test.each([
	['expert', 'expert 30x16'],
	['20x12 40 seal no-guess', '20x12, 40 mines, seal rules, no-guess'],
])('the welcome remembers %s', (line, name) => {
	const {player} = open(line);
	lose(player);
	expect(kindName(open(undefined, {home: player.home}).type('\r').player.match.kind)).toBe(name);
});

test('keys can be rebound and swapped, and help and the footer follow', () => {
	const game = withSettingsFile('key.seal = "t, shift+x"\nkey.hint = s  # was t\n', `load ${corners}`);
	expect(game.type('tlX').moves).toEqual(['seal A1', 'seal B1']);
	expect(game.text).toMatch(/t seal {2}s hint/);
	expect(game.type('?').text).toMatch(/t, X +seal or unseal/);
});

test('a bad value or a clash is named with its line, the rest applies, and the file stays as it is', () => {
	const text = 'theme = blue\nmouse = off\nkey.hint = s\nkey.sael = x\nkey.odds = ctrl+c\n\x1B[2J\nkey.pause = b\n';
	const game = withSettingsFile(text, 'expert');
	expect(game.text).toContain('line 1: theme takes auto, dark, light or mono, not "blue"');
	expect(game.type('b').text).toContain('Paused');
	expect(game.type('b', 'settings\r', right).text).toMatch(
		/line 3: "s" for hint clashes with seal.*line 4.*seal\?.*line 5.*line 6: "\?\[2j"/s,
	);
	expect([settingsOf(game), game.stored()]).toMatchObject([{mouse: 'off', theme: 'dark'}, text]);
});

test('a file of a newer version is not overwritten', () => {
	const game = withSettingsFile('version = 2\n', 'expert');
	expect([game.text.includes('newer version'), game.stored()]).toEqual([true, 'version = 2\n']);
});

test('flags outrank the file and stay out of it, and comments are kept', () => {
	const game = withSettingsFile('theme = light # mine\nMouse: yes  # why not', 'settings', {flags: {theme: 'mono'}});
	game.type(down.repeat(6), right);
	expect([settingsOf(game).theme, game.stored()]).toEqual(['mono', 'theme = light # mine\nmouse = off  # why not\n']);
});

test('version 1 reads the same however an editor saved it', () => {
	const text = fixture('settings-1.ini');
	const read = content => {
		const {settings, keymap, settingsFile} = withSettingsFile(content).store.snapshot().context;
		return [settings.theme, kindName(settings['last-board']), keymap.seal, settingsFile.faults];
	};
	const loud = `\uFEFF${text.toUpperCase().replaceAll('\n', ' \r\n')}`;
	for (const content of [text, loud, Buffer.from(loud, 'utf16le')]) {
		expect(read(content)).toEqual(['light', 'expert 30x16', ['x', 'X'], []]);
	}
});

test('of two lines that want one key, the later is left out', () => {
	const {keymap, faults} = rebind(parseSettings('key.hint = x\nkey.odds = x').keyLines);
	expect([keymap.hint, keymap.odds, faults.map(({line}) => line)]).toEqual([['x'], ['o'], [2]]);
});
