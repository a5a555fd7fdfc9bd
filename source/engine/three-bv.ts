import {type Game, numberAt} from './game';
import {neighboursOf} from './grid';

/**
 * 3BV is the fewest reveals that clear the board without chording: one for each opening, and one for each number that
 * borders no opening. `done` is how many of them the open cells account for.
 */
export function threeBV(game: Game): {total: number; done: number} {
	const neighbours = neighboursOf(game);
	const isEmpty = game.mineMask.map((mine, cell) => Number(!mine && numberAt(game, cell) === 0));
	const seen = new Uint8Array(isEmpty.length);
	let total = 0;
	let done = 0;
	for (let first = 0; first < isEmpty.length; first++) {
		if (game.mineMask[first] || seen[first]) continue;
		if (!isEmpty[first] && neighbours[first].some(cell => isEmpty[cell])) continue;
		const area = [first];
		seen[first] = 1;
		for (const cell of area) {
			for (const other of neighbours[cell]) {
				if (!isEmpty[other] || seen[other]) continue;
				seen[other] = 1;
				area.push(other);
			}
		}
		total++;
		if (area.every(cell => game.open[cell])) done++;
	}
	return {total, done};
}
