import {inputLimit} from '../../engine/text';
import type {Input, Pointer} from './input';
import {esc, keyNameOf} from './key-names';
import {type Answer, answerAt} from './questions';

// This works on bytes, one to a character of a string, because an X10 mouse report is not UTF-8.

/** An X10 report does not say which button came up. */
export type Decoded = Input | Answer | {readonly type: 'some-release'; readonly at: Pointer};

const pasteStart = `${esc}[200~`;
const pasteEnd = `${esc}[201~`;

const buttons = ['left', 'middle', 'right'] as const;
const wheels = ['up', 'down', 'left', 'right'] as const;
const bits = {button: 3, shift: 4, alt: 8, ctrl: 16, drag: 32, wheel: 64, extraButton: 128};

const x10Report = /\x1B\[M.{3}/sy;
const linuxFunctionKey = /\x1B\[\[./sy;
const rxvtShiftedKey = /\x1B\[\d+\$/y;
const csiSequence = /\x1B\[[0-?]*[ -/]*[@-~]/y;
const ss3Sequence = /\x1BO[\d;]*[A-Za-z]/y;
const altKey = /\x1B[ -~\x7F\b\t\r]/y;
/** With an Esc before it, Alt was held. */
const multiByte = /\x1B?([\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3})/y;
const crlf = /\r\n/y;
const tokens = [x10Report, linuxFunctionKey, rxvtShiftedKey, csiSequence, ss3Sequence, altKey, multiByte, crlf];

const unfinishedSequence = /\x1B(O[\d;]*|\[M.{0,2}|\[\[|\[[0-?]*)?$/sy;
const unfinishedCharacter = /([\xC2-\xF4]|[\xE0-\xF4][\x80-\xBF]|[\xF0-\xF4][\x80-\xBF]{2})$/y;
const unfinishedOpening = /\x1B(\]1{0,2}|P>?|_)$/y;
const unfinished = [unfinishedOpening, unfinishedSequence, unfinishedCharacter];

/** What the first of these sticky patterns that fits at `index` takes. */
function matchAt(patterns: readonly RegExp[], bytes: string, index: number): string | undefined {
	for (const pattern of patterns) {
		pattern.lastIndex = index;
		const match = pattern.exec(bytes);
		if (match) return match[0];
	}
	return undefined;
}

export const textOfBytes = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function readMouse(code: number, x: number, y: number, isRelease: boolean): Decoded | undefined {
	if (code & bits.extraButton) return undefined;
	const isModified = (code & (bits.ctrl | bits.alt)) > 0;
	const place = {type: 'pointer', isModified, shift: (code & bits.shift) > 0, x: x - 1, y: y - 1} as const;
	const way = wheels[code & bits.button];
	if (code & bits.wheel) return way && !isRelease ? {...place, event: 'wheel', way} : undefined;
	const button = buttons[code & bits.button];
	if (code & bits.drag) return button ? {...place, event: 'drag', button} : {...place, event: 'hover'};
	if (!button) return {type: 'some-release', at: {...place, event: 'release', button: 'left'}};
	return {...place, event: isRelease ? 'release' : 'press', button};
}

function read(bytes: string): Decoded | undefined {
	if (bytes === `${esc}[I`) return {type: 'focus'};
	const sgr = /^.\[<(\d+);(\d+);(\d+)([Mm])$/.exec(bytes);
	if (sgr) return readMouse(Number(sgr[1]), Number(sgr[2]), Number(sgr[3]), sgr[4] === 'm');
	const x10 = (place: number): number => bytes.charCodeAt(3 + place) - 32;
	if (bytes.startsWith(`${esc}[M`)) return readMouse(x10(0), x10(1), x10(2), false);
	const name = keyNameOf(textOfBytes(bytes));
	return name === undefined ? undefined : {type: 'key', name};
}

/** Keeps enough of an endless paste to refuse it, and to notice its end. */
function capped(paste: string): string {
	const enough = pasteStart.length + inputLimit + 1;
	return paste.length > enough + pasteEnd.length ? paste.slice(0, enough) + paste.slice(-pasteEnd.length) : paste;
}

/** Splits what the terminal sent into keys, clicks and pastes. `rest` is the start of one, to go before the next read. */
export function decode(bytes: string): {inputs: Decoded[]; rest: string} {
	const inputs: Decoded[] = [];
	let index = 0;
	while (index < bytes.length) {
		if (bytes.startsWith(pasteStart, index)) {
			const end = bytes.indexOf(pasteEnd, index);
			if (end < 0) return {inputs, rest: capped(bytes.slice(index))};
			inputs.push({type: 'paste', text: textOfBytes(bytes.slice(index + pasteStart.length, end))});
			index = end + pasteEnd.length;
			continue;
		}
		const found = answerAt(bytes, index);
		if (found?.mayGoOn) break;
		if (found) {
			if (found.answer) inputs.push(found.answer);
			index += found.length;
			continue;
		}
		if (matchAt(unfinished, bytes, index)) break;
		const token = matchAt(tokens, bytes, index) ?? bytes.charAt(index);
		const input = read(token);
		if (input) inputs.push(input);
		index += token.length;
	}
	return {inputs, rest: bytes.slice(index)};
}
