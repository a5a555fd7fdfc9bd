import type {Game} from '../../engine/game';
import {cellName, type Grid} from '../../engine/grid';
import type {Kind} from '../../engine/kind';
import {cluesOf} from '../../solver/clues';
import {bestFirstCell, bestGuess} from '../../solver/guess/guess';
import {type Analysis, analyseReal} from '../../solver/odds/odds';
import {byNearness, knowledgeOf} from '../proof/knowledge';
import {isShort, type Proof} from '../proof/proof';
import {because, proofSentence} from '../proof/proof-sentences';
import {easiestProof, easyProofs, proveClaim} from '../proof/prove';
import {guessSentence} from './guess-sentence';

export type Hint = {
	readonly cell: number;
	readonly advice: 'reveal' | 'seal' | 'unseal' | 'guess';
	readonly text: string;
	readonly proof?: Proof;
};

const mostWrongSeals = 4;

function guessHint(analysis: Analysis): Hint | undefined {
	const guess = bestGuess(analysis);
	return guess && {cell: guess.cell, advice: 'guess', text: guessSentence(analysis, guess)};
}

/** Finds the easiest safe cell for a player who sets no seals. Mines proven on the way count as found. */
export function easiestSafe(analysis: Analysis, near: number, found = new Set<number>()): Proof | undefined {
	const {clues, provenSafe, provenMines} = analysis;
	if (provenSafe.length === 0) return undefined;
	for (;;) {
		const proofs = easyProofs(clues, knowledgeOf(clues, found), near);
		const [safe] = byNearness(clues, proofs, near).filter(({isMine}) => !isMine);
		if (safe) return safe;
		if (proofs.length === 0) break;
		for (const {steps} of proofs) for (const cell of steps.at(-1)?.cells ?? []) found.add(cell);
	}
	const claims = provenSafe.map(cell => ({cell, isMine: false}));
	return easiestProof(clues, new Set(provenMines), claims, near);
}

function hintOf(grid: Grid, proof: Proof): Hint {
	return {cell: proof.cell, advice: proof.isMine ? 'seal' : 'reveal', text: proofSentence(grid, proof), proof};
}

/** Returns undefined when only mines are left. */
export function bestReveal(analysis: Analysis): Hint | undefined {
	const proof = easiestSafe(analysis, 0);
	return proof ? hintOf(analysis.clues, proof) : guessHint(analysis);
}

export function firstHint(kind: Kind): Hint {
	const cell = bestFirstCell(kind);
	const text = `${cellName(kind, cell)} is safe: the first reveal is never a mine, and this is a good place for it.`;
	return {cell, advice: 'reveal', text};
}

/** Seals prove nothing here: they only tell which proven mines the player has found already. */
export function certainHint(analysis: Analysis, seals: Uint8Array, near: number): Hint | undefined {
	const isSealed = (cell: number): boolean => seals[cell] === 1;
	const {clues, provenSafe, provenMines} = analysis;
	const found = new Set(provenMines.filter(isSealed));
	const wrongSeals = provenSafe.filter(isSealed).map(cell => ({cell, isMine: false}));
	const nearest = byNearness(clues, wrongSeals, near).slice(0, mostWrongSeals);
	const disproofs = nearest.flatMap(claim => proveClaim(clues, found, claim) ?? []);
	const [disproof] = disproofs.sort(
		(a, b) => Number(isShort(b)) - Number(isShort(a)) || a.steps.length - b.steps.length,
	);
	if (disproof) {
		const text = `The seal on ${cellName(clues, disproof.cell)} is wrong: ${because(clues, disproof)}`;
		return {cell: disproof.cell, advice: 'unseal', text, proof: disproof};
	}
	const claims = [
		...provenSafe.map(cell => ({cell, isMine: false})),
		...provenMines.filter(cell => !found.has(cell)).map(cell => ({cell, isMine: true})),
	];
	const proof = easiestProof(clues, found, claims, near);
	return proof && hintOf(clues, proof);
}

export function hintFor(game: Game, near: number): Hint {
	const analysis = analyseReal(cluesOf(game));

	const hint = certainHint(analysis, game.seals, near) ?? guessHint(analysis);
	if (!hint) throw new Error('A game with every mine sealed and every other cell open is won.');
	const isUnderSeal = hint.advice === 'guess' && game.seals[hint.cell];
	return isUnderSeal ? {...hint, text: `${hint.text} Unseal ${cellName(game, hint.cell)} first.`} : hint;
}
