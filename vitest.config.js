import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {globalSetup: ['test/support/scratch.ts'], setupFiles: ['test/support/setup.ts'], testTimeout: 60_000},
});
