import type {Host} from '../session/host';
import {DataFolder, defaultHome, randomId} from './data-folder';
import {DiskArchive} from './disk-archive';
import {readFile, writeFile} from './files';

export type RealHost = Host & {readonly archive: DiskArchive};

export const freshSeed = (): string => `${Math.random()} ${Math.random()}`;

const dateNow = (): string => new Date().toISOString();

export function realHost(isReadOnly: boolean, home = defaultHome(), date = dateNow): RealHost {
	return {
		now: () => Math.round(performance.now()),
		date,
		newId: randomId,
		archive: new DiskArchive(new DataFolder(home, isReadOnly), date),
		readFile,
		writeFile,
	};
}
