import {execFileSync} from 'node:child_process';
import {type IPty, spawn} from '@lydell/node-pty';
import {cleanEnv} from '../test/support/terminal';

export const startNode = (
	args: string[],
	env: Record<string, string> = cleanEnv(),
	{columns, rows} = {columns: 80, rows: 24},
	node = process.execPath,
): IPty => spawn(node, args, {cols: columns, rows, env});

const exitOf = (pty: IPty): Promise<unknown> => new Promise(resolve => pty.onExit(resolve));

/** Resolves with the output up to the read that completes `text`; without one, with the next read. */
export function outputOf(pty: IPty, text = ''): Promise<string> {
	return new Promise(resolve => {
		let output = '';
		const listener = pty.onData(data => {
			output += data;
			if (!output.includes(text)) return;
			listener.dispose();
			resolve(output);
		});
	});
}

export async function stop(pty: IPty): Promise<void> {
	const exited = exitOf(pty);
	pty.kill('SIGKILL');
	await exited;
}

/** Milliseconds from starting Node to `text`, or without one to its exit. `background` is the terminal's answer. */
export async function timeToStart(
	args: string[],
	text?: string,
	env = cleanEnv(),
	{background, node}: {background?: string; node?: string} = {},
): Promise<number> {
	const start = performance.now();
	const pty = startNode(args, env, undefined, node);
	if (background) outputOf(pty, '\x1B]11;?').then(() => pty.write(`\x1B]11;${background}\x07`));
	await (text ? outputOf(pty, text) : exitOf(pty));
	const time = performance.now() - start;
	if (text) await stop(pty);
	return time;
}

export const residentMegabytes = ({pid}: IPty): number =>
	Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
