import {describe, expect, test} from 'vitest';
import {hintFor} from '../../source/coach/hint/hint';
import {rankOf} from '../../source/coach/proof/patterns';
import {numbersIn} from '../../source/coach/proof/proof';
import {statusOf} from '../../source/engine/game';
import {chooseKind, kindName, levels} from '../../source/engine/kind';
import {play, uncover} from '../../source/engine/play';
import {encodeGame} from '../../source/formats/boards/save-code';
import {cluesOf} from '../../source/solver/clues';
import {dealNoGuess, isWonByOneNumber, timesStuckWhenHard} from '../../source/solver/no-guess';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {kindOf, must} from '../support/games';
import {newPlayer, win} from '../support/sessions';

/** Follows the hints, and gives the hardest rank that they needed, and how often two numbers were stuck. */
function difficultyOf(start) {
	let game = start;
	let [hardest, stuck] = [0, 0];
	while (statusOf(game) === 'playing') {
		const {advice, cell, proof} = hintFor(game, 0);
		const isPlainCount = proof.pattern === 'count' && numbersIn(proof).length === 0;
		const rank = isPlainCount ? 0 : rankOf(proof.pattern);
		hardest = Math.max(hardest, rank);
		stuck += Number(rank > rankOf('pair'));
		game =
			rank > rankOf('pair')
				? uncover(game, analyseGamePosition(cluesOf(game)).provenSafe)
				: must(play(game, advice, cell));
	}
	return {hardest, stuck};
}

describe.each(['beginner', 'intermediate', 'expert'])('%s', preset => {
	const boards = level => [0, 1, 2].map(seed => must(dealNoGuess(must(chooseKind({preset, level})), `${seed}`)));

	test('easy is won by one number at a time', () => {
		expect(boards('easy').map(isWonByOneNumber)).toEqual([true, true, true]);
		expect(boards('easy').map(game => difficultyOf(game).stuck)).toEqual([0, 0, 0]);
	});

	test('medium needs two numbers, and never more', () => {
		for (const game of boards('medium'))
			expect(difficultyOf(game)).toMatchObject({hardest: expect.toBeOneOf([1, 2]), stuck: 0});
	});

	test('hard gets two numbers stuck', () => {
		for (const game of boards('hard'))
			expect(difficultyOf(game).stuck).toBeGreaterThanOrEqual(preset === 'beginner' ? 1 : 2);
	});
});

test('from 256 cells on, a hard board gets stuck twice', () => {
	expect(
		[
			{width: 15, height: 17},
			{width: 16, height: 16},
		].map(timesStuckWhenHard),
	).toEqual([1, 2]);
});

test('a level that cannot be found is refused', () => {
	expect(dealNoGuess(kindOf(9, 9, 1, {level: 'hard'}), 'none').message).toContain('No hard board');
});

test('a level implies no-guess, is part of the kind, and is stored with it', () => {
	const player = newPlayer();
	const names = ['beginner easy', 'new', 'new no-guess', 'new level hard', 'resume 1', 'new guess'].map(line =>
		kindName(player.say(line).match.kind),
	);
	expect(names.map(name => name.replace('beginner 9x9', ''))).toEqual([
		', no-guess, easy',
		', no-guess, easy',
		', no-guess',
		', no-guess, hard',
		', no-guess',
		'',
	]);
	expect(player.say('resume 2').match.kind.level).toBe('hard');
	win(player);
	expect(player.say('stats').stats.kinds).toMatchObject([{level: 'hard', noGuess: true}]);
});

// These must never change.
test('seeds of a level deal the same boards in every release', () => {
	expect(
		levels.map(level => encodeGame(must(dealNoGuess(kindOf(9, 9, 16, {level}), 'pinned')))),
	).toMatchInlineSnapshot(`
		[
		  "9x9 00C380040502030102029 000003F1F8FCFC7E3C1C0",
		  "9x9 01C8C0080002A10B00110 0E0707F3F9FC1E0000000",
		  "9x9 082412000240100021C4B 07C3E1F8FC3F0F87C0000",
		]
	`);
});
