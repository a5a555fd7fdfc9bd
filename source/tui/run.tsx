import {PassThrough} from 'node:stream';
import {setFlagsFromString} from 'node:v8';
import chalk from 'chalk';
import {render} from 'ink';
import type {ThemeName} from '../formats/settings';
import type {PendingReply, SessionRunner} from '../host/session-runner';
import {SettingsFile} from '../host/settings-file';
import {currentMatch} from '../session/game/current-game';
import type {Reply} from '../session/reply';
import {App} from './app';
import {definitionOf} from './screens/table';
import {Preferences} from './settings/preferences';
import {Store} from './store';
import type {Input} from './terminal/input';
import type {Answer} from './terminal/questions';
import {Reader} from './terminal/reader';
import type {Terminal} from './terminal/terminal';
import {frontScreenOf} from './view';

/** Ink lays out and draws whole frames, unthrottled. The terminal itself is none of its business. */
function inkStreams(terminal: Terminal): {stdin: NodeJS.ReadStream; stdout: NodeJS.WriteStream} {
	const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}, ref() {}, unref() {}});
	const stdout = Object.assign(new PassThrough(), {write: (frame: string) => terminal.show(frame)});
	Object.defineProperty(stdout, 'columns', {get: () => terminal.size.columns});
	return {stdin: stdin as unknown as NodeJS.ReadStream, stdout: stdout as unknown as NodeJS.WriteStream};
}

export type Flags = {readonly theme?: ThemeName; readonly noMouse?: boolean};

/** Connects the terminal to the store, and gives the function that starts drawing. */
export function prepareFullScreen(
	terminal: Terminal,
	runner: SessionRunner,
	firstReply: Reply | PendingReply,
	flags: Flags,
): () => Promise<unknown> {
	// A frame's garbage dies young, yet V8 would answer it with an ever larger nursery.
	setFlagsFromString('--semi-space-growth-factor=1');
	// What outlives the nursery could otherwise pile up to four times all that is in use.
	setFlagsFromString('--heap-growing-percent=50');
	const preferences = new Preferences(new SettingsFile(), process.env, {
		...(flags.theme && {theme: flags.theme}),
		...(flags.noMouse && {mouse: 'off'}),
	});
	const resize = (): void => {
		terminal.invalidate();
		store.resize(terminal.size);
	};

	function suspend(): void {
		if (process.platform === 'win32') return;
		const running = currentMatch(runner.session)?.runningSince !== undefined;
		if (running) store.send({type: 'pause'});
		terminal.leave();
		process.off('SIGTSTP', suspend);
		// The whole job must stop, npm too, or the shell would not take over. This returns after `fg`.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', suspend);
		terminal.enter();
		process.kill(process.pid, 'SIGWINCH');
		if (running) store.send({type: 'close'});
	}

	const controls = {quit: () => process.exit(0), suspend, repaint: () => terminal.repaint()};
	const store = new Store(runner, controls, preferences, terminal.size, firstReply);
	let offered: string | undefined;
	function followView(): void {
		const view = store.snapshot();
		const front = frontScreenOf(view);
		const text = definitionOf(front).textToCopy?.(front);
		terminal.setMouse(text === undefined ? view.context.settings.mouse : 'off');
		if (text !== undefined && text !== offered) terminal.offerToClipboard(text);
		offered = text;
		terminal.setGraphics(view.context.theme.graphics);
		terminal.questions.ask(preferences.questions);
	}
	store.subscribe(followView);

	function onInputs(inputs: Input[]): void {
		if (inputs.some(({type}) => type === 'focus')) terminal.restoreImages();
		store.take(inputs);
	}

	function onAnswer(answer: Answer): void {
		terminal.questions.noteAnswer(answer);
		store.learnOfTerminal(answer);
	}

	followView();
	process.on('SIGTSTP', suspend);
	process.stdout.on('resize', resize);
	// A change of font may leave the columns and rows as they are, so that there is no `resize`.
	process.on('SIGWINCH', () => terminal.questions.askAgain('characterSize'));
	process.stdin.on('data', new Reader(onInputs, onAnswer).read);

	// ink-text-input draws its caret with this chalk. The caret is only inverse, so NO_COLOR must not hide it.
	chalk.level = 1;
	const options = {debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false};
	return () => render(<App store={store} />, {...inkStreams(terminal), ...options}).waitUntilExit();
}
