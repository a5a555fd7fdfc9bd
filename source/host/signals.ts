import {constants} from 'node:os';

// Node runs a signal handler only between tasks, and drops a signal whose handler is removed before then. So a game
// keeps its handlers until it exits and runs long work on another thread, and the other subcommands install none.

const exitSignals = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;

/** Exits with the status that a shell gives a process killed by this signal. */
export const exitBy = (signal: (typeof exitSignals)[number]): never => process.exit(128 + constants.signals[signal]);

/** Installs the handlers. Without them, a signal ends the process without running its `exit` listeners. */
export function exitOnSignals(): void {
	for (const signal of exitSignals) process.on(signal, exitBy);
}

/** Removes the handlers during a call that may block for ever, so that a signal can still kill the process. */
export function withoutHandlers<T>(wait: () => T): T {
	const handled = exitSignals.filter(signal => process.listenerCount(signal, exitBy) > 0);
	for (const signal of handled) process.off(signal, exitBy);
	try {
		return wait();
	} finally {
		for (const signal of handled) process.on(signal, exitBy);
	}
}
