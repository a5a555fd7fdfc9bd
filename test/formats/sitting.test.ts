import {truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {evfsLimit} from '../../source/formats/desktop/evfs';
import {readBoard, readPosition, readRecording, readSitting, sourceOfFile} from '../../source/formats/formats';
import {outcomeOf} from '../../source/match/match';
import {shell} from '../support/program';
import {evfFile, evfsFile, playOf, secret} from '../support/replay-files';
import {scratchFolder} from '../support/scratch';
import {corners, newPlayer} from '../support/sessions';

function gameOf(...lines) {
	const player = newPlayer({readOnly: true});
	player.say(`load ${corners}`, ...lines);
	return playOf(player.match);
}

const won = evfFile(gameOf('b1', 'd4'));
const lost = evfFile(gameOf('b1', 'a1'), 3);
const restarted = evfFile(gameOf('b1'));
const sitting = evfsFile([won, restarted, lost]);

const fatesOf = (bytes, path = 'a.evfs') =>
	[...readSitting(bytes, path)].map(game => (game.ok ? outcomeOf(game.value) : game.message));

test.each([0, 32, 300])('a sitting with checksums of %i bytes gives each game, under any name', checksumLength => {
	for (const path of ['a.evfs', 'nameless', 'wrong.evf']) {
		expect(fatesOf(evfsFile([won, restarted, lost], checksumLength), path)).toEqual(['won', 'playing', 'lost']);
	}
});

test('one game under that name is still one game', () => {
	expect(readSitting(won, 'a.evfs')).toBeUndefined();
});

test('the other commands name it, and point to import', () => {
	for (const read of [readRecording, readBoard, readPosition]) {
		expect(read(sourceOfFile(sitting, 'nameless')).message).toMatch(/\.evfs.*use import/);
	}
});

test('a sitting of a later version is refused by that', () => {
	const later = sitting.with(0, 1);
	expect(fatesOf(later)).toEqual(['The .evfs replay is of version 1, and only 0 is read.']);
});

test('a game that is refused costs no other', () => {
	const moving = evfFile({...gameOf('b1'), mode: 8});
	expect(fatesOf(evfsFile([moving, lost]))).toEqual([expect.stringContaining('mines move'), 'lost']);
});

test('cut off anywhere, it keeps the whole games before the cut, and says so', () => {
	const ends = [0, 1, 2].map(count => evfsFile([won, restarted].slice(0, count)).length);
	for (let length = 1; length < sitting.length; length++) {
		const whole = ['won', 'playing'].slice(
			0,
			Math.max(
				0,
				ends.findLastIndex(end => end <= length),
			),
		);
		const fault = ends.includes(length) ? [] : ['The .evfs replay is cut off.'];
		expect(fatesOf(sitting.subarray(0, length))).toEqual([...whole, ...fault]);
	}
});

test('zeros at its end are one error, and cost no game', () => {
	const padded = Buffer.concat([evfsFile([won, lost]), Buffer.alloc(64_000)]);
	const results = [...readSitting(padded, 'a.evfs')].map(({message}) => message);
	expect(results).toEqual([undefined, undefined, expect.stringContaining('has zeros where')]);
});

test('whatever is changed, the reader neither throws nor quotes the file', () => {
	const change = fc.tuple(fc.nat(sitting.length - 1), fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255)));
	const check = (changes, path) => {
		const changed = sitting.slice();
		for (const [place, value] of changes) changed[place] = value;
		const results = [...(readSitting(changed, path) ?? []), readRecording(sourceOfFile(changed, path))];
		expect(results.map(({message = ''}) => message).join('')).not.toMatch(/Personal|[^ -~]/);
	};
	const changes = fc.array(change, {minLength: 1, maxLength: 4});
	fc.assert(fc.property(changes, fc.constantFrom('a.evfs', 'nameless'), check), {numRuns: 1000});
});

test('import takes its wins and losses once, leaves out its restarts, and stores nothing personal', () => {
	const [home, cwd] = [scratchFolder(), scratchFolder()];
	writeFileSync(join(cwd, 'win.evf'), won);
	// Each game has a long checksum, which takes the file past the limit for one game.
	writeFileSync(join(cwd, 'day.evfs'), evfsFile([won, lost, ...new Array(70).fill(restarted)], 65_000));
	expect(shell('minesweeper import win.evf day.evfs', {home, cwd})).toMatchObject({
		status: 0,
		stdout: expect.stringMatching(/^Imported 2 games\. Skipped 1 .* Left out 70 restarts\./),
	});
	expect(shell(`grep -rl "${secret}" .`, {home}).stdout).toBe('');
	truncateSync(join(cwd, 'day.evfs'), evfsLimit + 1);
	expect(shell('minesweeper import day.evfs', {home, cwd}).stderr).toContain('limit of 64 MiB');
});
