import type {Host} from '../session/host';
import {DataFolder, defaultHome} from './data-folder';
import {DiskArchive} from './disk-archive';
import {readFile, writeFile} from './files';

export type RealHost = Host & {readonly archive: DiskArchive};

export const freshSeed = (): string => `${Math.random()} ${Math.random()}`;

export function realHost(isReadOnly: boolean, home = defaultHome()): RealHost {
	return {
		now: () => Math.round(performance.now()),
		date: () => new Date().toISOString(),
		archive: new DiskArchive(new DataFolder(home, isReadOnly)),
		readFile,
		writeFile,
	};
}
