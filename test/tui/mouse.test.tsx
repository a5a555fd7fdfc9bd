import {expect, test} from 'vitest';
import {click, drag, open, press, release} from '../support/screen';

const [leftButton, middleButton, rightButton] = [0, 1, 2];
const events = {down: press, up: release, to: drag};
const buttons = {left: leftButton, middle: middleButton, right: rightButton, ctrl: 16, alt: 8};

/** B1 is a 1 with A1 sealed, and C3, C5 and E5 are mines. Steps read like "left down B1". */
function after(steps, game = open('load 0000001400040001 2 1')) {
	for (const step of steps.split(', ')) {
		const [button, event, cell] = step.split(' ');
		game.type(events[event](...game.placeOf(cell), buttons[button]));
	}
	return game;
}

test.each([
	['left down B1, right down B1, left up B1, right up B1', ['chord B1']],
	['left down B1, right down B1, right up B1, left up B1', ['chord B1']],
	['right down B1, left down B1, left up B1, right up B1', ['chord B1']],
	['right down B1, left down B1, right up B1, left up C3', ['chord B1']],
	['right down H1, left down H1, left up B1', ['seal H1', 'chord B1']],
	['middle down C3, middle up B1', ['chord B1']],
	['left down B1, left up B1', ['reveal B1']],
	['left down D3, left up D4', ['reveal D4']],
	['ctrl down C3, ctrl up C3, alt down C5, left up C5', ['seal C3', 'seal C5']],
	['right down B1, left down C3, left up C3', []],
	['left down C3, right down C3, right up C3, left up C3', []],
	['middle down C3, middle up C3', []],
	['left down C3, left up K3', []],
	['left up C3', []],
	['right down B1, right up B1, left down A1, left up A1', []],
	['right down B1, right down B1, right up B1, left down D4, left up D4', ['reveal D4']],
])('%s makes %j, and no message', (steps, moves) => {
	const game = after(steps);
	expect([game.moves, game.front.message?.tone]).toEqual([moves, undefined]);
});

test('clicks that change nothing are counted, but not the first button of a chord', () => {
	const game = after(
		'right down B1, left down B1, left up B1, right up B1, right down B1, right up B1, left down A1, left up A1',
	);
	expect(game.type(' ').player.match.misses.map(({verb}) => verb)).toEqual(['seal', 'reveal', 'reveal']);
});

test('a lost release leaves no button stuck', () => {
	const game = after('right down B1').wait(6000);
	expect(after('left down D4, left up D4', game).moves).toEqual(['reveal D4']);
});

test('the cells that a release would open look pressed, and follow the pointer', () => {
	const pressedAfter = steps => {
		const game = after(steps);
		const lines = game.text.split('\n');
		const isBlank = ([x, y]) => lines[y][x] === ' ';
		return ['A2', 'B2', 'C1', 'C2', 'D3', 'D4'].filter(cell => isBlank(game.placeOf(cell)));
	};
	expect(pressedAfter('left down D3')).toEqual(['D3']);
	expect(pressedAfter('left down D3, left to D4')).toEqual(['D4']);
	expect(pressedAfter('left down D3, right down D3, left to B1')).toEqual(['A2', 'B2', 'C1', 'C2']);
	expect(pressedAfter('left down D3, left to K3')).toEqual([]);
});

test('a drag from the board to the footer presses no label', () => {
	const game = after('left down D3');
	game.type(release(...game.find('quit')));
	expect(game.process.quit).not.toHaveBeenCalled();
});

test('every part of a large tile is that cell', () => {
	const game = open('10', {columns: 120, rows: 34});
	const [x, y] = game.placeOf('C2');
	game.type(click(x - 2, y - 1, rightButton), click(x + 2, y + 1, rightButton));
	expect(game.moves).toEqual(['seal C2', 'seal C2']);
});
