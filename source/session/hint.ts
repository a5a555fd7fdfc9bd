import type {Game} from '../engine/game';
import {cellName} from '../engine/grid';
import {cluesOf} from '../solver/clues';
import {bestGuess} from '../solver/guess';
import {type Analysis, analyseReal} from '../solver/odds';
import {easiestReason, whySafe} from '../solver/reasons';
import {because, guessSentence, type Marks, marksOf, reasonSentence} from './explain';

export type Hint = {
	readonly cell: number;
	readonly advice: 'reveal' | 'seal' | 'unseal' | 'guess';
	readonly text: string;
	readonly marks?: Marks;
};

function guessHint(analysis: Analysis): Hint | undefined {
	const guess = bestGuess(analysis);
	return guess && {cell: guess.cell, advice: 'guess', text: guessSentence(analysis, guess)};
}

/** The cell to reveal next, for those who set no seals. Undefined when only mines are left. */
export function bestReveal(analysis: Analysis): Hint | undefined {
	const {clues, safe} = analysis;
	const reason = whySafe(clues, safe, 0);
	return reason ? {cell: reason.cell, advice: 'reveal', text: reasonSentence(clues, reason)} : guessHint(analysis);
}

/** Seals prove nothing here: they only tell which proven mines the player has found already. */
export function hintFor(game: Game, near: number): Hint {
	const analysis = analyseReal(cluesOf(game));
	const {clues, safe, mines} = analysis;
	const isSealed = (cell: number): boolean => game.seals[cell] === 1;

	const wrongSeal = whySafe(clues, safe.filter(isSealed), near);
	if (wrongSeal) {
		const text = `The seal on ${cellName(clues, wrongSeal.cell)} is wrong: ${because(clues, wrongSeal)}.`;
		return {cell: wrongSeal.cell, advice: 'unseal', text, marks: marksOf(clues, wrongSeal)};
	}
	const reason = easiestReason(analysis, new Set(mines.filter(isSealed)), near);
	if (reason) {
		const advice = reason.isMine ? 'seal' : 'reveal';
		return {cell: reason.cell, advice, text: reasonSentence(clues, reason), marks: marksOf(clues, reason)};
	}
	const guess = guessHint(analysis);
	if (!guess) throw new Error('A game with every mine sealed and every other cell open is won.');
	return isSealed(guess.cell) ? {...guess, text: `${guess.text} Unseal it first.`} : guess;
}
