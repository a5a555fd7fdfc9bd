import {defaultKind} from '../engine/kind';
import {fail, ok, type Result} from '../engine/result';
import {displayOf} from '../host/display';
import {Driver} from '../host/driver';
import {threadRunner} from '../host/job-runner';
import {exitOnSignals} from '../host/signals';
import {freshSeed, realWorld} from '../host/world';
import {answerLines} from '../line/answers';
import {converse} from '../line/dialogue';
import {print, standardStreams} from '../line/streams';
import type {Command} from '../session/commands';
import {runJob} from '../session/jobs';
import {matchSummary} from '../session/recall';
import type {Reply} from '../session/session';
import type {Options} from './options';

function playInLines(driver: Driver, opening: Reply): Promise<Result<void>> {
	const isPiped = !process.stdin.isTTY;
	if (!isPiped) {
		// The time since the last line belongs to the game too.
		process.on('exit', () => driver.close());
		exitOnSignals();
	}
	return converse(driver, opening, standardStreams(), isPiped);
}

/** Starts a game in the front end that suits the terminal. Without a first command, it starts at the welcome. */
export async function play(options: Options, first?: Command): Promise<Result<void>> {
	const {stdin, stdout, env} = process;
	const fullScreen = stdin.isTTY && stdout.isTTY && !options.plain && env.TERM !== 'dumb';
	const world = realWorld(!stdin.isTTY);
	const [unfinished] = first || !stdin.isTTY ? [] : world.shelf.unfinished();
	const session = {
		resumable: unfinished && matchSummary(unfinished.match),
		serial: 0,
		kind: defaultKind,
		seed: options.seed ?? freshSeed(),
		seeded: options.seed !== undefined,
		deals: 0,
		timeLimit: options.timeLimit && options.timeLimit * 1000,
	};
	const driver = new Driver(session, world, fullScreen ? threadRunner() : {run: runJob});
	const opening = driver.send(first ?? {type: 'tick'});
	if (!(opening instanceof Promise)) {
		if (opening.type === 'error') return fail('refused', [...driver.takeNotices(), opening.text].join(' '));
		if (!fullScreen && opening.type === 'replay') return print(answerLines(opening, {}), driver.takeNotices());
		if (!fullScreen) return playInLines(driver, opening);
	}

	const {runFullScreen} = await import('../tui/run');
	return ok(await runFullScreen(driver, opening, displayOf(env, options.theme), !options.noMouse));
}
