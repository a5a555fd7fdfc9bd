import {fileURLToPath} from 'node:url';
import {type IPty, spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {scratchFolder, sharedCacheFolder} from './scratch';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

type Env = Record<string, string>;

export const cleanEnv = (more: Env = {}): Env & {MINESWEEPER_HOME: string} => ({
	PATH: process.env.PATH ?? '',
	TERM: 'xterm-256color',
	LANG: 'C.UTF-8',
	XDG_CACHE_HOME: sharedCacheFolder(),
	MINESWEEPER_HOME: more.MINESWEEPER_HOME ?? scratchFolder(),
	...more,
});

type Options = {
	columns?: number;
	rows?: number;
	env?: Record<string, string>;
	program?: string;
	background?: string | null;
	isMute?: boolean;
	/** The terminal says this of its graphics, once it is asked for its name. */
	graphicsAnswers?: string;
};

/** A program in a real pseudo-terminal, with an emulator that shows what a player would see. */
export class RealTerminal {
	readonly pty: IPty;
	readonly emulator: xterm.Terminal;
	readonly exited: Promise<{exitCode: number; signal?: number}>;
	output = '';

	constructor(
		args: string[],
		{columns = 80, rows = 24, env, program, background = 'rgb:0000/0000/0000', isMute, graphicsAnswers}: Options = {},
	) {
		this.emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		this.pty = spawn(program ?? process.execPath, program ? args : [cli, ...args], {
			cols: columns,
			rows,
			env: cleanEnv(env),
		});
		this.emulator.parser.registerOscHandler(11, () => {
			if (background && !isMute) this.pty.write(`\x1B]11;${background}\x1B\\`);
			return true;
		});
		this.emulator.parser.registerCsiHandler({prefix: '>', final: 'q'}, () => {
			if (graphicsAnswers) this.pty.write(graphicsAnswers);
			return true;
		});
		this.emulator.parser.registerCsiHandler({final: 'c'}, () => graphicsAnswers !== undefined);
		// The emulator answers the other questions by itself.
		if (!isMute) this.emulator.onData(answer => this.pty.write(answer));
		this.pty.onData(data => {
			this.output += data;
			this.emulator.write(data);
		});
		this.exited = new Promise(resolve => this.pty.onExit(resolve));
	}

	get screen(): string {
		const {active} = this.emulator.buffer;
		const rowAt = (y: number): string =>
			active.getLine(active.baseY + y)?.translateToString(true, 0, this.emulator.cols) ?? '';
		return Array.from({length: this.emulator.rows}, (_, y) => rowAt(y).trimEnd()).join('\n');
	}

	type(keys: string): void {
		this.pty.write(keys);
	}

	resize(columns: number, rows: number): void {
		this.emulator.resize(columns, rows);
		this.pty.resize(columns, rows);
	}

	async shows(text: string | RegExp): Promise<void> {
		const deadline = performance.now() + 20_000;
		while (typeof text === 'string' ? !this.screen.includes(text) : !text.test(this.screen)) {
			if (performance.now() > deadline) throw new Error(`${text} never showed on:\n${this.screen}`);
			await new Promise(resolve => setTimeout(resolve, 5));
		}
	}
}
