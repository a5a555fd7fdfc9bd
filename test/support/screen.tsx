import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {cellName, columnNumber} from '../../source/engine/grid';
import {SettingsFile} from '../../source/host/settings-file';
import {frontBoard} from '../../source/session/activities';
import {App} from '../../source/tui/app';
import {glyphPlace, layoutOf} from '../../source/tui/board/layout';
import {placeBoard} from '../../source/tui/board/viewport';
import {Preferences} from '../../source/tui/settings/preferences';
import {Store} from '../../source/tui/store';
import {Reader} from '../../source/tui/terminal/reader';
import {frontScreenOf, type View} from '../../source/tui/view';
import {newPlayer} from './sessions';

export const [up, down, right, left] = [...'ABCD'].map(letter => `\x1B[${letter}`);
export const escapeKey = {type: 'key', name: 'escape'};
export const paste = text => `\x1B[200~${text}\x1B[201~`;
export const press = (x, y, button = 0) => `\x1B[<${button};${x + 1};${y + 1}M`;
export const release = (x, y, button = 0) => `\x1B[<${button};${x + 1};${y + 1}m`;
export const drag = (x, y, button = 0) => press(x, y, button + 32);
export const hover = (x, y) => press(x, y, 35);
export const click = (x, y, button = 0) => press(x, y, button) + release(x, y, button);

/** The full-screen game after a first typed line, or at the welcome. */
export function open(
	line?,
	{columns = 80, rows = 24, env = {TERM: 'xterm-256color', LANG: 'C.UTF-8'}, flags = {}, ...options} = {},
) {
	const player = newPlayer({frontEnd: 'screen', ...options});
	const process = {quit: vi.fn(), suspend: vi.fn(), repaint: vi.fn()};
	const preferences = new Preferences(new SettingsFile(player.home), env, flags);
	const store = new Store(player, process, preferences, {columns, rows}, line ? player.say(line) : {type: 'message'});
	const app = <App store={store} />;
	let ink: ReturnType<typeof render> | undefined;
	let drawnView: View | undefined;
	const {read} = new Reader(store.take, answer => store.learnOfTerminal(answer));
	onTestFinished(() => {
		store.send({type: 'quit'});
		ink?.unmount();
	});
	const game = {
		player,
		store,
		process,
		/** Each argument is one read from the terminal. */
		type(...chunks) {
			for (const chunk of chunks) typeof chunk === 'string' ? read(chunk) : store.take([chunk]);
			return game;
		},
		/** Lets time pass on the game's clock, and wakes the store as its alarms would. */
		wait(milliseconds) {
			player.time.now += milliseconds;
			store.take([]);
			if (milliseconds >= 300) store.send({type: 'tick'});
			return game;
		},
		/** One read for each key. */
		typeSlowly(text, gap = 300) {
			for (const key of text) game.wait(gap).type(key);
			return game;
		},
		/** The place of a cell's glyph in the window, also of one that is off the board. */
		placeOf(name) {
			const {layout, scroll} = placeBoard(
				game.front.viewport,
				frontBoard(player.session).match.game,
				store.snapshot().context,
			);
			const {origin, cell} = layout;
			const [, letters, number] = /([a-z]+)(\d+)/i.exec(name);
			const [column, row] = [columnNumber(letters) - scroll.x, number - 1 - scroll.y];
			return [origin.x + column * cell.columns + glyphPlace(cell).x, origin.y + row * cell.rows + glyphPlace(cell).y];
		},
		get frame() {
			if (drawnView === store.snapshot()) return ink.lastFrame();
			drawnView = store.snapshot();
			// Ink is started only for a test that looks. Its stand-in for stdout has no size of its own.
			ink ??= render(null);
			Object.defineProperty(ink.stdout, 'columns', {
				value: store.snapshot().context.window.columns,
				configurable: true,
			});
			ink.rerender(app);
			return ink.lastFrame();
		},
		get text() {
			return stripVTControlCharacters(game.frame);
		},
		get layout() {
			const board =
				game.front.playback?.timeline.game ?? player.front.position ?? frontBoard(player.session).match.game;
			return layoutOf(store.snapshot().context, board);
		},
		/** The text of the panel, without its line breaks. */
		get panel() {
			const {x, y} = game.layout.panel;
			const lines = game.text.split('\n').slice(y, -1);
			return lines
				.map(line => line.slice(x))
				.join(' ')
				.replace(/ +/g, ' ')
				.trim();
		},
		/** The state of the screen in front. */
		get front() {
			return frontScreenOf(store.snapshot());
		},
		get cursor() {
			return cellName(player.match.game, game.front.viewport.cursor);
		},
		get moves() {
			return player.match.moves.map(({verb, cell}) => `${verb} ${cellName(player.match.game, cell)}`);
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
