import {execFileSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {open as openFile} from 'node:fs/promises';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {answersOf} from '../support/pixel-screen';
import {scratchFolder} from '../support/scratch';
import {cli, RealTerminal} from '../support/terminal';

function start(args, options?) {
	const terminal = new RealTerminal(args, options);
	onTestFinished(() => terminal.pty.kill('SIGKILL'));
	return terminal;
}

/** Prints the game's process id, and afterwards whether the terminal's settings are as they were. */
async function startInShell(nodeFlags = '', env = {}) {
	const game = `sh -c 'echo pid $$; exec "$0" ${nodeFlags} "$1" load 102 0' "$0" "$1"`;
	const script = `seq 30; before=$(stty -g); ${game}; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo same; sleep 20`;
	const terminal = start(['-c', script, process.execPath, cli], {program: 'sh', env});
	await terminal.shows('mines left');
	return Object.assign(terminal, {pid: Number(/pid (\d+)/.exec(terminal.output)[1])});
}

async function expectRestored(terminal, status) {
	await terminal.shows(`status ${status}\nsame`);
	const {buffer, modes} = terminal.emulator;
	expect([buffer.active.type, buffer.active.getLine(0).translateToString(true)]).toEqual(['normal', '1']);
	expect(modes).toMatchObject({
		mouseTrackingMode: 'none',
		bracketedPasteMode: false,
		sendFocusMode: false,
		wraparoundMode: true,
	});
	expect(terminal.output.lastIndexOf('\x1B[?25h')).toBeGreaterThan(terminal.output.lastIndexOf('\x1B[?25l'));
}

test.each([
	['q', 0],
	['\x03', 0],
	['SIGTERM', 143],
	['SIGHUP', 129],
])('the terminal comes back after %j', async (way, status) => {
	const terminal = await startInShell();
	if (way.startsWith('SIG')) process.kill(terminal.pid, way);
	else terminal.type(way);
	await expectRestored(terminal, status);
	expect(terminal.screen).toContain('minesweeper resume');
});

test('the terminal comes back after an uncaught error, which can then be read', async () => {
	const fault = join(scratchFolder(), 'fault.cjs');
	writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('planted'); });");
	const terminal = await startInShell(`-r ${fault}`);
	process.kill(terminal.pid, 'SIGUSR2');
	await expectRestored(terminal, 1);
	expect(terminal.screen).toContain('Error: planted');
});

test('the game ends when its terminal goes away, even without a SIGHUP', async () => {
	const marker = join(scratchFolder(), 'ended');
	const terminal = start(['-c', `trap '' HUP; "$0" "$1" load 102 0; echo >${marker}`, process.execPath, cli], {
		program: 'sh',
	});
	await terminal.shows('mines left');
	terminal.pty.destroy();
	await vi.waitFor(() => expect(existsSync(marker)).toBe(true), 20_000);
});

test('Ctrl-Z gives the shell its terminal, and fg the game', async () => {
	const terminal = start(['--norc', '-i'], {program: 'bash', env: {HISTFILE: ''}});
	terminal.type(`"${process.execPath}" "${cli}" load 102 0\r`);
	await terminal.shows('2 mines left');
	terminal.type('s\x1A');
	await terminal.shows('Stopped');
	expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
	terminal.type('fg\r');
	await terminal.shows('[S ]');
	terminal.type('ls');
	await terminal.shows('0 mines left');
	terminal.type('q');
	await terminal.shows('minesweeper resume');
});

test('a game with a hint, a resize and the save modal survives kill -9', async () => {
	const env = {MINESWEEPER_HOME: scratchFolder(), CI: 'true'};
	const first = start(['--preset', 'expert', '--no-guess', '--seed', '3'], {env});
	await first.shows('99 mines left');
	first.type('tts');
	await first.shows('98 mines left');
	first.resize(1, 1);
	first.resize(120, 40);
	await first.shows('[S]');
	expect(first.emulator.modes.mouseTrackingMode).toBe('drag');
	first.type(':save\r');
	await first.shows('Save code');
	const offered = Buffer.from(/\x1B]52;c;(.*?)\x07/.exec(first.output)[1], 'base64').toString();
	for (const part of offered.split(' ')) expect(first.screen.replace(/\s/g, '')).toContain(part);
	expect(first.emulator.modes.mouseTrackingMode).toBe('none');
	first.pty.kill('SIGKILL');
	await first.exited;

	const second = start(['--no-mouse'], {env});
	await second.shows(/resume +expert 30x16, no-guess/);
	second.type('\r');
	await second.shows('98 mines left');
	expect(second.output).not.toContain('\x1B[?1000h');
	await start(['resume'], {env}).shows('open in another window');
	second.type('q');
	await second.exited;
	const third = start(['resume', '--plain'], {env});
	third.type('save\r');
	await vi.waitFor(() => expect(third.output).toContain(offered), 20_000);
	expect(third.output).not.toContain('\x1B');
});

