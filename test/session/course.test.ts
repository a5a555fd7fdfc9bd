import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {courseSteps} from '../../source/coach/course/steps';
import {numberAt} from '../../source/engine/game';
import {cellsWhere, neighboursAt} from '../../source/engine/grid';
import {kindName} from '../../source/engine/kind';
import {replyLines} from '../../source/plain/replies';
import {dealNoGuess} from '../../source/solver/no-guess';
import {answerRight, answerWrong, gameInFront, provenLine} from '../support/learner';
import {copyOfFixture, shell} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {lose, newPlayer, transcript, win} from '../support/sessions';

const numberOf = name => courseSteps.findIndex(step => step.name === name) + 1;
const doneOn = map => map.rows.filter(({isDone}) => isDone).map(({label}) => label);
const nextOn = map => map.rows[map.next].label;

test('in line mode, Enter and proven moves walk the whole course', () => {
	const player = newPlayer({frontEnd: 'lines'});
	const taken = [];
	player.say('course');
	for (let turns = 0; turns < 3000 && taken.at(-1) !== 'play on'; turns++) {
		const {match, type, ending, focus} = player.front;
		if (type === 'course') taken.push(nextOn(player.front));
		if (taken.at(-1) === 'play on') {
			expect(doneOn(player.front)).toHaveLength(courseSteps.length);
			expect([...replyLines({type: 'opened'}, player.session)].at(-1)).toMatch(
				/^You have learnt about numbers, .* an unguided intermediate game\.\n/,
			);
		}
		const reply = player.say(!match || type === 'review' || ending ? '' : provenLine(match.game, focus));
		expect(reply.type === 'error' || reply.feedback?.isRight === false, reply.text ?? reply.feedback?.text).toBe(false);
	}
	expect(taken).toEqual([...courseSteps.map(({label}) => label), 'play on']);
	expect(kindName(player.front.match.kind)).toBe('intermediate 16x16, no-guess, medium');
	const played = player.host.archive.history().map(entry => `${kindName(entry)} ${entry.aids}`.trim());
	expect([...new Set(played)]).toEqual([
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

describe('a set of the course', () => {
	/** Answers ten boards and their repeats. A wrong answer is followed by a right second try. */
	function playSet(player, right) {
		for (let boards = player.front.tries.length; !player.front.isSummedUp; boards++) {
			if (boards >= right && boards < 10) answerWrong(player);
			answerRight(player);
			player.say('');
		}
	}

	function atFirstSet(options) {
		const player = newPlayer({frontEnd: 'screen', ...options});
		player.say('course 6');
		return player;
	}

	test('is not ticked under seven, and Enter leads through its lesson to a new set', () => {
		const player = atFirstSet({readOnly: true});
		playSet(player, 6);
		expect(player.front).toMatchObject({
			title: expect.stringContaining('6 of 10'),
			task: expect.stringContaining('get 7 of 10'),
		});
		player.say('');
		expect(player.front.title).toBe('Step 5 of 21: The 1-1 pattern');
		while (player.front.type === 'lesson') player.front.isOver ? player.say('') : answerRight(player);
		expect([doneOn(player.front), nextOn(player.front)]).toEqual([['1-1'], '1-1 drills']);
		player.say('');
		playSet(player, 7);
		player.say('');
		expect([doneOn(player.front), nextOn(player.front)]).toEqual([['1-1', '1-1 drills'], '1-2']);
	});

	test('in line mode goes on after a low score, without the tick', () => {
		const player = atFirstSet({frontEnd: 'piped', readOnly: true});
		let reply = {};
		while (player.front.type === 'drill') reply = answerWrong(player);
		expect(reply.text).toMatch(/^Set done: 0 of 10 .* the course goes on with 1-2\.$/);
		expect([doneOn(player.front), nextOn(player.front)]).toEqual([[], '1-2']);
	});

	test('goes on after a quit with its answers, and still repeats its miss', () => {
		const first = atFirstSet();
		const missed = gameInFront(first);
		answerWrong(first);
		for (let boards = 0; boards < 3; boards++) {
			answerRight(first);
			first.say('');
		}
		first.close();
		const player = newPlayer({frontEnd: 'screen', home: first.home, seed: 'another'});
		player.say('learn', '');
		expect(player.front.status).toBe('4 of 10, streak 2');
		for (let boards = 3; boards < 10; boards++) {
			answerRight(player);
			player.say('');
		}
		expect([player.front.status, gameInFront(player)]).toEqual(['miss 1 of 1, streak 9', missed]);
		expect(player.host.notebook.read('course')).toMatchObject({
			passed: ['1-1 plain'],
			bests: {'1-1 plain': {right: 9}},
		});
		expect(atFirstSet({home: first.home}).front.status).toBe('1 of 10, streak 0');
	});

	test('that a release ticked stays ticked, also through a merge, and one that failed since does not', () => {
		const release = scratchFolder();
		const note = {version: 1, games: [], stages: {}, bests: {'1-1 plain': {right: 0, milliseconds: 9000}}};
		mkdirSync(join(release, 'coach'));
		writeFileSync(join(release, 'coach/course.json'), JSON.stringify(note));
		const home = copyOfFixture('course-1-passes');
		const ticksIn = folder => {
			const player = newPlayer({home: folder});
			player.say('course');
			return doneOn(player.front);
		};
		expect([ticksIn(release), ticksIn(home)]).toEqual([['1-1 drills'], ['hole drills']]);
		expect(shell(`minesweeper import ${release}`, {home}).status).toBe(0);
		expect(ticksIn(home)).toEqual(['1-1 drills', 'hole drills']);
		const player = newPlayer({frontEnd: 'screen', home});
		player.say('learn', '');
		expect(player.front.status).toBe('2 of 10, streak 0');
		player.say('learn sealing');
		expect([player.front.status, player.takeNotices()]).toEqual(['task 3 of 3', []]);
	});
});

describe('a game of the course', () => {
	function playingAlone() {
		const player = newPlayer({frontEnd: 'screen'});
		player.say(`course ${numberOf('a game alone')}`);
		return player;
	}

	test('goes on from before a slip, and then asks for a clean win', () => {
		const player = playingAlone();
		answerRight(player);
		const {id, kind, game} = player.match;
		expect(lose(player).text).toContain('Press Enter to see why');
		expect(player.say('').feedback).toMatchObject({
			headline: expect.stringMatching(/as practice.*win a new one/),
			text: expect.stringMatching(/You missed what one number shows\. Its lesson is step 1\.$/),
			lessonOn: 'one',
		});
		expect(player.match.game).toEqual(game);
		expect(win(player).text).toContain('To pass this step, win a new board');
		player.say('');
		expect([player.match.id === id, player.match.kind, player.match.aids]).toEqual([false, kind, []]);
		expect(win(player).text).toContain('This step is passed');
		player.say('');
		expect(nextOn(player.front)).toBe('disguises');
	});

	test('goes back to before the wrong seal that led to the loss', () => {
		const player = playingAlone();
		const {game} = player.match;
		const hiddenAround = cell => neighboursAt(game, cell).filter(other => !game.open[other]);
		const [one] = cellsWhere(
			game,
			cell => game.open[cell] && numberAt(game, cell) === 1 && hiddenAround(cell).length > 1,
		);
		player.send({type: 'move', verb: 'seal', cell: hiddenAround(one).find(cell => !game.mineMask[cell])});
		player.send({type: 'move', verb: 'reveal', cell: one});
		expect(player.say('').feedback.text).toMatch(/^A seal was wrong\./);
		expect(player.match.game).toEqual(game);
	});

	test('is reviewed with what was missed, and in the ordinary way once the course is done', () => {
		function reviewAfterLoss(games) {
			const player = playingAlone();
			player.host.notebook.update('course', '', note => ({...note, games}));
			lose(player);
			return [...replyLines(player.say('review'), player.session)].join('\n');
		}
		const during = reviewAfterLoss([]);
		expect(during).toMatch(/^Advice: You missed .* Its lesson is step \d+\.$/m);
		expect(during).not.toMatch(/chance/);
		expect(reviewAfterLoss(['an ordinary board'])).toMatch(/^Verdict: a mistake\. The chance of a mine/);
	});

	test('of the last step is not passed by a mistake', () => {
		const player = newPlayer({frontEnd: 'screen'});
		player.say('course 21', 'H8');
		lose(player);
		player.say('');
		expect(player.front.review.verdict).toBe('mistake');
		player.send({type: 'close'});
		expect(player.say('').feedback.headline).toContain('as practice');
		player.say('learn');
		expect(doneOn(player.front)).toEqual([]);
	});

	test('of the last step is passed by a loss that was bad luck', () => {
		const player = newPlayer({frontEnd: 'screen', seed: '48', readOnly: true});
		player.say('course 21');
		while (!player.ending) answerRight(player);
		player.say('');
		expect(player.front.review.verdict).toBe('bad luck');
		player.send({type: 'close'});
		player.say('');
		expect([doneOn(player.front), nextOn(player.front)]).toEqual([['intermediate'], 'play on']);
		expect(player.front.rows.at(-1).text).toMatch(/^You skipped 20 steps/);
	});

	test('keeps the board of a seed', () => {
		const player = newPlayer({frontEnd: 'screen', seed: 'kept', seeded: true});
		player.say('course 11');
		expect(player.match.game).toEqual(dealNoGuess(player.match.kind, 'kept').value);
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
		expect(win(player).text).toContain('This step is passed');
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
		expect(drillOn('2027-01-04', first.home).front.reminder.days).toBeUndefined();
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
