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
import {keepStudies, latestCount, unstudiedAmong} from '../session/past/studying';
import {inFile} from '../session/player-files';
import {importFolder} from './import-folder';
import type {Streams} from './streams';

type Fate = 'known' | 'forgotten' | 'restarted' | {readonly addedAs: string};

/** What an import of each stored game would come to. */
type Earlier = PlayIndex<'known' | 'forgotten'>;

function earlierGames({archive}: RealHost): Earlier {
	const index: Earlier = new PlayIndex();
	for (const {state, result, files} of archive.stored.catalogue()) {
		if (result) index.add(state === 'forgotten' ? state : 'known', result, () => files[0]?.summary()?.playHash);
	}
	return index;
}

function importMatch(match: Match, host: RealHost, earlier: Earlier): Result<Fate> {
	const playHash = playHashOf(match);
	const id = importPrefix + playHash;
	const marked = withAid({...match, id, daily: undefined}, 'imported');
	const result = entryOf(marked, marked.playedAt ?? host.date());
	const found = earlier.find(result, () => playHash);
	if (found) return ok(found);
	const added = host.archive.addImported(marked, result);
	if (added.ok) earlier.add('known', result, () => playHash);
	return mapResult(added, () => ({addedAs: id}));
}

const unfinished = fail('not-now', 'The game was left unfinished, so it has no result.');

/** What became of each game in a file. A sitting is full of restarts, and there they are no fault. */
function* importFile(path: string, host: RealHost, earlier: Earlier): Generator<Result<Fate>> {
	const bytes = host.readFile(path, isEvfsName(path) ? evfsLimit : matchFileLimit);
	if (!bytes.ok) return yield bytes;
	const sitting = readSitting(bytes.value, path);
	let place = 0;
	for (const read of sitting ?? [readRecording(sourceOfFile(bytes.value, path))]) {
		place++;
		if (!read.ok) yield inFile(path, sitting ? fail(read.cause, `Game ${place}: ${read.message}`) : read);
		else if (isOver(read.value)) yield importMatch(read.value, host, earlier);
		else yield sitting ? ok('restarted') : inFile(path, unfinished);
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
		keepStudies(unstudied, studyGames(unstudied), host);
	}
}

async function importFiles(paths: readonly string[], host: RealHost, streams: Streams): Promise<number> {
	const earlier = earlierGames(host);
	const added = new Set<string>();
	const counts = {known: 0, forgotten: 0, restarted: 0, failed: 0};
	for (const [done, path] of paths.entries()) {
		streams.progress(done, paths.length);
		let isSound = true;
		for (const fate of importFile(path, host, earlier)) {
			isSound &&= fate.ok;
			if (!fate.ok) streams.warn(`Error: ${fate.message}`);
			else if (typeof fate.value === 'string') counts[fate.value]++;
			else added.add(fate.value.addedAs);
		}
		if (!isSound) counts.failed++;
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

/** Goes on past a file or folder that cannot be read, and gives how many there were. */
export async function importGames(paths: readonly string[], host: RealHost, streams: Streams): Promise<number> {
	// Data folders come first, so that a replay of one of their games is known for what it is.
	const folders = new Set(paths.filter(isDataFolder));
	const files = paths.filter(path => !folders.has(path));
	let failures = 0;
	for (const folder of folders) if (!(await importFolder(folder, host, streams))) failures++;
	if (files.length > 0 || folders.size === 0) return failures + (await importFiles(files, host, streams));
	for (const notice of host.archive.folder.takeNotices()) streams.warn(notice);
	return failures;
}