test('without an alternate screen, quitting leaves only the farewell', async () => {
	const terminal = start(['load', '102', '0']);
	await terminal.shows('quit');
	terminal.type('q');
	await terminal.shows('minesweeper resume');
	const old = start(['-e', ''], {program: process.execPath, isMute: true});
	old.emulator.write(terminal.output.replace(/\x1B\[\?1049[hl]/g, ''));
	await old.shows('minesweeper resume');
	expect(old.screen.trim()).toBe('To go on with this game: minesweeper resume');
});

test('a window that shrinks shows what one of that size would', async () => {
	const [shrunk, small] = [start(['--preset', 'expert']), start(['--preset', 'expert'], {columns: 40, rows: 14})];
	await Promise.all([shrunk.shows('quit'), small.shows('quit')]);
	shrunk.resize(40, 14);
	await vi.waitFor(() => expect(shrunk.screen).toBe(small.screen), 20_000);
});

test('Ctrl-C in line mode keeps the time since the last line', async () => {
	const home = scratchFolder();
	const terminal = start(['--plain', '--no-guess'], {env: {MINESWEEPER_HOME: home}});
	await terminal.shows('Cell or command');
	terminal.type('\x03');
	await terminal.exited;
	const [name] = readdirSync(join(home, 'unfinished'));
	expect(readFileSync(join(home, 'unfinished', name), 'utf8')).toMatch(/clock [1-9]\d* \d+\n$/);
});

test.each([
	['\x03', 2],
	['SIGTERM', 15],
])('%j ends line mode while it waits for a pipe', async (way, signal) => {
	const pipe = join(scratchFolder(), 'pipe');
	execFileSync('mkfifo', [pipe]);
	const terminal = start(['--plain', '--no-guess']);
	await terminal.shows('Cell or command');
	terminal.type(`load ${pipe}\r`);
	// This returns once the game has the other end, and sends it nothing.
	const writer = await openFile(pipe, 'w');
	if (way.startsWith('SIG')) terminal.pty.kill(way);
	else terminal.type(way);
	expect((await terminal.exited).signal).toBe(signal);
	await writer.close();
});

test('solve answers a line before the next is sent', async () => {
	const terminal = start(['solve'], {columns: 200});
	terminal.type('{"mines":2,"rows":["###","121"]}\r');
	await terminal.shows('"best":"B1"');
	terminal.type('\x04');
	expect((await terminal.exited).exitCode).toBe(0);
});

test('a light terminal gets the light theme', async () => {
	const terminal = start(['--preset', 'expert'], {background: 'rgb:ffff/ffff/ffff'});
	await vi.waitFor(() => expect(terminal.output).toContain('48;5;110'), 20_000);
});

/** The game, and then a shell that reads one line. */
const thenRead = ['-c', `"$0" "$1"; echo gone; read line; echo "got <$line>"`, process.execPath, cli];

test('answers that come after a quit do not reach the shell, and what is typed after them does', async () => {
	const terminal = start(thenRead, {program: 'sh', isMute: true});
	terminal.pty.onData(data => {
		if (data.includes('\x1B[c')) terminal.type('\x03');
		if (data.includes('\x1B[?1049l')) terminal.type('\x1B]11;rgb:0/0/0\x07\x1BP>|foot\x1B\\\x1B[6;9;9t\x1B[?62;4cls\n');
	});
	await terminal.shows('got <');
	expect(terminal.screen).toContain('got <ls>');
});

test('where the terminal does not tell its background, a quit waits for nothing and eats no typing', async () => {
	const terminal = start(thenRead, {program: 'sh', background: null});
	terminal.pty.onData(data => {
		if (data.includes('Welcome')) terminal.type('\x03');
		if (data.includes('\x1B[?1049l')) terminal.type('echo x\n');
	});
	await terminal.shows('got <');
	expect(terminal.screen).toContain('got <echo x>');
});

test('Ctrl-L mends a screen that other output has spoilt', async () => {
	const terminal = start(['10']);
	await terminal.shows('q quit');
	const whole = terminal.screen;
	terminal.emulator.write('\x1B[2J\x1B[3;5r\x1B(0\x1B[?1002lBroadcast message');
	await vi.waitFor(() => expect(terminal.screen).not.toContain('mines left'));
	terminal.type('\x0C');
	await vi.waitFor(() => expect(terminal.screen).toBe(whole), 20_000);
	expect(terminal.emulator.modes.mouseTrackingMode).toBe('drag');
});

test('a save code stays in the terminal after a quit', async () => {
	const terminal = start(['load', '102', '0']);
	await terminal.shows('quit');
	terminal.type('save\rq');
	await terminal.shows('Save code: 0000000000000102 0000000000000000\nTo go on');
});

const outputMatches = (terminal, pattern) => vi.waitFor(() => expect(terminal.output).toMatch(pattern), 20_000);

test("kitty's images are asked for again after a resize, and all are deleted on the way out", async () => {
	const terminal = start(['10'], {graphicsAnswers: answersOf.kitty});
	await outputMatches(terminal, /a=t[^;]*s=20,v=22/);
	terminal.resize(81, 24);
	await outputMatches(terminal, /(\x1B\[16t.*){2}/s);
	terminal.type('\x1B[6;30;15t');
	await outputMatches(terminal, /a=t[^;]*s=60,v=60/);
	terminal.type('\x03');
	await terminal.exited;
	const lastCommands = new Map(
		[...terminal.output.matchAll(/_Ga=(t|d,d=I),i=(\d+)/g)].map(([, what, id]) => [id, what]),
	);
	expect(new Set(lastCommands.values())).toEqual(new Set(['d,d=I']));
});

test('sixel images are sent again when the window gets the focus', async () => {
	const terminal = start(['10'], {graphicsAnswers: answersOf.sixel});
	await outputMatches(terminal, /\x1BP0;1q.*\x1B\[\?2026l/s);
	terminal.output = '';
	terminal.type('\x1B[I');
	await outputMatches(terminal, /\x1BP0;1q/);
});

test.each([
	[{}, /\x1B_G|\x1BP|\p{Co}/u],
	[{TMUX: 'x'}, /\x1B_G|\x1BP|\p{Co}|\x1B\[(>0q|16t)/u],
])('with %j, a terminal without graphics gets none', async (env, unwanted) => {
	const terminal = start(['10'], {env});
	await terminal.shows('mines left');
	terminal.type('s');
	await terminal.shows('9 mines left');
	expect(terminal.output).not.toMatch(unwanted);
});
