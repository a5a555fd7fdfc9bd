import {expect, test} from 'vitest';
import {dealCourseBoard} from '../../source/coach/course/course-board';
import {courseSteps, stepNamed, taughtBy} from '../../source/coach/course/steps';
import {answerTo} from '../../source/coach/hint/answer';
import {hintFor} from '../../source/coach/hint/hint';
import {patternNames} from '../../source/coach/proof/proof';
import {statusOf} from '../../source/engine/game';
import {cellsWhere} from '../../source/engine/grid';
import {play} from '../../source/engine/play';
import {dealNoGuess} from '../../source/solver/no-guess';
import {Learner, laterIdeasIn, nextLine} from '../support/course-learner';
import {times} from '../support/examples';
import {at, must} from '../support/games';
import {gameInFront} from '../support/learner';
import {newPlayer} from '../support/sessions';

// The benchmark `courseLearners` takes the course on many more seeds.

test.each(['a', 'b', 'c'])('learner %s is never stuck, and is shown nothing before it is taught', seed => {
	const learner = new Learner(seed, 2);
	for (const step of courseSteps) learner.takeStep(step);
	expect(learner.faults).toEqual([]);
	expect(learner.corrections).toBeGreaterThan(100);
});

test.each([
	['bench 81', 'a game alone'],
	['bench 0', 'count drills'],
])('learner %s, who errs more often, meets no later idea up to %s', (seed, last) => {
	const learner = new Learner(seed, 8);
	for (const step of courseSteps.slice(0, courseSteps.indexOf(stepNamed(last)) + 1)) learner.takeStep(step);
	expect(learner.faults).toEqual([]);
});

test('the first three lessons explain every wrong move in their own words', () => {
	const learner = new Learner('all', Infinity);
	for (const step of courseSteps.slice(0, 3)) learner.takeStep(step);
	expect(learner.faults).toEqual([]);
});

test('no summary or label of a step uses a later idea', () => {
	const later = courseSteps.flatMap(step => laterIdeasIn(`${step.label} ${step.summary}`, taughtBy(step)));
	expect(later).toEqual([]);
});

function isWonWith(taught, start) {
	let game = start;
	for (let line = nextLine(game, taught); line && statusOf(game) === 'playing'; line = nextLine(game, taught)) {
		game = must(play(game, line.startsWith('seal') ? 'seal' : 'reveal', at(game, line.split(' ').at(-1))));
	}
	return statusOf(game) === 'won';
}

test('the learner wins every board of the first game alone, though not every board of its kind', () => {
	const step = stepNamed('a game alone');
	const taught = taughtBy(step);
	const winsOf = deal => times(40, n => must(deal(step.kind, `${n}`, taught))).filter(game => isWonWith(taught, game));
	expect(winsOf(dealCourseBoard)).toHaveLength(40);
	expect(winsOf(dealNoGuess).length).toBeLessThan(30);
});

test('a 1-1 in the shape of a hole is a 1-1 until holes are taught', () => {
	const player = newPlayer({readOnly: true});
	player.say('learn hole');
	const patternAt = name => hintFor(gameInFront(player), 0, {taught: taughtBy(stepNamed(name))}).proof.pattern;
	expect([patternAt('a game alone'), patternAt('hole')]).toEqual(['1-1', 'hole']);
});

test.each(patternNames)(
	'outside the course, every wrong reveal in a drill of %s is answered with that pattern',
	pattern => {
		for (const stage of ['plain', 'disguised', 'real']) {
			const player = newPlayer({readOnly: true, seed: '7', seeded: true});
			player.say(`drill ${pattern} ${stage}`);
			const {match, focus} = player.front;
			const {game} = match;
			const cells = cellsWhere(game, cell => !game.open[cell] && !game.seals[cell]).slice(0, 12);
			const answers = cells.map(cell => answerTo(game, 'reveal', cell, focus));
			const wrong = answers.filter(({isProven}) => !isProven);
			expect(new Set(wrong.map(({proof}) => proof.pattern)), stage).toEqual(new Set([pattern]));
		}
	},
);

test.each([
	['7', 'G3', 3],
	['3', 'D1', 2],
])('with the seed %s, %s in a drill of 1-1 is corrected by the 1-1, in %i steps', (seed, cell, length) => {
	const player = newPlayer({readOnly: true, seed, seeded: true});
	player.say('drill 1-1 plain');
	expect(player.say(cell).feedback).toMatchObject({isRight: false, proof: {pattern: '1-1', steps: {length}}});
});
