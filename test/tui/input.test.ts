import fc from 'fast-check';
import {afterEach, beforeEach, describe, expect, onTestFinished, test, vi} from 'vitest';
import {displayOf} from '../../source/host/display';
import {keyName, shortKeyName} from '../../source/tui/input/actions';
import {edit, fieldOf, partThatFits, textOf} from '../../source/tui/input/field';
import {paletteFor, swatchesOf} from '../../source/tui/look/palettes';
import {Reader} from '../../source/tui/terminal/reader';
import {left, open} from '../support/screen';

function inputsOf(...chunks) {
	const inputs = [];
	const {read} = new Reader(some => inputs.push(...some));
	for (const chunk of chunks) read(chunk);
	return inputs;
}

const nameOf = ({type, name, text, event, button, way, x}) =>
	(type === 'focus' ? type : name) ??
	(text ? `paste ${text}` : [event, button ?? way, x].filter(part => part !== undefined).join(' '));

test.each([
	['c5\r\n', ['c', '5', 'enter']],
	['\x7F\b\x1B[3~', ['backspace', 'backspace', 'delete']],
	['\x1B[A\x1BOB\x1B[1;2C\x1B[1;5D\x1B[a', ['up', 'down', 'shift+right', 'shift+left', 'shift+up']],
	['\x1B[H\x1B[4~\x1B[5~\x1B[6~\x1B[Z', ['home', 'end', 'pageup', 'pagedown', 'shift+tab']],
	['\x1BOQ\x1B[12~\x1B[[B', ['f2', 'f2', 'f2']],
	['\x1B\x1B[A\x1B\x03😀', ['escape', 'up', 'escape', 'ctrl+c', '😀']],
	['\x1B[I\x1B[O\x1B[<35;1;1M', ['focus', 'hover 0']],
	['\x1BOp\x1BOu\x1BOy\x1BOM\x1BOk\x1BOm', ['0', '5', '9', 'enter', '+', '-']],
	['\x1B]11;rgb:0000/0000/0000\x1B\x1B[?1;2cj', ['j']],
	['\x1B]11;rgb:12jk \x1B[A', ['j', 'k', 'space', 'up']],
	['\x1B[?62;4j', ['j']],
	['\x1B[200~q \x1B[Aé\x1B[201~s', ['paste q \x1B[Aé', 's']],
	['\x1B[<2;300;9M\x1B[<65;1;1M\x1B[<32;2;1M', ['press right 299', 'wheel down 0', 'drag left 1']],
	['\x1B[M"%!\x1B[M#&!', ['press right 4', 'release right 5']],
	[Buffer.from('\x1B[M \xC3\xA9s', 'latin1'), ['press left 162', 's']],
	['\x1B[7$ls', ['home', 'l', 's']],
	['\x1BO2P\x1BO2Q', ['shift+f1', 'shift+f2']],
	['\x1Bb\x1Bq\x1Bé', ['alt+b', 'alt+q', 'alt+é']],
	['llamasweeper.com/?b=88&m=8200000000000', ['paste llamasweeper.com/?b=88&m=8200000000000']],
	['f000000000000001\r0000000000000002\r', ['paste f000000000000001\r0000000000000002', 'enter']],
	['f'.repeat(12), [...'f'.repeat(12)]],
])('%j', (text, expected) => {
	expect(inputsOf(text).map(nameOf)).toEqual(expected);
});

test('where the reads are cut makes no difference', () => {
	const bytes = Buffer.from(
		'a\x1B[1;2A\x1B[<0;12;7M\x1B[I\x1B]11;rgb:0/0/0\x07\x1B[?62;4c\x1BOD😀\x1B[M !!\x1B[200~x é\x1B[201~\x1B[<0;12;7m ',
	);
	fc.assert(
		fc.property(fc.uniqueArray(fc.integer({min: 1, max: bytes.length - 1})), cuts => {
			const starts = [0, ...cuts.sort((a, b) => a - b)];
			expect(inputsOf(...starts.map((start, index) => bytes.subarray(start, starts[index + 1])))).toEqual(
				inputsOf(bytes),
			);
		}),
	);
});

describe('an answer that breaks off', () => {
	beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']}));
	afterEach(() => vi.useRealTimers());

	function after(start, pause, ...chunks) {
		const [keys, answers] = [[], []];
		const {read} = new Reader(
			inputs => keys.push(...inputs.map(nameOf)),
			answer => answers.push(answer),
		);
		read(start);
		vi.advanceTimersByTime(pause);
		for (const chunk of chunks) read(chunk);
		return {keys, answers};
	}

	test.each(['\x1B]11;', '\x1B]11;rgb:12', '\x1B]11;rgb:1/2/3\x1B', '\x1B[?', '\x1B[?62;'])(
		'as %j does, swallows no later key',
		start => {
			expect(after(start, 100, 'c', '5', '\r')).toEqual({keys: ['c', '5', 'enter'], answers: []});
		},
	);

	test('nor does any other sequence, after a second', () => {
		expect(after('\x1B[<0;12', 1000, 'j').keys).toEqual(['j']);
	});

	test('is still an answer if its rest comes late', () => {
		const answers = [{background: 'light'}, {attributes: [1, 2]}].map(told => ({type: 'answer', ...told}));
		expect(after('\x1B]11;rgb:ff', 400, 'ff/ffff/ffff\x07\x1B[?1;2c')).toEqual({keys: [], answers});
	});
});

