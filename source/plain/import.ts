import {studyGames} from '../coach/progress/study';
import {fail, mapResult, ok, type Result} from '../engine/result';
import {plural} from '../engine/text';
import {evfsLimit, isEvfsName} from '../formats/desktop/evfs';
import {readRecording, readSitting, sourceOfFile} from '../formats/formats';
import {matchFileLimit} from '../formats/match-file';
import type {RealHost} from '../host/real-host';
import {isDataFolder} from '../host/store/folder-parts';
import {PlayIndex, playHashOf} from '../host/store/same-game';
import {importPrefix, isOver, type Match, withAid} from '../match/match';
import {entryOf} from '../match/stats/history';
import {latestCount, saveStudies, unstudiedAmong} from '../session/past/studying';
import {inFile} from '../session/player-files';
import {importFolder} from './import-folder';
import type {Streams} from './streams';

type ImportOutcome = 'known' | 'forgotten' | 'restarted' | {readonly addedAs: string};

/** Finds a stored game by its mines and moves, and says whether it was forgotten. */
type StoredIndex = PlayIndex<'known' | 'forgotten'>;

function indexStoredGames({archive}: RealHost): StoredIndex {
	const index: StoredIndex = new PlayIndex();
	for (const {state, result, files} of archive.stored.catalogue()) {
		if (result) index.add(state === 'forgotten' ? state : 'known', result, () => files[0]?.summary()?.playHash);
	}
	return index;
}

function importMatch(match: Match, host: RealHost, stored: StoredIndex): Result<ImportOutcome> {
	const playHash = playHashOf(match);
	const id = importPrefix + playHash;
	// A daily or a race was that only for the one who played it.
	const marked = withAid({...match, id, daily: undefined, rival: undefined}, 'imported');
	const result = entryOf(marked, marked.playedAt ?? host.date());
	const found = stored.find(result, () => playHash);
	if (found) return ok(found);
	const added = host.archive.addImported(marked, result);
	if (added.ok) stored.add('known', result, () => playHash);
	return mapResult(added, () => ({addedAs: id}));
}

const unfinished = fail('not-now', 'The game was left unfinished, so it has no result.');

/** Yields the outcome of each game in a file. An .evfs is full of restarts, so there they are no error. */
function* importFile(path: string, host: RealHost, stored: StoredIndex): Generator<Result<ImportOutcome>> {
	const bytes = host.readFile(path, isEvfsName(path) ? evfsLimit : matchFileLimit);
	if (!bytes.ok) return yield bytes;
	const gameSet = readSitting(bytes.value, path);
	let gameNumber = 0;
	for (const read of gameSet ?? [readRecording(sourceOfFile(bytes.value, path))]) {
		gameNumber++;
		if (!read.ok) yield inFile(path, gameSet ? fail(read.cause, `Game ${gameNumber}: ${read.message}`) : read);
		else if (isOver(read.value)) yield importMatch(read.value, host, stored);
		else yield gameSet ? ok('restarted') : inFile(path, unfinished);
	}
}

/** Only the latest games count towards progress and drills, so only so many are studied. */
function studyLatest(ids: ReadonlySet<string>, host: RealHost, streams: Streams): void {
	const games = host.archive
		.finished()
		.filter(({id}) => ids.has(id))
		.slice(0, latestCount);
	for (const [done, game] of games.entries()) {
		streams.progress(done, games.length, 'studying');
		const unstudied = unstudiedAmong([game], host);
		saveStudies(unstudied, studyGames(unstudied), host);
	}
}

async function importFiles(paths: readonly string[], host: RealHost, streams: Streams): Promise<number> {
	const stored = indexStoredGames(host);
	const added = new Set<string>();
	const counts = {known: 0, forgotten: 0, restarted: 0, failed: 0};
	for (const [done, path] of paths.entries()) {
		streams.progress(done, paths.length);
		let hasNoError = true;
		for (const outcome of importFile(path, host, stored)) {
			hasNoError &&= outcome.ok;
			if (!outcome.ok) streams.warn(`Error: ${outcome.message}`);
			else if (typeof outcome.value === 'string') counts[outcome.value]++;
			else added.add(outcome.value.addedAs);
		}
		if (!hasNoError) counts.failed++;
	}
	studyLatest(added, host, streams);
	for (const notice of host.archive.folder.takeNotices()) streams.warn(notice);
	const parts = [
		`Imported ${plural(added.size, 'game')}.`,
		counts.known > 0 && `Skipped ${counts.known} that ${counts.known === 1 ? 'was' : 'were'} already there.`,
		counts.forgotten > 0 && `Left out ${plural(counts.forgotten, 'forgotten game')}.`,
		counts.restarted > 0 && `Left out ${plural(counts.restarted, 'restart')}.`,
		counts.failed > 0 && `${plural(counts.failed, 'file')} could not be imported.`,
		added.size > 0 && 'See minesweeper games, stats and drill.',
	];
	await streams.write(`${parts.filter(Boolean).join(' ')}\n`);
	return counts.failed;
}

/** Imports every path that can be read, and returns the number of those that cannot. */
export async function importGames(paths: readonly string[], host: RealHost, streams: Streams): Promise<number> {
	// Data folders come first, so that a replay of one of their games is recognised as a duplicate.
	const folders = new Set(paths.filter(isDataFolder));
	const files = paths.filter(path => !folders.has(path));
	let failures = 0;
	for (const folder of folders) if (!(await importFolder(folder, host, streams))) failures++;
	if (files.length > 0 || folders.size === 0) return failures + (await importFiles(files, host, streams));
	for (const notice of host.archive.folder.takeNotices()) streams.warn(notice);
	return failures;
}
