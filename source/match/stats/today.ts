import {median} from '../../engine/collections';
import {plural} from '../../engine/text';
import {countsFor} from '../counts';
import {boardName, matchesBoard} from './boards';
import {type HistoryEntry, isImported, setsRecord} from './history';
import {rateText, recordTime} from './record-sentences';
import {rateOf} from './records';

/** The usual speed is the median of the latest games before today, and needs a few of them. */
const usualGames = {fewest: 5, most: 100};

/** A loss tells the player's speed once it has cleared a tenth of the board's 3BV. */
const tellsSpeed = (entry: HistoryEntry): boolean =>
	countsFor(entry, 'record') && (entry.won || entry.cleared * 10 >= entry.threeBV);

const ratesOf = (entries: readonly HistoryEntry[]): number[] =>
	entries.filter(tellsSpeed).flatMap(entry => rateOf(entry) ?? []);

function speedText(today: readonly HistoryEntry[], earlier: readonly HistoryEntry[]): string | undefined {
	const rates = ratesOf(today);
	if (rates.length === 0) return undefined;
	const usual = ratesOf(earlier).slice(-usualGames.most);
	const comparison = usual.length >= usualGames.fewest ? ` against your usual ${rateText(median(usual))}` : '';
	return `3BV/s ${rateText(median(rates))}${comparison}`;
}

/** Sums up the games since `dayStart`. Boards differ too much to share a time or a speed, so those are of the latest. */
export function todaySentence(history: readonly HistoryEntry[], dayStart: string): string | undefined {
	const today = history.filter(entry => entry.ended >= dayStart && countsFor(entry, 'history') && !isImported(entry));
	const latest = today.at(-1);
	if (!latest) return undefined;
	const onBoard = today.filter(entry => matchesBoard(entry, latest));
	const earlier = history.filter(entry => entry.ended < dayStart && matchesBoard(entry, latest));
	const times = onBoard.filter(setsRecord).map(({milliseconds}) => milliseconds);
	const best = times.length > 0 && `best ${recordTime(times.reduce((a, b) => Math.min(a, b)))}`;
	const figures = [best, speedText(onBoard, earlier)].filter(Boolean).join(', ');
	const counts = `Today: ${plural(today.length, 'game')}, ${plural(today.filter(({won}) => won).length, 'win')}`;
	if (!figures) return `${counts}.`;
	return onBoard.length === today.length ? `${counts}, ${figures}.` : `${counts}. On ${boardName(latest)}: ${figures}.`;
}
