import {expect, test} from 'vitest';
import {retryOf} from '../../source/coach/review/loss';
import {played} from '../support/examples';
import {open} from '../support/screen';

function lostOnASeal() {
	const game = open('new intermediate hard', {seed: 'eve2', seeded: true});
	game.player.say('n10', 's n9', 'n10');
	game.store.send({type: 'review-board'});
	return game;
}

test('the review lights the wrong seal, and a cell that was safe', () => {
	const {text, panel} = lostOnASeal();
	expect(text).toMatch(/^ +9 .*1 +!/m);
	expect(panel).toMatch(/! wrong seal \+ safe .*No number had proven that N9 was a mine\. O11 was safe: /);
});

test('Ctrl-R and again start before that seal', () => {
	const [byKey, byLine] = [lostOnASeal(), lostOnASeal()];
	expect(byKey.type('\x12').moves).toEqual(['reveal N10']);
	expect(byLine.player.say('again').text).toBe('Try it again from before the wrong seal on N9, as practice.');
	expect(byLine.moves).toEqual(['reveal N10']);
});

test.each([
	['a reveal that a wrong seal misled', '*o# ###', ['seal C1', 'A1'], 1, {move: 0, seal: 2}],
	['the first of two wrong seals', '*o# *##', ['seal C2', 'seal C1', 'B1'], 2, {move: 0, seal: 5}],
	['a seal that was set again', '*o# ###', ['seal C1', 'seal C1', 'seal C1', 'B1'], 3, {move: 2, seal: 2}],
	['a right seal', '*o* ###', ['seal C1', 'A1'], 1, {move: 1}],
	['a wrong seal far away', '*o## ####', ['seal D1', 'A1'], 1, {move: 1}],
	['a seal that came with the board', '*os ###', ['B1'], 0, {move: 0}],
	['a move that did not lose', '*o# ###', ['seal C1', 'C2', 'A1'], 1, {move: 1}],
])('where to try again after %s', (_, picture, moves, move, expected) => {
	expect(retryOf(played(picture, moves), move)).toEqual(expected);
});
