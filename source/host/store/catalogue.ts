import {groupBy} from '../../engine/collections';
import {countsFor} from '../../match/counts';
import {dailyId} from '../../match/daily';
import {type HistoryEntry, isImported} from '../../match/stats/history';
import {idSuffixSeparator, isFromVersion1, originalIdOf} from './game-names';
import {byText, interleave} from './interleave';
import {couldBeSameGame, type GameFile, type GameState, groupCopies, hashOf, isFinished, PlayIndex} from './same-game';

// The one place that says which files and history lines are one game. The answer depends on what is in the folder, and
// not on how it got there, so two folders are merged by copying, and a sync tool's conflict copies do no harm.

export type Game = {
	/** No other game in the catalogue has it. */
	id: string;
	state: GameState;
	readonly date: string;
	/** The game's files, the most complete first. It is empty if only a history line is left. */
	readonly files: GameFile[];
	readonly lines: HistoryEntry[];
	/** The result is unset if the game is unfinished, or has no history line and cannot be read. */
	result?: HistoryEntry;
	/** The same board was played in another folder too, which gives this game the aid `retried`. */
	isSecondTry?: boolean;
};

/** Version 1 read the clock once for a line, and again for its file's name. These are milliseconds between the two. */
const usualGap = 100;
const maxGap = 5000;

function gapBetween({date}: Game, {ended}: HistoryEntry): number {
	return date === ended ? 0 : Math.abs(Date.parse(date) - Date.parse(ended));
}

/** Finds the game that a history line belongs to: by the date if that is unambiguous, or else by opening files. */
function ownerAmong(games: readonly Game[], line: HistoryEntry): Game | undefined {
	const atThatMoment = games.filter(game => gapBetween(game, line) <= usualGap);
	if (atThatMoment.length === 1) return atThatMoment[0];
	const nearestFirst = games.toSorted((a, b) => gapBetween(a, line) - gapBetween(b, line));
	return nearestFirst.find(({files}) => {
		const result = files[0]?.summary()?.result;
		return result && couldBeSameGame(result, line);
	});
}

/** Gives the function that finds the file of a line: by its id, or for version 1 by its time. */
function ownerFinder(games: readonly Game[]): (line: HistoryEntry) => Game | undefined {
	const slotOf = (date: string): number => Math.floor(Date.parse(date) / maxGap);
	const finished = games.filter(isFinished);
	const byId = groupBy(finished, ({id}) => originalIdOf(id));
	const ofVersion1 = finished.filter(({files}) => files.some(isFromVersion1));
	const bySlot = groupBy(ofVersion1, ({date}) => slotOf(date));
	return line => {
		if (line.id !== undefined) return ownerAmong(byId.get(originalIdOf(line.id)) ?? [], line);
		const nearby = [-1, 0, 1].flatMap(step => bySlot.get(slotOf(line.ended) + step) ?? []);
		return ownerAmong(nearby, line);
	};
}

/** The game of each line, in the order of each history. Lines without a file are games too. */
function attachLines(games: readonly Game[], histories: readonly (readonly HistoryEntry[])[]): Game[][] {
	const ownerOf = ownerFinder(games);
	const withoutFiles = new Map<string, Game>();
	const gameWithoutFile = ({id, ended, milliseconds}: HistoryEntry): Game => {
		const key = `${originalIdOf(id ?? '')} ${ended} ${milliseconds}`;
		const game = withoutFiles.get(key) ?? {id: id ?? key, state: 'finished', date: ended, files: [], lines: []};
		withoutFiles.set(key, game);
		return game;
	};
	return histories.map(lines =>
		lines.map(line => {
			const game = ownerOf(line) ?? gameWithoutFile(line);
			game.lines.push(line);
			return game;
		}),
	);
}

/** Merges two history lines of one game, with every aid and mark of either. Their order does not matter. */
function combineLines(a: HistoryEntry, b: HistoryEntry): HistoryEntry {
	const order = byText(a.ended, b.ended) || byText(JSON.stringify(a), JSON.stringify(b));
	const [first, second] = order <= 0 ? [a, b] : [b, a];
	return {
		...first,
		aids: [...new Set([...first.aids, ...second.aids])],
		afterLeaving: a.afterLeaving || b.afterLeaving,
		beforeLeaving: a.beforeLeaving || b.beforeLeaving,
	};
}

function resultOf({id, date, state, files, lines}: Game): HistoryEntry | undefined {
	if (lines.length > 0) return lines.reduce(combineLines);
	const result = state === 'unfinished' ? undefined : files[0]?.summary()?.result;
	return result && {...result, id, ended: date};
}

