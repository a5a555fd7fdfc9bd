import {statSync} from 'node:fs';
import {setImmediate as nextLoopPass} from 'node:timers/promises';
import {type Failure, fail, ok} from '../engine/result';
import {tryOrUndefined} from '../host/file-names';
import {inlineRunner, threadRunner} from '../host/jobs/job-runner';
import {freshSeed, type RealHost, realHost} from '../host/real-host';
import {SessionRunner} from '../host/session-runner';
import {exitOnSignals, withoutHandlers} from '../host/signals';
import {type BoardStyle, drawnStyle, spokenStyle} from '../plain/board-text';
import {runLineMode} from '../plain/line-mode';
import {replyLines} from '../plain/replies';
import {type ExitResult, print, standardStreams} from '../plain/streams';
import {behaviourOf} from '../session/activities';
import type {Command} from '../session/commands';
import type {Reply} from '../session/reply';
import {createSession, type FrontEnd, type Session} from '../session/session';
import {openWelcome} from '../session/welcome';
import type {Options} from './options';

/**
 * Delays each chunk until pending signals have been handled. A stopped process gets both together when it continues.
 */
async function* afterSignals(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
	for await (const chunk of input) {
		// The first wait ends this pass of the event loop, and the second lets a whole new one run.
		await nextLoopPass();
		await nextLoopPass();
		yield chunk;
	}
}

const mayBePipe = (path: string): boolean => tryOrUndefined(() => !statSync(path).isFile()) ?? path.startsWith('~');

/**
 * Reading a pipe or a device can block for ever, so a signal may kill the process then. `prepare` saves what that would
 * lose.
 */
function withKillableReads(host: RealHost, prepare: () => void): RealHost {
	return {
		...host,
		readFile(path, limit) {
			if (!mayBePipe(path)) return host.readFile(path, limit);
			prepare();
			return withoutHandlers(() => host.readFile(path, limit));
		},
	};
}

function frontEndFor({plain, brief}: Options): FrontEnd {
	const {stdin, stdout, env} = process;
	if (!stdin.isTTY) return 'piped';
	return stdout.isTTY && !plain && !brief && env.TERM !== 'dumb' ? 'screen' : 'lines';
}

function firstSession({seed, timeLimit}: Options, frontEnd: FrontEnd): Session {
	return createSession({
		frontEnd,
		seed: seed ?? freshSeed(),
		seeded: seed !== undefined,
		timeLimit: timeLimit && timeLimit * 1000,
	});
}

const refusal = (runner: SessionRunner, text: string): Failure =>
	fail('usage', [...runner.takeNotices(), text].join(' '));

async function playInLines(
	runner: SessionRunner,
	first: Command,
	style: BoardStyle,
	interact: (firstReply: Reply) => ExitResult,
): ExitResult {
	const firstReply = await runner.send(first);
	if (firstReply.type === 'error') return refusal(runner, firstReply.text);
	// An activity without a prompt, such as a replay or a review, is printed whole, and the program ends.
	const front = runner.session.activities.at(-1);
	const isComplete = firstReply.type === 'opened' && front && !behaviourOf(front).prompt;
	return isComplete ? print(replyLines(firstReply, runner.session, style), runner.takeNotices()) : interact(firstReply);
}

function playPipedLines(session: Session, host: RealHost, first: Command, style: BoardStyle): ExitResult {
	const runner = new SessionRunner(session, host, inlineRunner);
	return playInLines(runner, first, style, firstReply => runLineMode(runner, firstReply, standardStreams(), style));
}

/** Jobs get a thread, because this one must stay free for signals. */
function playTypedLines(session: Session, host: RealHost, first: Command, style: BoardStyle): ExitResult {
	const jobs = threadRunner();
	const guardedHost = withKillableReads(host, () => runner.saveClock());
	const runner: SessionRunner = new SessionRunner(session, guardedHost, jobs, inlineRunner);
	function interact(firstReply: Reply): ExitResult {
		// The time since the last line belongs to the game too.
		process.on('exit', () => runner.close());
		exitOnSignals();
		return runLineMode(runner, firstReply, standardStreams(afterSignals(process.stdin)), style);
	}
	return playInLines(runner, first, style, interact).finally(() => jobs.abandon?.());
}

async function playFullScreen(session: Session, host: RealHost, first: Command, options: Options): ExitResult {
	const runner = new SessionRunner(session, host, threadRunner(), threadRunner());
	const firstReply = runner.send(first);
	const isRefused = !(firstReply instanceof Promise) && firstReply.type === 'error';
	if (isRefused) return refusal(runner, firstReply.text);
	const {startFullScreen} = await import('../tui/start');
	return ok(await startFullScreen(runner, firstReply, options));
}

/** Starts the front end that suits the terminal. Without a first command, it opens at the menu. */
export function play(options: Options, first?: Command): ExitResult {
	const frontEnd = frontEndFor(options);
	const isPiped = frontEnd === 'piped';
	const host = realHost(isPiped);
	const session = openWelcome(firstSession(options, frontEnd), host, {offersResume: !first && !isPiped});
	const command = first ?? {type: 'tick'};
	if (frontEnd === 'screen') return playFullScreen(session, host, command, options);
	const style = options.brief ? spokenStyle : drawnStyle;
	return (isPiped ? playPipedLines : playTypedLines)(session, host, command, style);
}
