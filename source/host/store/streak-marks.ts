import {groupBy} from '../../engine/collections';
import {kindKey} from '../../engine/kind';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import type {HistoryEntry} from '../../match/stats/history';
import type {DataFolder} from './data-folder';
import {dateAtStartOf, timestampOf} from './game-names';

// Leaving a game ends a streak. A game with a reveal has a mark `begun/ID`. If it is open in no window when another game
// starts, it was left, and its mark moves to `left/KIND_TIME`. So quitting and resuming is no leaving, and a killed game
// is treated like any other. The next result of that kind takes the mark into its history line.

/** A game of this kind was left. Earlier releases noted no date, and such a mark counts as after every result. */
export type LeftMark = {readonly path: string; readonly kind: string; readonly date?: string};

const streaksIn = (history: readonly HistoryEntry[]): Map<string, HistoryEntry[]> =>
	groupBy(
		history.filter(entry => countsFor(entry, 'streak')),
		kindKey,
	);

const isBefore = ({ended}: HistoryEntry, {date}: LeftMark): boolean => date === undefined || ended <= date;

/** Sets `beforeLeaving` on the result that each mark follows. */
export function withLeftMarks(history: HistoryEntry[], marks: readonly LeftMark[]): HistoryEntry[] {
	if (marks.length === 0) return history;
	const streaks = streaksIn(history);
	const followed = new Set(marks.map(mark => streaks.get(mark.kind)?.findLast(entry => isBefore(entry, mark))));
	return history.map(entry => (followed.has(entry) ? {...entry, beforeLeaving: true} : entry));
}

const lastOfKind = (history: readonly HistoryEntry[], kind: string): HistoryEntry | undefined =>
	history.findLast(entry => countsFor(entry, 'streak') && kindKey(entry) === kind);

const leftMarkPath = (kind: string, date: string): string => `left/${kind}_${timestampOf(date).split('-')[0]}`;

export class StreakMarks {
	constructor(private readonly folder: DataFolder) {}

	begin({id, kind}: Match): void {
		this.folder.tryWrite(() => this.folder.replace(`begun/${id}`, kindKey(kind), {fsync: 'none'}));
	}

	end(id: string): void {
		this.folder.remove(`begun/${id}`);
	}

	/** The ids of the games that have begun, and have neither ended nor been left. */
	begun(): string[] {
		return this.folder.namesIn('begun');
	}

	/** The date is when the game was last begun or resumed. */
	leave(id: string, date: string): void {
		const mark = `begun/${id}`;
		const kind = this.folder.bytesOf(mark)?.toString('latin1') ?? '';
		if (!/^[\w-]+$/.test(kind)) return;
		// Another window may have moved it just now.
		this.folder.tryWrite(() => this.folder.has(mark) && this.folder.move(mark, leftMarkPath(kind, date)));
	}

	left(): LeftMark[] {
		return this.folder.namesIn('left').map(name => {
			const [kind = '', time = ''] = name.split('_');
			return {path: `left/${name}`, kind, date: dateAtStartOf(time) || undefined};
		});
	}

	/** The marks that a new result would come straight after. */
	leftBefore(result: HistoryEntry, history: readonly HistoryEntry[]): LeftMark[] {
		if (!countsFor(result, 'streak')) return [];
		const marks = this.left().filter(({kind}) => kind === kindKey(result));
		const last = marks.length > 0 ? lastOfKind(history, kindKey(result)) : undefined;
		return marks.filter(mark => !last || isBefore(last, mark));
	}

	/** Returns a dated path for each mark, so that it keeps its place among another folder's results. */
	datedPaths(history: readonly HistoryEntry[]): {from: string; to?: string}[] {
		return this.left().map(({path, kind, date = lastOfKind(history, kind)?.ended}) => ({
			from: path,
			to: date && leftMarkPath(kind, date),
		}));
	}
}
