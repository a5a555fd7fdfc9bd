import {fstatSync, writeFileSync} from 'node:fs';
import {fail, ok, type Result} from '../engine/result';
import {encodingOf, inputLimit} from '../engine/text';

// Standard input and output for line mode and the subcommands.

export type Streams = {
	readonly input: AsyncIterable<Uint8Array>;
	/** Resolves once the text is taken, so that a slow reader holds the program back. */
	write(text: string): Promise<void>;
	/** Reports the progress of a long task. */
	progress(done: number, total: number, label?: string): void;
	/** Reports a problem that does not end the program. */
	warn(line: string): void;
};

/** The result of a subcommand. A failure is printed, and the exit status is then 2. */
export type ExitResult = Promise<Result<void>>;

const progressWidth = 24;

let isOutputAFile: boolean | undefined;

/**
 * Writes to stdout. A file is written directly, since Node's stream would miss a short write to a full disk. Failures
 * are emitted as `error` events.
 */
export function writeOutput(text: string): Promise<void> {
	const {stdout} = process;
	isOutputAFile ??= fstatSync(stdout.fd).isFile();
	if (!isOutputAFile) return new Promise(resolve => stdout.write(text, () => resolve()));
	try {
		writeFileSync(stdout.fd, text);
	} catch (error) {
		stdout.emit('error', error);
	}
	return Promise.resolve();
}

/** Progress goes to stderr if that is a terminal, and is erased before any other output. */
export function standardStreams(input?: Streams['input']): Streams {
	let shownAt = performance.now();
	let isShown = false;
	const wipe = (): void => {
		if (isShown) process.stderr.write(`\r${' '.repeat(progressWidth)}\r`);
		isShown = false;
	};
	process.once('exit', wipe);
	return {
		get input() {
			return input ?? process.stdin;
		},
		write(text) {
			if (process.stdout.isTTY) wipe();
			return writeOutput(text);
		},
		warn(line) {
			wipe();
			process.stderr.write(`${line}\n`);
		},
		progress(done, total, label = '') {
			if (performance.now() - shownAt < 200 || !process.stderr.isTTY) return;
			shownAt = performance.now();
			isShown = true;
			const text = `${label} ${done} of ${total}`.trim();
			process.stderr.write(`${text.padEnd(progressWidth)}\r`);
		},
	};
}

const tooLong = fail('too-large', 'A line is longer than the limit of 1 MiB.');

/** Reads UTF-8 or UTF-16 lines with any line ending. It stops at the first line over the size limit. */
export async function* readLines(input: Streams['input']): AsyncGenerator<Result<string>> {
	let decoder: InstanceType<typeof TextDecoder> | undefined;
	let pending = '';
	let endedInReturn = false;
	for await (const chunk of input) {
		decoder ??= new TextDecoder(encodingOf(chunk));
		const text = decoder.decode(chunk, {stream: true});
		const lines = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
		endedInReturn = text.endsWith('\r');
		lines[0] = pending + lines[0];
		for (const [index, line] of lines.entries()) {
			if (Buffer.byteLength(line) > inputLimit) return yield tooLong;
			if (index < lines.length - 1) yield ok(line);
			else pending = line;
		}
	}
	if (pending) yield ok(pending);
}

/** Prints a subcommand's whole output. Notices go to stderr, so that they cannot break its JSON. */
export async function print(lines: Iterable<string | undefined>, notices: readonly string[]): ExitResult {
	const streams = standardStreams();
	for (const notice of notices) streams.warn(notice);
	for (const line of lines) if (line !== undefined) await streams.write(`${line}\n`);
	return ok(undefined);
}
