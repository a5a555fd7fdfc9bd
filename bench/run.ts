import {cpus} from 'node:os';
import setUpScratch from '../test/support/scratch';
import {coachBenchmarks} from './coach';
import {courseBenchmarks} from './course';
import {frameBenchmarks} from './frames';
import {interfaceBenchmarks} from './interface';
import {paceBenchmarks} from './pace';
import {recordBenchmarks} from './records';
import {longBenchmarks, solverBenchmarks} from './solver';
import {storageBenchmarks} from './storage';
import {textBenchmarks} from './text';
import {tileBenchmarks} from './tiles';

const usual = {
	...interfaceBenchmarks,
	...frameBenchmarks,
	...tileBenchmarks,
	...storageBenchmarks,
	...recordBenchmarks,
	...textBenchmarks,
	...coachBenchmarks,
	...courseBenchmarks,
	...paceBenchmarks,
	...solverBenchmarks,
};
const benchmarks: Record<string, () => unknown> = {...usual, ...longBenchmarks};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);
const unknown = chosen.find(name => !(name in benchmarks));
if (unknown) throw new Error(`There is no benchmark ${unknown}. Pick from ${Object.keys(benchmarks).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const removeScratch = setUpScratch();
try {
	for (const name of chosen) await benchmarks[name]?.();
} finally {
	removeScratch();
}
