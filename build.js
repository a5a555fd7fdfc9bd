// Bundles the game with its libraries: Node starts a few large files several times faster than hundreds of small ones.
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {aliases, checkAliases, patches, patching} from './swaps.config.js';

function licenceOf(folder) {
	const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
	const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
}

rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	entryPoints: {cli: 'cli.tsx', worker: 'source/host/worker.ts'},
	outdir: 'dist',
	bundle: true,
	// Line mode never loads the chunk with React and Ink.
	splitting: true,
	minifyWhitespace: true,
	minifySyntax: true,
	lineLimit: 200,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	metafile: true,
	external: ['react-devtools-core'],
	plugins: [patching(patches)],
	alias: aliases,
	define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', __filename: 'import.meta.url'},
	banner: {
		js: "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);",
	},
});
checkAliases(aliases, metafile);

const folders = Object.keys(metafile.inputs).map(path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
const bundled = [...new Set(folders.filter(Boolean))].sort();
writeFileSync('dist/licenses.txt', bundled.map(licenceOf).join('\n\n'));
