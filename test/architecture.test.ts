import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';

const layers = ['engine', 'solver', 'session', 'host', 'line', 'tui', 'command-line'];
const pure = layers.slice(0, 3);

const files = readdirSync('source', {recursive: true})
	.map(path => path.replaceAll('\\', '/'))
	.filter(path => /\.tsx?$/.test(path))
	.map(path => {
		const text = readFileSync(`source/${path}`, 'utf8');
		return {path, text, layer: path.split('/')[0], imports: [...text.matchAll(/from '(.+)'/g)].map(match => match[1])};
	});

const offenders = isOffender => files.filter(isOffender).map(({path}) => path);

test('every file is in a layer, and imports only from its own and those below', () => {
	expect(new Set(files.map(({layer}) => layer))).toEqual(new Set(layers));
	const rank = path => layers.indexOf(/^(?:\.\.\/)+([\w-]+)\//.exec(path)?.[1]);
	expect(offenders(({layer, imports}) => imports.some(path => rank(path) > layers.indexOf(layer)))).toEqual([]);
});

test('the engine, the solver and the session know no clock, file or chance', () => {
	const outside = /'node:|Math\.random|Date\.now|new Date\(\)|performance\.|process\./;
	expect(offenders(({layer, text}) => pure.includes(layer) && outside.test(text))).toEqual([]);
});

test('React and Ink stay in the full-screen front end', () => {
	expect(offenders(({layer, imports}) => layer !== 'tui' && imports.some(path => /^(react|ink)/.test(path)))).toEqual(
		[],
	);
});
