import fc from 'fast-check';
import {expect, test} from 'vitest';
import {createGame, faceOf, minesLeft, progressOf, statusOf} from '../../source/engine/game';
import {cellName, parseCell} from '../../source/engine/grid';
import {play} from '../../source/engine/play';
import {after, anyGame, at, attempt, load, must, shown} from '../support/games';

const sealBoard = `10x10 seal ${'1'.padStart(25, '0')} ${'0'.repeat(25)}`;

test('the cascade does not wrap round the edge', () => {
	expect(statusOf(after(load('80 0'), 'A2'))).toBe('won');
});

test('a seal stops the cascade and stays', () => {
	const game = after(load('8000000000000001 0'), 'seal D4', 'H1');
	expect([progressOf(game), shown(game, 'D4')]).toEqual(['98.39%', 'S']);
	expect(statusOf(after(game, 'unseal D4', 'D4'))).toBe('won');
});

test.each([
	['8000000000000001 2', 'B1', /needs 1 seal beside it, and it has 0/],
	['8000000000000001 2', 'seal B1', /already open/],
	['8000000000000001 2 101', 'B1', /needs 1 seal beside it, and it has 2/],
	['1 0 1', 'A1', /sealed/],
	['1 0', 'unseal A1', /not sealed/],
	['1 0', 'chord C3', /hidden/],
])('on %s, %s is refused with its reason', (code, move, reason) => {
	expect(attempt(load(code), move).message).toMatch(reason);
});

test('a chord opens the other neighbours, and loses on a wrong seal', () => {
	const start = load('8000000000000001 2');
	expect(statusOf(after(start, 'seal A1', 'B1'))).toBe('won');
	const lost = after(start, 'seal A2', 'seal H8', 'B1');
	expect([statusOf(lost), cellName(lost, lost.hit)]).toEqual(['lost', 'A1']);
	expect(['A1', 'A2', 'H8'].map(name => faceOf(lost, at(lost, name), true))).toEqual([
		'hit',
		'wrongSeal',
		'sealedMine',
	]);
	expect(['A1', 'A2', 'H8'].map(name => shown(lost, name))).toEqual(['X', '!', 'X']);
	expect(attempt(lost, 'seal A2').cause).toBe('over');
});

test('seals are not limited', () => {
	expect(minesLeft(after(load('1 0'), 'seal C3', 'seal D4'))).toBe(-1);
});

test('seal rules need both jobs done, in either order', () => {
	const cleared = after(load(sealBoard), 'J10');
	expect([progressOf(cleared), statusOf(cleared)]).toEqual(['100.00%', 'playing']);
	expect(statusOf(after(cleared, 'seal A1'))).toBe('won');
	expect(statusOf(after(load(sealBoard), 'seal A1', 'J10'))).toBe('won');
});

test.each([
	[7, 54, '12.96%'],
	[1, 32, '3.13%'],
	[201, 20_000, '1.01%'],
	[65_023, 65_024, '99.99%'],
])('progress of %i in %i is %s', (openCount, safe, text) => {
	expect(progressOf({width: safe + 1, height: 1, mineCount: 1, openCount})).toBe(text);
});

test('one reveal clears the largest board', () => {
	const mines = new Uint8Array(255 * 255);
	mines[0] = 1;
	expect(statusOf(after(createGame({width: 255, height: 255}, 'classic', mines), 'IU255'))).toBe('won');
});

test('cells are read in either order and any case', () => {
	const grid = {width: 30, height: 16};
	expect(['C5', '5C', 'c5', 'c 5', 'c,5', '5 , c'].map(name => at(grid, name))).toEqual(new Array(6).fill(122));
	expect([at(grid, 'aa1'), cellName(grid, 479)]).toEqual([26, 'AD16']);
	for (const name of ['AE1', 'A0', 'A17']) expect(parseCell(grid, name).message).toMatch(/A to AD, rows from 1 to 16/);
});

test('the cascade agrees with a naive one', () => {
	fc.assert(
		fc.property(anyGame(), fc.nat(), (game, pick) => {
			const cells = [...game.mineMask.keys()];
			const choices = cells.filter(cell => !game.open[cell] && !game.seals[cell] && !game.mineMask[cell]);
			fc.pre(choices.length > 0);
			const touch = (a, b) =>
				Math.abs((a % game.width) - (b % game.width)) <= 1 &&
				Math.abs(Math.floor(a / game.width) - Math.floor(b / game.width)) <= 1;
			const first = choices[pick % choices.length];
			const reached = new Set([first]);
			for (const cell of reached) {
				if (cells.some(other => game.mineMask[other] && touch(cell, other))) continue;
				for (const other of choices) if (touch(cell, other)) reached.add(other);
			}
			const result = must(play(game, 'reveal', first));
			expect([...result.open]).toEqual(cells.map(cell => Number(game.open[cell] || reached.has(cell))));
			expect(result.openCount).toBe(game.openCount + reached.size);
		}),
	);
});
