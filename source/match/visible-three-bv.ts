import {type Game, numberAt} from '../engine/game';
import {neighboursAt} from '../engine/grid';
import type {Match} from './match';

/**
 * Counts the 3BV that the player can see: each open area, and each open number that borders none. The true count would
 * give away which numbers border a hidden opening. On a won board the two are the same.
 */
function seenThreeBV(game: Game): number {
	const isEmpty = game.open.map((isOpen, cell) => Number(isOpen && numberAt(game, cell) === 0));
	const isCounted = game.open.map(isOpen => 1 - isOpen);
	let count = 0;
	for (const wantsEmpty of [1, 0]) {
		for (let first = 0; first < isCounted.length; first++) {
			if (isCounted[first] || isEmpty[first] !== wantsEmpty) continue;
			count++;
			const area = [first];
			for (const cell of area) {
				const beside = isEmpty[cell] ? neighboursAt(game, cell).filter(other => !isCounted[other]) : [];
				for (const other of beside) isCounted[other] = 1;
				area.push(...beside);
			}
		}
	}
	return count;
}

/** Caches the count for each mask of open cells, so that drawing a frame does not scan a large board. */
const counts = new WeakMap<Game['open'], number>();

function countOf(game: Game): number {
	const count = counts.get(game.open) ?? seenThreeBV(game);
	counts.set(game.open, count);
	return count;
}

export const clearedSoFar = ({game, initial}: Match): number => Math.max(0, countOf(game) - countOf(initial));
