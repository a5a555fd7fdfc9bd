import {expect, test} from 'vitest';
import {hintFor} from '../../source/coach/hint/hint';
import {statusOf} from '../../source/engine/game';
import {play} from '../../source/engine/play';
import {encodeGame} from '../../source/formats/boards/save-code';
import {readBoard} from '../../source/formats/formats';
import {playOut} from '../../source/solver/bot';
import {dealNoGuess} from '../../source/solver/no-guess';
import {kindOf, must} from '../support/games';
import {fixture} from '../support/sessions';

function followHints(start) {
	let game = start;
	for (let near = 0; statusOf(game) === 'playing'; ) {
		const {advice, cell} = hintFor(game, near);
		if (advice === 'guess') return 'needs a guess';
		[game, near] = [must(play(game, advice, cell)), cell];
	}
	return statusOf(game);
}

test.each([
	[8, 8, 10, 'classic'],
	[10, 10, 12, 'seal'],
	[9, 9, 35, 'classic'],
	[9, 9, 72, 'classic'],
	[16, 16, 99, 'seal'],
	[30, 16, 99, 'classic'],
	[30, 16, 170, 'classic'],
])('hints alone win %ix%i with %i mines under %s rules', (width, height, mines, rules) => {
	for (let seed = 0; seed < 8; seed++) {
		const game = must(dealNoGuess(kindOf(width, height, mines, {rules}), `${seed}`));
		expect(game).toMatchObject({mineCount: mines, rules});
		expect(game.openCount).toBeGreaterThan(3);
		expect([statusOf(game), followHints(game)]).toEqual(['playing', 'won']);
	}
});

test('100x100 with 2,000 mines needs no guess', () => {
	expect(playOut(must(dealNoGuess(kindOf(100, 100, 2000), 'large')))).toEqual({won: true, guesses: 0});
});

test.each([
	[2, 2, 1],
	[9, 9, 80],
	[2, 40, 15],
])('%ix%i with %i mines is refused, with no fallback', (width, height, mines) => {
	expect(dealNoGuess(kindOf(width, height, mines), 'none').message).toContain('No no-guess board');
});

test.each(fixture('mines-ids.txt').trim().split('\n'))('hints alone win %s, from Mines', id => {
	expect(followHints(must(readBoard({text: id})))).toBe('won');
});

// These must never change. The first is a fair deal, the others are repaired.
test('seeds deal the same boards in every release', () => {
	const codes = [kindOf(8, 8, 10), kindOf(9, 9, 35), kindOf(9, 9, 60), kindOf(16, 16, 99)].map(kind =>
		encodeGame(must(dealNoGuess(kind, 'pinned'))),
	);
	expect(codes).toMatchInlineSnapshot(`
		[
		  "1080400188848010 0000007070707000",
		  "9x9 1FFAE8842202857A27700 00000703C1E0700000000",
		  "9x9 1FFFFF9C4E17CF9FC7E7F 000000000000006030180",
		  "16x16 C0FFC3FFFA44C244E2440C4400010BCF1103CB721F801A88504C714C011C0298 00000000000000000000F000F000F000E0000000000000000000000000000000",
		]
	`);
});
