import {progressOf} from '../engine/game';
import {defaultKind, type Kind, presets} from '../engine/kind';
import {list} from '../engine/text';
import {countsFor} from './counts';
import {isOver, type Match} from './match';
import {duration} from './sentences';
import type {HistoryEntry} from './stats/history';
import {dailyStats} from './stats/stats';

// The daily is an ordinary match whose `daily` field holds its date. This file has the rules that set it apart.

/** The kind and the seed must never change, so that every release deals the same board on a date. */
export const dailyKind: Kind = {...defaultKind, ...presets.intermediate, noGuess: true};
export const dailySeed = (date: string): string => `daily ${date}`;

/** The first try has a fixed id, so it is one game whichever window deals it. */
export const dailyId = (date: string): string => `daily-${date}`;

/** Whether this is a daily that still counts for the streak, which an aid would end. */
export const isStreakAtStake = (match: Match): boolean =>
	match.daily !== undefined && countsFor(match, 'record') && !isOver(match);

/** The result for the player to share. It gives nothing of the board away. */
export function dailyShareText(
	match: Match,
	entry: HistoryEntry,
	history: readonly HistoryEntry[],
	date: string,
): string {
	const result = entry.won ? `won in ${duration(entry.milliseconds)}` : `lost at ${progressOf(match.game)}`;
	const {streak} = dailyStats([...history, entry], date);
	const worth = countsFor(entry, 'record') ? `streak ${streak}` : list(entry.aids);
	return `Minesweeper daily ${date}: ${result}, ${worth}`;
}
