import {duration} from '../sentences';
import type {DetailedKindStats} from './kind-details';
import {listNames, type RecordGame, type RecordListName, type Records} from './records';

export const listTitles: Record<RecordListName, string> = {
	times: 'best times',
	rates: 'best 3BV/s',
	withoutSeal: 'no seal',
};

export const recordTime = (milliseconds: number): string => duration(milliseconds, 2);

export const rateText = (rate: number | null): string => rate?.toFixed(2) ?? '-';

export const efficiencyText = (percent: number | null): string => (percent === null ? '-' : `${Math.round(percent)}%`);

export type RecordTable = {readonly title: string; readonly games: readonly RecordGame[]};

export function recordTables(kinds: readonly DetailedKindStats[], list: RecordListName): RecordTable[] {
	const own = kinds.map(({kind, records}) => ({title: kind, games: records[list]}));
	const others = kinds.map(({kind, imported}) => ({title: `${kind}, imported`, games: imported.records[list]}));
	return [...own, ...others].filter(({games}) => games.length > 0);
}

const isSameList = (a: readonly RecordGame[], b: readonly RecordGame[]): boolean =>
	JSON.stringify(a) === JSON.stringify(b);

/** A list is left out if it is empty, or only repeats the best times. */
export function recordListsToShow(kinds: readonly DetailedKindStats[]): RecordListName[] {
	const all = kinds.flatMap(({records, imported}) => [records, imported.records]);
	const tellsMore = (records: Records, list: RecordListName): boolean =>
		records[list].length > 0 && (list === 'times' || !isSameList(records[list], records.times));
	return listNames.filter(list => all.some(records => tellsMore(records, list)));
}

const inColumns = (rank: string, time: string, date: string, size: string, rate: string, share: string): string =>
	`${rank.padStart(2)} ${time.padStart(9)}  ${date.padEnd(10)} ${size.padStart(4)} ${rate.padStart(6)} ${share.padStart(11)}`;

export const recordHeading = inColumns('', 'time', 'date', '3BV', '3BV/s', 'efficiency');

const sealMark = 'no seal';

export function recordRow(game: RecordGame, index: number): string {
	const figures = inColumns(
		String(index + 1),
		recordTime(game.milliseconds),
		game.ended.slice(0, 10),
		String(game.threeBV),
		rateText(game.rate),
		efficiencyText(game.efficiency),
	);
	return `${figures}  ${(game.usedSeal === false ? sealMark : '').padEnd(sealMark.length)}`;
}