export const inOrderOfNames = (a: Game, b: Game): number =>
	byText(a.files[0]?.sortKey ?? '', b.files[0]?.sortKey ?? '') || byText(a.id, b.id);

const inOrderOfDates = (a: Game, b: Game): number => byText(a.date, b.date) || inOrderOfNames(a, b);

function addToIndex(index: PlayIndex<Game>, game: Game): void {
	if (game.result) index.add(game, game.result, () => game.files[0]?.summary()?.playHash);
}

export const isImport = ({result}: Game): boolean => result !== undefined && isImported(result);

/** A replay of a game that is here already adds only its file to that game. */
function withoutReimports(games: Game[]): Game[] {
	const imports = games.filter(isImport);
	if (imports.length === 0) return games;
	const index = new PlayIndex<Game>();
	for (const game of games) if (!isImport(game)) addToIndex(index, game);
	const reimports = new Set<Game>();
	for (const game of imports.sort(inOrderOfNames)) {
		const original = game.result && index.find(game.result, () => game.files[0]?.summary()?.playHash);
		if (!original) {
			addToIndex(index, game);
			continue;
		}
		reimports.add(game);
		original.files.push(...game.files);
		// Forgetting an import is no reason to forget the game that it was made from.
		if (game.state === 'forgotten' && isImport(original)) original.state = 'forgotten';
	}
	return games.filter(game => !reimports.has(game));
}

/** Games with one id, or of one day's daily, are tries at one board. Only the first that was finished is unaided. */
function markSecondTries(games: readonly Game[]): void {
	const boardOf = ({id, result}: Game): string => (result?.daily ? dailyId(result.daily) : originalIdOf(id));
	for (const tries of groupBy(games, boardOf).values()) {
		if (tries.length === 1) continue;
		const first = tries.find(isFinished);
		for (const game of tries.filter(other => other !== first)) {
			const aids = game.result?.aids ?? game.files[0]?.content().aids ?? [];
			if (countsFor({aids}, 'history') && !aids.includes('retried')) game.isSecondTry = true;
		}
	}
}

/** Every game with a shared id gets a new one, since the coach's notes under that id could be about any of them. */
function makeIdsUnique(games: readonly Game[]): void {
	for (const sameId of groupBy(games, ({id}) => id).values()) {
		if (sameId.length === 1) continue;
		const finished = sameId.filter(isFinished);
		for (const game of sameId.filter(other => finished.length > 1 || other !== finished[0])) {
			game.id = originalIdOf(game.id) + idSuffixSeparator + hashOf(game.date + game.files[0]?.content().moves, 8);
		}
	}
}

function updateResult(game: Game): void {
	const {id, result, isSecondTry} = game;
	if (!result || (result.id === id && !isSecondTry)) return;
	game.result = {...result, id, aids: isSecondTry ? [...result.aids, 'retried'] : result.aids};
}

/** Every game, in the order of play. Each history keeps its own order, since a clock may have been wrong. */
export function catalogueOf(files: readonly GameFile[], histories: readonly (readonly HistoryEntry[])[]): Game[] {
	const withFiles = groupCopies(files).map((copies): Game => {
		const [{id, date, state}] = copies;
		const isForgotten = copies.some(copy => copy.state === 'forgotten');
		return {id, date, state: isForgotten ? 'forgotten' : state, files: copies, lines: []};
	});
	const withLines = attachLines(withFiles, histories);
	const withoutLines = withFiles.filter(({lines}) => lines.length === 0).sort(inOrderOfNames);
	const inOrder = [...withLines, withoutLines].reduce((one, other) => interleave(one, other, inOrderOfDates), []);
	for (const game of inOrder) game.result = resultOf(game);
	const games = withoutReimports(inOrder);
	markSecondTries(games);
	makeIdsUnique(games);
	games.forEach(updateResult);
	return games;
}

/** The results that count for anything. A forgotten game is kept for the streaks, with an aid that says so. */
export function historyOf(games: readonly Game[]): HistoryEntry[] {
	return games.flatMap(({result, state}) => {
		// A file without a date was not named by the game, so its result has no place in the order of play.
		if (!result?.ended || !countsFor(result, 'history')) return [];
		if (state !== 'forgotten') return result;
		return countsFor(result, 'streak') ? {...result, aids: [...result.aids, 'forgotten']} : [];
	});
}
