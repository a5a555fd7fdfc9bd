import type {World} from '../session/session';
import {DataFolder, defaultHome} from './data-folder';
import {DiskShelf} from './disk-shelf';
import {readFile, writeFile} from './files';

export type RealWorld = World & {readonly shelf: DiskShelf};

export const freshSeed = (): string => `${Math.random()} ${Math.random()}`;

export function realWorld(isReadOnly: boolean, home = defaultHome()): RealWorld {
	return {
		now: () => Math.round(performance.now()),
		date: () => new Date().toISOString(),
		shelf: new DiskShelf(new DataFolder(home, isReadOnly)),
		readFile,
		writeFile,
	};
}
