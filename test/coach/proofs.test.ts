import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {certainHint, hintFor} from '../../source/coach/hint/hint';
import {byEnumeration} from '../../source/coach/proof/enumerate';
import {knowledgeOf, stepsOf} from '../../source/coach/proof/knowledge';
import {marksOfStep} from '../../source/coach/proof/marks';
import {because} from '../../source/coach/proof/proof-sentences';
import {proveClaim} from '../../source/coach/proof/prove';
import {clamp} from '../../source/engine/collections';
import {faceOf, symbolOf} from '../../source/engine/game';
import {hintJson} from '../../source/plain/coach-json';
import {firstPosition} from '../../source/solver/bot';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {anyGame, at, kindOf, load, must} from '../support/games';
import {hardPositionsOf} from '../support/hard-positions';
import {falseSteps, groupCited, isShortProof} from '../support/proof-checker';

/** The hint for a game, and the position as the checker reads it: only a seal that is proven counts as a mine. */
function hintOn(game) {
	const analysis = analyseGamePosition(cluesOf(game));
	const symbolAt = cell => {
		if (game.open[cell]) return symbolOf(faceOf(game, cell, false));
		return game.seals[cell] && analysis.provenMines.includes(cell) ? 'S' : '#';
	};
	const rows = [...game.open]
		.map((_, cell) => symbolAt(cell))
		.join('')
		.match(new RegExp(`.{${game.width}}`, 'g'));
	const hint = certainHint(analysis, game.seals, 0);
	return {hint: hintJson(game, hint), position: {mines: game.mineCount, rows}, analysis};
}

const hardGames = Array.from({length: 500}, (_, n) => must(firstPosition(kindOf(16, 16, 56), `proofs ${n}`))).flatMap(
	game => [...hardPositionsOf(game)],
);
const hardHints = hardGames.map(hintOn);

test('each step follows from only what it cites, in any position', () => {
	fc.assert(
		fc.property(anyGame(7), game => {
			const {hint, position, analysis} = hintOn(game);
			const isProvable = analysis.provenSafe.length > 0 || analysis.provenMines.some(cell => !game.seals[cell]);
			expect(hint !== null).toBe(isProvable);
			if (hint) expect(falseSteps(hint, position)).toEqual([]);
		}),
		{numRuns: 600},
	);
});

test('so does each step in hard positions from play, and 98% of their proofs are short', () => {
	expect(hardHints.flatMap(({hint, position}) => falseSteps(hint, position))).toEqual([]);
	expect(
		hardHints.filter(({hint, position}) => isShortProof(hint, position)).length / hardHints.length,
	).toBeGreaterThan(0.98);
	const ways = hardHints.map(({hint}) => `${hint.pattern}${hint.steps[0].if ? ' supposed' : ''}`);
	expect(new Set(ways)).toEqual(new Set(['chain', 'chain supposed', 'count', 'count supposed']));
});

test('the checker notices a step that claims too much, or cites too little', () => {
	const {hint, position} = hintOn(load('3x2 05 38'));
	const changed = change => ({...hint, steps: [hint.steps[0], {...hint.steps[1], ...change}]});
	expect(
		[{}, {cells: ['A1', 'B1'], least: 2, most: 2}, {from: ['B2']}].map(
			change => falseSteps(changed(change), position).length,
		),
	).toEqual([0, 1, 1]);
});

test('the proof of any one claim is true, as a review needs it', () => {
	for (const game of hardGames.slice(0, 60)) {
		const {position, analysis} = hintOn({...game, seals: game.seals.map(() => 0)});
		for (const cell of analysis.provenSafe.slice(0, 2)) {
			const proof = proveClaim(analysis.clues, new Set(), {cell, isMine: false});
			expect([proof.cell, falseSteps(hintJson(game, {proof}), position)]).toEqual([cell, []]);
		}
	}
});

test('a proof by enumeration is true too, and says what it is', () => {
	for (const game of hardGames.slice(0, 20)) {
		const {position, analysis} = hintOn(game);
		const claims = analysis.provenSafe.map(cell => ({cell, isMine: false}));
		const enumeration = byEnumeration(game, knowledgeOf(analysis.clues, {has: cell => game.seals[cell] === 1}), claims);
		if (!enumeration) continue;
		const proof = {
			cell: enumeration.cells[0],
			isMine: false,
			steps: stepsOf(enumeration),
			pattern: 'chain',
			reduced: false,
		};
		expect(falseSteps(hintJson(game, {proof}), position)).toEqual([]);
		expect([because(game, proof), because(game, {...proof, ranOutOfWork: true})]).toEqual([
			expect.stringMatching(/No short proof.*hard to check/),
			expect.stringContaining('work limit'),
		]);
	}
});

