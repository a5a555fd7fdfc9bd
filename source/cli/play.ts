import {fail, ok, type Result} from '../engine/result';
import {inlineRunner} from '../host/job-runner';
import {freshSeed, type RealHost, realHost} from '../host/real-host';
import {SessionRunner} from '../host/session-runner';
import {exitOnSignals} from '../host/signals';
import {answerLines} from '../plain/answers';
import {converse} from '../plain/dialogue';
import {print, standardStreams} from '../plain/streams';
import {lessonsDone} from '../session/activities/lesson';
import {openWelcome} from '../session/activities/welcome';
import type {Command} from '../session/commands';
import {createSession, type Session} from '../session/session';
import {outlineText} from '../session/stored-games';

import type {Options} from './options';

function firstSession({seed, timeLimit}: Options, host: RealHost, offersResume: boolean): Session {
	const [unfinished] = offersResume ? host.archive.unfinished() : [];
	const session = createSession({
		seed: seed ?? freshSeed(),
		seeded: seed !== undefined,
		timeLimit: timeLimit && timeLimit * 1000,
	});
	const resumable = unfinished?.isOpenElsewhere === false ? outlineText(unfinished.outline) : undefined;
	return openWelcome(session, {resumable, lessonsDone: lessonsDone(host).length});
}

/** Signals are handled only while a line is awaited. During its work they end the process at once, with the clock saved. */
async function* guardedInput(runner: SessionRunner): AsyncGenerator<Uint8Array> {
	let stopGuarding = exitOnSignals();
	for await (const chunk of process.stdin) {
		stopGuarding();
		runner.saveClock();
		yield chunk;
		stopGuarding = exitOnSignals();
	}
}

async function playInLines(session: Session, host: RealHost, first: Command): Promise<Result<void>> {
	const isPiped = !process.stdin.isTTY;
	const runner = new SessionRunner(
		{...session, staysInView: !isPiped},
		host,
		inlineRunner,
		isPiped ? undefined : inlineRunner,
	);
	const opening = await runner.send(first);
	if (opening.type === 'error') return fail('usage', [...runner.takeNotices(), opening.text].join(' '));
	// A replay or review is printed whole, and leaves nothing to ask.
	if (opening.type === 'opened') return print(answerLines(opening, runner.session), runner.takeNotices());
	if (isPiped) return converse(runner, opening, standardStreams(), true);
	// The time since the last line belongs to the game too.
	process.on('exit', () => runner.close());
	return converse(runner, opening, standardStreams(guardedInput(runner)), false);
}

async function playFullScreen(
	session: Session,
	host: RealHost,
	first: Command,
	options: Options,
): Promise<Result<void>> {
	const {threadRunner} = await import('../host/thread-runner');
	const runner = new SessionRunner({...session, asksFirst: true}, host, threadRunner(), threadRunner());
	const opening = runner.send(first);
	const isRefused = !(opening instanceof Promise) && opening.type === 'error';
	if (isRefused) return fail('usage', [...runner.takeNotices(), opening.text].join(' '));
	const {runFullScreen} = await import('../tui/run');
	return ok(await runFullScreen(runner, opening, options));
}

/** Starts a game in the front end that suits the terminal. Without a first command, it starts at the welcome. */
export function play(options: Options, first?: Command): Promise<Result<void>> {
	const {stdin, stdout, env} = process;
	const host = realHost(!stdin.isTTY);
	const session = firstSession(options, host, !first && stdin.isTTY);
	const command = first ?? {type: 'tick'};
	const isFullScreen = stdin.isTTY && stdout.isTTY && !options.plain && env.TERM !== 'dumb';
	return isFullScreen ? playFullScreen(session, host, command, options) : playInLines(session, host, command);
}
