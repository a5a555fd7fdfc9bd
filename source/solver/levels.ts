import type {Game} from '../engine/game';
import {cellCount, countAround} from '../engine/grid';
import {cluesOf} from './clues';
import {LocalLogic, mine, safe} from './local-logic';
import {analyseReal} from './odds';

// How hard a board is to win by logic. Seeds of a level depend on these tests, so they may not change.

function playOn(game: Game, logic: LocalLogic): LocalLogic {
	while (logic.deduce(true).safeCells.length > 0) {
		for (const cell of logic.safeCells.splice(0)) logic.show(cell, countAround(game, game.mineMask, cell));
	}
	return logic;
}

export const isWonByOneNumber = (game: Game): boolean => playOn(game, new LocalLogic(cluesOf(game), false)).isSolved;

/** How often two numbers get stuck, if each time all that can be proven is played. Undefined if it takes a guess. */
export function timesStuck(game: Game): number | undefined {
	const clues = cluesOf(game);
	const logic = playOn(game, new LocalLogic(clues));
	let times = 0;
	for (; !logic.isSolved; times++) {
		const {provenSafe, provenMines} = analyseReal({...clues, numbers: logic.numbers});
		if (provenSafe.length === 0) return undefined;
		for (const cell of provenMines) logic.decide(cell, mine);
		for (const cell of provenSafe) logic.decide(cell, safe);
		playOn(game, logic);
	}
	return times;
}

const smallBoard = 256;

export const isHard = (game: Game): boolean => (timesStuck(game) ?? 0) >= (cellCount(game) < smallBoard ? 1 : 2);
