import {expect, test} from 'vitest';
import {finishMatch} from '../../source/session/game/ending';
import {entry, memoryHost, played} from '../support/examples';

// Its 3BV is 4, of which 1 is open at the start.
const picture = 'o*# #*#';
const won = (details = {}) => ({...played(picture, ['A2', 'seal B1', 'C1', 'C2']), ...details});
const lost = (details = {}) => ({...played(picture, ['A2', 'B1']), ...details});

const endingOf = (match, recorded = {}) =>
	finishMatch(match, memoryHost({record: (_, stored) => ({stored, earlier: [], ...recorded})}));
const winIn = (milliseconds, details = {}) => entry({...won().kind, milliseconds, ...details});

test.each([
	['a win', won(), '3BV 4, 3BV/s 0.75, efficiency 75%.'],
	['a loss', lost(), '3BV 1/4, 3BV/s 0.50, efficiency 50%.'],
	['clicks that changed nothing', won({misses: [{}, {}]}), '3BV 4, 3BV/s 0.75, efficiency 50%.'],
	['the shortest time with a rate', won({elapsed: 50}), '3BV 4, 3BV/s 60.00, efficiency 75%.'],
	['a time that shows as none', won({elapsed: 49}), '3BV 4, 3BV/s -, efficiency 75%.'],
	['no move', played(picture, [], {elapsed: 900, timeLimit: 900}), '3BV 0/4, 3BV/s 0.00, efficiency -.'],
])('the figures of %s', (_, match, figures) => {
	expect(endingOf(match).figures).toBe(figures);
});

test.each([
	[{}, undefined, {type: 'record'}, 'New best time!'],
	[{elapsed: 4999}, 5000, {type: 'record', best: 5000}, 'New best time! It was 5.00 s.'],
	[{elapsed: 5000}, 5000, {type: 'slower', best: 5000}, 'Your best is 5.00 s.'],
	[{aids: ['saved', 'paused']}, 5000, {type: 'aided', aids: ['saved', 'paused']}, 'No record: saved and paused.'],
	[{aids: ['undone', 'practice']}, 5000, {type: 'practice'}, 'No record: this was practice.'],
])('the ranking of a win with %j against a best time of %s', (details, bestTime, ranking, sentence) => {
	const ending = endingOf(won(details), {earlier: bestTime ? [winIn(9000), winIn(bestTime)] : []});
	expect(ending.ranking).toMatchObject(ranking);
	expect(ending.text.split('%. ')[1]).toBe(sentence);
});

test.each([
	['a loss', lost(), {}],
	['a win that did not get into the history', won(), {stored: undefined}],
])('%s has no rank', (_, match, recorded) => {
	expect(endingOf(match, {earlier: [winIn(5000)], ...recorded}).ranking.type).toBe('unranked');
});

test('the text has no empty line and no space at its end', () => {
	expect(endingOf(lost()).text).toBe('Game over: B1 was a mine, after 2.0 s.\n3BV 1/4, 3BV/s 0.50, efficiency 50%.');
});

test.each([
	[won(), 'won in 4.0 s, streak 2'],
	[lost(), 'lost at 50.00%, streak 0'],
	[won({aids: ['coached']}), 'won in 4.0 s, coached'],
])('a daily ends with a line to share (%#)', (match, result) => {
	const {share, text} = endingOf({...match, daily: '2026-03-10'}, {earlier: [entry({daily: '2026-03-09'})]});
	expect(share).toBe(`Minesweeper daily 2026-03-10: ${result}`);
	expect(text.split('\n')[2]).toBe(share);
});

test('a slower win is ranked among the records of its kind, behind an equal time', () => {
	const noRecords = [winIn(1, {won: false}), winIn(2, {aids: ['saved']}), winIn(3, {mines: 11})];
	const earlier = [...[6000, 5000, 6001, 7000, 8000].map(time => winIn(time)), ...noRecords];
	expect(endingOf(won({elapsed: 6000}), {earlier}).ranking).toEqual({type: 'slower', best: 5000, rank: 3, among: 6});
});

// Its 3BV is 20, since no cell is empty.
const ladder = (start = '#') => `${start}${'#'.repeat(9)} ${'*'.repeat(10)} ${'#'.repeat(10)}`;
const seals = ['seal B2', 'seal C2', 'seal D2'];

test.each([
	[['A1', 'B1', 'C1', 'A2'], 4000, false],
	[['A1', 'B1', 'C1', 'D1', 'A2'], 1000, true],
	[['A1', 'B1', 'C1', 'D1', 'A2'], 999, false],
])('%j in %i ms has a speed: %s', (moves, elapsed, hasSpeed) => {
	expect(endingOf({...played(ladder(), moves), elapsed}).hasSpeed).toBe(hasSpeed);
});

test.each([
	['a tenth of the board', ladder(), ['A1', 'B1', ...seals, 'A2'], 60_000],
	['a board that came with an open cell', ladder('o'), ['C1', 'B1', ...seals, 'A2'], 57_000],
	['less than a tenth', ladder(), ['A1', ...seals, 'A2'], undefined],
	['too few moves', ladder(), ['A1', 'B1', 'A2'], undefined],
	['nothing cleared', 'oo#### ****** ######', [...seals, 'seal E2', 'A2'], undefined],
	['a win', '#### ****', [...seals, 'A1', 'B1', 'C1', 'D1'], undefined],
])('what %s was on course for', (_, board, moves, milliseconds) => {
	expect(endingOf({...played(board, moves), elapsed: 6000}).projectedTime).toBe(milliseconds);
});

test('the day so far counts this game once it is stored', () => {
	const thisMorning = {earlier: [winIn(9000, {ended: '2026-03-10T08:00:00.000Z'})]};
	expect(endingOf(lost(), thisMorning).today).toMatch(/^Today: 2 games, 1 win, best 9\.00 s/);
	expect(endingOf(lost(), {...thisMorning, stored: undefined}).today).toBeUndefined();
});

test.each([
	[undefined, 'Guided: every move of yours was proven.'],
	[2, 'Guided: 2 moves of yours were not proven.'],
])('a guided game with %s stops tells of them in place of a rank', (stops, sentence) => {
	expect(endingOf(won({aids: ['guided'], stops})).text.split('%. ')[1]).toBe(sentence);
});
