import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {kindKey} from '../../source/engine/kind';
import {catalogueOf, historyOf} from '../../source/host/store/catalogue';
import {fileNameFor, idOf, isFromVersion1, latestFileName, parseGameName} from '../../source/host/store/game-names';
import {byText, interleave} from '../../source/host/store/interleave';
import {groupCopies, playHashOf} from '../../source/host/store/same-game';
import {withLeftMarks} from '../../source/host/store/streak-marks';
import {beginner, entry, played} from '../support/examples';

const at = (minute, second = 0) => new Date(Date.UTC(2026, 0, 1, 10, minute) + second * 1000).toISOString();
const timestamp = minute => `${at(minute).replace(/[-:.]/g, '')}-0000`;

/** Each letter of `moves` is one move. Without an id, it is a file of version 1. */
function file(id, minute, moves = 'ab', {state = 'finished', mines = 'some', start = '', elapsed = 100, ...more} = {}) {
	const path = `games/${timestamp(minute)}${id ? `_${id}` : ''}.match`;
	const {aids = [], text = moves, daily, isCut = false, milliseconds = 8000, ...name} = more;
	const summary = isCut
		? undefined
		: {playHash: mines + moves, result: entry({moves: moves.length, aids, daily, milliseconds})};
	const content = {moves, start, elapsed, aids, text, summary};
	return {
		...parseGameName(path),
		...name,
		path,
		state,
		layout: () => mines,
		content: () => content,
		summary: () => summary,
	};
}

const line = (id, minute, more = {}) => entry({id, ended: at(minute), moves: 2, ...more});

const unfinished = {state: 'unfinished'};
const forgotten = {state: 'forgotten'};
const imported = {aids: ['imported']};
const daily = {daily: '2026-01-01'};

const resultsOf = (files, ...histories) => historyOf(catalogueOf(files, histories));
const idsOf = (files, ...histories) => resultsOf(files, ...histories).map(({id}) => id);

test.each([
	['ace', 'bd', 'abcde'],
	['abc', 'bcd', 'abcd'],
	['cab', '', 'cab'],
	['da', 'be', 'bdae'],
	['abd', 'bac', 'abcd'],
	['', '', ''],
])('%j and %j interleave as %j', (one, other, both) => {
	expect(interleave([...one], [...other], byText).join('')).toBe(both);
	expect(interleave([...other], [...one], byText).join('')).toBe(both);
});

test.each([
	['20260101T100100000Z-0007_abc', 'abc', at(1)],
	['20260101T100100000Z-0007_daily-2026-01-01~0f (conflicted copy)', 'daily-2026-01-01~0f', at(1)],
	['20260101T100100000Z-0007_abc.sync-conflict-1', 'abc', at(1)],
	['20260101T100100000Z-0007_abc-DESKTOP-4F2', 'abc', at(1)],
	['20270101T100100000Z-0001-at-20260101T100200000Z-0002_abc', 'abc', at(2)],
	['20260101T100100000Z-0007-5206 2', '20260101T100100000Z-0007-5206', at(1)],
	['my best game', 'my best game', ''],
])('the file %s has the id %s', (name, id, date) => {
	expect(parseGameName(`games/${name}.match`)).toMatchObject({id, date});
});

describe('the name of a new file', () => {
	const nameAfter = (minute, ...others) => latestFileName('abc', at(minute), ['my best game.match', ...others]);
	const other = `${timestamp(5)}_xyz.match`;

	test('has its time, a counter and its id', () => {
		const names = [1, 2].map(() => fileNameFor('abc', at(1)));
		expect(names[0]).toMatch(/^20260101T100100000Z-\d{4}_abc\.match$/);
		expect([idOf(names[0]), isFromVersion1(parseGameName(names[0]))]).toEqual(['abc', false]);
		expect(names[1]).not.toBe(names[0]);
	});

	test.each([5, 6])('is a plain one at minute %i, after a game of minute 5', minute => {
		expect(nameAfter(minute, other)).toMatch(new RegExp(`^20260101T100${minute}00000Z-\\d{4}_abc`));
	});

	test('sorts last and keeps its true date, if the clock was set back', () => {
		const name = nameAfter(4, other);
		expect([name > other, parseGameName(name).date]).toEqual([true, at(4)]);
	});

	test('has a date only if it starts with one', () => {
		expect(parseGameName(`games/old ${timestamp(1)}.match`).date).toBe('');
	});
});

