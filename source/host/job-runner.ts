import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import type {Job} from '../session/jobs';

export type JobRunner = {
	/** Gives the job's result, or a promise of it. */
	run(job: Job): unknown;
	/** The promise of the job in hand is then never settled. */
	abandon?(): void;
};

/** Runs one job at a time on a second thread, which starts with the first job. */
export function threadRunner(): JobRunner {
	let worker: Worker | undefined;
	return {
		async run(job) {
			// The build puts worker.js beside every other chunk.
			worker ??= new Worker(new URL('worker.js', import.meta.url));
			worker.postMessage(job);
			const [result] = await once(worker, 'message');
			return result;
		},
		abandon() {
			worker?.removeAllListeners('message').terminate();
			worker = undefined;
		},
	};
}
