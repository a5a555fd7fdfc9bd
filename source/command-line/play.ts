import {defaultKind} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {displayOf} from '../host/display';
import {Driver} from '../host/driver';
import {threadRunner} from '../host/job-runner';
import {freshSeed, realWorld} from '../host/world';
import {converse} from '../line/dialogue';
import {standardStreams} from '../line/streams';
import type {Command} from '../session/commands';
import {runJob} from '../session/jobs';
import type {Options} from './options';

/** Starts a game in the front end that suits the terminal. Without a first command, it starts at the welcome. */
export async function play(options: Options, first: Command = {type: 'tick'}): Promise<Result<void>> {
	const {stdin, stdout, env} = process;
	const fullScreen = stdin.isTTY && stdout.isTTY && !options.plain && env.TERM !== 'dumb';
	const session = {
		serial: 0,
		kind: defaultKind,
		seed: options.seed ?? freshSeed(),
		seeded: options.seed !== undefined,
		deals: 0,
		timeLimit: options.timeLimit && options.timeLimit * 1000,
	};
	const driver = new Driver(session, realWorld(), fullScreen ? threadRunner() : {run: runJob});
	const opening = driver.send(first);
	if (!(opening instanceof Promise) && opening.type === 'error') return fail('refused', opening.text ?? '');
	if (!fullScreen) return converse(driver, await opening, standardStreams(), !stdin.isTTY);

	const {runFullScreen} = await import('../tui/run');
	return ok(await runFullScreen(driver, opening, displayOf(env, options.theme), !options.noMouse));
}
