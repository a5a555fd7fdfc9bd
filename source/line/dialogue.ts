import {ok, type Result} from '../engine/result';
import {printable} from '../engine/text';
import type {Driver} from '../host/driver';
import {commandTable} from '../session/commands';
import type {Reply, Session} from '../session/session';
import {boardText, oddsText} from './board-text';
import {readLines, type Streams} from './streams';

function question({match, loading, ending}: Session): string {
	if (loading === '') return 'Save code, its first number, or a file (Enter to go back): ';
	if (loading) return 'The rest of the code: ';
	if (!match) return 'Number of mines (1 to 63, Enter for 10), a preset, or load: ';
	if (ending) return 'new, retry, load, review or quit: ';
	return match.paused ? 'Paused: ' : 'Cell or command: ';
}

function answer(reply: Reply, {match}: Session): (string | undefined)[] {
	switch (reply.type) {
		case 'board':
			return [match && boardText(match), reply.text];
		case 'error':
			return [`Error: ${reply.text}`];
		case 'code':
			return [`Save code: ${reply.code}`, reply.text];
		case 'odds':
			return [match && oddsText(match.game, reply.odds), reply.text];
		case 'help':
			return commandTable.map(({usage, does}) => `${usage.padEnd(18)}${does}`);
		default:
			return [reply.text];
	}
}

/** The game as questions and answers. `echo` shows piped lines as if they had been typed. */
export async function converse(driver: Driver, opening: Reply, streams: Streams, echo: boolean): Promise<Result<void>> {
	const say = (...lines: (string | undefined)[]): Promise<void> =>
		streams.write(lines.map(line => (line ? `${line}\n` : '')).join(''));

	await say('Welcome to Minesweeper! Type help for the commands.', ...answer(opening, driver.session));
	await streams.write(question(driver.session));
	for await (const line of readLines(streams.input)) {
		if (!line.ok) {
			await streams.write('\n');
			return line;
		}
		if (echo) await streams.write(`${printable(line.value)}\n`);
		const reply = await driver.send({type: 'line', text: line.value});
		await say(...answer(reply, driver.session));
		if (reply.type === 'quit') return ok(undefined);
		await streams.write(question(driver.session));
	}
	await streams.write('\n');
	await say((await driver.send({type: 'quit'})).text);
	return ok(undefined);
}
