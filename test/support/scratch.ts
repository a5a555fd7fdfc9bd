import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export const scratchFolder = (): string => mkdtempSync(join(process.env.SCRATCH ?? tmpdir(), 'minesweeper-'));

/** Where the built program keeps its compiled code, so that only its first start in a run is slow. */
export const sharedCacheFolder = (): string => join(process.env.SCRATCH ?? tmpdir(), 'minesweeper-cache');

/** Gathers all later scratch folders in one, and gives the function that removes it. */
export default function setup(): () => void {
	const root = scratchFolder();
	process.env.SCRATCH = root;
	return () => rmSync(root, {recursive: true, force: true});
}
