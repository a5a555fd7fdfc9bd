import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {dealDrill} from '../../source/coach/course/drill';
import {hintFor} from '../../source/coach/hint/hint';
import {excerptFor} from '../../source/coach/progress/excerpt';
import {pickPattern, skillsOf} from '../../source/coach/progress/skills';
import {patternNames} from '../../source/coach/proof/proof';
import {groupBy} from '../../source/engine/collections';
import {withSymmetry} from '../../source/engine/game';
import {cellName, cellsWhere} from '../../source/engine/grid';
import {seededRandom} from '../../source/engine/random';
import {encodeGame} from '../../source/formats/boards/save-code';
import {courseProgressIn} from '../../source/session/learning/course-notes';
import {firstPosition} from '../../source/solver/bot';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {kindOf, must} from '../support/games';
import {hardPositionsOf} from '../support/hard-positions';
import {answerRight} from '../support/learner';
import {copyOfFixture} from '../support/program';
import {newPlayer, transcript} from '../support/sessions';

test.each(patternNames)('in a drill of %s, that is the easiest move left, and every seal is proven', pattern => {
	const games = Array.from({length: 12}, (_, n) => dealDrill(pattern, `seed ${n}`));
	for (const game of games) {
		const {provenMines} = analyseGamePosition(cluesOf(game));
		expect([hintFor(game, 0).proof.pattern, hintFor(withSymmetry(game, 7), 40).proof.pattern]).toEqual([
			pattern,
			pattern,
		]);
		expect(cellsWhere(game, cell => game.seals[cell] && !provenMines.includes(cell))).toEqual([]);
	}
	expect(new Set(games.map(encodeGame)).size).toBe(games.length);
});

test('a provable move is right, and a guess is wrong even where it is safe', () => {
	const player = newPlayer({frontEnd: 'lines'});
	player.say('drill 1 2 1 real');
	player.time.now += 2500;
	expect(answerRight(player).feedback.text).toMatch(/^Right, in 2\.5 s, by the 1-2-1 pattern\. Streak 1/);
	const {game} = player.front.match;
	const lucky = analyseGamePosition(cluesOf(game)).chances.findIndex(
		(chance, cell) => chance > 0 && !game.mineMask[cell],
	);
	expect(player.say(cellName(game, lucky)).feedback).toMatchObject({
		headline: 'Wrong.',
		text: expect.stringMatching(/may or may not be a mine/),
		proof: {pattern: '1-2-1'},
	});
	expect([player.front.status, player.front.match.game === game, player.host.archive.history()]).toEqual([
		'3 of 10, streak 0',
		false,
		[],
	]);
	player.say('hint');
	expect(answerRight(player).feedback.text).toBe('Right, but with a hint, so it does not score.');
	expect(player.say('stats').stats.patterns).toContainEqual({
		pattern: '1-2-1',
		tries: 3,
		accuracy: 1 / 3,
		milliseconds: 2500,
	});
});

test('line mode prints the board, and answers with Right or Wrong and the steps', async () => {
	const text = await transcript('drill 1-1\nseal a1\nseal b2\nseal c3\nseal d4\nseal e5\n');
	expect(text).toMatch(
		/Mines left: \d+\n.*\nWrong\. .*\nStep 1\. .*\nDrill: the 1-1 pattern \(\d of 10, streak 0\)\n {3}A B C/s,
	);
});

