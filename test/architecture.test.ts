import {readdirSync, readFileSync} from 'node:fs';
import {posix} from 'node:path';
import ts from 'typescript';
import {expect, test} from 'vitest';

const layers = ['engine', 'solver', 'match', 'formats', 'coach', 'session', 'host', 'plain', 'tui', 'cli'];
const pure = layers.slice(0, layers.indexOf('host'));

const files = readdirSync('source', {recursive: true})
	.map(path => path.replaceAll('\\', '/'))
	.filter(path => /\.tsx?$/.test(path))
	.map(path => {
		const text = readFileSync(`source/${path}`, 'utf8');
		const named = ts.preProcessFile(text).importedFiles.map(({fileName}) => fileName);
		const own = named.filter(name => name.startsWith('.')).map(name => posix.join(posix.dirname(path), name));
		return {module: path.replace(/\.tsx?$/, ''), text, layer: path.split('/')[0], named, own};
	});

const offenders = isOffender => files.filter(isOffender).map(({module}) => module);

test('every file is in a layer, and imports only from its own and those below', () => {
	expect(new Set(files.map(({layer}) => layer))).toEqual(new Set(layers));
	const rank = path => layers.indexOf(path.split('/')[0]);
	expect(offenders(({module, own}) => own.some(path => rank(path) > rank(module)))).toEqual([]);
});

test('no imports run in a circle, not even of types', () => {
	// What is left after peeling off the files that import nothing that is left, is on a circle or leads to one.
	const left = new Map(files.map(({module, own}) => [module, own]));
	for (let before = 0; before !== left.size; ) {
		before = left.size;
		for (const [module, own] of left) if (!own.some(path => left.has(path))) left.delete(module);
	}
	expect([...left.keys()]).toEqual([]);
});

test('the layers below the host know no clock, file or chance', () => {
	const outside = /'node:|Math\.random|Date\.now|new Date\(\)|performance\.|process\./;
	expect(offenders(({layer, text}) => pure.includes(layer) && outside.test(text))).toEqual([]);
});

test('no file is imported on two lines', () => {
	const sourcesIn = text => [...text.matchAll(/^(?:import .*|\}) from '(.*)';$/gm)].map(([, name]) => name);
	expect(offenders(({text}) => new Set(sourcesIn(text)).size < sourcesIn(text).length)).toEqual([]);
});

test('React and Ink stay in the full-screen front end', () => {
	expect(offenders(({layer, named}) => layer !== 'tui' && named.some(name => /^(react|ink)/.test(name)))).toEqual([]);
});

test('a command, reply or activity without a handler does not compile', () => {
	const additions = {
		'session/commands.ts': ['type Internal =', "$& 'new-command' |"],
		'session/reply.ts': ["| {readonly type: 'opened'}", "$& | {readonly type: 'new-reply'}"],
		'session/session.ts': ['interface ActivityStates {', '$& newActivity: object;'],
	};
	const {options, fileNames} = ts.parseJsonConfigFileContent(
		ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
		ts.sys,
		'.',
	);
	const host = ts.createCompilerHost(options);
	host.readFile = path => {
		const addition = additions[path.replace(/^.*source\//, '')];
		return addition ? ts.sys.readFile(path).replace(...addition) : ts.sys.readFile(path);
	};
	const program = ts.createProgram(fileNames, options, host);
	const errorsIn = module => program.getSemanticDiagnostics(program.getSourceFile(`source/${module}.ts`)).length;
	const mustFail = ['session/dispatch', 'session/activities', 'plain/replies', 'tui/view', 'tui/screens/table'];
	expect([...mustFail, 'session/turn'].filter(errorsIn)).toEqual(mustFail);
	// Line mode has one error for the reply and one for the activity.
	expect(errorsIn('plain/replies')).toBe(2);
});
