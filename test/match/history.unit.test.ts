import {expect, test} from 'vitest';
import {entryOf, parseEntry} from '../../source/match/stats/history';
import {entry, played} from '../support/examples';

const parsed = details => parseEntry(JSON.stringify(entry(details)));

test('an entry has the figures of its match, and no credit for what was open at the start', () => {
	const match = played('o*#*# ##*##', ['C1', 'seal B1', 'A2', 'D1'], {aids: ['loaded'], daily: '2026-03-01'});
	expect(entryOf({...match, misses: [{}]}, 'then')).toEqual({
		version: 2,
		id: 'id',
		ended: 'then',
		width: 5,
		height: 2,
		mines: 3,
		rules: 'classic',
		start: 'opening',
		noGuess: false,
		won: false,
		milliseconds: 4000,
		threeBV: 7,
		cleared: 2,
		moves: 4,
		misses: 1,
		seals: 1,
		aids: ['loaded'],
		daily: '2026-03-01',
	});
});

test('the entry of a win says so', () => {
	expect(entryOf(played('o* o#', ['B2']), 'then').won).toBe(true);
});

test.each([{version: 1}, {version: 2}, {milliseconds: 0}, {aids: ['from a later release']}])('%j is read', details => {
	expect(parsed(details)).toEqual(entry(details));
});

test.each([
	{version: 0},
	{version: '3'},
	{milliseconds: -1},
	{milliseconds: 1.5},
	{ended: '\x1B[2J2026-03-01'},
	{ended: '2026-03-01\x1B[2J'},
	{ended: ''},
	{won: 'yes'},
	{rules: 'other'},
])('%j is damaged', details => {
	expect(parsed(details)).toBe('damaged');
});

test.each(['', '{"version":2', 'null', '{}'])('the line %j is damaged', line => {
	expect(parseEntry(line)).toBe('damaged');
});

test('a line of the next version is newer, whatever else it holds', () => {
	expect(parseEntry('{"version":3}')).toBe('newer');
});