test('Esc and a key in two reads are two keys', () => {
	expect(inputsOf('\x1B', 'q').map(nameOf)).toEqual(['escape', 'q']);
});

test.each([
	['[D', 'x5c'],
	['OC', '5cx'],
])('over a slow link, Esc and then %s are the arrow, and the line is kept', (tail, line) => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	onTestFinished(() => vi.useRealTimers());
	const game = open('load').type('5c', left, '\x1B');
	vi.advanceTimersByTime(120);
	expect(game.front.type).toBe('welcome');
	expect(textOf(game.type(tail, 'x').front.field)).toBe(line);
});

test.each([
	['backspace', 'my o|d game'],
	['delete', 'my ol| game'],
	['ctrl+b', 'my o|ld game'],
	['ctrl+f', 'my old| game'],
	['home', '|my old game'],
	['ctrl+a', '|my old game'],
	['end', 'my old game|'],
	['ctrl+e', 'my old game|'],
	['ctrl+u', '|d game'],
	['ctrl+w', 'my |d game'],
	['f5', 'my ol|d game'],
])('%s turns "my ol|d game" into %j', (key, expected) => {
	const {before, after} = edit({before: 'my ol', after: 'd game'}, key);
	expect(`${before}|${after}`).toBe(expected);
});

test('Ctrl-W takes the spaces after a word with it', () => {
	expect(textOf(edit(fieldOf('save my  '), 'ctrl+w'))).toBe('save ');
});

test('a space starts no line, but can be put in front of one', () => {
	const fields = [fieldOf(), {before: '', after: 'c5'}];
	expect(fields.map(field => textOf(edit(field, 'space')))).toEqual(['', ' c5']);
});

test('a line that is too long for its prompt is cut between characters, at either end', () => {
	expect(['start', 'end'].map(end => partThatFits('ab漢字cd', 4, end))).toEqual(['ab漢', '字cd']);
	expect(partThatFits('a'.repeat(99), 70, 'end')).toHaveLength(70);
});

test.each([
	['ctrl+r', '^R', 'Ctrl-R'],
	['delete', 'del', 'Delete'],
	['escape', 'esc', 'Esc'],
	['+', '+', '+'],
])('the key %s is %s in the footer, and %s in the help', (key, short, long) => {
	expect([shortKeyName(key), keyName(key)]).toEqual([short, long]);
});

test.each([
	[{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', CI: 'true'}, ['dark', '256', true]],
	[{TERM: 'xterm', LANG: 'en_GB.UTF-8', LC_ALL: 'C'}, ['dark', '16', false]],
	[{TERM: 'xterm-256color', NO_COLOR: '1'}, ['mono', '256', false]],
	[{TERM: 'xterm-256color', NO_COLOR: ''}, ['dark', '256', false]],
	...['alacritty', 'foot', 'wezterm', 'tmux-direct'].map(TERM => [{TERM}, ['dark', 'truecolor', false]]),
	[{TERM: 'xterm', COLORTERM: 'truecolor'}, ['dark', 'truecolor', false]],
	[{TERM: 'screen', COLORTERM: 'truecolor'}, ['dark', '256', false]],
	[{TERM: 'xterm-256color', COLORTERM: 'truecolor', STY: '1.pts-0', TMUX: 'x'}, ['dark', '256', false]],
	[{TERM: 'screen', COLORTERM: 'truecolor', TMUX: 'x'}, ['dark', 'truecolor', false]],
	[{TERM: 'linux', LANG: 'C.UTF-8', COLORTERM: 'truecolor'}, ['dark', '8', false]],
	...['vt100', 'xterm-mono'].map(TERM => [{TERM}, ['mono', '16', false]]),
	...['ja_JP', 'zh_CN', 'ko_KR'].map(name => [{TERM: 'xterm', LANG: `${name}.UTF-8`}, ['dark', '16', false]]),
])('%j shows %j', (env, expected) => {
	expect(Object.values(displayOf(env))).toEqual(expected);
});

test('the settings outrank the locale', () => {
	expect(displayOf({LANG: 'ja_JP.UTF-8'}, {glyphs: 'unicode'}).hasUnicode).toBe(true);
});

test('and what the terminal says of its colours', () => {
	expect(displayOf({TERM: 'xterm-kitty'}, {colours: '16'}).colours).toBe('16');
	expect(displayOf({TERM: 'vt100'}, {colours: '256'})).toMatchObject({theme: 'dark', colours: '256'});
});

test.each(['dark', 'light'])('the Linux console gets ASCII and no bright background, in the %s theme', theme => {
	const game = open('load 4x2 82 01', {env: {TERM: 'linux', LANG: 'C.UTF-8'}, flags: {theme}});
	const frames = ['', 'o', 'otttt', '\x1B[Bs', 'kl '].map(keys => game.type(keys).frame).join('');
	expect(frames).not.toMatch(/[^\x1B\n -~]|[[;](10[0-7]|[34]8)[;m]/);
	const {hidden, open0, seal} = swatchesOf(paletteFor(theme, '8'));
	expect(new Set([hidden.paper, open0.paper, seal.paper]).size).toBe(3);
});
