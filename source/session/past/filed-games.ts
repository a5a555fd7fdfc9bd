import {hasSealMove, moveCountOf} from '../../formats/match-summary';
import type {HistoryEntry} from '../../match/stats/history';
import type {GameFiles} from '../../match/stats/records';
import type {Stored} from '../host';

/** A finished game, with the N of `review N`. Practice has no line in the history. */
export type Filed = {readonly number: number; readonly stored: Stored; readonly entry?: HistoryEntry};

/** Version 1 read the clock for the line, and just after that for the file's name. */
const longestGap = 5000;

type Moment = {readonly time: number; readonly entry?: HistoryEntry; readonly game?: Filed};

/** Lines of version 1 have no id. Such a line is that of the file which comes right after it, if nothing is in doubt. */
function pairedByTime(games: readonly Filed[], lines: readonly HistoryEntry[]): Filed[] {
	const ofLines = lines.map((entry): Moment => ({time: Date.parse(entry.ended), entry}));
	const ofFiles = games.flatMap((game): Moment[] => (game.entry ? [] : [{time: Date.parse(game.stored.date), game}]));
	const moments = [...ofLines, ...ofFiles].filter(({time}) => !Number.isNaN(time)).sort((a, b) => a.time - b.time);
	const paired = [...games];
	moments.forEach(({time, entry}, place) => {
		const next = moments[place + 1];
		const isInDoubt = moments[place - 1]?.entry && moments[place - 1]?.time === time;
		if (!entry || !next?.game || next.time - time > longestGap || isInDoubt) return;
		paired[next.game.number - 1] = {...next.game, entry};
	});
	return paired;
}

/** Joins the files, the latest first, to their lines. None is opened. */
export function filedGames(finished: readonly Stored[], history: readonly HistoryEntry[]): Filed[] {
	const lineById = new Map<string | undefined, HistoryEntry>();
	for (const entry of history) lineById.set(entry.id, entry);
	const games = finished.map((stored, index) => ({number: index + 1, stored, entry: lineById.get(stored.id)}));
	if (!lineById.has(undefined)) return games;
	const withoutIds = history.filter(({id}) => id === undefined);
	return pairedByTime(games, withoutIds);
}

/** Of the wins. */
export function filesOf(finished: readonly Stored[], history: readonly HistoryEntry[]): GameFiles {
	const fileByLine = new Map<HistoryEntry | undefined, Filed>();
	for (const game of filedGames(finished, history)) if (game.entry?.won) fileByLine.set(game.entry, game);
	return {
		numberOf: entry => fileByLine.get(entry)?.number,
		usedSeal(entry) {
			const text = fileByLine.get(entry)?.stored.text() ?? '';
			if (hasSealMove(text)) return true;
			// A file that was cut or edited may have lost its seals.
			return text && moveCountOf(text) === entry.moves ? false : undefined;
		},
	};
}
