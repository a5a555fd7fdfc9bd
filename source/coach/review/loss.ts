import {cellName, type Grid, neighboursAt} from '../../engine/grid';
import {percent} from '../../engine/text';
import {advance, type Match} from '../../match/match';
import {type Marks, marksOfNumbers, noMarks} from '../proof/marks';
import {reviewOf} from './judge';
import type {Finding} from './review';

export type LossVerdict = {readonly text: string; readonly marks: Marks};

function sentenceOf(grid: Grid, {cell, proof, guessOdds, wrongSeal}: Finding): string {
	const name = (target: number): string => cellName(grid, target);
	if (wrongSeal) return `A mistake: the seal on ${name(wrongSeal.cell)} was wrong, and the chord trusted it.`;
	if (proof?.isMine) return `A mistake: the lit numbers showed that ${name(proof.cell)} was a mine.`;
	if (proof) return `A mistake: there was no need to guess. The lit numbers showed that ${name(proof.cell)} was safe.`;
	if (!guessOdds) return 'A mistake: there was no need to guess.';
	if (guessOdds.isFiftyFifty) return 'Bad luck: it was a 50/50 that no number could ever settle.';
	const chance = `the chance of a mine was ${percent(guessOdds.risk, guessOdds.exact)} on ${name(cell)}`;
	if (!guessOdds.isPoor) return `Bad luck: you had to guess, and ${chance}.`;
	return `A poor guess: ${chance}, but only ${percent(guessOdds.lowestRisk, guessOdds.exact)} on ${name(guessOdds.safest)}.`;
}

/** Judges only the move that hit a mine, as a review would. */
export function lossVerdictOf(match: Match): LossVerdict | undefined {
	const initial = advance(match.initial, match.moves.slice(0, -1));
	const [finding] = reviewOf({...match, initial, moves: match.moves.slice(-1), misses: []}).findings;
	if (!finding || match.game.hit === undefined) return undefined;
	const {proof, wrongSeal} = finding;
	const safe = proof && !proof.isMine && proof.cell !== wrongSeal?.cell ? [proof.cell] : [];
	return {text: sentenceOf(match.game, finding), marks: {...(proof ? marksOfNumbers(proof) : noMarks), safe}};
}

/** A retry starts just before `move`. If that move set a wrong seal, `seal` is its cell. */
export type Retry = {readonly move: number; readonly seal?: number};

/** A retry of the losing move goes back to the first wrong seal that shared a number with the mine. */
export function retryOf({game, moves}: Match, move: number): Retry {
	if (game.hit === undefined || move < moves.length - 1) return {move};
	const numbers = neighboursAt(game, game.hit).filter(cell => game.open[cell]);
	const beside = numbers.flatMap(number => neighboursAt(game, number));
	const wrong = beside.filter(cell => game.seals[cell] && !game.mineMask[cell]);
	const seals = wrong.map(seal => ({seal, move: moves.findLastIndex(({cell}) => cell === seal)}));
	const [first] = seals.filter(seal => seal.move >= 0).sort((a, b) => a.move - b.move);
	return first ?? {move};
}
