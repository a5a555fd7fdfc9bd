import {parentPort} from 'node:worker_threads';
import {type Job, type JobName, runJob} from '../../session/jobs';

// The entry point of the worker thread that `threadRunner` starts.

parentPort?.on('message', (job: Job<JobName>) => parentPort?.postMessage(runJob(job)));
