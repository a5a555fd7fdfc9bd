import {expect, test} from 'vitest';
import {defaultSettings, parseSettings, settingsTemplate, withSettings} from '../../source/formats/settings';

test('of two lines for one setting, a change goes to the later, which is the one that counts', () => {
	const changed = withSettings('theme = dark\nmouse = off\ntheme = light\n', {theme: 'mono'});
	expect(changed).toBe('theme = dark\nmouse = off\ntheme = mono\n');
	expect(parseSettings(changed).settings.theme).toBe('mono');
});

test('a change keeps the line endings of Windows, and the lines after its own', () => {
	expect(withSettings('theme = dark\r\nmouse = off\r\n', {theme: 'mono'})).toBe('theme = mono\r\nmouse = off\r\n');
});

test('a new file lists each setting with its values, and changes nothing', () => {
	const text = settingsTemplate(['key.hint = t']);
	expect(text).toMatch(/^version = 1$.*^# on, off or pace\nclock = on$.*^# key.hint = t$/ms);
	expect(parseSettings(text)).toEqual({settings: defaultSettings, keyLines: [], faults: []});
});

test.each([
	['colors = 16', {colours: '16'}],
	['Cell size = 4x2', {'cell-size': '4x2'}],
	['ask_before_new = no', {'ask-before-new': 'off'}],
	['last-board = 9x9, 10, classic, hard', {'last-board': {mines: 10, noGuess: true, level: 'hard'}}],
])('%j is understood', (line, settings) => {
	expect(parseSettings(line)).toMatchObject({settings, faults: []});
});

test.each([
	['version = one', '"one" is no version'],
	['last-board = big', '"big" is no board like 30x16 99 classic opening'],
])('%j is a fault', (line, text) => {
	expect(parseSettings(line).faults).toEqual([{line: 1, text}]);
});
