import type {HistoryEntry} from './history';

/** This is a win in a list of records. `number` is the N of `review N`, and null once its file is gone. */
export type RecordGame = {
	readonly number: number | null;
	readonly milliseconds: number;
	readonly ended: string;
	readonly threeBV: number;
	readonly rate: number | null;
	readonly efficiency: number | null;
	readonly usedSeal: boolean | null;
};

export const listNames = ['times', 'rates', 'withoutSeal'] as const;
export type RecordListName = (typeof listNames)[number];

/** Each list has the best game first, and the older game first in a tie. */
export type Records = Readonly<Record<RecordListName, readonly RecordGame[]>>;

/** These look up what the history lacks and only a game's file can tell. */
export type FileLookup = {
	numberOf(entry: HistoryEntry): number | undefined;
	usedSeal(entry: HistoryEntry): boolean | undefined;
};

const listLength = 10;
/** Older history entries do not count seals, so the files of this many of the fastest such wins are read. */
const maxFilesRead = 50;
/** A shorter game, in milliseconds, shows as 0.0 s and has no rate. */
const minTimedMs = 50;

/** The rate is in 3BV/s. */
export const rateOf = ({cleared, milliseconds}: HistoryEntry): number | null =>
	milliseconds >= minTimedMs ? (cleared * 1000) / milliseconds : null;

/** Efficiency is the 3BV cleared for a hundred clicks. */
export const efficiencyOf = ({cleared, moves, misses = 0}: HistoryEntry): number | null =>
	moves > 0 ? (cleared * 100) / (moves + misses) : null;

/** An older entry has no count of seals. But a win in fewer moves than its 3BV took a chord, and so a seal. */
function entryUsedSeal({seals, rules, moves, cleared}: HistoryEntry): boolean | undefined {
	if (seals !== undefined) return seals > 0;
	return rules === 'seal' || moves < cleared || undefined;
}

function fastestWithoutSeal(fastest: readonly HistoryEntry[], files: FileLookup): HistoryEntry[] {
	const found: HistoryEntry[] = [];
	let readsLeft = maxFilesRead;
	for (const win of fastest) {
		const usedSeal = entryUsedSeal(win) ?? (readsLeft-- > 0 ? files.usedSeal(win) : undefined);
		if (usedSeal === false) found.push(win);
		if (found.length === listLength) break;
	}
	return found;
}

/** `wins` must have the oldest first. */
export function recordsOf(wins: readonly HistoryEntry[], files: FileLookup): Records {
	const describe = (win: HistoryEntry): RecordGame => ({
		number: files.numberOf(win) ?? null,
		milliseconds: win.milliseconds,
		ended: win.ended,
		threeBV: win.threeBV,
		rate: rateOf(win),
		efficiency: efficiencyOf(win),
		usedSeal: entryUsedSeal(win) ?? files.usedSeal(win) ?? null,
	});
	const fastest = wins.toSorted((a, b) => a.milliseconds - b.milliseconds);
	const rated = wins.map(win => ({win, rate: rateOf(win) ?? 0})).filter(({rate}) => rate > 0);
	const byRate = rated.sort((a, b) => b.rate - a.rate).map(({win}) => win);
	return {
		times: fastest.slice(0, listLength).map(describe),
		rates: byRate.slice(0, listLength).map(describe),
		withoutSeal: fastestWithoutSeal(fastest, files).map(describe),
	};
}
