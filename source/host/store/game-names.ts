// A game's file is named `TIME_ID.match`. Names sort in the order of play, and no file is opened to find a game.

export type GameName = {
	/** Version 1 had no ids, so there the whole name serves as one. */
	readonly id: string;
	/** The part before the id, by which the names sort. */
	readonly sortKey: string;
	/** Empty for a file that someone has renamed. */
	readonly date: string;
};

/**
 * If the clock was set back, a name starts with a made-up time that keeps the order. The true date follows this mark.
 */
const trueDateMark = '-at-';

/** Two games with one id are made unique by this separator and a hash. */
export const idSuffixSeparator = '~';

const timePattern = /^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)(\d{3}Z)/;

/** What sync tools add to a second copy: ` (conflicted copy)`, `.sync-conflict-1`, or `-LAPTOP` for OneDrive. */
const conflictSuffixStart = /[^\w~-]|-[A-Z]/;

let timestamps = 0;

/** A date as the start of a file's name. A counter keeps the order within one millisecond. */
export const timestampOf = (date: string): string =>
	`${date.replace(/[-:.]/g, '')}-${String(timestamps++ % 10_000).padStart(4, '0')}`;

/** Empty unless the text starts with a timestamp. */
export function dateAtStartOf(text: string): string {
	const parts = timePattern.exec(text);
	return parts ? `${parts[1]}-${parts[2]}-${parts[3]}:${parts[4]}:${parts[5]}.${parts[6]}` : '';
}

export function parseGameName(path: string): GameName {
	const stem = path.slice(path.lastIndexOf('/') + 1, -'.match'.length);
	const suffixStart = timePattern.test(stem) ? stem.search(conflictSuffixStart) : -1;
	const name = suffixStart < 0 ? stem : stem.slice(0, suffixStart);
	const separator = name.indexOf('_');
	const sortKey = separator < 0 ? name : name.slice(0, separator);
	const mark = sortKey.indexOf(trueDateMark);
	const date = dateAtStartOf(mark < 0 ? sortKey : sortKey.slice(mark + trueDateMark.length));
	return {id: name.slice(separator + 1), sortKey, date};
}

export const idOf = (path: string): string => parseGameName(path).id;

export const isFromVersion1 = ({id, sortKey}: GameName): boolean => id === sortKey;

/** A game that was begun in version 1 keeps the name of its first file as its id. */
export const wasBegunInVersion1 = (id: string): boolean => timePattern.test(id);

/** Returns the id without the suffix that made it unique. */
export function originalIdOf(id: string): string {
	const mark = id.indexOf(idSuffixSeparator);
	return mark < 0 ? id : id.slice(0, mark);
}

export const fileNameFor = (id: string, date: string): string => `${timestampOf(date)}_${id}.match`;

/** Returns a name that sorts after the others, even if the clock was set back. `others` has the latest first. */
export function latestFileName(id: string, date: string, others: readonly string[]): string {
	const startOf = (path: string): string => dateAtStartOf(parseGameName(path).sortKey);
	const latest = Date.parse(startOf(others.find(startOf) ?? ''));
	const sortKey = latest > Date.parse(date) ? timestampOf(new Date(latest + 1).toISOString()) + trueDateMark : '';
	return sortKey + fileNameFor(id, date);
}
