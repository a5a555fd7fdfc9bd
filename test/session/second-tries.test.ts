import {expect, test} from 'vitest';
import {lose, newPlayer, revealSafe} from '../support/sessions';

test('the daily asks before an undo, and takes the move back only on a yes', () => {
	const player = newPlayer({frontEnd: 'screen'});
	player.say('daily');
	revealSafe(player);
	const question = player.say('undo');
	expect(question.type).toBe('question');
	expect(player.match.moves).toHaveLength(1);
	player.send(question.command);
	expect(player.match.moves).toHaveLength(0);
});

test('practice after a loss has no time limit', () => {
	const player = newPlayer({timeLimit: 5000});
	player.say('10');
	lose(player);
	player.say('undo');
	player.time.now += 6000;
	player.send({type: 'tick'});
	expect(player.match.aids).toContain('practice');
	expect(player.ending).toBeUndefined();
});

test.each([
	['expert', 'screen', {width: 30, noGuess: false}],
	['expert safe', 'screen', {width: 30, start: 'safe'}],
	['beginner easy', 'screen', {width: 9, level: 'easy'}],
	['expert', 'lines', {width: 16, noGuess: true}],
])('after %s and a daily, dealt or resumed, in the front end %j, a new game has %j', (words, frontEnd, way) => {
	const home = newPlayer().home;
	for (const said of ['The daily board', 'Resumed.']) {
		const player = newPlayer({home, frontEnd});
		expect(player.say(`new ${words}`, 'daily').text).toContain(said);
		player.say('new');
		expect(player.match.kind).toMatchObject(way);
	}
});

test('games daily lists the tries at a daily, finished or not, and no other game', () => {
	const player = newPlayer();
	player.say('new intermediate no-guess');
	lose(player);
	player.say('daily');
	lose(player);
	player.say('daily', 'new beginner', 'new beginner', 'games dailies');
	expect(player.front.rows.map(({kind, result}) => [kind, result]).sort()).toEqual([
		['daily 2026-12-25', 'lost'],
		['intermediate 16x16, no-guess', 'at 0:00'],
	]);
});
