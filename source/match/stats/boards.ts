import {groupBy} from '../../engine/collections';
import {type Grid, sizeName} from '../../engine/grid';
import {defaultKind, type Kind, kindName, presetNames, presets} from '../../engine/kind';

/** A board's shape is its kind without the way it is dealt. */
export type BoardShape = Pick<Kind, 'width' | 'height' | 'mines' | 'rules'>;

/** A filter selects a preset, or a size with any mines and rules. */
export type BoardFilter = Grid & Partial<BoardShape>;

export const matchesBoard = (game: BoardShape, {width, height, mines, rules}: BoardFilter): boolean =>
	game.width === width &&
	game.height === height &&
	game.mines === (mines ?? game.mines) &&
	game.rules === (rules ?? game.rules);

export const boardName = ({width, height, mines, rules}: BoardShape): string =>
	kindName({...defaultKind, width, height, mines, rules});

const presetOf = (board: BoardShape): string | undefined =>
	presetNames.find(name => matchesBoard(board, presets[name]));

export const isOneOff = (board: BoardShape, games: number): boolean => games === 1 && !presetOf(board);

/** Returns the presets and sizes that select these games, the latest first. One-off boards are left out. */
export function boardWords(games: readonly BoardShape[]): string[] {
	const boards = groupBy(games.toReversed(), ({width, height, mines, rules}) => `${width} ${height} ${mines} ${rules}`);
	const words = [...boards.values()].flatMap(own => {
		const [board] = own;
		return board && !isOneOff(board, own.length) ? (presetOf(board) ?? sizeName(board)) : [];
	});
	return [...new Set(words)];
}

const latelyCount = 10;

/** Names the board that most recent games were on, or the latest of a tie. `games` must have the latest first. */
export function mostPlayedRecently(games: readonly BoardShape[]): string | undefined {
	const lately = [...groupBy(games.slice(0, latelyCount), boardName)];
	return lately.sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}
