import {closeSync, constants, openSync, readSync} from 'node:fs';
import type {Brightness} from '../look/palettes';

// The game asks the terminal everything at once, and does not wait. The answers come among the keys.

/** What the terminal has told of itself. `isLastAnswer` says that no more is to come. */
export type Answer = {readonly type: 'answer'; readonly background?: Brightness; readonly isLastAnswer?: boolean};

type Question = {
	readonly text: string;
	/** Every answer begins with this. */
	readonly opening: string;
	/** What may follow the opening. It is strict, so that a key after an answer that broke off is not swallowed. */
	readonly body: RegExp;
	readonly endings: readonly string[];
	read(body: string): Omit<Answer, 'type'>;
};

/** The colour comes as rgb:RRRR/GGGG/BBBB, with one to four digits for each part. */
function brightnessOf(colour: string): Brightness {
	const parts = colour.replace(/^.*:/, '').split('/');
	const [red = 0, green = 0, blue = 0] = parts.map(hex => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
	return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}

/** OSC 11. It ends in BEL, because urxvt 9.30 and 9.31 end their answer to the other form with a bare Esc. */
const backgroundColour: Question = {
	text: '\x1B]11;?\x07',
	opening: '\x1B]11;',
	body: /^(rgba?:[\da-fA-F/]{0,19}|rgba?|rg?)?(\x1B(?=\x1B))?/,
	endings: ['\x07', '\x1B\\'],
	read: body => ({background: brightnessOf(body)}),
};

/** DA1. Nearly every terminal answers it, and answers come in order, so this one marks their end. */
const deviceAttributes: Question = {
	text: '\x1B[c',
	opening: '\x1B[?',
	body: /^[\d;]*/,
	endings: ['c'],
	read: () => ({isLastAnswer: true}),
};

const questions = [backgroundColour, deviceAttributes];
const longestAnswer = 200;

/** An answer's `length` in bytes. It has no `answer` if it broke off, and `mayGoOn` if the bytes ran out first. */
export type AnswerFound = {readonly length: number; readonly answer?: Answer; readonly mayGoOn?: boolean};

export function answerAt(bytes: string, index: number): AnswerFound | undefined {
	const question = questions.find(({opening}) => bytes.startsWith(opening, index));
	if (!question) return undefined;
	const afterOpening = bytes.slice(index + question.opening.length, index + longestAnswer);
	const [body = ''] = question.body.exec(afterOpening) ?? [];
	const rest = afterOpening.slice(body.length);
	const length = question.opening.length + body.length;
	const ending = question.endings.find(text => rest.startsWith(text));
	if (ending) return {length: length + ending.length, answer: {type: 'answer', ...question.read(body)}};
	const isAtEnd = index + length + rest.length === bytes.length;
	return {length, mayGoOn: isAtEnd && question.endings.some(text => text.startsWith(rest))};
}

/** A terminal that has not answered in this time never will. */
const longestWait = 1000;
const pollInterval = 5;

/** Undefined if nothing has come. */
function readByte(file: number): string | undefined {
	const byte = Buffer.alloc(1);
	try {
		return readSync(file, byte) > 0 ? byte.toString('latin1') : undefined;
	} catch (error) {
		if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
		throw error;
	}
}

export class Questions {
	private awaitedUntil = 0;

	ask({TERM = ''}: NodeJS.ProcessEnv): void {
		// These would print a part of the questions.
		if (/^(linux|vt\d+)/.test(TERM)) return;
		process.stdout.write(questions.map(({text}) => text).join(''));
		this.awaitedUntil = performance.now() + longestWait;
	}

	noteLastAnswer(): void {
		this.awaitedUntil = 0;
	}

	/**
	 * Answers that came after the game had left would be typed into the shell. This reads up to the last one and not a
	 * byte further, since what follows is the player's next command. It runs at exit, so it cannot yield.
	 */
	swallowAnswers(): void {
		if (performance.now() >= this.awaitedUntil) return;
		try {
			const file = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
			let sequence = '';
			while (performance.now() < this.awaitedUntil && !answerAt(sequence, 0)?.answer?.isLastAnswer) {
				const byte = readByte(file);
				if (byte === undefined) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pollInterval);
				else sequence = byte === '\x1B' ? byte : sequence + byte;
			}
			closeSync(file);
		} catch {
			// Windows has no such file, and a terminal that has gone away answers nothing.
		}
		this.noteLastAnswer();
	}
}
