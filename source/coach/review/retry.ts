import {neighboursAt} from '../../engine/grid';
import type {Match} from '../../match/match';

/** A retry starts just before `move`. If that move set a wrong seal, `seal` is its cell. */
export type Retry = {readonly move: number; readonly seal?: number};

/** A retry of the losing move goes back to the first wrong seal that shared a number with the mine. */
export function retryOf({game, moves}: Match, move: number): Retry {
	if (game.hit === undefined || move < moves.length - 1) return {move};
	const numbers = neighboursAt(game, game.hit).filter(cell => game.open[cell]);
	const beside = numbers.flatMap(number => neighboursAt(game, number));
	const wrong = beside.filter(cell => game.seals[cell] && !game.mineMask[cell]);
	const seals = wrong.map(seal => ({seal, move: moves.findLastIndex(({cell}) => cell === seal)}));
	const [first] = seals.filter(seal => seal.move >= 0).sort((a, b) => a.move - b.move);
	return first ?? {move};
}
