import {ok, type Result} from '../engine/result';
import {printable} from '../engine/text';
import type {Driver} from '../host/driver';
import type {Reply, Session} from '../session/session';
import {answerLines} from './answers';
import {readLines, type Streams} from './streams';

function question({match, loading, ending, resumable}: Session): string {
	if (loading === '') return 'Save code, its first number, or a file (Enter to go back): ';
	if (loading) return 'The rest of the code: ';
	if (!match && resumable) return `Number of mines (1 to 63, Enter for 10), a preset, load, or resume (${resumable}): `;
	if (!match) return 'Number of mines (1 to 63, Enter for 10), a preset, or load: ';
	if (ending) return 'new, retry, load, review or quit: ';
	return match.paused ? 'Paused: ' : 'Cell or command: ';
}

/** The game as questions and answers. Lines that were piped in are shown as if they had been typed. */
export async function converse(
	driver: Driver,
	opening: Reply,
	streams: Streams,
	isPiped: boolean,
): Promise<Result<void>> {
	async function say(reply: Reply): Promise<void> {
		for (const line of answerLines(reply, driver.session)) if (line) await streams.write(`${line}\n`);
		for (const notice of driver.takeNotices()) await streams.write(`${notice}\n`);
	}

	async function leave(reply: Reply): Promise<Result<void>> {
		await say(reply);
		if (!isPiped && !driver.session.ending) await say({type: 'note', text: driver.close()});
		return ok(undefined);
	}

	await streams.write('Welcome to Minesweeper! Type help for the commands.\n');
	await say(opening);
	await streams.write(question(driver.session));
	for await (const line of readLines(streams.input)) {
		if (!line.ok) {
			await streams.write('\n');
			return line;
		}
		if (isPiped) await streams.write(`${printable(line.value)}\n`);
		const reply = await driver.send({type: 'line', text: line.value});
		if (reply.type === 'quit') return leave(reply);
		await say(reply);
		await streams.write(question(driver.session));
	}
	await streams.write('\n');
	return leave(await driver.send({type: 'quit'}));
}
