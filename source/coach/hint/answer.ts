import type {Game} from '../../engine/game';
import {cellName} from '../../engine/grid';
import {cellsOpenedBy, isSealing, type Verb} from '../../engine/play';
import {percent} from '../../engine/text';
import {cluesOf} from '../../solver/clues';
import {type Analysis, analyseGamePosition, chanceAt} from '../../solver/odds/odds';
import type {Claim, Proof} from '../proof/proof';
import {proofSentence} from '../proof/proof-sentences';
import {proveClaim} from '../proof/prove';
import {mineOrSafe, patternTitle} from '../proof/words';
import {type Focus, fitsFocus, focusedProofs, leadingMove} from './focus';
import {focusedHint} from './hint';

/**
 * The coach's answer to a move. For a move that is not proven, `proof` shows why it is wrong, or else a move that is
 * right. A proof outside the focus is left out.
 */
export type Answer = {readonly isProven: boolean; readonly risk: number; readonly text: string; readonly proof?: Proof};

/** The claim must be true. */
function focusedProofOf({clues, provenMines}: Analysis, game: Game, claim: Claim, focus: Focus): Proof | undefined {
	const {cell} = claim;
	const found = new Set(provenMines.filter(mine => game.seals[mine] && mine !== cell));
	const easiest = proveClaim(clues, found, claim);
	const proof = easiest && fitsFocus(easiest, focus) ? easiest : focusedProofs(clues, found, focus, cell, cell)[0];
	// A mine that the pattern itself has shown is no disguise.
	return proof && {...proof, reduced: leadingMove(proof).reduced};
}

/** Says that a move is unfounded, when no proof against it is shown. Chances wait for the lesson on guessing. */
function doubtSentence(name: string, chance: number, isMine: boolean, {taught}: Focus): string {
	if (Number.isInteger(chance)) return `Nothing shows that ${name} is ${mineOrSafe(isMine)}.`;
	const knowsChances = taught?.includes('guessing') ?? true;
	return `${name} may or may not be a mine${knowsChances ? `: the chance is ${percent(chance)}` : ''}.`;
}

/** Judges a legal move by what can be proven, never by how it turns out. The focus changes only the explanation. */
export function answerTo(game: Game, verb: Verb, move: number, focus: Focus = {}): Answer {
	const analysis = analyseGamePosition(cluesOf(game));
	const claimsMine = isSealing(verb) && !game.seals[move];
	const targets = cellsOpenedBy(game, move);
	const cell = targets.find(target => chanceAt(analysis, target) !== Number(claimsMine)) ?? targets[0] ?? move;
	const name = cellName(game, cell);
	const risk = chanceAt(analysis, cell);
	const isProven = risk === Number(claimsMine);

	const {pattern, taught} = focus;
	const claim = {cell, isMine: risk === 1};
	const proofWithin = (some: Focus): Proof | undefined =>
		Number.isInteger(risk) ? focusedProofOf(analysis, game, claim, some) : undefined;
	// A right move is credited to the drilled pattern wherever that settles it, and else to any that has been taught.
	// Only the count has forms that its lesson does not teach.
	const drilled = pattern === 'count' ? focus : {pattern};
	const proof = isProven ? ((pattern && proofWithin(drilled)) ?? proofWithin({taught})) : proofWithin(focus);
	if (proof) return {isProven, risk, text: proofSentence(game, proof), proof};
	if (isProven) return {isProven, risk, text: `${name} is ${mineOrSafe(claimsMine)}, though that is hard to see.`};

	const disproof = pattern && taught && proofWithin({taught});
	const doubt = disproof
		? `${name} is ${mineOrSafe(claim.isMine)}, by ${patternTitle(disproof.pattern)}.`
		: doubtSentence(name, risk, claimsMine, focus);
	const instead = focusedHint(analysis, game, cell, focus)?.proof;
	return {isProven, risk, text: instead ? `${doubt} But ${proofSentence(game, instead)}` : doubt, proof: instead};
}
