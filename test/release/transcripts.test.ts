import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {copyOfFixture, fixturePath, shell} from '../support/program';

// What each release printed. Scripts are written against it, so a case may be added, but never changed.
// "$ " starts a command, "! " a line of stderr and "? " the exit status. "…" stands for wording that is free to change:
// part of a line or, on a line by itself, any number of lines.
// "= " starts a line of JSON, whose objects may gain fields. There "…number|null" stands for any value of those types.

const topics = ['line-mode', 'flags', 'batch', 'stored'];

/** Where a topic's commands run. With no `home`, the data folder is empty. */
const foldersByRelease = {
	'release-1.0': () => ({home: copyOfFixture('release-1.0/home')}),
	'release-a1315b5': topic => ({
		home: topic === 'stored' ? copyOfFixture('release-a1315b5/home') : undefined,
		cwd: copyOfFixture('release-a1315b5/replays'),
	}),
	// `laptop` is the data folder that was merged into `home`.
	'release-bc5ce28': topic => ({
		home: topic === 'stored' ? copyOfFixture('release-bc5ce28/home') : undefined,
		cwd: copyOfFixture('release-bc5ce28'),
	}),
};

function casesOf(release, topic) {
	const blocks = readFileSync(fixturePath(`${release}/${topic}.txt`), 'utf8').split(/^\$ /m);
	return blocks.slice(1).map(block => {
		const [command, ...lines] = block.trimEnd().split('\n');
		return [command, lines];
	});
}

const isJson = line => line.startsWith('= ');

function patternOf(line) {
	if (isJson(line)) return '([{[].*)\n';
	const literal = line.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
	return line === '…' ? '(?:.*\n)*?' : `${literal.replaceAll('…', '.*')}\n`;
}

function matcherOf(_key, value) {
	if (typeof value !== 'string' || !value.startsWith('…')) return value;
	const types = value.slice(1).split('|');
	return expect.toSatisfy(actual => types.includes(actual === null ? 'null' : typeof actual), value);
}

describe.each(Object.keys(foldersByRelease))('%s', release => {
	describe.each(topics)('%s', topic => {
		test.each(casesOf(release, topic))('%s', (command, lines) => {
			const {stdout, stderr, status} = shell(command, foldersByRelease[release](topic));
			const printed = `${stdout}${stderr.replace(/^(?=.)/gm, '! ')}? ${status}\n`.replace(/ +$/gm, '');
			const fit = new RegExp(`^${lines.map(patternOf).join('')}$`).exec(printed);
			// Where it does not fit, the comparison shows where.
			expect(fit ? lines : printed.trimEnd().split('\n')).toEqual(lines);

			const printedJson = fit.slice(1).map(line => JSON.parse(line));
			const pinnedJson = lines.filter(isJson).map(line => JSON.parse(line.slice(2), matcherOf));
			expect(printedJson).toMatchObject(pinnedJson);
		});
	});
});
