import {Worker} from 'node:worker_threads';
import type {RunJob} from '../../session/jobs';

export type JobRunner = {
	readonly run: RunJob;
	/** Stops the running job, whose promise then never settles. */
	abandon?(): void;
};

/** Runs jobs on this thread, and loads the solver with the first. */
export const inlineRunner: JobRunner = {
	async run(job) {
		const {runJob} = await import('../../session/jobs');
		return runJob(job);
	},
};

// The build puts worker.js beside the program.
const startBuiltWorker = (): Worker => new Worker(new URL('worker.js', import.meta.url));

/** Runs one job at a time on a worker thread. The thread starts with the first job, and again after it has died. */
export function threadRunner(startWorker = startBuiltWorker): JobRunner {
	let worker: Worker | undefined;
	let failJob: ((error: Error) => void) | undefined;

	function start(): Worker {
		const started = startWorker();
		const onDeath = (error: Error): void => {
			if (worker !== started) return;
			worker = undefined;
			failJob?.(error);
		};
		return started.on('error', onDeath).on('exit', () => onDeath(new Error('The thread ended')));
	}

	return {
		run: job =>
			new Promise((resolve, reject) => {
				failJob = reject;
				worker ??= start();
				worker.once('message', resolve).postMessage(job);
			}),
		abandon() {
			worker?.removeAllListeners('message').terminate();
			worker = undefined;
		},
	};
}
