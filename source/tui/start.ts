import {setImmediate as nextTurn} from 'node:timers/promises';
import type {PendingReply, SessionRunner} from '../host/session-runner';
import {exitBy, exitOnSignals} from '../host/signals';
import type {Reply} from '../session/reply';
import type {Flags} from './run';
import {questionsFor} from './terminal/graphics-support';
import {Terminal} from './terminal/terminal';

function guardTheExits(terminal: Terminal, runner: SessionRunner): void {
	process.on('exit', () => {
		let farewell: string | undefined;
		try {
			// The game is let go first, since leaving may have to wait for the terminal's answers.
			farewell = runner.close();
		} finally {
			terminal.leave();
		}
		for (const text of [runner.today, farewell]) if (text) process.stdout.write(`${text}\n`);
	});
	exitOnSignals();
	// A terminal that has gone away shows as the end of input, or as an error on either stream.
	const hangUp = (): never => exitBy('SIGHUP');
	process.stdin.on('end', hangUp).on('error', hangUp);
	process.stdout.on('error', hangUp);
}

/** The terminal answers its questions while Ink is loaded, so the first frame has its theme without a wait. */
export async function startFullScreen(
	runner: SessionRunner,
	firstReply: Reply | PendingReply,
	flags: Flags,
): Promise<void> {
	const terminal = new Terminal();
	guardTheExits(terminal, runner);
	terminal.enter();
	terminal.questions.ask(questionsFor(process.env));
	const {prepareFullScreen} = await import('./run');
	const draw = prepareFullScreen(terminal, runner, firstReply, flags);
	// Reading starts in one turn of the event loop, and what has come is delivered in the next.
	await nextTurn();
	await nextTurn();
	await draw();
}
