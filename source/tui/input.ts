import {inputLimit} from '../engine/text';

/** `x` and `y` count from 0. */
export type Mouse = {
	readonly type: 'mouse';
	readonly button: (typeof buttons)[number] | (typeof wheels)[number];
	readonly released: boolean;
	readonly ctrl: boolean;
	readonly shift: boolean;
	readonly x: number;
	readonly y: number;
};

/** A key's name is its character, or a word like `up`, `jump-up`, `enter` or `ctrl+c`. */
export type Input =
	{readonly type: 'key'; readonly name: string} | {readonly type: 'paste'; readonly text: string} | Mouse;

export const esc = '\x1B';
const pasteStart = `${esc}[200~`;
const pasteEnd = `${esc}[201~`;

const buttons = ['left', 'middle', 'right'] as const;
const wheels = ['wheel-up', 'wheel-down', 'wheel-left', 'wheel-right'] as const;
const arrows: Record<string, string> = {A: 'up', B: 'down', C: 'right', D: 'left'};
const namedKeys: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\r\n': 'enter',
	'\t': 'tab',
	'\b': 'backspace',
	'\x7F': 'backspace',
	[esc]: 'escape',
};
const sequenceKeys: Record<string, string> = {
	H: 'home',
	F: 'end',
	'1~': 'home',
	'7~': 'home',
	'4~': 'end',
	'8~': 'end',
	'3~': 'delete',
	'5~': 'pageup',
	'6~': 'pagedown',
};

// An old-style mouse report, a Linux console function key, any other CSI or SS3 sequence, or one character.
const token = /\x1B\[M.{3}|\x1B\[\[.|\x1B\[[0-?]*[ -/]*[@-~]|\x1BO[A-Za-z]|\r\n|./suy;
const unfinished = /\x1B(O|\[M.{0,2}|\[\[|\[[0-?]*[ -/]*)?$/suy;

function readMouse(code: number, x: number, y: number, released: boolean): Mouse | undefined {
	const button = (code & 64 ? wheels : buttons)[code & 3];
	const isMotionOrExtraButton = code & (32 | 128);
	if (!button || isMotionOrExtraButton) return undefined;
	return {type: 'mouse', button, released, ctrl: (code & 16) > 0, shift: (code & 4) > 0, x: x - 1, y: y - 1};
}

function sequenceName(sequence: string): string | undefined {
	const [, number, modifier, final = ''] = /^.[[O](\d*)(?:;(\d+))?(.)$/.exec(sequence) ?? [];
	const arrow = arrows[final.toUpperCase()];
	// rxvt sends modified arrows in lower case.
	if (arrow) return Number(modifier) > 1 || final >= 'a' ? `jump-${arrow}` : arrow;
	return sequenceKeys[final === '~' ? `${number}~` : final];
}

function read(text: string): Input | undefined {
	const mouse = /^.\[<(\d+);(\d+);(\d+)([Mm])$/.exec(text);
	if (mouse) return readMouse(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), mouse[4] === 'm');
	const control = text < ' ' ? `ctrl+${String.fromCharCode(text.charCodeAt(0) + 96)}` : undefined;
	const name = namedKeys[text] ?? (text[0] === esc ? sequenceName(text) : (control ?? text));
	return name === undefined ? undefined : {type: 'key', name};
}

/** Splits what the terminal sent into keys, clicks and pastes. `rest` is the start of one, to go before the next read. */
export function decode(text: string): {inputs: Input[]; rest: string} {
	const inputs: Input[] = [];
	let index = 0;
	while (index < text.length) {
		if (text.startsWith(pasteStart, index)) {
			const end = text.indexOf(pasteEnd, index);
			if (end < 0) return {inputs, rest: capped(text.slice(index))};
			inputs.push({type: 'paste', text: text.slice(index + pasteStart.length, end)});
			index = end + pasteEnd.length;
			continue;
		}
		unfinished.lastIndex = token.lastIndex = index;
		if (unfinished.test(text)) break;
		token.test(text);
		const input = read(text.slice(index, token.lastIndex));
		if (input) inputs.push(input);
		index = token.lastIndex;
	}
	return {inputs, rest: text.slice(index)};
}

/** Keeps enough of an endless paste to refuse it, and to notice its end. */
function capped(paste: string): string {
	const enough = pasteStart.length + inputLimit + 1;
	return paste.length > enough + pasteEnd.length ? paste.slice(0, enough) + paste.slice(-pasteEnd.length) : paste;
}
