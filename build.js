// Bundles the game with its libraries: much of a start would otherwise go to finding and reading them.
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {aliases, checkAliases, patches, patching, requiringBuiltins} from './swaps.config.js';

const shared = {
	bundle: true,
	platform: 'node',
	target: 'node20',
	minifyWhitespace: true,
	minifySyntax: true,
	lineLimit: 200,
};

const programAliases = {...aliases, 'signal-exit': './source/cli/no-signal-exit.ts'};

/** One function for the launcher to call. What it imports with `import()` is run when it is first asked for. */
async function bundleProgram() {
	const {metafile} = await build({
		...shared,
		entryPoints: ['cli.tsx'],
		outfile: 'dist/program.js',
		format: 'esm',
		banner: {js: "(async (require, importMeta, __filename) => {'use strict';"},
		footer: {js: '})'},
		metafile: true,
		plugins: [requiringBuiltins, patching(patches)],
		alias: programAliases,
		define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', 'import.meta': 'importMeta'},
	});
	checkAliases(programAliases, metafile);
	return metafile;
}

function licenceOf(folder) {
	const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
	const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
}

function writeLicences({inputs}) {
	const folders = Object.keys(inputs).map(path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
	const bundled = [...new Set(folders.filter(Boolean))].sort();
	writeFileSync('dist/licenses.txt', bundled.map(licenceOf).join('\n\n'));
}

rmSync('dist', {recursive: true, force: true});
writeLicences(await bundleProgram());
await build({
	...shared,
	entryPoints: {cli: 'source/cli/launcher.ts', worker: 'source/host/jobs/worker.ts'},
	outdir: 'dist',
	format: 'cjs',
});
writeFileSync('dist/package.json', '{"type": "commonjs"}\n');
