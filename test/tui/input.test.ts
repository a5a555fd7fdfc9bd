import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {decode} from '../../source/tui/input';
import {keyboard} from '../../source/tui/keyboard';
import {repaint} from '../../source/tui/painter';
import {joinCharacters, splitCharacters} from '../../source/tui/styled-text';
import {createTheme} from '../../source/tui/theme';

const names = text => decode(text).inputs.map(input => input.name ?? input.text ?? input.button);

test.each([
	['c5\r\n', ['c', '5', 'enter']],
	['\x7F\b\x1B[3~', ['backspace', 'backspace', 'delete']],
	['\x1B[A\x1BOB\x1B[1;2C\x1B[1;5D\x1B[a', ['up', 'down', 'jump-right', 'jump-left', 'jump-up']],
	['\x1B[H\x1B[4~\x1B[5~\x1B[6~', ['home', 'end', 'pageup', 'pagedown']],
	['\x1B\x1B[A\x1Bq\x03😀', ['escape', 'up', 'escape', 'q', 'ctrl+c', '😀']],
	['\x1B[I\x1B[O\x1B[15~\x1BOP\x1B[[A\x1B[M !!\x1B[<35;1;1M', []],
	['\x1B[200~q \x1B[A\x1B[201~s', ['q \x1B[A', 's']],
	['\x1B[<2;300;9M\x1B[<65;1;1M', ['right', 'wheel-down']],
])('%j', (text, expected) => {
	expect(names(text)).toEqual(expected);
});

test('where the reads are cut makes no difference', () => {
	const text = 'a\x1B[1;2A\x1B[<0;12;7M\x1B[I\x1BOD\x1B[200~x y\x1B[201~\x1B[<0;12;7m ';
	fc.assert(
		fc.property(fc.uniqueArray(fc.nat(text.length)), cuts => {
			const inputs = [];
			const read = keyboard(some => inputs.push(...some));
			const places = [0, ...cuts.sort((a, b) => a - b), text.length];
			for (const [index, place] of places.entries()) read(text.slice(place, places[index + 1] ?? place));
			expect(inputs).toEqual(decode(text).inputs);
		}),
	);
});

test('Esc alone is a key after a moment, and a report that comes late types nothing', () => {
	vi.useFakeTimers();
	const inputs = [];
	const read = keyboard(some => inputs.push(...some));
	read('\x1B');
	vi.runAllTimers();
	read('[<0;1;1M');
	vi.useRealTimers();
	expect(inputs).toMatchObject([{name: 'escape'}, {type: 'mouse'}]);
});

test('repainting changes gives the screen that drawing anew gives', async () => {
	const themes = [createTheme('dark', true, true), createTheme('light', false, true), createTheme('mono', true, true)];
	const paints = [text => text, ...themes.flatMap(({seal, cursor, proof, muted}) => [seal, cursor, proof, muted])];
	const span = fc
		.tuple(fc.constantFrom(...paints), fc.constantFrom('a', ' ', '·b', '漢', '   '))
		.map(([paint, text]) => paint(text));
	const frame = fc.array(
		fc.array(span, {maxLength: 6}).map(spans => spans.join('')),
		{maxLength: 3},
	);
	const looks = async output => {
		const terminal = new xterm.Terminal({cols: 20, rows: 4, allowProposedApi: true});
		await new Promise(resolve => terminal.write(output, resolve));
		return Array.from({length: 80}, (_, n) => terminal.buffer.active.getLine(Math.floor(n / 20)).getCell(n % 20)).map(
			cell =>
				[
					cell.getChars() || ' ',
					cell.getFgColor(),
					cell.getBgColor(),
					cell.isBold(),
					cell.isInverse(),
					cell.isUnderline(),
				].join(),
		);
	};
	const asInkGivesIt = rows => rows.map(row => joinCharacters(splitCharacters(row))).join('\n');
	await fc.assert(
		fc.asyncProperty(frame, frame, async (first, second) => {
			const [before, after, window] = [asInkGivesIt(first), asInkGivesIt(second), {columns: 20, rows: 4}];
			expect(await looks(repaint('', before, window) + repaint(before, after, window))).toEqual(
				await looks(second.join('\r\n')),
			);
		}),
	);
});
