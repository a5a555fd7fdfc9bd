import {constants} from 'node:os';

const endings = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;

/** With the status that a shell gives a process killed by this signal. */
export const exitBy = (signal: (typeof endings)[number]): never => process.exit(128 + constants.signals[signal]);

/**
 * Left to itself, a signal ends the process without running its `exit` listeners. But a handler cannot run while this
 * thread counts or waits for a file, so it must be taken off for such work, with the function that this gives.
 */
export function exitOnSignals(): () => void {
	for (const signal of endings) process.on(signal, exitBy);
	return () => {
		for (const signal of endings) process.off(signal, exitBy);
	};
}
