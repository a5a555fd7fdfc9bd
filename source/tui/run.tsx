import {PassThrough} from 'node:stream';
import {setFlagsFromString} from 'node:v8';
import chalk from 'chalk';
import {render} from 'ink';
import type {Display} from '../host/display';
import type {Driver, Pending} from '../host/driver';
import {exitBy, exitOnSignals} from '../host/signals';
import type {Reply} from '../session/session';
import {App} from './components/app';
import {keyboard} from './keyboard';
import type {Page} from './state';
import {Store} from './store';
import {Terminal} from './terminal';
import {createTheme} from './theme';

/** Ink lays out and draws whole frames, unthrottled. The terminal itself is none of its business. */
function inkStreams(terminal: Terminal): {stdin: NodeJS.ReadStream; stdout: NodeJS.WriteStream} {
	const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}, ref() {}, unref() {}});
	const stdout = Object.assign(new PassThrough(), {write: (frame: string) => terminal.show(frame)});
	Object.defineProperty(stdout, 'columns', {get: () => terminal.size.columns});
	return {stdin: stdin as unknown as NodeJS.ReadStream, stdout: stdout as unknown as NodeJS.WriteStream};
}

function guardTheExits(terminal: Terminal, driver: Driver): void {
	process.on('exit', () => {
		terminal.leave();
		const farewell = driver.close();
		if (farewell) process.stdout.write(`${farewell}\n`);
	});
	exitOnSignals();
	// A terminal that has gone away shows as the end of input, or as an error on either stream.
	const hangUp = (): never => exitBy('SIGHUP');
	process.stdin.on('end', hangUp).on('error', hangUp);
	process.stdout.on('error', hangUp);
}

export async function runFullScreen(
	driver: Driver,
	opening: Reply | Pending,
	display: Display,
	mouse: boolean,
): Promise<void> {
	// A frame's garbage dies young, yet V8 would answer it with an ever larger nursery.
	setFlagsFromString('--semi-space-growth-factor=1');
	const terminal = new Terminal();
	const resize = (): void => {
		terminal.forget();
		store.dispatch({window: terminal.size});
	};

	function suspend(): void {
		if (process.platform === 'win32') return;
		const running = driver.session.match?.runningSince !== undefined;
		if (running) store.dispatch({command: {type: 'pause'}});
		terminal.leave();
		process.off('SIGTSTP', suspend);
		// The whole job must stop, npm too, or the shell would not take over. This returns after `fg`.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', suspend);
		terminal.enter();
		process.kill(process.pid, 'SIGWINCH');
		if (running) store.dispatch({command: {type: 'unpause'}});
	}

	const store = new Store(driver, {quit: () => process.exit(0), suspend}, terminal.size, opening);
	let offered: Page | undefined;
	store.subscribe(() => {
		const {page} = store.snapshot().view;
		terminal.setMouse(mouse && page?.type !== 'save');
		if (page?.type === 'save' && page !== offered) terminal.offerToClipboard(page.code);
		offered = page;
	});

	guardTheExits(terminal, driver);
	terminal.enter();
	terminal.setMouse(mouse);
	process.on('SIGTSTP', suspend);
	process.stdout.on('resize', resize);
	process.stdin.setEncoding('utf8').on('data', keyboard(store.take));

	// ink-text-input draws its caret with this chalk, and an inverse caret is no colour.
	chalk.level = 1;
	const theme = createTheme(display.theme, display.has256Colours, display.hasUnicode);
	const options = {debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false};
	await render(<App store={store} theme={theme} />, {...inkStreams(terminal), ...options}).waitUntilExit();
}
