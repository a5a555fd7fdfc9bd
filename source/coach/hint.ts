import type {Game} from '../engine/game';
import {cellName} from '../engine/grid';
import type {Kind} from '../engine/kind';
import {cluesOf} from '../solver/clues';
import {bestFirstCell, bestGuess} from '../solver/guess';
import {type Analysis, analyseReal} from '../solver/odds';
import type {Marks} from './finding';
import {easiestReason, whySafe} from './reasons';
import {because, guessSentence, marksOf, reasonSentence} from './sentences';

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
	const {clues, provenSafe} = analysis;
	const reason = whySafe(clues, provenSafe, 0);
	return reason ? {cell: reason.cell, advice: 'reveal', text: reasonSentence(clues, reason)} : guessHint(analysis);
}

export function firstHint(kind: Kind): Hint {
	const cell = bestFirstCell(kind);
	const text = `${cellName(kind, cell)} is safe: the first reveal is never a mine, and this is a good place for it.`;
	return {cell, advice: 'reveal', text};
}

/** Seals prove nothing here: they only tell which proven mines the player has found already. */
export function hintFor(game: Game, near: number): Hint {
	const analysis = analyseReal(cluesOf(game));
	const {clues, provenSafe, provenMines} = analysis;
	const isSealed = (cell: number): boolean => game.seals[cell] === 1;

	const wrongSeal = whySafe(clues, provenSafe.filter(isSealed), near);
	if (wrongSeal) {
		const text = `The seal on ${cellName(clues, wrongSeal.cell)} is wrong: ${because(clues, wrongSeal)}.`;
		return {cell: wrongSeal.cell, advice: 'unseal', text, marks: marksOf(clues, wrongSeal)};
	}
	const reason = easiestReason(analysis, new Set(provenMines.filter(isSealed)), near);
	if (reason) {
		const advice = reason.isMine ? 'seal' : 'reveal';
		return {cell: reason.cell, advice, text: reasonSentence(clues, reason), marks: marksOf(clues, reason)};
	}
	const guess = guessHint(analysis);
	if (!guess) throw new Error('A game with every mine sealed and every other cell open is won.');
	return isSealed(guess.cell) ? {...guess, text: `${guess.text} Unseal it first.`} : guess;
}
