import type {Kind} from '../../engine/kind';
import {type Summary, summaryOf} from '../../formats/match-summary';
import {matchesBoard} from '../../match/stats/boards';
import {entryOf, type HistoryEntry} from '../../match/stats/history';
import type {Archive, Stored, Unfinished} from '../host';
import {type Filed, filedGames} from './filed-games';
import {type GameQuery, type GameResult, resultNames} from './game-query';

/** `number` is what `resume` takes for an unfinished game, and `replay` and `review` for a finished one. */
export type Found = Filed | {readonly number: number; readonly unfinished: Unfinished};

/** For a game that has no line. Undefined if it cannot be read. */
export function playedThrough(stored: Stored): HistoryEntry | undefined {
	const match = stored.open();
	return match.ok ? entryOf(match.value, stored.date) : undefined;
}

/** Several results are alternatives. `best` alone is of the wins, or the quickest losses would lead it. */
function allows({filters}: GameQuery, result: GameResult): boolean {
	const results = resultNames.filter(name => filters.includes(name));
	if (results.length > 0) return results.includes(result);
	return result === 'won' || !filters.includes('best');
}

const fitsBoard = ({board, filters}: GameQuery, kind: Kind, daily?: string): boolean =>
	(!board || matchesBoard(kind, board)) && (daily !== undefined || !filters.includes('daily'));

const fits = (query: GameQuery, entry: Summary): boolean =>
	fitsBoard(query, entry, entry.daily) &&
	allows(query, entry.won ? 'won' : 'lost') &&
	(entry.aids.includes('imported') || !query.filters.includes('imported'));

function* finishedGames(archive: Archive, query: GameQuery): Generator<Filed, undefined> {
	if (!allows(query, 'won') && !allows(query, 'lost')) return;
	const games = filedGames(archive.finished(), archive.history());
	if (!query.board && query.filters.length === 0) return yield* games;
	for (const game of games) {
		// Practice may start anywhere, so its time is no best.
		if (!game.entry && query.filters.includes('best')) continue;
		const summary = game.entry ?? summaryOf(game.stored.text()) ?? playedThrough(game.stored);
		if (summary && fits(query, summary)) yield game;
	}
}

function* unfinishedGames(archive: Archive, query: GameQuery): Generator<Exclude<Found, Filed>> {
	if (!allows(query, 'unfinished') || query.filters.includes('imported')) return;
	let number = 0;
	for (const unfinished of archive.unfinished()) {
		number++;
		const {kind, daily} = unfinished.outline;
		if (fitsBoard(query, kind, daily)) yield {number, unfinished};
	}
}

function* latestFirst(archive: Archive, query: GameQuery): Generator<Found> {
	const finished = finishedGames(archive, query);
	let next = finished.next().value;
	for (const game of unfinishedGames(archive, query)) {
		for (; next && next.stored.date >= game.unfinished.date; next = finished.next().value) yield next;
		yield game;
	}
	if (next) yield next;
	yield* finished;
}

const timeOf = (game: Found): number =>
	'unfinished' in game ? game.unfinished.outline.elapsed : (game.entry?.milliseconds ?? 0);

/** The latest first, or with `best` the fastest and of equals the oldest. Files are read only as far as the caller goes. */
export function findGames(archive: Archive, query: GameQuery): Iterable<Found> {
	const games = latestFirst(archive, query);
	return query.filters.includes('best') ? [...games].reverse().sort((a, b) => timeOf(a) - timeOf(b)) : games;
}
