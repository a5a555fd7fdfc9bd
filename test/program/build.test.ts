import {build} from 'esbuild';
import {expect, test} from 'vitest';
import {checkAliases, patching} from '../../swaps.config.js';

const bundle = patch =>
	build({
		entryPoints: ['source/engine/random.ts'],
		bundle: true,
		write: false,
		metafile: true,
		logLevel: 'silent',
		plugins: [patching([patch])],
	});

test('a patch that misses its text or its file stops the build', async () => {
	await expect(bundle({file: /random\.ts$/, find: 'not there', put: ''})).rejects.toThrow('no longer finds');
	await expect(bundle({file: /gone\.js$/, find: 'a', put: ''})).rejects.toThrow('no such file');
});

test('so does an alias that nothing imports', () => {
	const metafile = {inputs: {a: {imports: [{original: 'used'}]}}};
	expect(() => checkAliases({used: 'x', unused: 'y'}, metafile)).toThrow('Nothing imports unused');
});
