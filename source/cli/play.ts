import {statSync} from 'node:fs';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {type Failure, fail, ok} from '../engine/result';
import {unlessItFails} from '../host/file-names';
import {inlineRunner, threadRunner} from '../host/jobs/job-runner';
import {freshSeed, type RealHost, realHost} from '../host/real-host';
import {SessionRunner} from '../host/session-runner';
import {exitOnSignals, withoutHandlers} from '../host/signals';
import {answerLines} from '../plain/answers';
import {brief, drawing, type Voice} from '../plain/board-text';
import {converse} from '../plain/dialogue';
import {type Outcome, print, standardStreams} from '../plain/streams';
import {behaviourOf} from '../session/activities';
import type {Command} from '../session/commands';
import type {Reply} from '../session/reply';
import {createSession, type FrontEnd, type Session} from '../session/session';
import {openWelcome} from '../session/welcome';
import type {Options} from './options';

/** Hands on input only after the signals that came with it, as they do to a stopped process. */
async function* afterSignals(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
	for await (const chunk of input) {
		// The first ends this turn of the event loop, and the second a whole new one.
		await nextTurn();
		await nextTurn();
		yield chunk;
	}
}

const mayBePipe = (path: string): boolean => unlessItFails(() => !statSync(path).isFile()) ?? path.startsWith('~');

/** A pipe or a device can block its reader for ever. `prepare` saves what a kill would lose. */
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
	voice: Voice,
	talk: (opening: Reply) => Outcome,
): Outcome {
	const opening = await runner.send(first);
	if (opening.type === 'error') return refusal(runner, opening.text);
	// An activity without a prompt, such as a replay or a review, is printed whole, and the program ends.
	const front = runner.session.activities.at(-1);
	const isComplete = opening.type === 'opened' && front && !behaviourOf(front).question;
	return isComplete ? print(answerLines(opening, runner.session, voice), runner.takeNotices()) : talk(opening);
}

function playPipedLines(session: Session, host: RealHost, first: Command, voice: Voice): Outcome {
	const runner = new SessionRunner(session, host, inlineRunner);
	return playInLines(runner, first, voice, opening => converse(runner, opening, standardStreams(), voice));
}

/** Jobs get a thread, because this one must stay free for signals. */
function playTypedLines(session: Session, host: RealHost, first: Command, voice: Voice): Outcome {
	const jobs = threadRunner();
	const guardedHost = withKillableReads(host, () => runner.saveClock());
	const runner: SessionRunner = new SessionRunner(session, guardedHost, jobs, inlineRunner);
	function talk(opening: Reply): Outcome {
		// The time since the last line belongs to the game too.
		process.on('exit', () => runner.close());
		exitOnSignals();
		return converse(runner, opening, standardStreams(afterSignals(process.stdin)), voice);
	}
	return playInLines(runner, first, voice, talk).finally(() => jobs.abandon?.());
}

async function playFullScreen(session: Session, host: RealHost, first: Command, options: Options): Outcome {
	const runner = new SessionRunner(session, host, threadRunner(), threadRunner());
	const opening = runner.send(first);
	const isRefused = !(opening instanceof Promise) && opening.type === 'error';
	if (isRefused) return refusal(runner, opening.text);
	const {startFullScreen} = await import('../tui/start');
	return ok(await startFullScreen(runner, opening, options));
}

/** Starts the front end that suits the terminal: without a first command, at the welcome. */
export function play(options: Options, first?: Command): Outcome {
	const frontEnd = frontEndFor(options);
	const isPiped = frontEnd === 'piped';
	const host = realHost(isPiped);
	const session = openWelcome(firstSession(options, frontEnd), host, !first && !isPiped);
	const command = first ?? {type: 'tick'};
	if (frontEnd === 'screen') return playFullScreen(session, host, command, options);
	const voice = options.brief ? brief : drawing;
	return (isPiped ? playPipedLines : playTypedLines)(session, host, command, voice);
}
