import {describe, expect, test} from 'vitest';
import {boardFingerprint} from '../../source/coach/course/diagrams';
import {dealSmallDrill} from '../../source/coach/course/small-drill';
import {hintFor} from '../../source/coach/hint/hint';
import {patternNames} from '../../source/coach/proof/proof';
import {cellsWhere} from '../../source/engine/grid';
import {replyLines} from '../../source/plain/replies';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {times} from '../support/examples';
import {answerRight, answerWrong, gameInFront} from '../support/learner';
import {newPlayer} from '../support/sessions';

describe.each(patternNames)('a set of %s', pattern => {
	test.each([true, false])('has ten small boards on which it is the easiest move; plain: %s', isPlain => {
		const seen = [];
		for (let n = 0; n < 10; n++) {
			const game = dealSmallDrill(pattern, isPlain, `set ${n}`, seen);
			const {provenMines} = analyseGamePosition(cluesOf(game));
			// The mines left always have the sealed ones subtracted.
			const reduced = pattern === 'count' ? expect.any(Boolean) : !isPlain;
			expect(hintFor(game, n).proof).toMatchObject({pattern, reduced});
			expect(game.sealCount === 0).toBe(isPlain);
			expect(cellsWhere(game, cell => game.seals[cell] && !provenMines.includes(cell))).toEqual([]);
			expect(game.open).toHaveLength(35);
			seen.push(boardFingerprint(game));
		}
		expect(new Set(seen).size).toBe(10);
	});
});

test('a board that has been seen is passed over', () => {
	const first = boardFingerprint(dealSmallDrill('1-1', true, 'a', []));
	expect(boardFingerprint(dealSmallDrill('1-1', true, 'a', [first]))).not.toBe(first);
});

/** In line mode, a second for each board. Gives the boards, their places in the set, and the last lines. */
function playSet(player, wrongAt = []) {
	const boards = [];
	const places = [];
	for (;;) {
		boards.push(boardFingerprint(gameInFront(player)));
		places.push(player.front.status.split(',')[0]);
		player.time.now += 1000;
		const reply = wrongAt.includes(boards.length) ? answerWrong(player) : answerRight(player);
		if (reply.text) return {boards, places, summary: reply.text, lines: [...replyLines(reply, player.session)]};
	}
}

function drilling(line, options) {
	const player = newPlayer({readOnly: true, frontEnd: 'lines', ...options});
	player.say(line);
	return player;
}

test('a miss comes again once before the end, and no other board does', () => {
	const {boards, places, summary} = playSet(drilling('drill 1-2'), [2, 10, 11]);
	expect(boards.slice(10)).toEqual([boards[1], boards[9]]);
	expect(new Set(boards).size).toBe(10);
	expect(places.slice(8)).toEqual(['9 of 10', '10 of 10', 'miss 1 of 2', 'miss 2 of 2']);
	expect(summary).toMatch(/^Set done: 8 of 10 in 10\.0 s\. That is the score to beat\. Get 9 of 10 without a hint/);
});

test('nine of ten move a pattern up, and the next board follows at that stage', () => {
	const player = drilling('drill 1-1');
	playSet(player, [1, 2]);
	const {lines} = playSet(player, [4]);
	expect(lines.slice(0, 3)).toEqual([
		'Right this time, by the 1-1 pattern.',
		expect.stringMatching(
			/^Set done: 9 of 10 .* A new best: it was 8 of 10 .* 1-1 drills now have small boards with mines/,
		),
		expect.stringMatching(/^Drill: the 1-1 pattern, disguised \(1 of 10/),
	]);
	playSet(player);
	expect(gameInFront(player).open).toHaveLength(72);
	player.say('drill plain 1 1');
	expect(playSet(player, [1, 2, 3]).summary).toContain('Your best is 9 of 10 in 10.0 s.');
});

test('an answer with a hint is no miss, and scores nothing', () => {
	const player = drilling('drill hole');
	player.say('hint');
	expect(playSet(player)).toMatchObject({
		boards: {length: 10},
		summary: expect.stringMatching(/done: 9 of 10.* 1 more was right with a hint/),
	});
});

test.each([{seeded: true}, {frontEnd: 'piped'}])(
	'with %j, a set is ten real positions unless a stage is named',
	options => {
		const player = drilling('drill 1-2', options);
		const {boards, summary} = playSet(player, [3]);
		expect(boards.map(sight => sight.length)).toEqual(times(10, () => 74));
		expect(summary).toContain('Set done: 9 of 10');
		player.say('drill 1-2 plain');
		expect(playSet(player, [3]).boards).toHaveLength(11);
	},
);

test.each(['drill 1-2 hard', 'drill plain real', 'drill 1-2 hole'])('%s is refused, and the stages are named', line => {
	expect(newPlayer().say(line)).toMatchObject({type: 'error', text: expect.stringContaining('disguised or real')});
});
