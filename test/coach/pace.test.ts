import fc from 'fast-check';
import {expect, test} from 'vitest';
import {curveOf, slowestStretch} from '../../source/coach/pace/curve';
import {fewestClicks} from '../../source/coach/pace/fewest-clicks';
import {allHidden, greedyZini} from '../../source/coach/pace/greedy-zini';
import {largestSavings} from '../../source/coach/pace/pace';
import {adviceSentence, savingDetail} from '../../source/coach/pace/pace-sentences';
import {savingsOf} from '../../source/coach/pace/savings';
import {paceProgressOf} from '../../source/coach/progress/pace-trend';
import {reviewOf} from '../../source/coach/review/judge';
import {deal} from '../../source/engine/deal';
import {statusOf} from '../../source/engine/game';
import {distance} from '../../source/engine/grid';
import {play, playInPlace} from '../../source/engine/play';
import {threeBV} from '../../source/engine/three-bv';
import {advance, withAid} from '../../source/match/match';
import {clearedThreeBVOf, entryOf} from '../../source/match/stats/history';
import {reviewJson} from '../../source/plain/coach-json';
import {reviewLines, statsLines} from '../../source/plain/past-lines';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {played, times} from '../support/examples';
import {clicked, fastWin, withTimes} from '../support/fast-games';
import {anyGame, kindOf} from '../support/games';
import {fileOf} from '../support/match-file';
import {newPlayer} from '../support/sessions';

const greedyFor = game => greedyZini(game).clicks;
const wins = times(4, n => fastWin(`pace ${n}`));

test('the fewest clicks win any board under its rules, in no more than greedy ZiNi or the 3BV', () => {
	fc.assert(
		fc.property(anyGame(12), game => {
			const clicks = fewestClicks(game);
			const end = advance(allHidden(game), clicks);
			expect(statusOf(end)).toBe('won');
			expect(clicks.length).toBeLessThanOrEqual(greedyFor(game));
			expect(greedyFor(game)).toBeLessThanOrEqual(threeBV(game).total + (game.rules === 'seal' ? game.mineCount : 0));
		}),
		{numRuns: 40},
	);
});

/** Tries every order of clicks. */
function trueFewest(game) {
	let positions = [allHidden(game)];
	for (let clicks = 0; ; clicks++) {
		if (positions.some(position => statusOf(position) === 'won')) return clicks;
		const next = positions.flatMap(position =>
			[...game.mineMask].flatMap((mine, cell) => play(position, mine ? 'seal' : 'reveal', cell).value ?? []),
		);
		positions = [...new Map(next.map(position => [`${position.open}${position.seals}`, position])).values()];
	}
}

test('on small boards they are the true fewest', () => {
	const games = times(12, n => deal(kindOf(4, 3, 1 + (n % 3)), `small ${n}`));
	expect(games.map(game => fewestClicks(game).length)).toEqual(games.map(trueFewest));
});

test('on an expert board they beat greedy ZiNi, with the same answer on every machine', () => {
	const game = deal(kindOf(30, 16, 99), 'fewest');
	expect([greedyFor(game), fewestClicks(game).length]).toMatchInlineSnapshot(`
		[
		  148,
		  139,
		]
	`);
});

test('the curve has each 3BV that was cleared, at the time of its move', () => {
	const match = played('#*### ##### ####* ###*#', ['A1 +100', 'seal B1', 'A4 +400']);
	expect(curveOf(match)).toEqual([
		{move: 0, at: 100},
		{move: 2, at: 1500},
	]);
	for (const win of wins) expect(curveOf(win)).toHaveLength(clearedThreeBVOf(win).cleared);
});

test('the slowest stretch is the tenth of the 3BV that took longest', () => {
	const curve = times(20, n => ({at: n * 100 + (n > 7 ? 500 : 0) + (n > 8 ? 300 : 0)}));
	expect(slowestStretch(curve)).toEqual({from: 700, to: 1700, cleared: 2});
	expect(slowestStretch([{at: 5}])).toBeUndefined();
});

