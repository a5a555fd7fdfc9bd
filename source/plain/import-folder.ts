import {realpathSync} from 'node:fs';
import {join} from 'node:path';
import {keysOf} from '../engine/collections';
import {plural, quotePath} from '../engine/text';
import {toFsPath, tryOrUndefined} from '../host/file-names';
import type {RealHost} from '../host/real-host';
import {DataFolder} from '../host/store/data-folder';
import {type MergeOutcome, type MergeReport, mergeFolder} from '../host/store/merge-folder';
import type {Streams} from './streams';

const realPathOf = (path: string): string | undefined => tryOrUndefined(() => realpathSync.native(path));

const were = (count: number): string => (count === 1 ? 'was' : 'were');

const sentences: Record<Exclude<MergeOutcome, 'added' | 'unfinished'> | 'secondTries', (count: number) => string> = {
	restored: count => `${plural(count, 'imported game')} gave way to the original, with its date and record.`,
	playedOn: count => `${plural(count, 'unfinished game')} had been played further there.`,
	secondTries: count => `Marked as retried, since the board was played in both folders: ${plural(count, 'game')}.`,
	forgotten: count => `${plural(count, 'game')} ${were(count)} forgotten there, and so here too.`,
	leftForgotten: count => `Left out ${plural(count, 'forgotten game')}.`,
	known: count => `Skipped ${count} that ${were(count)} already there.`,
};

function mergedLines(path: string, {outcomes, secondTries, hasNewProgress}: MergeReport): string[] {
	const countOf = (wanted: MergeOutcome | 'secondTries'): number =>
		wanted === 'secondTries' ? secondTries : outcomes.filter(outcome => outcome === wanted).length;
	const details = keysOf(sentences).flatMap(outcome =>
		countOf(outcome) > 0 ? sentences[outcome](countOf(outcome)) : [],
	);
	const games = `${plural(countOf('added'), 'game')} and ${countOf('unfinished')} unfinished`;
	const progress = hasNewProgress ? ['Your progress in the lessons and drills was merged too.'] : [];
	return [`Merged ${quotePath(path)}: added ${games}.`, ...details, ...progress];
}

/** Merges another data folder and prints a report. Returns false if any of it could not be read. */
export async function importFolder(path: string, {archive}: RealHost, streams: Streams): Promise<boolean> {
	if (realPathOf(path) === realPathOf(archive.folder.home)) {
		await streams.write(`${quotePath(path)} is the data folder in use, so its games are all there.\n`);
		return true;
	}
	if (toFsPath(path) !== path) {
		streams.warn(`Error: Cannot merge ${quotePath(path)}. Its name is not UTF-8, so rename it first.`);
		return false;
	}
	const isReadOnly = true;
	const source = new DataFolder(path, isReadOnly);
	const merged = mergeFolder(archive.folder, source, streams.progress);
	const notices = source.takeNotices();
	for (const notice of notices) streams.warn(`In ${quotePath(path)}: ${notice}`);
	if (!merged.ok) {
		streams.warn(`Error: Cannot merge ${quotePath(path)}. ${merged.message}`);
		return false;
	}
	const {damagedFiles} = merged.value;
	for (const name of damagedFiles) streams.warn(`Error: ${quotePath(join(path, name))} could not be read whole.`);
	const settings = source.has('settings.ini') ? ['Its settings were not taken over.'] : [];
	await streams.write(`${[...mergedLines(path, merged.value), ...settings].join('\n')}\n`);
	return notices.length === 0 && damagedFiles.length === 0;
}
