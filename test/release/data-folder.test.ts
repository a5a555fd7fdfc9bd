import {existsSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {copyOfFixture, fixturePath, shell} from '../support/program';
import {RealTerminal} from '../support/terminal';

// Each release wrote its folder in a terminal. Its transcripts pin what is in it, but a pipe stores nothing, so only a
// terminal shows that nothing is mended or set aside.

const notice = /damaged|set aside|newer|settings\.ini|Error:/i;

function open(fixture, args) {
	const home = copyOfFixture(fixture);
	const terminal = new RealTerminal(args, {env: {MINESWEEPER_HOME: home}});
	onTestFinished(() => terminal.pty.kill());
	return {home, terminal};
}

/** The files that a player would miss. Insights and shortlists are caches, and `begun/` holds passing marks. */
function lastingFiles(fixture) {
	const paths = readdirSync(fixturePath(fixture), {recursive: true});
	const files = paths.filter(path => statSync(join(fixturePath(fixture), path)).isFile());
	return files.filter(path => !/^(begun|coach.insights|shortlists)/.test(path));
}

const textIn = (folder, path) => readFileSync(join(folder, path), 'utf8');

test.each([
	['release-a1315b5/home', ['games', 'games 2', 'stats', 'review 3', 'replay 4', 'learn', 'drill']],
	['release-bc5ce28/home', ['games', 'stats', 'review 1', 'review 5', 'review 7', 'replay 9', 'learn', 'drill']],
])('every part of %s opens with no notice, and stays as it was', async (fixture, lines) => {
	const {home, terminal} = open(fixture, ['--plain']);
	terminal.type(`${lines.join('\r')}\rquit\r`);
	const {exitCode} = await terminal.exited;

	expect(exitCode).toBe(0);
	expect(terminal.output).toContain('Lesson 3 of');
	expect(terminal.output).not.toMatch(notice);
	expect(existsSync(join(home, 'damaged'))).toBe(false);
	for (const path of lastingFiles(fixture)) expect(textIn(home, path), path).toBe(textIn(fixturePath(fixture), path));
});

test('the full screen has the lessons done, last board, unfinished game, key and theme of a1315b5', async () => {
	const {home, terminal} = open('release-a1315b5/home', []);
	await terminal.shows(/\b2 of \d+/);
	await terminal.shows(/again +intermediate 16x16, no-guess, hard/);

	terminal.type('resume\r');
	await terminal.shows('39 mines left');
	terminal.type('x');
	await terminal.shows(/(38|40) mines left/);

	terminal.type('\rsettings\r');
	await terminal.shows('[light]');
	expect(existsSync(join(home, 'damaged'))).toBe(false);
	expect(terminal.output).not.toMatch(/damaged|set aside|newer/i);
});

test('the full screen has the steps done, unfinished game and settings of bc5ce28', async () => {
	const {home, terminal} = open('release-bc5ce28/home', []);
	await terminal.shows(/next: 1-2 \(4 of \d+/);
	await terminal.shows(/resume +intermediate 16x16, no-guess, medium/);

	terminal.type('resume\r');
	await terminal.shows('38 mines left');

	terminal.type('\rsettings\r');
	await terminal.shows('[light]');
	await terminal.shows('[pace]');
	expect(existsSync(join(home, 'damaged'))).toBe(false);
	expect(terminal.output).not.toMatch(/damaged|set aside|newer/i);
});

test('the next short restart replaces the one that bc5ce28 marked, and no other game', async () => {
	const {home, terminal} = open('release-bc5ce28/home', ['--preset', 'seal']);
	await terminal.shows('12 mines left');
	terminal.type(' ');
	await terminal.shows(/(?<![\d.])[1-9][\d.]*%/);
	terminal.type('\x1BOQ');
	await terminal.shows(/(?<![\d.])0(\.0+)?%/);
	terminal.type('\x03');
	await terminal.exited;

	const games = JSON.parse(shell('minesweeper games unfinished --json', {home}).stdout);
	expect(games.map(({kind}) => kind)).toEqual([
		expect.stringContaining('10x10'),
		'intermediate 16x16, no-guess, medium',
		'8x6, 8 mines, no-guess',
	]);
});
