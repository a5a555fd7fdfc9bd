import {describe, expect, test} from 'vitest';
import {captionOf, disguiseExample, gameOfDrawing, patternExamples} from '../../source/coach/course/diagrams';
import {lessons} from '../../source/coach/course/lessons';
import {hintFor} from '../../source/coach/hint/hint';
import {numberAt} from '../../source/engine/game';
import {cellName, cellsWhere, neighboursAt} from '../../source/engine/grid';
import {courseProgressIn} from '../../source/session/learning/course-notes';
import {feedbackText} from '../../source/session/reply';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {at, shown} from '../support/games';
import {answerRight, gameInFront} from '../support/learner';
import {newPlayer} from '../support/sessions';

const cellsOf = (task, game) => task.cells?.split(' ').map(name => at(game, name)) ?? [];

function finishTask(player) {
	const {serial} = player.front;
	let reply = {};
	for (let moves = 0; player.front.serial === serial && !player.front.isOver; moves++) {
		expect(moves).toBeLessThan(10);
		reply = answerRight(player);
	}
	return reply;
}

/** At the start of a lesson's nth task, on the full screen. */
function playerAt(name, place) {
	const player = newPlayer({frontEnd: 'screen', readOnly: true});
	player.say(`learn ${name}`);
	for (let done = 0; done < place; done++) {
		finishTask(player);
		player.say('');
	}
	return player;
}

function expectToBeTrue(script, game) {
	const {chances} = analyseGamePosition(cluesOf(game));
	const {text, marks} = captionOf(script, game);
	const lit = Object.values(marks).flat();
	expect(new Set(lit.map(cell => cellName(game, cell))), text).toEqual(new Set(text.match(/\b[A-Z]\d\b/g)));
	expect(
		marks.numbers.filter(cell => !game.open[cell]),
		text,
	).toEqual([]);
	expect(
		marks.group.filter(cell => game.open[cell]),
		text,
	).toEqual([]);
	expect(
		marks.safe.filter(cell => chances[cell] !== 0),
		text,
	).toEqual([]);
	expect(
		marks.mines.filter(cell => chances[cell] !== 1),
		text,
	).toEqual([]);
	for (const [, value, cell] of text.matchAll(/\b(\d) at ([A-Z]\d)/g)) expect(shown(game, cell), text).toBe(value);
}

const tasks = lessons.flatMap(({name, tasks}) => tasks.map((task, place) => [name, place, task]));

describe.each(tasks)('lesson %s, task %i', (name, place, task) => {
	const game = gameOfDrawing(task.board);
	const {chances, provenSafe, provenMines} = analyseGamePosition(cluesOf(game));
	const cells = cellsOf(task, game);

	test('the solver confirms it', () => {
		expect(cells.map(cell => chances[cell])).toEqual(cells.map(() => Number(task.goal === 'seal')));
		expect(cellsWhere(game, cell => game.seals[cell] && !provenMines.includes(cell))).toEqual([]);
		const isEmpty = cell => game.open[cell] && numberAt(game, cell) === 0;
		expect(cellsWhere(game, cell => !game.open[cell] && neighboursAt(game, cell).some(isEmpty))).toEqual([]);
		expect(hintFor(game, cells[0] ?? 0).proof?.pattern).toBe(task.pattern);
		if (task.goal === 'guess') expect(Math.min(...chances.filter(chance => chance >= 0))).toBeCloseTo(task.risk, 9);
	});

	test('it shows with every named cell lit, or asks without naming one', () => {
		for (const script of task.say) {
			expectToBeTrue(script, game);
			expect(script.includes('{')).toBe(place === 0);
			expect(captionOf(script, game).text.length).toBeLessThanOrEqual(170);
		}
	});

	test('each hint is about the task, and following them finishes it', () => {
		const player = playerAt(name, place);
		const advised = [];
		let reply = {};
		while (!player.front.isOver && advised.length < 9) {
			const {advice, cell} = player.say('hint').hint;
			advised.push({advice, cell});
			reply = player.send({type: 'move', verb: advice === 'seal' ? 'seal' : 'reveal', cell});
		}
		expect(reply.feedback?.isRight).toBe(true);
		if (task.goal === 'chord') expect(advised.map(({advice}) => advice).join()).toMatch(/^(seal,)?chord$/);
		if (task.goal === 'reveal') expect(advised.filter(({cell}) => !cells.includes(cell))).toEqual([]);
		if (task.goal === 'seal')
			expect(advised.filter(({advice}) => advice === 'seal').map(({cell}) => cell)).toEqual(cells);
	});

	test('no proven move is refused', () => {
		const player = playerAt(name, place);
		const {session} = player;
		const lines = [
			...provenSafe.map(cell => cellName(game, cell)),
			...provenMines.filter(cell => !game.seals[cell]).map(cell => `seal ${cellName(game, cell)}`),
		];
		const isRefused = line => {
			player.session = session;
			player.say(line);
			return gameInFront(player) === session.activities.at(-1).match.game;
		};
		expect(lines.filter(isRefused)).toEqual([]);
		expect(lines.length === 0).toBe(task.goal === 'guess');
	});
});

