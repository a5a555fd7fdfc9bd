import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import {expect, test} from 'vitest';
import {cellCount} from '../../source/engine/grid';
import {frontBoard} from '../../source/session/activities';
import {commandTable} from '../../source/session/lines/command-words';
import {screens} from '../../source/tui/screens/table';
import {answersOf, watchTiles} from '../support/pixel-screen';
import {click, down, escapeKey, left, open, paste, right, up} from '../support/screen';
import {newPlayer} from '../support/sessions';

// A monkey at the keyboard and the mouse. It must come to every screen in the table, so a new one needs a way here.

const keys = [
	...'   usfHhjkltornypda5#?iы\r\t\x12',
	up,
	down,
	left,
	right,
	'\x1BOQ',
	'\x1B[F',
	'\x1B[6~',
	escapeKey,
	escapeKey,
	// Chance alone would not come to the fewest clicks, or to the rows of a position.
	`?review test/fixtures/finished-1.match\r\t${right} `,
	'?analyse ### 121\r:save\r',
];
const words = commandTable.map(({words}) => words[0]).filter(word => word !== 'quit');
const lines = [
	...words,
	'new 3x2',
	'new 40x30 no-guess',
	'expert',
	'load 3x2 05 38',
	'a1',
	'c2',
	's b1',
	's z16',
	'drill 1-1',
	'drill one disguised',
	'learn 4',
	'course 4',
	'replay test/fixtures/finished-1.match',
	'race test/fixtures/race-4.match',
	'new 6x6 guided',
	'why 1',
	'forget 1',
	'analyse ### 121',
	'size 5x4',
];

const place = fc.record({across: fc.nat(99), down: fc.oneof(fc.nat(99), fc.constant(99))});
const event = fc.oneof(
	{weight: 6, arbitrary: fc.record({key: fc.constantFrom(...keys)})},
	{weight: 5, arbitrary: fc.record({line: fc.constantFrom(...lines), isTyped: fc.boolean()})},
	{weight: 2, arbitrary: fc.record({place, button: fc.constantFrom(0, 0, 1, 2, 64, 65)})},
	fc.record({place, isDouble: fc.constant(true)}),
	fc.record({window: fc.record({columns: fc.integer({min: 28, max: 130}), rows: fc.integer({min: 9, max: 40})})}),
);
const pause = fc.constantFrom(0, 150, 700, 2500);

/** What the player has done on each board, by its activity. */
function boardsOf({activities}) {
	const withBoards = activities.filter(({match}) => match);
	return new Map(withBoards.map(({serial, match: {game, moves, aids}}) => [serial, {game, moves, aids}]));
}

function expectOnlyToChange(game, serial, act) {
	const before = boardsOf(game.player.session);
	act();
	for (const [other, board] of boardsOf(game.player.session)) {
		if (other !== serial && before.has(other)) expect(board).toEqual(before.get(other));
	}
}

const frontSerial = game => frontBoard(game.player.session)?.serial;
const send = (game, input) => expectOnlyToChange(game, frontSerial(game), () => game.type(input));

function perform(game, {key, line, isTyped, place, button, isDouble, window}) {
	if (window) return game.store.resize(window);
	if (key) return send(game, key);
	if (line) return [...(isTyped ? line : [paste(line)]), '\r'].map(input => send(game, input));
	const {columns, rows} = game.store.snapshot().context.window;
	const input = click(Math.floor((place.across * columns) / 100), Math.floor((place.down * rows) / 100), button);
	const aimedAt = game.front.viewport && game.player.front.serial;
	send(game, input);
	if (isDouble) expectOnlyToChange(game, aimedAt, () => game.wait(100).type(input));
}

function expectSoundFrame(game) {
	const {columns, rows} = game.store.snapshot().context.window;
	const {text} = game;
	expect(text).not.toMatch(/ERROR|undefined|NaN|null|Infinity|\[object/);
	expect(text.split('\n').length).toBeLessThanOrEqual(rows);
	expect(text.split('\n').filter(line => stringWidth(line) > columns)).toEqual([]);
	const {viewport} = game.front;
	const {position, match} = game.player.front;
	if (viewport) expect(viewport.cursor).toBeLessThan(cellCount(position ?? match.game));
}

function homeWithAGame() {
	const player = newPlayer();
	player.say('load 3x2 05 38', 'a1');
	return player.home;
}

test('whatever is pressed, the screen and its tiles are sound, and only the board in front changes', () => {
	const visited = new Set();
	const start = fc.constantFrom(undefined, 'expert', 'load 3x2 05 38');
	const events = fc.array(fc.tuple(event, pause), {minLength: 50, maxLength: 50});
	fc.assert(
		fc.property(start, events, fc.constantFrom(undefined, undefined, 'kitty', 'sixel'), (line, steps, protocol) => {
			const game = open(line, {home: homeWithAGame()});
			const tiles = protocol && watchTiles(game.type(answersOf[protocol]));
			for (const [next, milliseconds] of steps) {
				if (game.process.quit.mock.calls.length > 0) return;
				perform(game, next);
				expectOnlyToChange(game, frontSerial(game), () => game.wait(milliseconds));
				expectSoundFrame(game);
				tiles?.paint();
				visited.add(game.front.type);
			}
		}),
		{numRuns: 40},
	);
	expect([...visited].sort()).toEqual(Object.keys(screens).sort());
});
