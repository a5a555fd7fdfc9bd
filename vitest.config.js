import {existsSync, statfsSync} from 'node:fs';
import {defineConfig} from 'vitest/config';
import {BaseSequencer} from 'vitest/node';
import {aliases, patched, patches} from './swaps.config.js';

const applyPatches = {
	name: 'patches',
	transform: (text, path) => patches.filter(({file}) => file.test(path)).reduce(patched, text),
};

const memoryFolder = '/dev/shm';
const gigabyte = 2 ** 30;

function freeBytesIn(folder) {
	if (!existsSync(folder)) return 0;
	const {bavail, bsize} = statfsSync(folder);
	return bavail * bsize;
}

// The tests write and remove many thousands of files, which is several times as slow on a disk.
if (freeBytesIn(memoryFolder) > gigabyte) process.env.SCRATCH ??= memoryFolder;

const isShortButSlow = ({moduleId}) => /\/test\/(release\/|program\/|solver\/|architecture|tui\/monkey)/.test(moduleId);

/** In a new checkout Vitest starts with the longest files. A slow one that came last would leave the other cores idle. */
class SlowFirst extends BaseSequencer {
	async sort(files) {
		const usual = await super.sort(files);
		return usual.toSorted((a, b) => isShortButSlow(b) - isShortButSlow(a));
	}
}

export default defineConfig({
	plugins: [applyPatches],
	// Ink's source maps name files that it does not ship.
	logLevel: 'error',
	resolve: {alias: aliases},
	// The tests get the React that the build ships. The one for development takes twice as long to render.
	esbuild: {jsxDev: false},
	test: {
		env: {NODE_ENV: 'production'},
		globalSetup: ['test/support/scratch.ts'],
		setupFiles: ['test/support/setup.ts'],
		testTimeout: 60_000,
		maxWorkers: '100%',
		sequence: {sequencer: SlowFirst},
		// Loading Ink and the game anew for each file took a third of the run. No test replaces a module.
		isolate: false,
		restoreMocks: true,
		// Only a library that goes through Vite gets the swaps.
		server: {deps: {inline: [/node_modules\/(ink[\w-]*|wrap-ansi|slice-ansi|cli-truncate|widest-line)\//]}},
	},
});
