import fs from 'node:fs';
import {join} from 'node:path';
import {encodeMatch} from '../../source/formats/match-file';
import {filesToImport} from '../../source/host/import-files';
import {DataFolder} from '../../source/host/store/data-folder';
import {mergeFolder} from '../../source/host/store/merge-folder';
import {statsOf} from '../../source/match/stats/stats';
import {importGames} from '../../source/plain/import';
import {must} from './games';
import {scratchFolder} from './scratch';
import {newPlayer} from './sessions';

/** All that is printed, on either stream. */
export async function importInto(home, ...words) {
	const printed = [];
	const streams = {write: async text => printed.push(text), warn: line => printed.push(`${line}\n`), progress() {}};
	await importGames(filesToImport(words), newPlayer({home}).host, streams);
	return printed.join('');
}

export function copyOf(home) {
	const copy = scratchFolder();
	fs.cpSync(home, copy, {recursive: true});
	return copy;
}

export const mergeInto = (home, source) => mergeFolder(new DataFolder(home), new DataFolder(source, true), () => {});

/** A copy of the first folder, with the others merged into it. */
export function merged(first, ...others) {
	const home = copyOf(first);
	for (const other of others) must(mergeInto(home, other));
	return home;
}

/** Each file's text, by its path. */
export function filesOf(home, wanted = /./) {
	const names = fs.readdirSync(home, {recursive: true}).map(name => name.replaceAll('\\', '/'));
	const files = names.filter(name => wanted.test(name) && fs.statSync(join(home, name)).isFile());
	return Object.fromEntries(files.sort().map(name => [name, fs.readFileSync(join(home, name), 'utf8')]));
}

export function statsIn(home, today = '2026-12-25') {
	const {archive} = newPlayer({home}).host;
	return statsOf(archive.history(), today);
}

/** All that a player could notice of a folder's games. */
export function gamesIn(home) {
	const {archive} = newPlayer({home, readOnly: true}).host;
	const textOf = match => (match.ok ? encodeMatch(match.value) : match.message);
	return {
		finished: archive.finished().map(({open, ...game}) => ({...game, text: textOf(open())})),
		unfinished: [...archive.unfinished()].map(({date, take}) => ({date, text: textOf(take()).replace(/ ?paused/, '')})),
		// A mark that a game was left shows in the stats, whichever of its two neighbours has it.
		history: archive.history().map(({afterLeaving, beforeLeaving, ...result}) => result),
		stats: statsIn(home),
	};
}

/** Plays a while in a window of its own, from that time on. */
export function visit(home, date, play, options = {}) {
	const player = newPlayer({home, seed: date, ...options});
	player.time.date = new Date(date).toISOString();
	play(player);
	player.close();
	return home;
}
