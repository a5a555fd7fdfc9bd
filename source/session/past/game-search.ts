import type {Kind} from '../../engine/kind';
import {countsFor} from '../../match/counts';
import {matchesBoard} from '../../match/stats/boards';
import type {HistoryEntry} from '../../match/stats/history';
import type {Archive, PastGame, Unfinished} from '../host';
import {type GameQuery, type GameResult, resultNames} from './game-query';

/** An unfinished game, with the N of `resume N`. */
type NumberedUnfinished = {readonly number: number; readonly unfinished: Unfinished};

export type FoundGame = PastGame | NumberedUnfinished;

/** A query may name several results. `best` alone means wins, or else the quickest losses would lead the list. */
function allowsResult({filters}: GameQuery, result: GameResult): boolean {
	const results = resultNames.filter(name => filters.includes(name));
	if (results.length > 0) return results.includes(result);
	return result === 'won' || !filters.includes('best');
}

const matchesQueryBoard = ({board, filters}: GameQuery, kind: Kind, daily?: string): boolean =>
	(!board || matchesBoard(kind, board)) && (daily !== undefined || !filters.includes('daily'));

const matchesQuery = (query: GameQuery, result: HistoryEntry): boolean =>
	matchesQueryBoard(query, result, result.daily) &&
	allowsResult(query, result.won ? 'won' : 'lost') &&
	(result.aids.includes('imported') || !query.filters.includes('imported')) &&
	// Practice may start in the middle of a game, so its time is left out of the best.
	(countsFor(result, 'history') || !query.filters.includes('best'));

function finishedGames(archive: Archive, query: GameQuery): PastGame[] {
	if (!query.board && query.filters.length === 0) return archive.finished();
	return archive.finished().filter(({result}) => result && matchesQuery(query, result));
}

function* unfinishedGames(archive: Archive, query: GameQuery): Generator<NumberedUnfinished> {
	if (!allowsResult(query, 'unfinished') || query.filters.includes('imported')) return;
	let number = 0;
	for (const unfinished of archive.unfinished()) {
		number++;
		const {kind, daily} = unfinished.outline;
		if (matchesQueryBoard(query, kind, daily)) yield {number, unfinished};
	}
}

function* latestFirst(archive: Archive, query: GameQuery): Generator<FoundGame> {
	const finished = finishedGames(archive, query).values();
	let next = finished.next().value;
	for (const game of unfinishedGames(archive, query)) {
		for (; next && next.date >= game.unfinished.date; next = finished.next().value) yield next;
		yield game;
	}
	if (next) yield next;
	yield* finished;
}

const timeOf = (game: FoundGame): number =>
	'unfinished' in game ? game.unfinished.outline.elapsed : (game.result?.milliseconds ?? 0);

/** Finds the games, the latest first, or with `best` the fastest. Autosaves are read only as they are needed. */
export function findGames(archive: Archive, query: GameQuery): Iterable<FoundGame> {
	const games = latestFirst(archive, query);
	return query.filters.includes('best') ? [...games].reverse().sort((a, b) => timeOf(a) - timeOf(b)) : games;
}
