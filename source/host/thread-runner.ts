import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import type {JobRunner} from './job-runner';

// The build puts worker.js beside the program.
const startBuiltWorker = (): Worker => new Worker(new URL('worker.js', import.meta.url));

/** Runs one job at a time on a second thread, which starts with the first job. */
export function threadRunner(startWorker = startBuiltWorker): JobRunner {
	let worker: Worker | undefined;
	return {
		async run(job) {
			worker ??= startWorker();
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
