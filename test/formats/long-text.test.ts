import fc from 'fast-check';
import {expect, test} from 'vitest';
import {charactersOf, normaliseText} from '../../source/engine/text';
import {parseSettings, withSettings} from '../../source/formats/settings';

// Long text is taken a piece at a time, which must not show in the result.

test('characters are whole wherever a piece ends', () => {
	const character = fc.constantFrom('a', 'e\u0301', '👩‍👩‍👧', '🇩🇪', '👍🏽', '漢', '\r\n');
	const characters = fc.array(character, {minLength: 200, maxLength: 600});
	fc.assert(
		fc.property(characters, expected => {
			expect(charactersOf(expected.join(''))).toEqual(expected);
		}),
		{numRuns: 30},
	);
});

test('a character longer than a piece loses nothing', () => {
	const text = `a${'\u0301'.repeat(1000)}b`;
	expect(charactersOf(text).join('')).toBe(text);
});

test('full-width forms are undone in every piece', () => {
	expect(normaliseText(`${'Ａ𝟏'.repeat(100)} e\u0301`)).toBe(`${'A1'.repeat(100)} é`);
});

test('keys past the limits are faults, and the other lines count', () => {
	const text = `key.undo = ${'x '.repeat(51)}\n${'key.hint = x\n'.repeat(101)}theme = mono`;
	const {settings, keyLines, faults} = parseSettings(text);
	expect([settings.theme, keyLines.length]).toEqual(['mono', 100]);
	expect(faults).toEqual([
		{line: 1, text: 'an action takes at most 50 keys'},
		{line: 102, text: 'only 100 lines may set keys'},
	]);
});

test('a changed setting keeps its comment, with the spaces before it', () => {
	expect(withSettings('theme = dark \t # mine # too\n', {theme: 'mono'})).toBe('theme = mono \t # mine # too\n');
});
