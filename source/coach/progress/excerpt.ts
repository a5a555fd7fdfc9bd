import {createGame, type Game, numberAt, statusOf} from '../../engine/game';
import {cellCount, columnOf, type Grid, neighboursAt, rowOf} from '../../engine/grid';
import {cluesOf} from '../../solver/clues';
import {analyseGamePosition} from '../../solver/odds/odds';
import {rankOf} from '../proof/patterns';
import {minesShownBy, numbersIn, type Proof} from '../proof/proof';
import {proveClaim} from '../proof/prove';

/** These margins around a proof's numbers are tried in turn. The last takes the whole board. */
const margins = [2, 3, 5, Infinity];
const maxCells = 30 * 24;

type Crop = {readonly cropped: Game; sourceOf(cell: number): number};

function cropAround(game: Game, cells: readonly number[], margin: number): Crop {
	const span = (placeOf: typeof rowOf, size: number): [start: number, length: number] => {
		const places = cells.map(cell => placeOf(game, cell));
		const start = Math.max(0, Math.min(...places) - margin);
		return [start, Math.min(size, Math.max(...places) + margin + 1) - start];
	};
	const [left, width] = span(columnOf, game.width);
	const [top, height] = span(rowOf, game.height);
	const grid: Grid = {width, height};
	const sourceOf = (cell: number): number => (rowOf(grid, cell) + top) * game.width + columnOf(grid, cell) + left;
	const cut = (mask: Uint8Array): Uint8Array =>
		Uint8Array.from({length: cellCount(grid)}, (_, cell) => mask[sourceOf(cell)] ?? 0);
	const whole = createGame(grid, 'classic', cut(game.mineMask), cut(game.open));
	const original = Array.from(whole.open, (_, cell) => numberAt(game, sourceOf(cell)));
	// A number changed by the cut is hidden again, if that could give a move away.
	const misleads = (cell: number): boolean => {
		const around = neighboursAt(grid, cell);
		const isOnOpenArea = around.some(other => whole.open[other] && original[other] === 0);
		return numberAt(whole, cell) !== original[cell] && !isOnOpenArea && around.some(other => !whole.open[other]);
	};
	const open = whole.open.map((isOpen, cell) => Number(isOpen && !misleads(cell)));
	return {cropped: createGame(grid, 'classic', whole.mineMask, open), sourceOf};
}

/** Crops a position to the smallest area in which the proof still holds, with the found mines sealed. */
export function excerptFor(game: Game, proof: Proof): Game | undefined {
	const numbers = numbersIn(proof);
	const found = new Set(numbers.flatMap(number => number.found));
	const usesCount = proof.pattern === 'count';
	for (const margin of usesCount ? [Infinity] : margins) {
		const {cropped, sourceOf} = cropAround(game, [proof.cell, ...numbers.map(({cell}) => cell)], margin);
		if (cellCount(cropped) > maxCells) return undefined;
		if (cropped.mineCount === 0 || statusOf(cropped) !== 'playing') continue;
		const analysis = analyseGamePosition(cluesOf(cropped));
		const proven = proof.isMine ? analysis.provenMines : analysis.provenSafe;
		const cell = proven.find(other => sourceOf(other) === proof.cell);
		if (cell === undefined) continue;
		const lemmas = minesShownBy(proof);
		const wasFound = (source: number): boolean =>
			(found.has(source) || game.seals[source] === 1) && !lemmas.includes(source);
		const sealed = new Set(analysis.provenMines.filter(other => other !== cell && wasFound(sourceOf(other))));
		const again = proveClaim(analysis.clues, sealed, {cell, isMine: proof.isMine});
		const isSame = again && rankOf(again.pattern) === rankOf(proof.pattern) && again.steps.length <= proof.steps.length;
		if (!isSame && margin !== Infinity) continue;
		const seals = cropped.open.map((_, other) => Number(sealed.has(other)));
		return createGame(cropped, 'classic', cropped.mineMask, cropped.open, seals);
	}
	return undefined;
}