describe("a step's sentence agrees with its data", () => {
	const words = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
	const valueOfWord = word => (words.includes(word.toLowerCase()) ? words.indexOf(word.toLowerCase()) : Number(word));
	const cellsIn = text => text.match(/\b[A-Z]{1,2}\d+\b/g) ?? [];
	const small = fc
		.sample(anyGame(7), 400)
		.map(hintOn)
		.filter(({hint}) => hint);
	const all = [...small, ...hardHints].flatMap(({hint, position}) =>
		hint.steps.map(step => ({...step, hint, position})),
	);

	/** What a number or the count still needs, and its free cells, after the steps that settled some. */
	function remainder(cite, {from, hint, position, if: supposed}) {
		const {cells, least} = groupCited(cite, position, hint.steps);
		const opposite =
			supposed ??
			hint.steps[0].if ??
			(hint.steps.length === 1 && /^Suppose/.test(hint.steps[0].text) && {cell: hint.cell, mine: !hint.mine});
		const settled = from
			.map(other => hint.steps[other])
			.filter(step => step && (step.most === 0 || step.least === step.cells.length));
		const mines = new Set([
			...settled.filter(step => step.least > 0).flatMap(step => step.cells),
			opposite?.mine && opposite.cell,
		]);
		return least - cells.filter(cell => mines.has(cell)).length;
	}

	function groupSaid(text) {
		const limit = /(exactly|at least|at most) (\w+)/.exec(text);
		const cells = cellsIn(text);
		const amount = limit ? valueOfWord(limit[2]) : Number(/mine/.test(text)) * cells.length;
		return {
			cells,
			least: limit?.[1] === 'at most' ? 0 : amount,
			most: limit?.[1] === 'at least' ? cells.length : amount,
		};
	}

	test('in its conclusion', () => {
		for (const {text, cells, least, most} of all.filter(step => !/more cells|every way/.test(step.text))) {
			const whole = /needs (\w+) (?:more|mines?|more mines?), (?:in|among) (.*)/.exec(text);
			const conclusion = text.replace(/.*So /, '');
			const said = whole ? groupSaid(`exactly ${whole[1]} ${whole[2]}`) : groupSaid(conclusion);
			expect(said, text).toEqual({cells, least, most});
		}
	});

	test('in what it says of its numbers, of the count and of earlier steps', () => {
		const checked = new Set();
		for (const step of all) {
			const {text, from, hint, position} = step;
			const check = (name, pattern, verify) => {
				for (const match of text.matchAll(pattern)) {
					checked.add(name);
					expect(verify(...match.slice(1)), `${name}: ${text}`).toBe(true);
				}
			};
			const symbolAt = name =>
				position.rows.join('')[at({width: position.rows[0].length, height: position.rows.length}, name)];
			check('value', /the (\d) at (\w+)/gi, (value, cell) => from.includes(cell) && symbolAt(cell) === value);
			check('need', /at (\w+) (?:still )?needs (\w+)/g, (cell, need) => remainder(cell, step) === valueOfWord(need));
			check(
				'reduction',
				/(\d) at (\w+) already has (\w+) mines?\. It needs (\w+)/g,
				(value, cell, found, need) =>
					remainder(cell, step) === valueOfWord(need) && value - valueOfWord(found) === valueOfWord(need),
			);
			// A settled step may be taken off the count, or be one of the groups that are added up.
			check(
				'count',
				/(\w+) mines? (?:is|are) left/g,
				left =>
					clamp(valueOfWord(left), remainder('count', step), groupCited('count', position).least) === valueOfWord(left),
			);
			check('share', /gets ([^.]*)/g, share =>
				from.some(
					cite => JSON.stringify(groupSaid(share)) === JSON.stringify(hint.steps[cite], ['cells', 'least', 'most']),
				),
			);
			check('too many', /at (\w+) touches mines in .* too many/g, cell => remainder(cell, step) < 0);
			check(
				'too few',
				/at (\w+) .*needs (\w+).* but has (?:only )?(\w+) cells? left.* too few/g,
				(cell, need, room) => remainder(cell, step) === valueOfWord(need) && valueOfWord(room) < valueOfWord(need),
			);
		}
		expect(checked.size).toBe(7);
	});
});

test('a supposition is summed up with the fault that its last step finds', () => {
	const faultIn = text => /too (many|few) mines/.exec(text)?.[1];
	const refuted = hardHints.map(({hint}) => hint).filter(({steps}) => faultIn(steps.at(-1).text));
	expect(refuted.map(({text}) => faultIn(text))).toEqual(refuted.map(({steps}) => faultIn(steps.at(-1).text)));
	expect(new Set(refuted.map(({text}) => faultIn(text)))).toEqual(new Set(['many', 'few']));
});

test("a step's marks show its numbers, the cells that it takes as counted, and what it settles", () => {
	const {proof} = hintFor(load('3x2 05 38'), 0);
	expect(proof.steps.map(step => marksOfStep(proof, step))).toMatchObject([
		{numbers: [5], group: [1, 2], given: [], safe: [], mines: []},
		{numbers: [4], group: [], given: [1, 2], safe: [], mines: [0]},
	]);
});
