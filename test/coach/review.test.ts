import {join} from 'node:path';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {reviewOf} from '../../source/coach/review/judge';
import {patternOf} from '../../source/coach/review/review';
import {clickSentence, moveCountsSentence, verdictText} from '../../source/coach/review/review-sentences';
import {deal} from '../../source/engine/deal';
import {createGame} from '../../source/engine/game';
import {cellsWhere} from '../../source/engine/grid';
import {cellsOpenedBy} from '../../source/engine/play';
import {createMatch, kindOfGame, makeMove} from '../../source/match/match';
import {firstPosition, playOut} from '../../source/solver/bot';
import {cluesOf} from '../../source/solver/clues';
import {bestGuess, safestCell} from '../../source/solver/guess/guess';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {anyGame, kindOf, must} from '../support/games';
import {corners, newPlayer} from '../support/sessions';

function reviewAfter(...lines) {
	const player = newPlayer();
	for (const line of lines) {
		player.time.now += 1000;
		player.say(line);
	}
	player.say('review');
	const {match, review} = player.front;
	return {...review, text: verdictText(match.game, review)};
}

test.each([
	[['load 8000000000030507 0000000000000200', 'A1'], 'poor guess', /mine was 88% on A1, but only 2% on /],
	[['load 6x2 411 38E', 'A1'], 'bad luck', /50\/50 that no number could ever settle/],
	[
		['load 4x2 01 02', 's C1', 'B1'],
		'mistake',
		/^[^A]*chord at B1 trusted a wrong seal on C1, which you set at 0.0 s \(move 1\)\. No number had proven that C1 was a mine/,
	],
	[['load 3x2 05 38 02', 'A2'], 'mistake', /seal on B1, which came with the board. B1 was safe: /],
	[['load 3x2 05 38', 'C1'], 'mistake', /C1 was a mine: the 2 at B2 needs two mines/],
	[['load 6x2 020 041', 'F1'], 'mistake', /mine was \d+% on F1, and there was no need to guess. \w+ was safe: /],
	[['load 2x2 2 1', 'B1'], 'bad luck', /33% on B1, and no other cell was safer/],
	[['load 4x2 82 01', 'B1'], 'bad luck', /33% on B1, and the lowest was 25% on /],
	[['load 8000000000000002 1', 'B1'], 'poor guess', /33% on B1, but only 2% on /],
	[['load 3x2 05 38', 'B1'], 'won', /You won without a guess/],
	[[`load ${corners}`, 'D4'], 'won', /guessed only when you had to/],
])('%j is %s', (lines, verdict, text) => {
	expect(reviewAfter(...lines)).toMatchObject({verdict, text: expect.stringMatching(text)});
});

test('the best guess is never a poor one, even where it is far from the safest', () => {
	let farFromSafest = 0;
	for (let n = 0; n < 400 && farFromSafest < 2; n++) {
		const game = must(firstPosition(kindOf(6, 6, 10), `best ${n}`));
		playOut(game, clues => {
			const analysis = analyseGamePosition(clues);
			const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
			if (!guess || 1 - analysis.chances[guess.cell] >= 0.85 * (1 - analysis.chances[safestCell(analysis)])) return;
			const position = createGame(
				game,
				'classic',
				game.mineMask,
				Uint8Array.from(clues.numbers, number => Number(number >= 0)),
			);
			const match = must(makeMove(createMatch('id', kindOfGame(game), position), 'reveal', guess.cell));
			expect(reviewOf(match).findings[0].guessOdds.isPoor).toBe(false);
			farFromSafest++;
		});
	}
	expect(farFromSafest).toBeGreaterThan(1);
});

test('a game that ran out of time, and an unfinished one from a file, have their verdicts', () => {
	const player = newPlayer({timeLimit: 500});
	const file = join(player.home, 'game');
	player.say('10', 'A1', `export ${file}`);
	player.time.now = 999;
	const verdictAfter = (...lines) => player.say(...lines) && player.front.review.verdict;
	expect([
		verdictAfter('', 'review'),
		verdictAfter(`review ${file}`),
		verdictAfter(`replay ${file}`, 'review'),
		verdictAfter('review 1'),
	]).toEqual(['out of time', 'unfinished', 'unfinished', 'out of time']);
});

test('labels agree with the solver at every move, and a certain move has its proof', () => {
	const pick = fc.record({place: fc.nat(), verb: fc.constantFrom('reveal', 'reveal', 'reveal', 'seal')});
	fc.assert(
		fc.property(anyGame(7), fc.array(pick, {minLength: 12}), (initial, picks) => {
			let match = createMatch('id', kindOfGame(initial), initial);
			const wereProven = [];
			for (const {place, verb} of picks) {
				const {game} = match;
				const cell = place % game.open.length;
				const moved = makeMove(match, verb, cell);
				if (!moved.ok) continue;
				const {chances} = analyseGamePosition(cluesOf(game));
				const wanted = Number(verb === 'seal' && !game.seals[cell]);
				wereProven.push(cellsOpenedBy(game, cell).every(target => chances[target] === wanted));
				match = moved.value;
			}
			const {findings} = reviewOf(match);
			expect(findings.map(({label}) => label === 'certain')).toEqual(wereProven);
			expect(findings.map(finding => patternOf(finding) !== undefined)).toEqual(wereProven);
		}),
	);
});

test('it tells where the clicks went', () => {
	const player = newPlayer();
	player.say('load 4x2 05 F0', 's A1');
	player.time.now += 7000;
	player.send({type: 'move', verb: 'seal', cell: 4, by: 'mouse'});
	player.say('A2');
	player.time.now += 500;
	expect(player.say('D1').text).toContain('efficiency 50%');
	player.say('review');
	const {review} = player.front;
	expect(clickSentence(review)).toMatch(/^You made 1 reveal, 2 seals and 1 chord, of which 1 changed nothing.*50%/);
});

test('past its work limit it says so, and still judges the fatal move in full', () => {
	const kind = kindOf(255, 255, 13_000);
	let match = createMatch('id', kind, deal(kind, 'limit'));
	const {mineMask} = match.game;
	const cells = [...cellsWhere(kind, cell => cell % 997 === 0 && !mineMask[cell]), mineMask.lastIndexOf(1)];
	for (const cell of cells) match = makeMove(match, 'reveal', cell).value ?? match;
	const review = reviewOf(match);
	expect([moveCountsSentence(review), review.findings.at(-1).guessOdds.exact]).toEqual([
		expect.stringContaining('work limit'),
		true,
	]);
});
