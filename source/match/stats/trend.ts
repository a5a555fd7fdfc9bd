import {countsFor} from '../counts';
import type {HistoryEntry} from './history';

export type Direction = 'better' | 'worse' | 'steady';

/** `before` and `lately` are means. `series` runs from the oldest games to the latest, dated `from` and `to`. */
export type Trend = {
	readonly before: number;
	readonly lately: number;
	/** `before` and `lately` are each over this many games. */
	readonly games: number;
	readonly direction: Direction;
	readonly series: readonly number[];
	readonly from: string;
	readonly to: string;
};

/** A trend is null with too few games. The time and the rate are of wins only. */
export type Trends = {readonly milliseconds: Trend | null; readonly rate: Trend | null; readonly winRate: Trend | null};

export const minGamesForTrend = 10;
const maxGamesPerHalf = 25;
const barCount = 10;
/** A change counts when it is this many standard errors, which chance gives about one time in twenty. */
const clearChange = 2;
const roundingError = 1e-9;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function squaredError(values: readonly number[]): number {
	const centre = mean(values);
	return mean(values.map(value => (value - centre) ** 2)) / (values.length - 1);
}

function directionOf(before: number[], lately: number[], rise: Direction, fall: Direction): Direction {
	const change = mean(lately) - mean(before);
	const noise = clearChange * Math.sqrt(squaredError(before) + squaredError(lately)) + roundingError;
	if (change > noise) return rise;
	return change < -noise ? fall : 'steady';
}

/** `all` must have the oldest game first. `rise` and `fall` say what a change in each direction means. */
export function trendOf<Played extends {readonly ended: string}>(
	all: readonly Played[],
	measure: (game: Played) => number,
	rise: Direction,
	fall: Direction,
): Trend | null {
	if (all.length < minGamesForTrend) return null;
	const games = Math.min(maxGamesPerHalf, Math.floor(all.length / 2));
	const entries = all.slice(-2 * games);
	const values = entries.map(measure);
	const before = values.slice(0, games);
	const lately = values.slice(games);
	const direction = directionOf(before, lately, rise, fall);
	const edge = (bar: number): number => Math.round((bar * values.length) / barCount);
	const series = Array.from({length: barCount}, (_, bar) => mean(values.slice(edge(bar), edge(bar + 1))));
	const days = entries.map(({ended}) => ended.slice(0, 10));
	const from = days[0] ?? '';
	const to = days.at(-1) ?? '';
	return {before: mean(before), lately: mean(lately), games, direction, series, from, to};
}

/** Sorts by date, since the history lists an imported game by when it was imported. */
export const inOrderOfPlay = (entries: readonly HistoryEntry[]): HistoryEntry[] =>
	entries.toSorted((a, b) => Number(a.ended > b.ended) - Number(a.ended < b.ended));

export function trendsOf(entries: readonly HistoryEntry[]): Trends {
	const games = inOrderOfPlay(entries.filter(entry => countsFor(entry, 'trend')));
	const wins = games.filter(({won, milliseconds}) => won && milliseconds > 0);
	return {
		milliseconds: trendOf(wins, ({milliseconds}) => milliseconds, 'worse', 'better'),
		rate: trendOf(wins, ({cleared, milliseconds}) => (cleared * 1000) / milliseconds, 'better', 'worse'),
		winRate: trendOf(games, ({won}) => Number(won), 'better', 'worse'),
	};
}
