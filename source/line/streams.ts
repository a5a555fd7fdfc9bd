import {fail, ok, type Result} from '../engine/result';
import {encodingOf, inputLimit} from '../engine/text';

export type Streams = {
	readonly input: AsyncIterable<Uint8Array>;
	/** Resolves once the text is taken, so that a slow reader holds the program back. */
	write(text: string): Promise<void>;
};

export const standardStreams = (): Streams => ({
	get input() {
		return process.stdin;
	},
	write: text => new Promise(resolve => process.stdout.write(text, () => resolve())),
});

const tooLong = fail('too-long', 'A line is longer than the limit of 1 MiB.');

/** Lines in any ending, from UTF-8 or UTF-16. A line past the limit is the last thing that is read. */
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
