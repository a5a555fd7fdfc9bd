import {type SpawnSyncReturns, spawnSync} from 'node:child_process';
import {cpSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {scratchFolder} from './scratch';
import {cleanEnv, cli} from './terminal';

export const fixturePath = (name: string): string => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

export function copyOfFixture(name: string): string {
	const copy = scratchFolder();
	cpSync(fixturePath(name), copy, {recursive: true});
	return copy;
}

/** Runs a line of bash, in which `minesweeper` is the built program. */
export function shell(script: string, {home = scratchFolder(), cwd = home} = {}): SpawnSyncReturns<string> {
	const prelude = `minesweeper() { "${process.execPath}" "${cli}" "$@"; }`;
	const env = cleanEnv({MINESWEEPER_HOME: home});
	return spawnSync('bash', ['--norc', '-c', `${prelude}\n${script}`], {input: '', encoding: 'utf8', env, cwd});
}