test('the hash of a play never changes, since the ids of imported games are made of it', () => {
	const text = '3x2 101000\n1000 seal 0\n2000 reveal 1';
	const expected = createHash('sha1').update(text).digest('hex').slice(0, 20);
	expect(playHashOf(played('*#* ooo', ['seal A1', 'B1']))).toBe(expected);
});

describe('the same game', () => {
	test.each([
		['an autosave that goes on', file('a', 2, 'abc', unfinished), file('a', 1, 'ab', unfinished)],
		['the end of an autosave', file('a', 2, 'abc'), file('a', 1, 'ab', unfinished)],
		['an end on time', file('a', 2), file('a', 1, 'ab', unfinished)],
		['the end of an autosave of version 1', file('', 2, 'abc'), file('', 1, 'ab', unfinished)],
		['a whole file', file('a', 1, 'abc', {text: 'z'}), file('a', 1)],
		['the one with more aids', file('a~1', 2, 'ab', {aids: ['retried']}), file('a', 1)],
		['the one with more time', file('a', 2, 'ab', {...unfinished, elapsed: 101}), file('a', 1, 'ab', unfinished)],
		['the earlier', file('a~2', 1), file('a', 2)],
		['the first id', file('a', 1, 'ab', {text: 'z'}), file('a~2', 1)],
		['the first text', file('a', 1, 'ab', {text: 'y'}), file('a', 1, 'ab', {text: 'z'})],
	])('is kept as %s', (_, kept, other) => {
		expect(groupCopies([kept, other])).toEqual([[kept, other]]);
		expect(groupCopies([other, kept])).toEqual([[kept, other]]);
	});

	test.each([
		['another id', file('a', 1), file('b', 2)],
		['another name of version 1', file('', 1), file('', 2)],
		['an autosave with another id', file('a', 1, 'abc'), file('b', 2, 'ab', unfinished)],
		['an autosave of version 1 from another start', file('', 1), file('', 2, '', {...unfinished, start: 'x'})],
		['other moves', file('a', 1), file('a', 2, 'ac')],
		['other moves in the same instant', file('a', 1), file('a~1', 1, 'ac')],
		['a result on the way of another', file('a', 1, 'abc'), file('a', 2)],
		['an autosave that went another way', file('a', 1, 'abc'), file('a', 2, 'bc', unfinished)],
	])('is not one with %s', (_, one, other) => {
		expect(groupCopies([one, other])).toEqual([[one], [other]]);
	});
});

