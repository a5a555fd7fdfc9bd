import {createGame, type Game, numberAt} from '../source/engine/game';
import {cellsWhere} from '../source/engine/grid';
import {type Random, seededRandom} from '../source/engine/random';
import {cluesOf} from '../source/solver/clues';
import {bestGuess, currentOdds} from '../source/solver/guess/guess';
import {assuming} from '../source/solver/guess/scenario';
import {LocalLogic, safe} from '../source/solver/local-logic';
import {type Analysis, analyseAfterLogic, chanceAt} from '../source/solver/odds/odds';

// Scores the guessing policy with far less noise than wins and losses have, for comparing two versions of it on one seed.

/** A layout drawn evenly from those that fit the position and have this cell safe. */
function redrawn(game: Game, analysis: Analysis, guess: number, random: Random): Game {
	const budget = {work: Infinity};
	const mineMask = Uint8Array.from(analysis.chances, chance => Number(chance === 1));
	const start = currentOdds(analysis, budget);
	let now = start && assuming(start, [], [guess], budget);
	const undecided = new Set(cellsWhere(game, cell => chanceAt(analysis, cell) < 1 && cell !== guess));
	for (let group = now?.groups[0]; now && group; group = now?.groups[0]) {
		const cells = group.cells.slice(0, 1);
		const isMine = random(2 ** 30) / 2 ** 30 < group.chance;
		now = assuming(now, isMine ? cells : [], isMine ? [] : cells, budget);
		for (const cell of cells) {
			mineMask[cell] = Number(isMine);
			undecided.delete(cell);
		}
	}
	const interior = [...undecided];
	for (let left = now?.minesLeft ?? 0; left > 0; left--)
		mineMask[interior.splice(random(interior.length), 1)[0] ?? 0] = 1;
	return createGame(game, game.rules, mineMask);
}

/** The product of the guesses' chances to survive, times the endgame's exact chance. A guess that would lose is dealt again. */
export function expectedWin(start: Game, seed: string): number {
	const logic = new LocalLogic(cluesOf(start));
	const clues = {...cluesOf(start), numbers: logic.numbers};
	const random = seededRandom(seed);
	let [game, chance] = [start, 1];
	while (!logic.openAll(cell => numberAt(game, cell)).isSolved) {
		const analysis = analyseAfterLogic(clues, logic);
		const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
		if (guess?.winChance !== undefined) return chance * guess.winChance;
		if (!guess && analysis.provenSafe.length === 0) break;
		if (guess) chance *= 1 - chanceAt(analysis, guess.cell);
		if (guess && game.mineMask[guess.cell]) game = redrawn(game, analysis, guess.cell, random);
		for (const cell of guess ? [guess.cell] : analysis.provenSafe) logic.decide(cell, safe);
	}
	return chance;
}