test.each([
	[
		'*o#* #### *#*#',
		['C1', 'A2', 'B2', 'C2'],
		0,
		['A seal on A1, then a chord on B1, would have opened C1, A2, B2 and C2 in 2 clicks. You took 4.'],
	],
	['*o#* #### *#*#', ['C1', 'A2', 'B2', 'C2'], 2, []],
	[
		'*o* ooo #*#',
		['seal A1', 'seal B3', 'A2'],
		0,
		['Seals on A1 and B3, then a chord on A2, took 3 clicks. Revealing A3 takes 1.'],
	],
	['*o#* #### *#*#', ['seal A1', 'B1'], 0, []],
	['*o# ooo ##*', ['seal C1', 'B1'], 0, []],
])('on %s, %j with the mines known from move %i could have saved %j', (picture, clicks, known, expected) => {
	const match = clicked(played(picture), clicks);
	const knownFrom = cell => (match.game.mineMask[cell] ? known : match.initial.open[cell] ? 0 : Infinity);
	expect(savingsOf(match, knownFrom).map(saving => savingDetail(match.game, saving))).toEqual(expected);
});

test('a proposed chord can be played at its move, on mines that were proven by then', () => {
	const proposals = wins.flatMap(match =>
		reviewOf(match)
			.pace.savings.filter(({by}) => by === 'chord')
			.map(saving => ({match, saving})),
	);
	expect(proposals.length).toBeGreaterThan(4);
	for (const {match, saving} of proposals) {
		const game = advance(match.initial, match.moves.slice(0, saving.move));
		const {provenMines} = analyseGamePosition(cluesOf(game));
		expect(provenMines).toEqual(expect.arrayContaining(saving.seals));
		for (const mine of provenMines) game.seals[mine] = 1;
		expect(playInPlace(game, 'chord', saving.chords[0]).value).toEqual(expect.arrayContaining(saving.cells));
	}
});

test('a trip left a proven safe cell behind, and a pause has a true move near the pointer', () => {
	const shown = wins.flatMap(match => {
		const {trips, pauses} = reviewOf(match).pace;
		const lengths = trips.map(({gap}) => gap.length);
		expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
		return [
			...trips.map(({gap, left}) => ({match, move: gap.click.move, near: gap.from, proof: left, reach: 3})),
			...pauses.flatMap(({move, pointer, easiest}) =>
				easiest ? {match, move, near: pointer, proof: easiest, reach: 6} : [],
			),
		];
	});
	expect(new Set(shown.map(({reach}) => reach)).size).toBe(2);
	for (const {match, move, near, proof, reach} of shown) {
		const game = advance(match.initial, match.moves.slice(0, move));
		expect(analyseGamePosition(cluesOf(game)).chances[proof.cell]).toBe(Number(proof.isMine));
		expect(game.open[proof.cell]).toBe(0);
		expect(distance(game, near, proof.cell)).toBeLessThan(reach);
	}
});

test('two players as fast get opposite advice', () => {
	const steady = withTimes(wins[0], () => 100);
	const misses = steady.moves.flatMap(({at, cell}, after) =>
		after > 0 ? times(3, () => ({at, verb: 'unseal', cell, after})) : [],
	);
	const hasty = withTimes({...steady, misses}, () => 100);
	const halting = withTimes({...steady, misses: []}, ({move}) => (move % 10 ? 100 : 3100));
	const [waste, thought] = [hasty, halting].map(match => adviceSentence(reviewOf(match).pace));
	expect(waste).toMatch(/^[\d.]+ s went to \d+ clicks that did nothing; fast players lose [\d.]+ s\. /);
	expect(thought).toMatch(/^\d+ s went to thought; fast players take \d+ s\. /);
});

test('the JSON has parts that add up, or none for a short game, and the fewest clicks either way', () => {
	const jsonOf = match => reviewJson(match, reviewOf(match), fewestClicks(match.game));
	const {pace, milliseconds} = jsonOf(withTimes(wins[0], () => 1234));
	expect([pace.clicking + pace.wasted + pace.travel + pace.thought, pace.advice]).toEqual([milliseconds, 'thought']);
	expect(jsonOf(played('*#* ooo', ['B1']))).toMatchObject({
		pace: null,
		fewestClicks: expect.arrayContaining([{action: 'reveal', cell: 'B1'}]),
	});
});