describe('the history', () => {
	test('goes by the dates, and has each game once', () => {
		const files = [file('z', 1), file('x', 3), file('y', 2), file('w', 4)];
		expect(idsOf(files, [line('z', 1), line('x', 3)], [line('z', 1), line('y', 2)])).toEqual(['z', 'y', 'x', 'w']);
	});

	test("keeps each history's own order", () => {
		expect(idsOf([], [line('a', 5), line('b', 1)], [line('c', 3)])).toEqual(['c', 'a', 'b']);
	});

	test('opens no file that has a line', () => {
		const closed = (...input) => ({...file(...input), content: expect.unreachable, summary: expect.unreachable});
		const lines = [line('a', 1), line(undefined, 2, {ended: at(2, -0.1)}), line('b', 3, {...imported, moves: 9})];
		expect(idsOf([closed('a', 1), closed('', 2), closed('b', 3)], lines)).toEqual(['a', timestamp(2), 'b']);
	});

	test('leaves out practice, a file that is cut off, and one without a date', () => {
		const files = [
			file('a', 1, 'ab', {aids: ['practice']}),
			file('b', 2, 'a', {isCut: true}),
			file('c', 3, 'ab', {date: ''}),
		];
		expect([catalogueOf(files, []).length, idsOf(files)]).toEqual([3, []]);
	});

	test.each([
		['that was renamed', file('a', 1, 'ab', {date: ''}), line('a', 1), 1],
		['from another time', file('a', 2), line('a', 1), 1],
		['from another time, with other moves', file('a', 2, 'abc'), line('a', 1), 2],
		['from another time, and a second longer', file('a', 2), line('a', 1, {milliseconds: 9001}), 2],
		['from another time, and under a second longer', file('a', 2), line('a', 1, {milliseconds: 9000}), 1],
		['with an id, where the line has none', file('a', 1), line(undefined, 1), 2],
		['that is cut off', file('a', 1, 'a', {isCut: true}), line('a', 1, {ended: at(1, 0.1)}), 1],
		['that is cut off, from another time', file('a', 1, 'a', {isCut: true}), line('a', 1, {ended: at(1, 0.2)}), 2],
		['of version 1', file('', 1), line(undefined, 1, {ended: at(1, -4)}), 1],
		['of version 1, from another time', file('', 2), line(undefined, 1), 2],
		['of version 1, with more moves', file('', 1, 'abc'), line(undefined, 1, {ended: at(1, -1)}), 2],
		['that is an autosave', file('a', 1, 'ab', unfinished), line('a', 1), 2],
	])('a file %s and a line', (_, copy, own, games) => {
		expect(catalogueOf([copy], [[own]])).toHaveLength(games);
	});

	test('gives a line to the nearest of two files that fit it', () => {
		const files = [file('a', 1, 'ab'), file('a', 9, 'ac')];
		for (const minute of [2, 8]) {
			const {date} = catalogueOf(files, [[line('a', minute)]]).find(({lines}) => lines.length > 0);
			expect(date).toBe(at(minute === 2 ? 1 : 9));
		}
	});

	test('has no result for an autosave, and a finished game for a line without a file', () => {
		expect(catalogueOf([file('a', 1, 'ab', unfinished)], [[line('b', 2)]])).toMatchObject([
			{state: 'unfinished', result: undefined},
			{state: 'finished', result: {id: 'b'}},
		]);
	});

	test('keeps a forgotten game for the streaks, unless it never counted for them', () => {
		const files = [
			file('a', 1, 'ab', {...forgotten, aids: ['paused']}),
			file('b', 2, 'abc', {...forgotten, ...imported}),
		];
		expect(resultsOf(files)).toMatchObject([{id: 'a', aids: ['paused', 'forgotten']}]);
	});

	test('takes the earlier of two lines, and makes up no mark', () => {
		const lines = [line('a', 1, {ended: at(1, 0.05)}), line('a', 1)];
		expect(resultsOf([file('a', 1)], lines)).toMatchObject([
			{ended: at(1), afterLeaving: undefined, beforeLeaving: undefined},
		]);
	});

	test('keeps an import and a game that are alike, if their files are lost or cut off', () => {
		const lines = [line('a', 1), line('import-1', 2, imported)];
		const cutOff = lines.map(({id}, place) => file(id, place + 1, 'ab', {isCut: true}));
		for (const files of [[], cutOff]) expect(idsOf(files, lines)).toEqual(['a', 'import-1']);
	});

	test('keeps the first by name of two imports of one game, whichever line comes first', () => {
		const files = [file('import-1', 1, 'ab', imported), file('import-2', 2, 'ab', imported)];
		expect(idsOf(files, [line('import-2', 2, imported), line('import-1', 1, imported)])).toEqual(['import-1']);
	});

	test('has one result for two lines, whichever comes first, with the aids and marks of both', () => {
		const lines = [
			line('a', 1, {misses: 1, afterLeaving: true}),
			line('a', 1, {aids: ['retried'], beforeLeaving: true}),
		];
		const both = {aids: ['retried'], afterLeaving: true, beforeLeaving: true};
		expect(resultsOf([], lines)).toMatchObject([both]);
		expect(resultsOf([], lines.toReversed())).toEqual(resultsOf([], lines));
	});

	test.each([
		['a game', file('a', 2), ['a']],
		['a game whose line came a second late', file('a', 2, 'ab', {milliseconds: 9000}), ['a']],
		['a game that took much longer', file('a', 2, 'ab', {milliseconds: 9001}), ['import-1', 'a']],
		['an earlier import', file('import-0', 0, 'ab', imported), ['import-0']],
		['a game with other mines', file('a', 2, 'ab', {mines: 'other'}), ['import-1', 'a']],
	])('of an import and %s', (_, other, ids) => {
		expect(idsOf([file('import-1', 1, 'ab', imported), other], [line('import-1', 1, imported)])).toEqual(ids);
	});
});

