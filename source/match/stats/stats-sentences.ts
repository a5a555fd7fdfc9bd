import {sizeName} from '../../engine/grid';
import {defaultKind} from '../../engine/kind';
import {plural} from '../../engine/text';
import {duration} from '../sentences';
import type {DetailedKindStats} from './kind-details';
import {rateText, recordTime} from './record-sentences';
import type {RecordGame} from './records';
import type {KindStats, Stats} from './stats';

export type Row = readonly [name: string, value: string];
/** A table that `hasTooFewGames` has too few games behind it to answer its question. */
export type Table = {readonly title: string; readonly rows: readonly Row[]; readonly hasTooFewGames?: boolean};

/** Draws a sparkline, scaled from the least value to the most. If all are equal, the bars are of half height. */
export function plot(times: readonly number[], {hasUnicode, isSpoken}: TableStyle): string {
	if (isSpoken) return '';
	const bars = hasUnicode ? '▁▂▃▄▅▆▇█' : '_.-=*#';
	const least = Math.min(...times);
	const most = Math.max(...times);
	const shareOf = (time: number): number => (most === least ? 0.5 : (time - least) / (most - least));
	const barFor = (time: number): string => bars.charAt(Math.round(shareOf(time) * (bars.length - 1)));
	return `${times.map(barFor).join('')}  `;
}

/** The full screen has dates and more bars, while line mode's rows are fixed. Spoken output has no bars. */
export type TableStyle = {readonly hasUnicode: boolean; readonly isFullScreen?: boolean; readonly isSpoken?: boolean};

const gaugeLength = 16;

/** Draws a bar that is filled to `share`, on the full screen only. */
export function gauge(share: number, {hasUnicode, isFullScreen}: TableStyle): string {
	const [full = '', empty = ''] = hasUnicode ? '━─' : '=-';
	return isFullScreen ? `${full.repeat(Math.round(share * gaugeLength)).padEnd(gaugeLength, empty)} ` : '';
}

const dated = (milliseconds = 0, ended = ''): string => `${recordTime(milliseconds)} on ${ended.slice(0, 10)}`;

function recentRows({recentTimes: times, recentDates: dates}: KindStats, style: TableStyle): Row[] {
	if (times.length < 2) return [];
	const bars = plot(times, style);
	if (!style.isFullScreen)
		return [['recent times', `${bars}${duration(Math.min(...times))} to ${duration(Math.max(...times))}`]];
	return [
		[`last ${times.length} wins`, `${bars}oldest first, lower is faster`],
		['', `from ${dated(times[0], dates[0])} to ${dated(times.at(-1), dates.at(-1))}`],
	];
}

function gamesRow({games, wins, rated}: DetailedKindStats, style: TableStyle): Row {
	const counts = `${games}, with ${plural(wins, 'win')}`;
	if (rated.games === 0) return ['games', counts];
	const share = rated.wins / rated.games;
	const scope = rated.games < games ? ' without the imports' : '';
	return ['games', `${gauge(share, style)}${counts} (${(share * 100).toFixed(1)}%${scope})`];
}

/** Shows only the best game, since the full screen lists the rest on another page. */
function bestRow(name: string, [best]: readonly RecordGame[]): Row[] {
	return best ? [[name, `${dated(best.milliseconds, best.ended)}, at ${rateText(best.rate)} 3BV/s`]] : [];
}

function ownRows({streak, bestStreak, bestTimes, records}: DetailedKindStats, {isFullScreen}: TableStyle): Row[] {
	const streakRow: Row = ['streak', `${streak} (best ${bestStreak})`];
	if (isFullScreen) return [streakRow, ...bestRow('best time', records.times)];
	// Scripts rely on this row giving tenths of a second.
	return [streakRow, ['best times', bestTimes.map(best => duration(best.milliseconds)).join(', ') || 'none yet']];
}

function kindTable(stats: DetailedKindStats, style: TableStyle): Table {
	const {kind, games, imported} = stats;
	const own = games > imported.games ? [...ownRows(stats, style), ...recentRows(stats, style)] : [];
	return {title: kind, rows: [gamesRow(stats, style), ...own, ...bestRow('best imported', imported.records.times)]};
}

export function kindTables(kinds: readonly DetailedKindStats[], style: TableStyle): Table[] {
	const aside = style.isFullScreen ? ' Guided games do not count.' : '';
	if (kinds.length === 0) return [{title: `No game has been finished yet.${aside}`, rows: []}];
	return kinds.map(kind => kindTable(kind, style));
}

export function dailyTables({streak, days}: Stats['daily']): Table[] {
	return days > 0 ? [{title: 'daily', rows: [['streak', `${plural(streak, 'day')}, of ${days} played`]]}] : [];
}

export const otherBoardsSentence = (kinds: readonly DetailedKindStats[]): string =>
	`${kinds.length} other boards were played once each. Name a size, as in stats ${sizeName(kinds[0] ?? defaultKind)}.`;
