import xterm from '@xterm/headless';
import {Chalk} from 'chalk';
import fc from 'fast-check';
import {Text} from 'ink';
import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {TextPainter} from '../../source/tui/terminal/painter';
import {joinCharacters, splitCharacters} from '../../source/tui/terminal/styled-text';

const chalk = new Chalk({level: 3});
const effects = ['bold', 'dim', 'italic', 'underline', 'inverse', 'strikethrough', 'hidden', 'overline'];
const colours = [chalk.red, chalk.blueBright, chalk.ansi256(1), chalk.rgb(1, 22, 4)];
const backgrounds = [chalk.bgGreen, chalk.bgWhiteBright, chalk.bgAnsi256(39), chalk.bgRgb(0, 49, 7)];
const paint = fc.constantFrom(...effects.map(name => chalk[name]), ...colours, ...backgrounds);

const {styled} = fc.letrec(tie => ({
	styled: fc.oneof(
		{maxDepth: 3},
		fc.constantFrom('a', ' ', '·b', '漢'),
		fc.tuple(paint, tie('styled'), tie('styled')).map(([style, a, b]) => style(a + b)),
	),
}));

const window = {columns: 40, rows: 4};
const properties = ['getFgColor', 'getBgColor', 'isBold', 'isDim', 'isItalic', 'isUnderline', 'isInverse'];
properties.push('isStrikethrough', 'isInvisible', 'isOverline');

async function looksOf(output) {
	const terminal = new xterm.Terminal({cols: window.columns, rows: window.rows, allowProposedApi: true});
	await new Promise(resolve => terminal.write(output, resolve));
	return Array.from({length: window.columns * window.rows}, (_, n) => {
		const cell = terminal.buffer.active.getLine(Math.floor(n / window.columns)).getCell(n % window.columns);
		return [cell.getChars() || ' ', ...properties.map(name => cell[name]())].join();
	});
}

test('any styles, painted as changes over any frame, look as they do when written plainly', async () => {
	const frame = fc.array(
		fc.tuple(styled, styled).map(spans => spans.join('')),
		{maxLength: 3},
	);
	const asInkGivesIt = rows => rows.map(row => joinCharacters(splitCharacters(row))).join('\n');
	await fc.assert(
		fc.asyncProperty(frame, frame, async (first, second) => {
			const [before, after] = [asInkGivesIt(first), asInkGivesIt(second)];
			const painter = new TextPainter();
			const painted = painter.paint(before, window) + painter.paint(after, window);
			expect(await looksOf(painted)).toEqual(await looksOf(second.join('\r\n')));
		}),
	);
});

test('Ink runs on that tokenizer in the tests, as it does in the bundle', () => {
	const {lastFrame} = render(<Text>{`${chalk.dim('a')}${chalk.bgRed.italic('b')}c`}</Text>);
	expect(lastFrame()).toBe('\x1B[0;2ma\x1B[0;3;41mb\x1B[0mc');
});