test('line mode prints each pattern with its rule and its board', async () => {
	const text = await transcript('patterns\n');
	expect(text).toMatch(/^The 1-2-1 pattern: Along a wall.*\n {3}A B C D E\n1 {2}# # # # #\n2 {2}# 1 2 1 #\n/m);
	expect(text.match(/^Mines left/gm)).toHaveLength(patternNames.length + 1);
});

test('a mixed drill leans towards what goes wrong or slowly', () => {
	const answers = patternNames.flatMap(pattern => [
		{pattern, isRight: pattern !== 'hole', milliseconds: pattern === 'pair' ? 20_000 : 1000},
	]);
	const skills = skillsOf([], {answers});
	const random = seededRandom('mix');
	const picks = groupBy(
		Array.from({length: 2000}, () => pickPattern(skills, random)),
		pattern => pattern,
	);
	const order = [...picks].sort((a, b) => b[1].length - a[1].length).map(([pattern]) => pattern);
	expect([order.slice(0, 2), order.length]).toEqual([['hole', 'pair'], patternNames.length]);
});

describe("the player's own positions", () => {
	test('a mistake comes back turned, until it is solved on two days', () => {
		const first = newPlayer({frontEnd: 'lines'});
		first.say('load 5x2 016 3E0', 'C1');
		const drillOn = day => {
			const player = newPlayer({frontEnd: 'lines', home: first.home, seed: day});
			player.time.date = `2027-01-0${day}T10:00:00.000Z`;
			player.say('drill');
			return player;
		};
		const isOwn = player => player.front.title.includes('where you went wrong');
		const solve = day => {
			const player = drillOn(day);
			expect([isOwn(player), encodeGame(player.front.match.game)]).toEqual([
				true,
				expect.not.stringContaining('5x2 016'),
			]);
			answerRight(player);
		};
		solve('1');
		expect(isOwn(drillOn('1'))).toBe(false);
		solve('2');
		expect(isOwn(drillOn('3'))).toBe(false);
	});

	test('so does a long pause', () => {
		const player = newPlayer({frontEnd: 'lines'});
		player.say('load 3x2 05 38', 's A1');
		player.time.now += 6000;
		player.say('B1', 'drill');
		expect(player.front.title).toContain('where you paused');
	});

	test('an excerpt keeps what its proof needs, in every turn', () => {
		const games = Array.from({length: 40}, (_, n) => [
			...hardPositionsOf(must(firstPosition(kindOf(30, 16, 99), `excerpt ${n}`))),
		]).flat();
		const sizes = games.map((game, n) => {
			const {proof} = hintFor(game, 0);
			const excerpt = withSymmetry(excerptFor(game, proof), n % 8);
			const {provenSafe, provenMines} = analyseGamePosition(cluesOf(excerpt));
			expect(provenSafe.length + provenMines.length).toBeGreaterThan(excerpt.sealCount);
			expect(cellsWhere(excerpt, cell => excerpt.seals[cell] && !provenMines.includes(cell))).toEqual([]);
			expect(proof.pattern !== 'count' || excerpt.mineCount === 99).toBe(true);
			return excerpt.open.length;
		});
		expect(Math.min(...sizes)).toBeLessThan(64);
	});
});

describe("the coach's notes", () => {
	test('of version 1 open whole', () => {
		const player = newPlayer({frontEnd: 'lines', home: copyOfFixture('coach-1')});
		const {losses, patterns} = player.say('stats').stats;
		player.say('drill');
		expect([
			losses.mistakes,
			patterns.filter(({tries}) => tries > 0).length,
			courseProgressIn(player.host).lessonsDone.length,
		]).toEqual([1, 2, 1]);
		expect([player.front.spec.own?.key, player.takeNotices()]).toEqual([expect.any(String), []]);
	});

	test.each([
		['{"version":1,"answ', 'damaged', false],
		['{"version":2}', 'newer', true],
	])('%s is named, and not lost', (text, notice, staysInPlace) => {
		const player = newPlayer({frontEnd: 'lines'});
		const {folder} = player.host.archive;
		folder.replace('coach/drills.json', text);
		player.say('drill one');
		answerRight(player);
		const kept = staysInPlace ? 'coach/drills.json' : `damaged/${folder.namesIn('damaged')[0]}`;
		expect([player.takeNotices(), readFileSync(folder.path(kept), 'utf8')]).toEqual([
			[expect.stringContaining(notice)],
			text,
		]);
	});
});
