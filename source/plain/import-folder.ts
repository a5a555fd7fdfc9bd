import {realpathSync} from 'node:fs';
import {join} from 'node:path';
import {plural, quotePath} from '../engine/text';
import {systemPath, tryOrUndefined} from '../host/file-names';
import type {RealHost} from '../host/real-host';
import {DataFolder} from '../host/store/data-folder';
import type {Merged} from '../host/store/merge/merge-folder';
import type {Streams} from './streams';

const realPathOf = (path: string): string | undefined => tryOrUndefined(() => realpathSync.native(path));

const were = (count: number): string => (count === 1 ? 'was' : 'were');

function mergedLines(path: string, {tally, hasNewProgress}: Merged): string[] {
	const {added, restored, known, unfinished, playedOn, leftForgotten, forgotten, secondTries} = tally;
	const details = [
		restored > 0 && `${plural(restored, 'imported game')} gave way to the original, with its date and record.`,
		playedOn > 0 && `${plural(playedOn, 'unfinished game')} had been played further there.`,
		secondTries > 0 && `Marked as retried, since the board was played in both folders: ${plural(secondTries, 'game')}.`,
		forgotten > 0 && `${plural(forgotten, 'game')} ${were(forgotten)} forgotten there, and so here too.`,
		leftForgotten > 0 && `Left out ${plural(leftForgotten, 'forgotten game')}.`,
		known > 0 && `Skipped ${known} that ${were(known)} already there.`,
		hasNewProgress && 'Your progress in the lessons and drills was merged too.',
	];
	const games = `${plural(added, 'game')} and ${unfinished} unfinished`;
	return [`Merged ${quotePath(path)}: added ${games}.`, ...details.filter(line => line !== false)];
}

/** Merges another data folder, and says what came of it. Whether all of it could be read. */
export async function importFolder(path: string, {archive}: RealHost, streams: Streams): Promise<boolean> {
	if (realPathOf(path) === realPathOf(archive.folder.home)) {
		await streams.write(`${quotePath(path)} is the data folder in use, so its games are all there.\n`);
		return true;
	}
	if (systemPath(path) !== path) {
		streams.warn(`Error: Cannot merge ${quotePath(path)}. Its name is not UTF-8, so rename it first.`);
		return false;
	}
	const source = new DataFolder(path, true);
	const merged = archive.merge(source, streams.progress);
	const notices = source.takeNotices();
	for (const notice of notices) streams.warn(`In ${quotePath(path)}: ${notice}`);
	if (!merged.ok) {
		streams.warn(`Error: Cannot merge ${quotePath(path)}. ${merged.message}`);
		return false;
	}
	const {faulty} = merged.value;
	for (const name of faulty) streams.warn(`Error: ${quotePath(join(path, name))} could not be read whole.`);
	const settings = source.has('settings.ini') ? ['Its settings were not taken over.'] : [];
	await streams.write(`${[...mergedLines(path, merged.value), ...settings].join('\n')}\n`);
	return notices.length === 0 && faulty.length === 0;
}
