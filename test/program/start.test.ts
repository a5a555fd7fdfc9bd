import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import manifest from '../../package.json';
import {scratchFolder} from '../support/scratch';
import {cleanEnv, cli, RealTerminal} from '../support/terminal';

function preloading(code) {
	const path = join(scratchFolder(), 'preload.cjs');
	writeFileSync(path, code);
	return ['-r', path];
}

/** Says on stderr what became of the cached code. */
const spy = `const vm = require('vm');
vm.Script = class extends vm.Script {
	constructor(source, options) {
		super(source, options);
		process.stderr.write(!options.cachedData ? 'compiled' : this.cachedDataRejected ? 'rejected' : 'cached');
	}
};`;

function start(cache, {program = cli, flags = [], pretence = ''} = {}) {
	const args = [...flags, ...preloading(spy + pretence), program, '--version'];
	const env = cleanEnv({XDG_CACHE_HOME: cache});
	const {status, stdout, stderr} = spawnSync(process.execPath, args, {encoding: 'utf8', env});
	return {status, version: stdout.trim(), code: stderr};
}

const started = (code, version = manifest.version) => ({status: 0, version, code});

const compiledFiles = cache => {
	const folder = join(cache, 'terminal-minesweeper', 'compiled');
	return readdirSync(folder).map(name => join(folder, name));
};

let firstCache: string | undefined;

/** A copy of the cache as it is after a first start. */
function warmCache() {
	if (!firstCache) {
		firstCache = scratchFolder();
		expect(start(firstCache)).toEqual(started('compiled'));
	}
	const copy = scratchFolder();
	cpSync(firstCache, copy, {recursive: true});
	return copy;
}

function copyOfProgram() {
	const copy = scratchFolder();
	cpSync(dirname(cli), copy, {recursive: true});
	return join(copy, 'cli.js');
}

const rewriting = change => path => writeFileSync(path, change(readFileSync(path)));

test('the second start uses the cached code, also after the program has moved', () => {
	expect(start(warmCache(), {program: copyOfProgram()})).toEqual(started('cached'));
});

test('the build holds no compiled code', () => {
	expect(readdirSync(dirname(cli)).sort()).toEqual([
		'cli.js',
		'licenses.txt',
		'package.json',
		'program.js',
		'worker.js',
	]);
});

test.each([
	['missing', rmSync],
	['empty', rewriting(() => '')],
	['cut short', rewriting(bytes => bytes.subarray(0, bytes.length / 2))],
	['zeroed in part', rewriting(bytes => bytes.fill(0, 40_960, 45_056))],
	['all zeros', rewriting(bytes => bytes.fill(0))],
	['wrong in one bit', rewriting(bytes => bytes.fill(bytes[999_999] ^ 1, 999_999, 1_000_000))],
])('cached code that is %s is made again', (_, damage) => {
	const cache = warmCache();
	damage(compiledFiles(cache)[0]);
	expect([start(cache), start(cache)]).toEqual([started('compiled'), started('cached')]);
});

test('a cache that cannot be read or written costs only time', () => {
	const cache = warmCache();
	const [file] = compiledFiles(cache);
	expect(start(file)).toEqual(started('compiled'));
	rmSync(file);
	mkdirSync(file);
	expect(start(cache)).toEqual(started('compiled'));
});

test('a program that was changed to the same length runs as changed', () => {
	const version = manifest.version.replace(/\d/g, '9');
	const program = copyOfProgram();
	const change = rewriting(bytes => bytes.toString().replaceAll(`"${manifest.version}"`, `"${version}"`));
	change(join(dirname(program), 'program.js'));
	expect(start(warmCache(), {program})).toEqual(started('compiled', version));
});

test('each other Node gets code of its own, and only the latest few are kept', () => {
	const cache = warmCache();
	const others = [
		{pretence: "Object.defineProperty(process.versions, 'node', {value: '20.0.0'})"},
		{pretence: "Object.defineProperty(process, 'arch', {value: 'other'})"},
		{pretence: `process.execPath = ${JSON.stringify(cli)}`},
		{flags: ['--no-opt']},
	];
	for (const other of others) {
		expect([start(cache, other), start(cache, other)]).toEqual([started('compiled'), started('cached')]);
	}
	expect(compiledFiles(cache)).toHaveLength(4);
});

test('only the full-screen game starts Ink, whose layout engine needs WebAssembly', async () => {
	const flags = preloading("WebAssembly.instantiate = () => { console.log('Ink started'); process.exit(); };");
	const open = (...more) => {
		const terminal = new RealTerminal([...flags, cli, 'load', '102', '0', ...more], {program: process.execPath});
		onTestFinished(() => terminal.pty.kill('SIGKILL'));
		return terminal;
	};
	const [lines, fullScreen] = [open('--plain'), open()];
	lines.type('save\r');
	await Promise.all([lines.shows('Save code: '), fullScreen.exited]);
	expect(fullScreen.output).toContain('Ink started');
	expect(lines.output).not.toContain('Ink started');
});
