import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {decodeGame, encodeGame} from '../../source/formats/boards/save-code';
import {after, anyGame, load} from '../support/games';

const code = '8000000000000001 0000000000000002';
const large = (...numbers) => numbers.map(number => number.padStart(25, '0')).join(' ');

test('a classic game is two 64-bit numbers, and a third for seals', () => {
	const game = after(load('8000000000000001 0'), 'B1');
	expect(encodeGame(game)).toBe(code);
	expect(encodeGame(after(game, 'seal A2'))).toBe(`${code} 0000000000000100`);
});

test('0x102 is no size', () => {
	expect(encodeGame(load('0x102 0x0'))).toBe('0000000000000102 0000000000000000');
});

test.each([
	'0X8000000000000001,0x2',
	'"8000000000000001";"2"\r\n',
	'\uFEFF8000000000000001\r\n\t2',
	'“8000000000000001\u00A02”',
	`Save code: ${code}`,
	'8X8 80000000\n00000001 000000\n0000000002',
])('%j loads', text => {
	expect(encodeGame(load(text))).toBe(code);
});

test.each([
	['12zz 0', /"12zz" is not hex: "z"/],
	['0x 0', /not hex/],
	['', /Too few/],
	['1', /Too few/],
	['1 0 0 0', /Too many/],
	['10000000000000000 0', /MINES sets bit 64/],
	['3x3 001 200', /OPENED sets bit 9/],
	['256x2 1 0', /256x2 is out of range/],
	['seal 1 0', /10x10/],
	[`10x10 ${large('1', '0').slice(0, -1)}`, /cut off: OPENED has 24 digits/],
	[`10x10 0${large('1', '0')}`, /MINES is too long/],
	['0 0', /no mines/],
	['FFFFFFFFFFFFFFFF 0', /no safe/],
	['102 100', /exploded: A2/],
	['1 FFFFFFFFFFFFFFFE', /finished/],
	[`10x10 seal ${large('1', `${'F'.repeat(24)}E`, '1')}`, /finished/],
	['1 2 2', /B1 is both open and sealed/],
	['2 1 1', /A1 is both open and sealed/],
	['3x3 001 000 200', /SEALS sets bit 9, which is beyond the 3x3 board, whose last bit is 8/],
])('%j is refused', (text, reason) => {
	expect(decodeGame(text).message).toMatch(reason);
});

test('a seal game with only sealing left loads', () => {
	expect(load(`10x10 SEAL ${large('1', `${'f'.repeat(24)}e`)}`).rules).toBe('seal');
});

test('save, load and save is the same', () => {
	fc.assert(fc.property(anyGame(), game => void expect(load(encodeGame(game))).toEqual(game)));
});

describe('a code with labels', () => {
	test.each([
		['mines 81 opened 2 seals 80', '81 2 80'],
		['Mines: 81\r\nSEALS: 80\r\nOpened: 2\r\n', '81 2 80'],
		['81 seals 80 opened 2', '81 2 80'],
		['81 2 seals 80', '81 2 80'],
		['size: 3x3 mines 10\n1 seals 1\n00 opened 0\n02', '3x3 101 002 100'],
	])('%j is %j', (labelled, plain) => {
		expect(decodeGame(labelled)).toEqual({...decodeGame(plain), ok: true});
	});

	test.each([
		['mines 81 seals 80', 'too-few', 'OPENED is missing'],
		['size 3x3 mines 101 seals 10 opened 002', 'cut-off', 'SEALS has 2 digits'],
		['mines 10 1 seals 100 opened 002', 'malformed', 'copy its size'],
		['81 80 2', 'unplayable', 'had labels'],
		['mines 81 mines 80', 'malformed', 'same label'],
	])('%j is refused', (text, cause, words) => {
		expect(decodeGame(text)).toMatchObject({cause, message: expect.stringContaining(words)});
	});
});
