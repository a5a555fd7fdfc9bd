import fc from 'fast-check';
import {expect, test} from 'vitest';
import {threeBV} from '../../source/engine/three-bv';
import {encodeMbf, parseMbf} from '../../source/formats/boards/mbf';
import {encodeGame} from '../../source/formats/boards/save-code';
import {readBoard, sourceOfFile} from '../../source/formats/formats';
import {after, anyGame, load, must} from '../support/games';

test.each([
	'08 08 00 02 01 00 00 01',
	'https://example.org/#/game/board-editor?b=88&m=8200000000000',
	'<https://example.org/?m=8200000000000&amp;b=0808&c=1>',
	'B=88&M=8200000000000',
	'8x8n2:u4080000000000000',
	'8n2:u4080000000000000',
	'8x8n2X4Y4:u4080000000000000',
	"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :5:Mines\r\nPARAMS  :5:8x8n2\r\nDESC    :17:u4080000000000000\r\n",
	'"8X8:U40800000\r\n00000000"',
	'https://example.org/mines.html#8x8:u4080000000000000',
])('%j has mines on B1 and A2', text => {
	expect(encodeGame(must(readBoard({text})))).toBe('0000000000000102 0000000000000000');
});

test.each(['8x8:4,4,4080000000000000', '8:4,4,u4080000000000000'])('%s opens its first cell', text => {
	expect(must(readBoard({text}))).toMatchObject({width: 8, height: 8, mineCount: 2, openCount: 61});
});

test.each([
	['810', 8, 10],
	['1008', 10, 8],
	['8100', 8, 100],
	['10100', 10, 100],
])('a link with b=%s is %ix%i', (b, width, height) => {
	expect(must(readBoard({text: `b=${b}&m=${'g'.padEnd((width * height) / 5, '0')}`}))).toMatchObject({width, height});
});

test('a link names the standard sizes by number', () => {
	expect(must(readBoard({text: `b=3&m=g${'0'.repeat(95)}`}))).toMatchObject({width: 30, height: 16, mineCount: 1});
});

test('a masked game ID, as Mines printed it, opens its first cell', () => {
	expect(must(readBoard({text: '9x9:2,4,mc08d00ed481ed20b78098'}))).toMatchObject({mineCount: 10, openCount: 38});
});

test('a long one, whose mask takes several hashes, has the mines that Mines was asked for', () => {
	const hex = 'b16a515bfd75df82defc57e8aed01154d04a25231d45f480fc62e9918240fb4860b3a0bb720d2555b2563d789577be';
	expect(must(readBoard({text: `25x15:23,14,m${hex}`})).mineCount).toBe(60);
});

test.each([
	['8x8n3:u4080000000000000', 'says 3 mines'],
	['8x8:u408000', 'cut off'],
	['8x8:u408000000000000g', '"g"'],
	['8x8:8,0,u4080000000000000', 'off its'],
	['8x8:1,0,u4080000000000000', 'exploded'],
	['300x300:u00', 'out of range'],
	['?b=88', 'both'],
	['b=8&m=0', 'width and a height'],
	['b=88&m=0000000000000', 'no mines'],
	['08 08 00 02 01 00', 'cut off'],
	['08 08 00 02 01 00 01 00', 'two mines on B1'],
	['08 08 00 01 08 00', 'off its'],
	['08 08 00 01 00 08', 'off its'],
	['01 08 00 01 00 00', 'out of range'],
	['b=88&m=820', "The link's m is cut off"],
	['b=88&m=82000000000000', "The link's m is too long"],
	['9x9n10#123', 'random seed'],
	['9x9:r10,u,0123abcd', 'random seed'],
	['SAVEFILE:41:Simon\nGAME    :4:Solo\n', "another of Tatham's puzzles"],
	['SAVEFILE:41:Simon\nGAME    :5:Mines\nPARAMS  :5:8x8n2\n', 'cut off'],
])('%s is refused', (text, cause) => {
	expect(readBoard({text}).message).toContain(cause);
});

test('.mbf keeps any layout, under any file name', () => {
	fc.assert(
		fc.property(anyGame(40), game => {
			expect(must(readBoard(sourceOfFile(encodeMbf(game), 'board'))).mineMask).toEqual(game.mineMask);
		}),
		{numRuns: 50},
	);
});

test('.mbf keeps more mines than one byte can count', () => {
	const game = load(`20x20 ${'7'.repeat(100)} ${'0'.repeat(100)}`);
	expect(must(parseMbf(encodeMbf(game))).mineCount).toBe(300);
});

test('an empty file is called that', () => {
	expect(readBoard(sourceOfFile(new Uint8Array(), 'a')).message).toContain('empty');
});

test('no bytes and no text make a reader throw', () => {
	const pieces = fc.array(
		fc.constantFrom('8x8', 'n2', ':', 'u', 'm', '1,1,', 'b=', '&m=', '88', '0', 'f', '#', ' ', '%'),
	);
	fc.assert(
		fc.property(fc.uint8Array(), pieces, (bytes, parts) => {
			for (const result of [
				parseMbf(bytes),
				readBoard(sourceOfFile(bytes, 'a.mbf')),
				readBoard({text: parts.join('')}),
			]) {
				expect(result.ok || result.message.length > 0).toBe(true);
			}
		}),
	);
});

test('3BV counts each opening once, and each number beside none', () => {
	// B1 and A2 wall A1 in.
	expect(threeBV(load('102 0'))).toEqual({total: 2, done: 0});
	expect(threeBV(after(load('102 0'), 'H8'))).toEqual({total: 2, done: 1});
	expect(threeBV(load('3x3 010 000')).total).toBe(8);
});
