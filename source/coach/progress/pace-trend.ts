import {sumOf} from '../../engine/collections';
import {boardName, mostPlayedRecently} from '../../match/stats/boards';
import {type Trend, trendOf} from '../../match/stats/trend';
import {adviceFor, eachPart, par, type TimePart} from '../pace/split';
import type {Insight} from './insight';

export type PacedGame = NonNullable<Insight['pace']> & {readonly ended: string};

/** All figures are in milliseconds for each 3BV cleared. `recent` has one for each game, the oldest first. */
export type PartProgress = {
	readonly milliseconds: number;
	readonly par: number;
	readonly recent: readonly number[];
	readonly trend: Trend | null;
};

export type PaceProgress = Readonly<Record<TimePart, PartProgress>> & {
	readonly board: string;
	readonly games: number;
	readonly advice: TimePart | null;
};

/** The figures of a game that cleared less 3BV than this are mostly chance. */
const minCleared = 10;
/** The medians and the advice use only this many games, so that they follow a player who changes. */
const recentGameCount = 10;

/** The median is used because one game that the player walked away from would swamp a mean. */
function median(values: readonly number[]): number {
	const sorted = values.toSorted((a, b) => a - b);
	const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
	return sumOf(middle, value => value) / middle.length;
}

/** Sums up the pace on the board that was played most lately. `all` must have the latest game first. */
export function paceProgressOf(all: readonly PacedGame[]): PaceProgress | null {
	const usable = all.filter(({cleared}) => cleared >= minCleared);
	const board = mostPlayedRecently(usable);
	if (board === undefined) return null;
	const games = usable.filter(game => boardName(game) === board).reverse();
	const recent = games.slice(-recentGameCount);
	const measureOf =
		(part: TimePart) =>
		(game: PacedGame): number =>
			game[part] / game.cleared;
	const parts = eachPart(part => median(recent.map(measureOf(part))));

	function progressAt(part: TimePart): PartProgress {
		const trend = trendOf(games, measureOf(part), 'worse', 'better');
		return {milliseconds: parts[part], par: par[part], recent: recent.map(measureOf(part)), trend};
	}

	return {board, games: games.length, advice: adviceFor({parts, cleared: 1}) ?? null, ...eachPart(progressAt)};
}
