import fc from 'fast-check';
import {expect, test} from 'vitest';
import {cellName} from '../../source/engine/grid';
import {encodeGame} from '../../source/formats/boards/save-code';
import {decodeChallenge, encodeChallenge} from '../../source/formats/challenge';
import {readBoard} from '../../source/formats/formats';
import {encodeMatch, readMatch} from '../../source/formats/match-file';
import {createMatch, kindOfGame} from '../../source/match/match';
import {challengeOf, timesByOpenCount} from '../../source/match/race';
import {timeToOpen} from '../../source/match/rival';
import {clickAfter, fastWin} from '../support/fast-games';
import {anyGame, must} from '../support/games';
import {fixture} from '../support/sessions';

const codeOf = match => must(encodeChallenge(must(challengeOf(match))));
const expert = fastWin('challenge', 'expert');
const code = codeOf(expert);

test('the codes of version 1 are read as they were written', () => {
	for (const {code: pinned, start, isNoGuess, rival} of JSON.parse(fixture('challenges-1.json'))) {
		const challenge = must(decodeChallenge(pinned));
		expect({...challenge, initial: encodeGame(challenge.initial)}).toEqual({initial: start, isNoGuess, rival});
	}
});

test('an expert game is one word of at most 160 characters, with its board, start and result', () => {
	expect(code).toMatch(/^[a-z\d]{1,160}$/);
	const {initial, rival} = must(decodeChallenge(code));
	expect(encodeGame(initial)).toBe(encodeGame(expert.initial));
	expect(cellName(initial, rival.firstReveal)).toBe('A1');
	expect(rival).toMatchObject({won: true, hadHelp: false, milliseconds: expert.elapsed, openAtEnd: 381});
});

test("a code's times stay within a twentieth of the game of the true ones", () => {
	const {rival} = must(decodeChallenge(code));
	const errors = timesByOpenCount(expert).map((time, count) => Math.abs(timeToOpen(rival, count) - time));
	expect(Math.max(...errors)).toBeLessThan(expert.elapsed / 20);
});

test('a code does not hold the mines in clear, so one board gives unrelated codes', () => {
	const other = codeOf({...expert, elapsed: expert.elapsed + 1});
	const sameCount = [...code].filter((character, index) => character === other[index]).length;
	expect(sameCount).toBeLessThan(30);
});

test('any starting position comes back whole', () => {
	fc.assert(
		fc.property(anyGame(), start => {
			fc.pre(start.openCount > 0 && !start.open.some((open, cell) => open && start.seals[cell]));
			const mine = start.mineMask.indexOf(1);
			const match = clickAfter(createMatch('', kindOfGame(start), start), 700, 'reveal', mine);
			expect(encodeGame(must(decodeChallenge(codeOf(match))).initial)).toBe(encodeGame(start));
		}),
		{numRuns: 40},
	);
});

test.each([
	['in capitals', code.toUpperCase()],
	['labelled, with a byte-order mark and CRLF', `\uFEFFChallenge: ${code}\r\n`],
	['in quotes', `“${code}”`],
	['in a message', `Beat this: \`${code}\` if you can`],
	['wrapped in a quoted mail', code.replace(/.{1,60}/g, '> $&\r\n')],
	['with soft hyphens', code.replace(/.{20}/g, '$&\u00AD')],
])('a code is read %s', (_, text) => {
	expect(decodeChallenge(text)).toEqual(decodeChallenge(code));
});

test('every cut is called one, and every changed, lost or added character is noticed', () => {
	for (let place = 'sweep1'.length; place < code.length; place++) {
		const [before, after] = [code.slice(0, place), code.slice(place + 1)];
		const other = code[place] === '7' ? '8' : '7';
		expect(decodeChallenge(before).cause).toBe('cut-off');
		for (const middle of [other, 'z', '', other + code[place]]) {
			expect(decodeChallenge(before + middle + after).ok).toBe(false);
		}
	}
});

test('a newer code is named as such, and no other command reads the mines of one', () => {
	expect(decodeChallenge(code.replace('sweep1', 'sweep2')).cause).toBe('newer');
	expect(readBoard({text: code}).message).toBe('It is a challenge: use race.');
});

test('no text makes the reader throw', () => {
	const digits = fc.string({unit: fc.constantFrom(...'0123489agvz é'), maxLength: 200, size: 'max'});
	const start = fc.constantFrom('', 'sweep', 'sweep1', 'sweep1081', code.slice(0, 20));
	fc.assert(
		fc.property(start, fc.oneof(digits, fc.string({unit: 'binary'})), (first, rest) => {
			expect(decodeChallenge(first + rest).message).toMatch(/challenge/);
		}),
	);
});

test.each([
	['a first reveal on a mine', {firstReveal: expert.initial.mineMask.indexOf(1)}],
	['a first reveal off the board', {firstReveal: 500}],
	['a win that left cells hidden', {openAtEnd: 380}],
	['more cells than the board has', {won: false, openAtEnd: 382}],
	['times that run backwards', {splits: [900, 0]}],
])('%s is refused in a code and in a file, though nothing is damaged', (_, change) => {
	const challenge = must(challengeOf(expert));
	const rival = {...challenge.rival, ...change};
	expect(decodeChallenge(must(encodeChallenge({...challenge, rival}))).cause).toBe('malformed');
	expect(readMatch(encodeMatch({...expert, rival})).fault.cause).toBe('malformed');
});

test('a race in a file of version 4 is read as it was written', () => {
	const {match, fault} = readMatch(fixture('race-4.match'));
	expect(fault).toBeUndefined();
	expect(match.rival).toMatchObject({won: true, milliseconds: 3000, firstReveal: 0, openAtStart: 1, openAtEnd: 4});
	expect(encodeMatch(match)).toBe(fixture('race-4.match'));
});
