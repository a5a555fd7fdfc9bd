import {parentPort} from 'node:worker_threads';
import {type Job, runJob} from '../session/jobs';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(runJob(job)));
