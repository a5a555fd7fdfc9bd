import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {cellName} from '../../source/engine/grid';
import {App} from '../../source/tui/components/app';
import {keyboard} from '../../source/tui/keyboard';
import {Store} from '../../source/tui/store';
import {createTheme} from '../../source/tui/theme';
import {newDriver} from './driver';

export const [up, down, right, left] = [...'ABCD'].map(letter => `\x1B[${letter}`);
export const escapeKey = {type: 'key', name: 'escape'};
export const paste = text => `\x1B[200~${text}\x1B[201~`;
export const press = (x, y, button = 0) => `\x1B[<${button};${x + 1};${y + 1}M`;
export const release = (x, y, button = 0) => `\x1B[<${button};${x + 1};${y + 1}m`;
export const click = (x, y, button = 0) => press(x, y, button) + release(x, y, button);

/** The full-screen game after a first typed line, or at the welcome. */
export function open(line?, {columns = 80, rows = 24, theme = createTheme('dark', true, true), ...options} = {}) {
	const driver = newDriver(options);
	const process = {quit: vi.fn(), suspend: vi.fn()};
	const store = new Store(driver, process, {columns, rows}, line ? driver.say(line) : {type: 'note'});
	const app = <App store={store} theme={theme} />;
	const ink = render(app);
	const read = keyboard(store.take);
	onTestFinished(() => {
		store.dispatch({command: {type: 'quit'}});
		ink.unmount();
	});
	const game = {
		driver,
		store,
		process,
		/** Each argument is one read from the terminal. */
		type(...chunks) {
			for (const chunk of chunks) typeof chunk === 'string' ? read(chunk) : store.take([chunk]);
			return game;
		},
		get frame() {
			ink.rerender(app);
			return ink.lastFrame();
		},
		get text() {
			return stripVTControlCharacters(game.frame);
		},
		get view() {
			return store.snapshot().view;
		},
		get cursor() {
			return cellName(driver.session.match.game, game.view.cursor);
		},
		get moves() {
			return driver.session.match.moves.map(
				({action, cell}) => `${action} ${cellName(driver.session.match.game, cell)}`,
			);
		},
		/** Where a piece of text is on screen. */
		find(text) {
			const lines = game.text.split('\n');
			const y = lines.findLastIndex(line => line.includes(text));
			return [lines[y].indexOf(text), y];
		},
	};
	return game;
}