test.each([
	['a game', file('a', 1), file('a', 1, 'ab', forgotten), 'forgotten'],
	['its autosave', file('a', 1, 'a', unfinished), file('a', 1, 'ab', forgotten), 'forgotten'],
	['its import', file('i', 1, 'ab', imported), file('a', 1, 'ab', forgotten), 'forgotten'],
	['an import', file('i', 1, 'ab', imported), file('j', 2, 'ab', {...imported, ...forgotten}), 'forgotten'],
	['the original of an import', file('a', 1), file('i', 1, 'ab', {...imported, ...forgotten}), 'finished'],
])('a forgotten copy of %s', (_, one, other, state) => {
	expect(catalogueOf([one, other], [])).toMatchObject([{state}]);
});

describe('two tries at one board', () => {
	const triesOf = files =>
		catalogueOf(files, []).map(({id, isSecondTry}) => id.replace(/~[\da-f]{8}$/, '~') + (isSecondTry ? ' again' : ''));

	test.each([
		['two results', {}, {}, ['a~', 'a~ again']],
		['a result after an autosave', unfinished, {}, ['a~ again', 'a']],
		['an autosave after a result', {}, unfinished, ['a', 'a~ again']],
		['two autosaves', unfinished, unfinished, ['a~ again', 'a~ again']],
		['a result after a forgotten one', forgotten, {}, ['a~', 'a~ again']],
		['a daily under two ids', daily, {...daily, id: 'b'}, ['a', 'b again']],
		['a daily and its practice', daily, {...daily, id: 'b', aids: ['practice']}, ['a', 'b']],
		['a daily and its retry', daily, {...daily, id: 'b', aids: ['retried']}, ['a', 'b']],
		['the dailies of two days', daily, {daily: '2026-01-02', id: 'b'}, ['a', 'b']],
	])('%s', (_, earlier, later, tries) => {
		expect(triesOf([file('a', 1, 'ab', earlier), file('a', 2, 'cde', later)])).toEqual(tries);
	});

	test('each has its own line, and the later says retried', () => {
		const lines = [line('a', 1, {won: false}), line('a', 2, {aids: ['paused']})];
		expect(resultsOf([file('a', 2, 'ac'), file('a', 1)], lines)).toMatchObject([
			{won: false, aids: []},
			{won: true, aids: ['paused', 'retried']},
		]);
	});
});

test.each([
	['the last result before it', at(2, 30), ['b']],
	['a result of the same instant', at(1), ['a']],
	['no result that came later', at(0), []],
	['no import and no other kind', at(9), ['c']],
	['the last result, if it has no date', undefined, ['c']],
])('a mark that a game was left follows %s', (_, date, ids) => {
	const history = [line('a', 1), line('b', 2), line('c', 3), line('d', 4, imported), line('e', 5, {mines: 11})];
	const marked = withLeftMarks(history, [{kind: kindKey(beginner), date}]);
	expect(marked.filter(({beforeLeaving}) => beforeLeaving).map(({id}) => id)).toEqual(ids);
});
