// Bundles the game with its libraries: Node starts a few large files several times faster than hundreds of small ones.
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';

rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	entryPoints: {cli: 'cli.tsx'},
	outdir: 'dist',
	bundle: true,
	// Line mode never loads the chunk with React and Ink.
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	metafile: true,
	external: ['react-devtools-core'],
	define: {'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"'},
	alias: {'string-width': 'fast-string-width'},
	inject: ['source/tui/lazy-segmenter.ts'],
	banner: {
		js: "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);",
	},
});

const folders = Object.keys(metafile.inputs).map(path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
const notices = [...new Set(folders.filter(Boolean))].sort().map(folder => {
	const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
	const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync('dist/licenses.txt', notices.join('\n\n'));
