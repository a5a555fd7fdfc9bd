import {ok} from '../engine/result';
import {printable} from '../engine/text';
import type {RealHost} from '../host/real-host';
import type {SessionRunner} from '../host/session-runner';
import type {Match} from '../match/match';
import {frontBoard, promptOf} from '../session/activities';
import {answerPrompt, forgetIfConfirmed, forgetRequestOf} from '../session/past/forget';
import type {Reply} from '../session/reply';
import {findActivity} from '../session/session';
import type {BoardStyle} from './board-text';
import {replyLines} from './replies';
import {type ExitResult, readLines, type Streams} from './streams';

/** Plays the game as prompts and typed lines. Piped lines are echoed as if they had been typed. */
export async function runLineMode(
	runner: SessionRunner,
	firstReply: Reply,
	streams: Streams,
	style: BoardStyle,
): ExitResult {
	const isPiped = runner.session.frontEnd === 'piped';
	const printPrompt = (): Promise<void> => streams.write(promptOf(runner.session));

	async function printReply(reply: Reply, before?: Match): Promise<void> {
		for (const line of replyLines(reply, runner.session, style, before)) if (line) await streams.write(`${line}\n`);
		for (const notice of runner.takeNotices()) await streams.write(`${notice}\n`);
	}

	async function leave(reply: Reply): ExitResult {
		await printReply(reply);
		const hasEnded = findActivity(runner.session, 'game')?.ending !== undefined;
		if (!isPiped && !hasEnded) await printReply({type: 'message', text: runner.close()});
		await printReply({type: 'message', text: runner.today});
		return ok(undefined);
	}

	await streams.write('Welcome to Minesweeper! Type help for the commands.\n');
	await printReply(firstReply);
	await printPrompt();
	for await (const line of readLines(streams.input)) {
		if (!line.ok) {
			await streams.write('\n');
			return line;
		}
		if (isPiped) await streams.write(`${printable(line.value)}\n`);
		const before = frontBoard(runner.session)?.match;
		const reply = await runner.send({type: 'line', text: line.value});
		if (reply.type === 'quit') return leave(reply);
		await printReply(reply, before);
		await printPrompt();
	}
	await streams.write('\n');
	return leave(await runner.send({type: 'quit'}));
}

/** Runs the `forget` subcommand, which asks for confirmation once. The answer may be piped, and no answer is a no. */
export async function forgetGames(argument: string, host: RealHost, streams: Streams, isPiped: boolean): ExitResult {
	const asked = forgetRequestOf(argument, host);
	if (!asked.ok) return asked;
	await streams.write(`${asked.value.question} ${answerPrompt}`);
	let answer: string | undefined;
	for await (const line of readLines(streams.input)) {
		answer = line.ok ? line.value : undefined;
		break;
	}
	if (isPiped || answer === undefined) await streams.write(`${printable(answer ?? '')}\n`);
	const message = forgetIfConfirmed(answer ?? '', asked.value, host);
	for (const notice of host.archive.folder.takeNotices()) streams.warn(notice);
	if (!message.ok) return message;
	await streams.write(`${message.value}\n`);
	return ok(undefined);
}