test.each([...Object.entries(patternExamples), ['1-1', disguiseExample]])(
	'the picture of %s is true',
	(pattern, {board, caption}) => {
		const game = gameOfDrawing(board);
		expectToBeTrue(caption, game);
		const {safe, mines} = captionOf(caption, game).marks;
		expect(hintFor(game, mines.find(cell => !game.seals[cell]) ?? safe[0]).proof.pattern).toBe(pattern);
	},
);

test.each(['wall', 'chord', 'hole', 'proven'])('"%s" is defined where it first comes', word => {
	const sentences = lessons.flatMap(({tasks}) => tasks.flatMap(({say, praise}) => [...say, praise]));
	const first = sentences.find(sentence => sentence.split(/\W/).includes(word));
	expect(first).toMatch(new RegExp(`called a ${word}|is ${word} when`));
});

test('the numbers and names of the lessons stay', () => {
	expect(lessons.map(({name}) => name).join(' ')).toBe(
		'numbers sealing chording 1-1 1-2 1-2-1 reduction hole count guessing',
	);
});

test('Enter brings the next sentence, and lights its cells', () => {
	const player = playerAt('1-1', 0);
	player.say('');
	expect(player.front).toMatchObject({
		task: expect.stringMatching(/^The 1 at A2/),
		marks: {numbers: [5], group: [0, 1], safe: []},
	});
	player.say('', '');
	expect(player.front).toMatchObject({hasMore: false, marks: {numbers: [6], safe: [2]}});
});

test('a mine may be sealed where the task is to reveal', () => {
	const player = playerAt('numbers', 1);
	expect(player.say('s a1').text).toBe('Yes, A1 is a mine.');
	expect(player.say('c1').text).toBe('Yes, C1 is safe.');
	expect(shown(gameInFront(player), 'A1')).toBe('S');
});

test('single reveals are played, and then the task is set again for a chord', () => {
	const player = playerAt('chording', 2);
	expect(player.say('s D2', 'B1').text).toBe('Yes, B1 is safe.');
	expect(player.say('C1', 'B2', 'C3', 'B3').feedback).toMatchObject({isRight: false, headline: 'Not a chord yet.'});
	expect(courseProgressIn(player.host).lessonsDone).toEqual([]);
	player.say('');
	expect([player.front.status, gameInFront(player).sealCount]).toEqual(['task 3 of 3', 0]);
	expect(feedbackText(player.say('s D2', 'B1', 'C2').feedback)).toMatch(/^Right\./);
	expect(courseProgressIn(player.host).lessonsDone).toEqual(['chording']);
});

test('a lesson ends in its rule, with its picture lit', () => {
	const player = playerAt('1-2', 3);
	expect(player.front).toMatchObject({
		task: expect.stringMatching(/^If a 2 beside a 1.*Next: 1-2 drills/s),
		marks: {mines: [2]},
	});
	player.say('');
	expect(player.front.type).toBe('course');
});

test('a guess is judged by its risk, and not by its luck', () => {
	const player = playerAt('guessing', 0);
	expect(feedbackText(player.say('B2').feedback)).toMatch(/^Taken back\. .* 33%/);
	expect(feedbackText(player.say('s F1').feedback)).toMatch(/^Taken back\. No mine can be proven/);
	expect(feedbackText(player.say('E3').feedback)).toMatch(/^Right\. That was bad luck/);
});

test('a wrong move is explained and taken back', () => {
	const player = newPlayer();
	player.say('learn 1-1');
	const before = player.front.match;
	expect(feedbackText(player.say('A1').feedback)).toMatch(/^Taken back\. A1 may or may not be a mine\. But C1 is safe/);
	expect(player.say('s C1').feedback).toMatchObject({
		text: expect.stringContaining('C1 is safe'),
		proof: {pattern: '1-1'},
	});
	expect(player.front.match).toBe(before);
});

test('in line mode learn goes on with the next lesson, and after the last with the map', () => {
	const player = newPlayer();
	player.say('tutorial');
	for (const _ of lessons[0].tasks) finishTask(player);
	const next = newPlayer({home: player.home});
	next.say('learn');
	expect(next.front.title).toContain('Lesson 2 of 10');
	expect(next.say('learn 11').text).toContain('1 to 10');
	while (next.front.type === 'lesson') finishTask(next);
	expect(courseProgressIn(next.host).lessonsDone).toHaveLength(10);
	next.say('learn', '');
	expect(next.front.type).toBe('game');
});

test('the game beneath a lesson waits, gets no aid from its hints, and comes back', () => {
	const player = newPlayer();
	player.say('beginner', 'A1', 'learn', 'hint');
	player.time.now += 9000;
	expect(player.say('resume').match).toMatchObject({aids: [], elapsed: 0, kind: {mines: 10}});
});

test.each([
	['numbers', /is already open: choose a hidden cell\.$/],
	['sealing', /is already open: choose a hidden cell\.$/],
	['1-1', /to chord it needs/],
])('a reveal of a number in the lesson %s is refused in words that were taught', (name, words) => {
	const player = playerAt(name, 0);
	const game = gameInFront(player);
	const isBesideHidden = cell => neighboursAt(game, cell).some(other => !game.open[other]);
	const [number] = cellsWhere(game, cell => game.open[cell] && isBesideHidden(cell));
	expect(player.say(cellName(game, number)).text).toMatch(words);
});
