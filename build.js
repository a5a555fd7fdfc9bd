// Bundles the game with its libraries: Node starts a few large files several times faster than hundreds of small ones.
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import {build} from 'esbuild';

/** Importing one of Node's modules runs all of its lazy getters, and loads what is behind them. Requiring it does not. */
const requireBuiltins = {
	name: 'require-builtins',
	setup({onResolve, onLoad}) {
		onResolve({filter: /^[\w:]+$/}, ({path, kind}) =>
			kind === 'import-statement' && isBuiltin(path) ? {path, namespace: 'builtin'} : undefined,
		);
		onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({contents: `module.exports = require('${path}');`}));
	},
};

/** meow sets up a package.json checker at every start, which the game never calls. */
const lazyMeow = {
	name: 'lazy-meow',
	setup({onLoad}) {
		onLoad({filter: /meow.build.dependencies\.js$/}, ({path}) => ({
			contents: readFileSync(path, 'utf8').replace('= requireNormalize();', '= data => requireNormalize()(data);'),
		}));
	},
};

rmSync('dist', {recursive: true, force: true});
const {metafile} = await build({
	entryPoints: {cli: 'cli.tsx', worker: 'source/host/worker.ts'},
	outdir: 'dist',
	bundle: true,
	// Line mode never loads the chunk with React and Ink.
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	metafile: true,
	external: ['react-devtools-core'],
	plugins: [requireBuiltins, lazyMeow],
	// Where there is a `fetch`, Ink's layout engine loads an HTTP client to decode its own data URL.
	define: {
		'process.env.NODE_ENV': '"production"',
		'process.env.DEV': '"false"',
		fetch: 'undefined',
		__filename: 'import.meta.url',
	},
	alias: {'string-width': 'fast-string-width', '@alcalzone/ansi-tokenize': './source/tui/ink-shortcuts.ts'},
	inject: ['source/tui/ink-shortcuts.ts'],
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
