import {type Game, safeCount} from '../../engine/game';
import type {Kind} from '../../engine/kind';
import {mutableCopyOf, playInPlace} from '../../engine/play';
import {nthSeed} from '../../engine/random';
import type {Result} from '../../engine/result';
import {cluesOf} from '../../solver/clues';
import {dealNoGuess} from '../../solver/no-guess';
import {type Idea, isTaught} from '../hint/focus';
import {knowledgeOf} from '../proof/knowledge';
import {easyProofs} from '../proof/prove';
import {playByOneNumber, sealsOf} from './drill';

// Deals the boards for the games of the course.

/** The count is left out, since whether a simple sum is enough depends on the order of the moves before it. */
function canBeWonWith(taught: readonly Idea[], start: Game): boolean {
	const game = mutableCopyOf(start);
	while (game.openCount < safeCount(game)) {
		if (playByOneNumber(game)) continue;
		const proofs = easyProofs(game, knowledgeOf(cluesOf(game), sealsOf(game)), 0);
		const proof = proofs.find(some => isTaught(some, taught));
		if (!proof) return false;
		playInPlace(game, proof.isMine ? 'seal' : 'reveal', proof.cell);
	}
	return true;
}

/** Deals no-guess boards of the kind until one can be won with the ideas that have been taught. */
export function dealCourseBoard(kind: Kind, seed: string, taught: readonly Idea[]): Result<Game> {
	for (let attempt = 0; ; attempt++) {
		const game = dealNoGuess(kind, nthSeed(`${seed} course`, attempt));
		if (!game.ok || canBeWonWith(taught, game.value)) return game;
	}
}
