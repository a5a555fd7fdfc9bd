import type {Game} from '../../engine/game';
import {cellName, type Grid} from '../../engine/grid';
import type {Kind} from '../../engine/kind';
import {percent} from '../../engine/text';
import {type Clues, cluesOf} from '../../solver/clues';
import {bestFirstCell, bestGuess, type Guess, safestCell} from '../../solver/guess/guess';
import {type Analysis, analyseGamePosition, chanceAt} from '../../solver/odds/odds';
import {byNearness, type Found, knowledgeOf} from '../proof/knowledge';
import {isShort, numbersIn, type Proof} from '../proof/proof';
import {because, proofSentence} from '../proof/proof-sentences';
import {easiestProof, easyProofs, proveClaim} from '../proof/prove';
import {type Focus, fitsFocus, focusedProofs} from './focus';

function guessSentence(analysis: Analysis, {cell, why, winChance = 0}: Guess): string {
	const {clues, exact} = analysis;
	const risk = chanceAt(analysis, cell);
	const prefix = exact ? 'No cell is certain to be safe.' : 'No cell is proven safe, and the odds are estimates.';
	const name = cellName(clues, cell);
	const guess = `${prefix} Best guess: ${name}, ${percent(risk, exact)} risk of a mine.`;
	const safest = safestCell(analysis) ?? cell;
	const lowestRisk = chanceAt(analysis, safest);
	if (why === 'fifty-fifty') return `${guess} No number will ever show if it is safe, so waiting will not help.`;
	if (risk - lowestRisk < 1e-9) return guess;
	const merit = {
		endgame: `${name} gives the best chance to win the game (${percent(winChance)})`,
		'safest-is-dead': 'its number would tell you nothing new',
		'averts-fifty-fifty': `${name} makes a 50/50 guess later on less likely`,
		prospects: `${name} is likely to make your next move safer`,
	}[why];
	const lower = percent(lowestRisk);
	const safer = lower === percent(risk) ? 'slightly safer' : `safer (${lower} risk)`;
	return `${guess} ${cellName(clues, safest)} is ${safer}, but ${merit}.`;
}

export type Hint = {
	readonly cell: number;
	readonly advice: 'reveal' | 'seal' | 'unseal' | 'chord' | 'guess';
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

function unsealHint(grid: Grid, proof: Proof): Hint {
	const text = `The seal on ${cellName(grid, proof.cell)} is wrong: ${because(grid, proof)}`;
	return {cell: proof.cell, advice: 'unseal', text, proof};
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
	if (disproof) return unsealHint(clues, disproof);
	const claims = [
		...provenSafe.map(cell => ({cell, isMine: false})),
		...provenMines.filter(cell => !found.has(cell)).map(cell => ({cell, isMine: true})),
	];
	const proof = easiestProof(clues, found, claims, near);
	return proof && hintOf(clues, proof);
}

/** Points to a number whose chord opens all the cells. Until there is one, it points to a mine to seal. */
function chordHint(grid: Grid, proofs: readonly Proof[], cells: readonly number[]): Hint | undefined {
	for (const proof of proofs) {
		const [number] = numbersIn(proof);
		if (proof.isMine || !number || !cells.every(cell => number.cells.includes(cell))) continue;
		const text = `Chord on ${cellName(grid, number.cell)}: ${because(grid, proof)}`;
		return {cell: number.cell, advice: 'chord', text, proof};
	}
	const mine = proofs.find(({isMine}) => isMine);
	return mine && hintOf(grid, mine);
}

function taskHint(clues: Clues, found: Found, game: Game, focus: Focus): Hint | undefined {
	const cells = focus.task?.cells.filter(cell => !game.open[cell] && !game.seals[cell]) ?? [];
	if (focus.task?.isChord) return chordHint(clues, focusedProofs(clues, found, focus, cells[0] ?? 0), cells);
	const [proof] = cells.flatMap(cell => focusedProofs(clues, found, focus, cell, cell));
	return proof && hintOf(clues, proof);
}

/** Returns the easiest certain move that fits the focus. */
export function focusedHint(analysis: Analysis, game: Game, near: number, focus: Focus): Hint | undefined {
	const {clues, provenMines} = analysis;
	const found = new Set(provenMines.filter(cell => game.seals[cell]));
	const forTask = taskHint(clues, found, game, focus);
	if (forTask) return forTask;
	const easiest = certainHint(analysis, game.seals, near);
	if (!easiest?.proof || fitsFocus(easiest.proof, focus)) return easiest;
	const [proof] = focusedProofs(clues, found, focus, near);
	if (proof) return game.seals[proof.cell] ? unsealHint(clues, proof) : hintOf(clues, proof);
	// A position from the player's own game may have an easier move than the pattern that it is filed under.
	return focus.taught ? undefined : easiest;
}

/** A hint leaves its focus only where no move fits it, as on a board from a seed. */
export function hintFor(game: Game, near: number, focus: Focus = {}): Hint {
	const analysis = analyseGamePosition(cluesOf(game));
	const hint =
		focusedHint(analysis, game, near, focus) ?? certainHint(analysis, game.seals, near) ?? guessHint(analysis);
	if (!hint) throw new Error('A game with every mine sealed and every other cell open is won.');
	const isUnderSeal = hint.advice === 'guess' && game.seals[hint.cell];
	return isUnderSeal ? {...hint, text: `${hint.text} Unseal ${cellName(game, hint.cell)} first.`} : hint;
}
