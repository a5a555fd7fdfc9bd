import fc from 'fast-check';
import {expect, test} from 'vitest';
import {dealDrill} from '../../source/coach/course/drill';
import {hintFor} from '../../source/coach/hint/hint';
import {isShort, numbersIn, patternNames} from '../../source/coach/proof/proof';
import {proofSentence, whereToLook} from '../../source/coach/proof/proof-sentences';
import {proveClaim} from '../../source/coach/proof/prove';
import {stepSentence} from '../../source/coach/proof/step-sentences';
import {cellName} from '../../source/engine/grid';
import {firstPosition} from '../../source/solver/bot';
import {cluesOf} from '../../source/solver/clues';
import {analyseGamePosition} from '../../source/solver/odds/odds';
import {anyGame, kindOf, must} from '../support/games';
import {hardPositionsOf} from '../support/hard-positions';

const times = (length, make) => Array.from({length}, (_, n) => make(`sentences ${n}`)).flat();

const played = [
	...patternNames.flatMap(pattern => times(6, seed => dealDrill(pattern, seed))),
	...times(150, seed => [...hardPositionsOf(must(firstPosition(kindOf(30, 16, 99), seed)))]),
];
const games = [...played, ...fc.sample(anyGame(6), {numRuns: 300, seed: 1})];

/** The easiest proof, as a hint gives it, and one of a chosen cell, as a review does. */
function proofsOn(game) {
	const {clues, provenSafe, provenMines} = analyseGamePosition(cluesOf(game));
	const found = new Set(provenMines.filter(cell => game.seals[cell]));
	const chosen = provenSafe.slice(-1).map(cell => proveClaim(clues, found, {cell, isMine: false}));
	return [hintFor(game, 0).proof, ...chosen].filter(Boolean).map(proof => ({
		game,
		proof,
		look: whereToLook(game, proof),
		move: proofSentence(game, proof),
		steps: proof.steps.map(step => stepSentence(game, proof, step)),
	}));
}

const told = games.flatMap(proofsOn);
const guesses = games.map(game => hintFor(game, 0)).filter(({advice}) => advice === 'guess');
const sentences = [...told.flatMap(({look, move, steps}) => [look, move, ...steps]), ...guesses.map(({text}) => text)];

test('the sample has every pattern, every short kind of step, and guesses', () => {
	expect(new Set(told.map(({proof}) => proof.pattern))).toEqual(new Set(patternNames));
	const rules = told.flatMap(({proof}) => proof.steps.map(({rule}) => rule));
	expect(rules).toEqual(expect.arrayContaining(['settle', 'bound', 'subtract', 'count', 'refute']));
	expect(guesses.length).toBeGreaterThan(20);
});

test.each([
	['a word that no lesson gives', /\b(take off|taken off|leap|groups?|settles?|reduc\w+|frontier)\b/i],
	['"one" or "the other" for a cell', /\b(this one|the other[.,?]|One (has|needs|sits))/],
	['a plural after one', /\bone (more )?(mines|cells|numbers)\b|\bone mine are\b/i],
	['a singular after several', /\b(two|three|four|five|six|seven|eight) (more )?(mine|cell|number)\b/i],
	['a singular verb after a list', /(cells|that|So) (\w+\d, )*\w+\d and \w+\d,? is\b/],
	['a plural verb after one cell', /(cell,|that|So) \w+\d,? (are|hold)\b/],
	['an amount that makes no sense', /\b(only|exactly|at most|at least|needs) (no|none|-)|undefined|NaN/],
	['broken punctuation', / {2}| [.,]|[.,]{2}|\. [a-z]|^[a-z]|[^.?]$/],
	['a subtraction after the conclusion that needs it', /(needs|allows|must have).*counts? as|It needs.*already has/],
])('no sentence has %s', (_, fault) => {
	expect(sentences.filter(sentence => fault.test(sentence))).toEqual([]);
});

test('where to look names no cell but the numbers', () => {
	for (const {game, proof, look} of told) {
		const numbers = numbersIn(proof).map(({cell}) => cellName(game, cell));
		expect(numbers, look).toEqual(expect.arrayContaining(look.match(/\b[A-Z]+\d+\b/g) ?? []));
	}
});

test('each step of a short proof has at most 160 characters', () => {
	const steps = told.filter(({proof}) => isShort(proof)).flatMap(({steps}) => steps);
	expect(steps.filter(({length}) => length > 160)).toEqual([]);
});

test("a move's sentence nearly always fits two lines of 78", () => {
	const moves = [...told.map(({move}) => move), ...guesses.map(({text}) => text)];
	const fitting = moves.filter(move => move.match(/\S.{0,77}(?= |$)/g).length <= 2);
	expect(fitting.length / moves.length).toBeGreaterThan(0.98);
});
