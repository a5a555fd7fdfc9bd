import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import {expect, test} from 'vitest';
import {threadRunner} from '../../source/host/thread-runner';

/** Its jobs are code to run. */
function scriptedRunner() {
	const workers = [];
	const script =
		"const {parentPort} = require('worker_threads'); parentPort.on('message', job => parentPort.postMessage(eval(job)));";
	const runner = threadRunner(() => workers[workers.push(new Worker(script, {eval: true})) - 1]);
	return {runner, workers};
}

test('an abandoned job stops its thread, and the next gets a new one', async () => {
	const {runner, workers} = scriptedRunner();
	runner.run('for (;;);');
	runner.abandon();
	await once(workers[0], 'exit');
	expect([await runner.run('6 * 7'), workers.length]).toEqual([42, 2]);
	runner.abandon();
});
