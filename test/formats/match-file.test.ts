import {expect, test} from 'vitest';
import {readRecording} from '../../source/formats/formats';
import {must} from '../support/games';

const start = 'minesweeper-match 3\nstart 8000000000000001 0\n';
const read = text => readRecording({text});

test.each([
	['deal hard', '"deal hard" is no line'],
	['level no-guess', '"level no-guess" is no line'],
	['first plain', '"first plain" is no line'],
	['shown safe', '"shown safe" is no line'],
	['aids psychic', '"aids psychic" is no line'],
	['hints 1x', '"hints 1x" is no line'],
	['daily 2026-01-011', '"daily 2026-01-011" is no line'],
	['limit 0', '"limit 0" is no line'],
	['limit 50\n51 reveal B1', 'Line 4: The time is past the limit.'],
	['0 reveal B1\nhints 1', 'Line 4: "hints" starts no move.'],
])('a recorded game with %j is refused', (lines, message) => {
	expect(read(`${start}${lines}\nclock 99\n`).message).toContain(message);
});

test.each([
	['minesweeper-match 3x\n', 'no recorded game'],
	['minesweeper-match 3', 'Line 2: The start line is missing.'],
	['minesweeper-match 3\n\nbegin 102 0\nclock 0', 'Line 3: The start line is missing.'],
	[`${start}0 reveal B1`, 'cut off'],
	['102 0', 'It is a save code: use load.'],
])('%j is no whole recorded game', (text, message) => {
	expect(read(text).message).toContain(message);
});

test('a move at the very limit counts', () => {
	expect(must(read(`${start}limit 50\n50 reveal B1\nclock 50`)).moves).toHaveLength(1);
});

test('a game ends with its last move, whatever its clock says', () => {
	expect(must(read(`${start}0 reveal B1\n700 reveal A1\nclock 900`)).elapsed).toBe(700);
});
