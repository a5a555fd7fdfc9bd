import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import manifest from '../../package.json';
import {patternNames} from '../../source/coach/proof/proof';
import {copyOfFixture, fixturePath, shell as inFolder} from '../support/program';
import {scratchFolder} from '../support/scratch';
import {cleanEnv, cli} from '../support/terminal';

const run = (args, input = '') =>
	spawnSync(process.execPath, [cli, ...args], {input, encoding: 'utf8', env: cleanEnv()});
const shell = script =>
	spawnSync('bash', ['--norc', '-c', script, process.execPath, cli], {encoding: 'utf8', env: cleanEnv()});

test('--help has examples, and --version the version', () => {
	expect(run(['--help'])).toMatchObject({status: 0, stdout: expect.stringContaining('Examples')});
	expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test.each([
	['--mnies 5', 'Did you mean --mines?'],
	['-x', 'Unknown flag'],
	['--mines', 'needs a value'],
	['--mines 1e1', 'whole number'],
	['--mines -1', '1 to 63'],
	['--mines 5 --mines 6', 'once'],
	['--size 99999x99999', '255x255'],
	['--rules seal --size 8x8', '10x10'],
	['--theme \x1B[2J', 'dark, light or mono'],
	['--time-limit 0', 'from 1'],
	['--size 2x2 --no-guess', 'No no-guess board'],
	['sovle', 'solve'],
	['help', '--help'],
	['help', '--help'],
	['daily --mines 5', 'does not go with daily'],
	['load 0 0', 'no mines'],
	['solve missing.txt', 'no such file'],
	['resume', 'no unfinished game'],
	['replay', 'no finished game'],
])('%j gets one line and status 2', (args, cause) => {
	const {status, stdout, stderr} = run(args.split(' '));
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(/^Error: [ -~]+\n$/);
	expect(stderr).toContain(cause);
});

test('numbers on the command line stay as typed', () => {
	expect(run(['load', '0x102', '0x0'], 'save\n').stdout).toContain('Save code: 0000000000000102 0000000000000000');
	expect(run(['load', '1e3', '0010'], 'save\n').stdout).toContain('Save code: 00000000000001E3 0000000000000010');
	expect(run(['generate', '--seed', '007']).stdout).not.toBe(run(['generate', '--seed', '7']).stdout);
});

test.each(['yes new | "$0" "$1"', '"$0" "$1" generate --count 999999999'])(
	'%s ends quietly at a closed pipe',
	command => {
		const {stdout, stderr} = shell(`${command} | head -1`);
		expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
	},
);

test('an endless line is refused', () => {
	expect(shell('tr "\\0" a </dev/zero | "$0" "$1"')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('1 MiB'),
	});
});

test('a write that the disk cuts short leaves the old file whole', () => {
	const path = join(scratchFolder(), 'code');
	writeFileSync(path, '1 0\n');
	const {stdout} = shell(`ulimit -f 4; echo "save ${path}" | "$0" "$1" --size 255x255 | cat`);
	expect([stdout.includes('Error: '), readFileSync(path, 'utf8')]).toEqual([true, '1 0\n']);
});

test('--time-limit is in seconds, --seed sets no record, and a piped game stores nothing', () => {
	const env = cleanEnv();
	const args = [cli, '--mines', '63', '--seed', 'a', '--time-limit', '90'];
	const {stdout} = spawnSync(process.execPath, args, {input: 'a1\nnew 10\na1\n', encoding: 'utf8', env});
	expect(stdout).toMatch(/Time left: 1:30.*No record: seeded/s);
	expect(readdirSync(env.MINESWEEPER_HOME)).toEqual([]);
});

test('review takes a stored game or a file, as text or JSON', () => {
	const env = cleanEnv({MINESWEEPER_HOME: copyOfFixture('release-1.0/home')});
	const review = (...args) =>
		spawnSync(process.execPath, [cli, 'review', ...args], {input: '', encoding: 'utf8', env}).stdout;
	expect(review('2')).toMatch(/^Verdict: .*\n1\. .*\nClicks: [^\n]*\n$/s);
	const json = JSON.parse(review(fixturePath('finished-1.match'), '--json'));
	expect(json).toMatchObject({
		verdict: 'won',
		start: expect.stringMatching(/^9x9 /),
		clicks: {double: expect.any(Number)},
	});
	expect(new Set(json.moves.map(({label}) => label))).toEqual(new Set(['certain']));
	expect(json.moves.filter(({pattern}) => !patternNames.includes(pattern))).toEqual([]);
});

test.each([
	['10', '--mines 10'],
	['12 bombs', '--mines 12'],
	['Expert', '--preset expert'],
	['20x12 40 no-guess', '--size 20x12 --mines 40 --no-guess'],
])('minesweeper %s is minesweeper %s', (words, flags) => {
	const [byWords, byFlags] = [words, flags].map(board => run([...board.split(' '), '--seed', '1'], 'save\n').stdout);
	expect([byWords, byWords.includes('Save code: ')]).toEqual([byFlags, true]);
});

test.each([
	['10 --mines 12', '--mines is given twice'],
	['10 bmobs', '"bmobs" is no preset'],
	['64', '1 to 63'],
])('minesweeper %s is refused', (words, cause) => {
	expect(run(words.split(' '))).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
});

test('a stored game is exported, and its challenge is raced from a file and from wrapped words', () => {
	const {stdout, stderr} = inFolder(
		`minesweeper export 1 one.match && minesweeper challenge > code.txt && minesweeper challenge one.match | cmp - code.txt
		minesweeper race code.txt; minesweeper race $(fold -w 40 code.txt); minesweeper export one.match`,
		{home: copyOfFixture('coach-1')},
	);
	expect(stdout).toContain('Written to "one.match".');
	expect(stdout.match(/^Your rival /gm)).toHaveLength(2);
	expect(stderr).toBe('Error: Name a game and a file, as in export 1 game.match.\n');
});
