import {statSync, utimesSync} from 'node:fs';
import {basename} from 'node:path';
import {groupBy} from '../../engine/collections';
import {fail, ok, type Result} from '../../engine/result';
import {catalogueOf, type Game, isImport} from './catalogue';
import {type DataFolder, randomId} from './data-folder';
import {historyName} from './history-file';
import {mergeNotes, removeOutdatedNotes} from './merge-notes';
import {type FileContent, type GameFile, type GameState, isFinished} from './same-game';
import {StoredGames} from './stored-games';

// A merge copies another data folder's files into the player's, and leaves it to the catalogue to count each game once.
// It removes no game, so a kill at any point loses nothing, and the same merge again completes it.

/** What became of one of the other folder's games. */
export type MergeOutcome = 'added' | 'restored' | 'known' | 'unfinished' | 'playedOn' | 'leftForgotten' | 'forgotten';

export type MergeReport = {
	readonly outcomes: readonly MergeOutcome[];
	/** How many games became `retried`, since their board was played in both folders. */
	readonly secondTries: number;
	readonly hasNewProgress: boolean;
	/** The files of the other folder that are damaged, or cannot be read. */
	readonly damagedFiles: readonly string[];
};

export type OnProgress = (done: number, total: number, doing: string) => void;

const sourceIsNewer = fail('newer', 'It holds games of a newer version of Minesweeper. Update this one first.');
const ownIsNewer = fail('newer', 'Your own folder holds games of a newer version of Minesweeper.');

const subfolders: Record<GameState, string> = {unfinished: 'unfinished', finished: 'games', forgotten: 'forgotten'};

/** `own` is the same game in the player's folder before the merge. */
function outcomeOfGame(game: Game, own: readonly Game[]): MergeOutcome {
	const movesOf = ({files}: Game): string | undefined => files[0]?.content().moves;
	if (game.state === 'forgotten') return own.some(({state}) => state === 'finished') ? 'forgotten' : 'leftForgotten';
	if (game.state === 'unfinished' && own.length === 0) return 'unfinished';
	if (game.state === 'unfinished') return own.some(before => movesOf(before) === movesOf(game)) ? 'known' : 'playedOn';
	if (!own.some(isFinished)) return 'added';
	return own.filter(isFinished).some(before => isImport(before) === isImport(game)) ? 'known' : 'restored';
}

const partsOf = ({files, lines}: Game): object[] => [...files, ...lines];

function outcomesOf(merged: readonly Game[], ours: readonly Game[]): MergeOutcome[] {
	const ownerOf = new Map(ours.flatMap(game => partsOf(game).map(part => [part, game] as const)));
	const theirs = merged.filter(game => partsOf(game).some(part => !ownerOf.has(part)));
	const ownOf = (game: Game): Game[] => partsOf(game).flatMap(part => ownerOf.get(part) ?? []);
	return theirs.map(game => outcomeOfGame(game, ownOf(game)));
}

/** The best file under each id and state. An autosave is worth copying only if nothing goes on from it. */
function filesWorthHaving({files}: Game): GameFile[] {
	const useful = files.filter((file, rank) => (rank === 0 || isFinished(file)) && file.content().text);
	return Array.from(groupBy(useful, ({id, state}) => `${id} ${state}`).values(), ([best]) => best as GameFile);
}

function copyGame(file: GameFile, source: DataFolder, home: DataFolder): void {
	const wanted = `${subfolders[file.state]}/${basename(file.path)}`;
	const path = home.has(wanted) ? wanted.replace(/\.match$/, ` (merged ${randomId()}).match`) : wanted;
	const begunMark = isFinished(file) ? undefined : source.bytesOf(`begun/${file.id}`);
	if (begunMark) home.replace(`begun/${file.id}`, begunMark.toString(), {fsync: 'none'});
	home.replace(path, file.content().text, {fsync: 'file'});
	// An autosave keeps its modification time, which tells how long a board in line mode has been visible.
	const times = isFinished(file) ? undefined : source.read(file.path, sourcePath => statSync(sourcePath));
	if (times) utimesSync(home.path(path), times.atime, times.mtime);
}

/** A mark without a date follows its folder's last result, so it gets that date before later results arrive. */
function mergeLeftMarks(ours: StoredGames, theirs: StoredGames): void {
	const home = ours.folder;
	for (const {from, to} of ours.marks.datedPaths(ours.history())) {
		if (to) home.move(from, to);
		else home.remove(from);
	}
	for (const {to} of theirs.marks.datedPaths(theirs.history())) if (to && !home.has(to)) home.replace(to, '');
}

export function mergeFolder(home: DataFolder, source: DataFolder, onProgress: OnProgress): Result<MergeReport> {
	const contents = new Map<string, FileContent>();
	const [ours, theirs] = [new StoredGames(home, contents), new StoredGames(source, contents)];
	const theirFiles = theirs.files.list();
	for (const [done, file] of theirFiles.entries()) {
		onProgress(done, theirFiles.length, 'reading');
		if (file.content().fault === 'newer') return sourceIsNewer;
	}
	const [ourHistories, theirHistories] = [ours.historyFile.readAll(), theirs.historyFile.readAll()];
	if (theirHistories.some(({condition}) => condition === 'newer')) return sourceIsNewer;
	if (ourHistories.some(({condition}) => condition === 'newer')) return ownIsNewer;
	const isDamaged = theirHistories.some(({condition}) => condition === 'damaged');
	if (isDamaged) source.notice(`Some lines of ${historyName} are damaged, so their games count by their files.`);

	const ourFiles = ours.files.list();
	const ourLines = ourHistories.map(({entries}) => entries);
	const theirLines = theirHistories.map(({entries}) => entries);
	const before = {ours: catalogueOf(ourFiles, ourLines), theirs: catalogueOf(theirFiles, theirLines)};
	// Ours come first, so that of two equal files ours is the best.
	const merged = catalogueOf([...ourFiles, ...theirFiles], [...ourLines, ...theirLines]);
	const isTheirs = new Set(theirFiles);
	const withTheirs = merged.filter(({files}) => files.some(file => isTheirs.has(file)));
	const toCopy = withTheirs.flatMap(filesWorthHaving).filter(file => isTheirs.has(file));

	removeOutdatedNotes(home, before.ours, merged);
	const isCopied = home.tryWrite(() => {
		mergeLeftMarks(ours, theirs);
		for (const [done, file] of toCopy.entries()) {
			onProgress(done, toCopy.length, 'merging');
			copyGame(file, source, home);
		}
		for (const subfolder of Object.values(subfolders)) home.sync(subfolder);
	});
	if (!isCopied) return home.failure('Nothing is lost: import it again to complete the merge.');
	const history = ours.historyFile.merge(theirLines);
	if (!history.ok) return history;

	const countSecondTries = (games: readonly Game[]): number => games.filter(game => game.isSecondTry).length;
	return ok({
		outcomes: outcomesOf(merged, before.ours),
		secondTries: countSecondTries(merged) - countSecondTries(before.ours),
		hasNewProgress: mergeNotes(home, source, before.theirs, merged),
		damagedFiles: theirFiles.filter(file => file.content().fault).map(({path}) => path),
	});
}
