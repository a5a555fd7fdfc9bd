import type {Game} from '../../engine/game';
import {cellName} from '../../engine/grid';
import {isSealing, targetsOf, type Verb} from '../../engine/play';
import {percent} from '../../engine/text';
import {cluesOf} from '../../solver/clues';
import {analyseReal, chanceAt} from '../../solver/odds/odds';
import type {Proof} from '../proof/proof';
import {proofSentence} from '../proof/proof-sentences';
import {proveClaim} from '../proof/prove';
import {certainHint} from './hint';

/** For a move that is not proven, `proof` shows why it is wrong, or else a move that is. */
export type Answer = {readonly isProven: boolean; readonly risk: number; readonly text: string; readonly proof?: Proof};

/** Judges a legal move in a lesson, drill or guided game by what can be proven, never by how it turns out. */
export function answerTo(game: Game, verb: Verb, move: number): Answer {
	const analysis = analyseReal(cluesOf(game));
	const {clues, provenMines} = analysis;

	const claimed = Number(isSealing(verb) && !game.seals[move]);
	const targets = targetsOf(game, move);
	const cell = targets.find(target => chanceAt(analysis, target) !== claimed) ?? targets[0] ?? move;
	const chance = chanceAt(analysis, cell);
	const found = new Set(provenMines.filter(mine => game.seals[mine] && mine !== cell));
	const own = chance % 1 === 0 ? proveClaim(clues, found, {cell, isMine: chance === 1}) : undefined;
	if (own) return {isProven: chance === claimed, risk: chance, text: proofSentence(game, own), proof: own};
	const instead = certainHint(analysis, game.seals, cell);
	const guess = `${cellName(game, cell)} may or may not be a mine: the chance is ${percent(chance)}.`;
	return {isProven: false, risk: chance, text: instead ? `${guess} But ${instead.text}` : guess, proof: instead?.proof};
}
