import {createGame, type Game, statusOf} from '../../source/engine/game';
import {uncover} from '../../source/engine/play';
import {cluesOf} from '../../source/solver/clues';
import {bestGuess} from '../../source/solver/guess/guess';
import {LocalLogic, mine} from '../../source/solver/local-logic';
import {analyseGamePosition} from '../../source/solver/odds/odds';

/** The positions of a game in which one and two numbers prove nothing more, but something can be proven. */
export function* hardPositionsOf(start: Game): Generator<Game> {
	let game = start;
	while (statusOf(game) === 'playing') {
		const clues = cluesOf(game);
		const logic = new LocalLogic({...clues, mineCount: Infinity}).deduce();
		if (logic.safeCells.length > 0) {
			game = uncover(game, logic.safeCells);
			continue;
		}
		const seals = Uint8Array.from(logic.verdicts, verdict => Number(verdict === mine));
		const sealed = createGame(game, game.rules, game.mineMask, game.open, seals);
		const analysis = analyseGamePosition(clues);
		if (analysis.provenSafe.length > 0 || analysis.provenMines.length > sealed.sealCount) yield sealed;
		const guess = analysis.provenSafe.length > 0 ? undefined : bestGuess(analysis);
		game = uncover(game, guess ? [guess.cell] : analysis.provenSafe);
	}
}
