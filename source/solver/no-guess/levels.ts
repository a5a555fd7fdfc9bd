import {type Game, numberAt} from '../../engine/game';
import {cellCount, countAround, type Grid} from '../../engine/grid';
import type {Kind} from '../../engine/kind';
import {cluesOf} from '../clues';
import {LocalLogic, mine, safe} from '../local-logic';
import {analyseDeduced} from '../odds/odds';

// The next definitions grade a board's level. Seeds depend on them, so they must not change.

export const isWonByOneNumber = (game: Game): boolean =>
	new LocalLogic(cluesOf(game), false).openAll(cell => numberAt(game, cell)).isSolved;

/** Counts how often local logic gets stuck and needs the full solver. Returns 0 if the board needs a guess. */
export function timesStuck(kind: Kind, mineMask: Uint8Array, logic: LocalLogic): number {
	const clues = {width: kind.width, height: kind.height, mineCount: kind.mines, numbers: logic.numbers};
	let times = 0;
	for (; !logic.openAll(cell => countAround(kind, mineMask, cell)).isSolved; times++) {
		const {provenSafe, provenMines} = analyseDeduced(clues, logic);
		if (provenSafe.length === 0) return 0;
		for (const cell of provenMines) logic.decide(cell, mine);
		for (const cell of provenSafe) logic.decide(cell, safe);
	}
	return times;
}

const smallBoard = 256;

export const timesStuckWhenHard = (grid: Grid): number => (cellCount(grid) < smallBoard ? 1 : 2);
