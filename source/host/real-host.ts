import type {Host} from '../session/host';
import {readFile, writeFile} from './files';
import {DataFolder, homeFor, randomId} from './store/data-folder';
import {DiskArchive} from './store/disk-archive';
import {DiskNotebook} from './store/disk-notebook';

export type RealHost = Host & {readonly archive: DiskArchive};

export const freshSeed = (): string => `${Math.random()} ${Math.random()}`;

const dateNow = (): string => new Date().toISOString();

/** Creates the host that uses the real clock, disk and randomness. `home` is the data folder. */
export function realHost(isReadOnly: boolean, home = homeFor('data'), date = dateNow): RealHost {
	const folder = new DataFolder(home, isReadOnly);
	return {
		now: () => Math.round(performance.now()),
		date,
		dayStart: () => new Date(new Date(date()).setHours(0, 0, 0, 0)).toISOString(),
		newId: randomId,
		archive: new DiskArchive(folder, date),
		notebook: new DiskNotebook(folder),
		readFile,
		writeFile,
	};
}
