import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {copyOfFixture, fixturePath, shell} from '../support/program';

// What release 1.0 printed. Scripts are written against it, so a case may be added, but never changed.
// "$ " starts a command, "! " a line of stderr and "? " the exit status. "…" stands for wording that is free to change:
// part of a line or, on a line by itself, any number of lines. Each command runs in a copy of the release's data folder.

function casesOf(topic) {
	const blocks = readFileSync(fixturePath(`release-1.0/${topic}.txt`), 'utf8').split(/^\$ /m);
	return blocks.slice(1).map(block => {
		const [command, ...lines] = block.trimEnd().split('\n');
		return [command, lines];
	});
}

function patternOf(line) {
	const literal = line.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
	return line === '…' ? '(?:.*\n)*?' : `${literal.replaceAll('…', '.*')}\n`;
}

describe.each(['line-mode', 'flags', 'batch', 'stored'])('%s', topic => {
	test.each(casesOf(topic))('%s', (command, lines) => {
		const {stdout, stderr, status} = shell(command, {home: copyOfFixture('release-1.0/home')});
		const printed = `${stdout}${stderr.replace(/^(?=.)/gm, '! ')}? ${status}\n`.replace(/ +$/gm, '');
		const fits = new RegExp(`^${lines.map(patternOf).join('')}$`).test(printed);
		// Where it does not fit, the comparison shows where.
		expect(fits ? lines : printed.trimEnd().split('\n')).toEqual(lines);
	});
});