function playerWith(matches) {
	const player = newPlayer();
	for (const match of matches.map((own, n) => withAid({...own, id: `import${n}`}, 'imported'))) {
		player.host.archive.addImported(match, entryOf(match, player.time.date));
	}
	return player;
}

test('line mode tells it all, and works out the fewest clicks only when asked', () => {
	const player = playerWith(wins);
	player.say('review 1');
	const leads = [...reviewLines(player.front)].flatMap(line => /^[A-Z]\w+(?=:)/.exec(line) ?? []);
	expect([...new Set(leads)].join(' ')).toBe(
		'Verdict Advice Time Pace Wasted Pause Travel Trip Clicking Saving Clicks',
	);
	expect(player.front.fewest).toBeUndefined();
	expect(player.say('clicks').text).toMatch(/it takes \d+ clicks \(ZiNi\).*\nFewest clicks: reveal \w+, .*chord \w+/);
	expect(newPlayer().say('clicks').text).toContain('type review first');
});

test('line mode counts the moves of pauses and savings from 1', () => {
	const player = playerWith(wins);
	player.say('review 1');
	const {pace} = player.front.review;
	const text = [...reviewLines(player.front)].join('\n');
	expect(text).toContain(`(move ${pace.pauses[0].move + 1}).`);
	expect(text).toContain(`Saving: at move ${largestSavings(pace)[0].move + 1}.`);
});

test('a game is compared with the best other win on such a board, also as a file', () => {
	const [slow, best, second] = [300, 100, 200].map((gap, n) => withTimes(wins[n], () => gap));
	const aided = withAid(
		withTimes(wins[3], () => 10),
		'retried',
	);
	const player = playerWith([slow, best, second, aided, fastWin('small', 'beginner')]);
	const rivalOf = match => {
		const file = fileOf(match);
		return player.say(`review ${file}`) && player.front.best.milliseconds;
	};
	expect([slow, best].map(rivalOf)).toEqual([best.elapsed, second.elapsed]);
});

test('the stats show the four parts', () => {
	const lines = statsLines(playerWith(wins).say('stats').stats, {hasUnicode: false}).join('\n');
	expect(lines).toMatch(
		/seconds go\? \(intermediate 16x16\)\n +clicking .*\(par 14\.6\)\n +wasted .*\n +travel .*\n +thought /,
	);
});

test.each([
	[113, 26_000, 'More clicks cost 0.0 s, and slower ones 11.4 s. Keep a quicker beat, towards 129 ms.'],
	[200, 26_000, 'More clicks cost 11.2 s, and slower ones 0.2 s. Chord where'],
	[250, 26_000, 'More clicks cost 11.4 s, and slower ones 0.0 s. Chord where'],
])('the advice on %i clicks in %i ms for 100 3BV splits the time over par', (clicks, clicking, advice) => {
	const parts = {clicking, wasted: 0, travel: 0, thought: 0};
	expect(adviceSentence({parts, cleared: 100, gaps: times(clicks, () => ({click: {}}))})).toContain(advice);
});

test('one odd game moves no trend of the pace', () => {
	const game = {width: 30, height: 16, mines: 99, rules: 'classic', cleared: 100, ended: '2026-01-01'};
	const wastedIn = wasted => ({...game, clicking: 0, wasted, travel: 0, thought: 0});
	const latestFirst = [2000, 2100, 1900, 2000, 2000, 5000, 5100, 4900, 5000, 330_000].map(wastedIn);
	expect(paceProgressOf(latestFirst).wasted.trend).toMatchObject({before: 50, lately: 20, direction: 'better'});
});

test('a win by the first click alone is not the best time in the stats', () => {
	const player = playerWith([played('*## ### ###', ['C3 +0']), played('*## ### ###', ['B1 +0', 'C3 +2000'])]);
	expect(statsLines(player.say('stats').stats, {}).join('\n')).toMatch(/best imported 2\.00 s/);
});
