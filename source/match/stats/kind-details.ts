import {groupBy} from '../../engine/collections';
import {type Kind, kindKey} from '../../engine/kind';
import {countsFor} from '../counts';
import {boardName} from './boards';
import {type HistoryEntry, isImported} from './history';
import {type FileLookup, type Records, recordsOf} from './records';
import type {KindStats} from './stats';
import {type Trend, type Trends, trendsOf} from './trend';

/** The stats of one kind of game, with its lists of records. The field names are those of `stats --json`. */
export type DetailedKindStats = KindStats & {
	readonly board: string;
	readonly records: Records;
	readonly imported: {readonly games: number; readonly wins: number; readonly records: Records};
	/** These games give the win rate. Imports are left out if all are wins, since their losses were not kept. */
	readonly rated: {readonly games: number; readonly wins: number; readonly trend: Trend | null};
	/** Kinds that differ only in their first move share these trends. */
	readonly speed: Pick<Trends, 'milliseconds' | 'rate'>;
};

const winsAmong = (games: readonly HistoryEntry[]): HistoryEntry[] => games.filter(({won}) => won);
const speedKey = (kind: Kind): string => kindKey({...kind, start: 'opening'});

export function withDetails(
	kinds: readonly KindStats[],
	history: readonly HistoryEntry[],
	files: FileLookup,
): DetailedKindStats[] {
	const counted = history.filter(entry => countsFor(entry, 'history'));
	const gamesByKind = groupBy(counted, kindKey);
	const gamesOf = (kind: Kind): HistoryEntry[] => gamesByKind.get(kindKey(kind)) ?? [];
	const kindsBySpeed = groupBy(kinds, speedKey);
	// A win that counts towards a trend had no aid but being imported.
	const recordsAmong = (games: readonly HistoryEntry[]): Records =>
		recordsOf(
			winsAmong(games).filter(win => countsFor(win, 'trend')),
			files,
		);

	return kinds.map(kind => {
		const games = gamesOf(kind);
		const own = games.filter(game => !isImported(game));
		const imports = games.filter(isImported);
		const rated = imports.every(({won}) => won) ? own : games;
		const alike = kindsBySpeed.get(speedKey(kind)) ?? [];
		const {milliseconds, rate} = alike.length > 1 ? trendsOf(alike.flatMap(gamesOf)) : kind.trends;
		const {winRate} = rated.length < games.length ? trendsOf(rated) : kind.trends;
		return {
			...kind,
			board: boardName(kind),
			records: recordsAmong(own),
			imported: {games: imports.length, wins: winsAmong(imports).length, records: recordsAmong(imports)},
			rated: {games: rated.length, wins: winsAmong(rated).length, trend: winRate},
			speed: {milliseconds, rate},
		};
	});
}
