import {describe, expect, test} from 'vitest';
import {courseSteps} from '../../source/coach/course/steps';
import {kindName} from '../../source/engine/kind';
import {replyLines} from '../../source/plain/replies';
import {answerRight, answerWrong, gameInFront, provenLine} from '../support/learner';
import {copyOfFixture} from '../support/program';
import {lose, newPlayer, transcript, win} from '../support/sessions';

const numberOf = name => courseSteps.findIndex(step => step.name === name) + 1;
const doneOn = map => map.rows.filter(({isDone}) => isDone).map(({label}) => label);
const nextOn = map => map.rows[map.next].label;

/** A move where the board wants one, and otherwise Enter. */
function goOn(player) {
	const {match, type, isOver, hasMore, ending} = player.front;
	if (!match || type === 'review' || isOver || hasMore || ending) return player.say('');
	return player.say(match.game.openCount === 0 ? 'H8' : provenLine(match.game));
}

test.each([
	['the full screen', 'screen', 'learn'],
	['line mode', 'lines', 'course'],
])('on %s, Enter and proven moves walk the whole course', (_, frontEnd, line) => {
	const player = newPlayer({frontEnd});
	const taken = [];
	const seen = new Set();
	player.say(line);
	for (let turns = 0; turns < 2000 && taken.at(-1) !== 'play on'; turns++) {
		if (player.front.type === 'course') taken.push(nextOn(player.front));
		if (taken.at(-1) === 'play on') expect(doneOn(player.front)).toHaveLength(courseSteps.length);
		const reply = goOn(player);
		expect(reply.type === 'error' || reply.feedback?.isRight === false, reply.text ?? reply.feedback?.text).toBe(false);
		seen.add(player.front.type);
	}
	expect(taken).toEqual([...courseSteps.map(({label}) => label), 'play on']);
	expect([...seen].sort()).toEqual(['course', 'drill', 'game', 'lesson', 'review']);
	expect(kindName(player.front.match.kind)).toBe('intermediate 16x16, no-guess, medium');
	const played = player.host.archive.history().map(entry => `${kindName(entry)} ${entry.aids}`.trim());
	expect(played).toEqual([
		'beginner 9x9, no-guess, medium',
		'intermediate 16x16, no-guess, medium',
		'intermediate 16x16',
	]);
});

test('course prints the map, and a number or Enter opens a step', async () => {
	const text = await transcript('course\n4\ncourse\n\ncourse 23\n');
	expect(text).toContain('The course: 0 of 21 steps done\nBasics\n   1. numbers (next)\n   2. sealing\n');
	expect(text).toMatch(/a step's number: 4\n.*Mines left: 10\nOne number.*number: \nLesson 1 of 10.*Error: .*1 to 21/s);
});

test("a release's lessons stay finished, and its drill scores are kept", () => {
	const player = newPlayer({home: copyOfFixture('release-a1315b5/home'), frontEnd: 'screen'});
	expect(player.front.reminder.course).toBe('next: chording (2 of 21 done)');
	player.say('learn');
	expect(doneOn(player.front)).toEqual(['numbers', 'sealing']);
	player.say('drill 1-1');
	answerWrong(player);
	expect(player.host.notebook.read('drills')).toMatchObject({bestStreak: 1, answers: {length: 3}});
});

test('the notes of the course open whole', () => {
	const player = newPlayer({home: copyOfFixture('course-1'), frontEnd: 'screen'});
	expect(player.front.reminder).toMatchObject({course: 'next: 1-2 (6 of 21 done)', days: '2 days in a row'});
	expect(player.say('stats').stats.learning.stages).toEqual([{pattern: '1-1', stage: 'disguised'}]);
	player.say('learn');
	expect(doneOn(player.front)).toEqual(courseSteps.slice(0, 6).map(({label}) => label));
	expect(player.takeNotices()).toEqual([]);
});

describe('a game of the course', () => {
	function playingAlone() {
		const player = newPlayer({frontEnd: 'screen'});
		player.say(`course ${numberOf('a game alone')}`);
		return player;
	}

	test('is dealt again after a loss, and done with a win', () => {
		const player = playingAlone();
		const {id, kind} = player.match;
		expect(lose(player).text).toContain('Enter deals one');
		player.say('');
		expect([player.match.id === id, player.match.kind]).toEqual([false, kind]);
		expect(win(player).text).toContain('That step is done');
		player.say('');
		expect(nextOn(player.front)).toBe('disguises');
	});

	test.each(['retry', 'undo'])('is not done by a win after a loss and %s', line => {
		const player = playingAlone();
		lose(player);
		player.say(line);
		win(player);
		player.say('learn');
		expect(doneOn(player.front)).toEqual([]);
	});

	test.each(['a game alone', 'a first game'])('goes on from the map after a restart: %s', name => {
		const first = newPlayer({frontEnd: 'screen'});
		first.say(`course ${numberOf(name)}`);
		answerRight(first);
		first.close();
		const player = newPlayer({home: first.home});
		expect(player.say(`course ${numberOf(name)}`).text).toBe('Resumed.');
		expect(player.match.game).toEqual(first.match.game);
	});

	test('waits under the map, and counts after it is resumed another day', () => {
		const first = playingAlone();
		answerRight(first);
		const game = gameInFront(first);
		first.say(`course ${numberOf('a game alone')}`);
		expect(gameInFront(first)).toBe(game);
		first.close();
		const player = newPlayer({home: first.home});
		player.say('resume');
		expect(win(player).text).toContain('That step is done');
	});
});

describe('tomorrow', () => {
	function drillOn(date, home) {
		const player = newPlayer({home});
		player.time.date = `${date}T20:00:00.000Z`;
		player.say('drill one plain');
		answerRight(player);
		player.say('menu');
		return player;
	}

	test('the menu counts the days in a row, and what is due', () => {
		const first = newPlayer();
		first.say('load 5x2 016 3E0', 'C1', 'stats');
		expect(drillOn('2027-01-01', first.home).front.reminder.due).toBe('1 of your positions is due');
		expect(drillOn('2027-01-02', first.home).front.reminder.days).toBe('2 days in a row');
		expect(drillOn('2027-01-04', first.home).front.reminder.days).toBe('1 day in a row');
	});

	test('someone who only plays meets none of it', () => {
		const player = newPlayer();
		player.say('load 5x2 016 3E0', 'C1', 'new classic');
		expect(win(player).text).not.toMatch(/course|step/);
		expect([...replyLines(player.say('stats'), player.session)].join()).not.toMatch(/learnt|course/);
		player.say('menu');
		expect([player.front.reminder, player.host.notebook.read('course')]).toEqual([{}, undefined]);
	});

	test('the stats show the hints of each game, one for each position, also across a resume', () => {
		const first = newPlayer();
		first.say('beginner no-guess', 'hint', 'why', 'odds');
		answerRight(first);
		first.say('hint');
		first.close();
		const player = newPlayer({home: first.home});
		player.say('resume');
		win(player);
		player.say('new');
		win(player);
		const reply = player.say('stats');
		expect(reply.stats.learning.hintsPerGame.series).toEqual([2, 0]);
		expect([...replyLines(reply, player.session)]).toContain('  hints         1.0 a game');
	});
});
