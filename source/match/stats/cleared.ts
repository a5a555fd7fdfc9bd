import {threeBV} from '../../engine/three-bv';
import type {Match} from '../match';

/** Returns the 3BV of the board, and the part of it that the player's own moves cleared. */
export function clearedThreeBVOf({initial, game}: Match): {threeBV: number; cleared: number} {
	const {total, done} = threeBV(game);
	return {threeBV: total, cleared: done - threeBV(initial).done};
}
