import {closeSync, constants, openSync, readSync} from 'node:fs';
import type {Brightness} from '../look/palettes';

// The game asks the terminal its questions all at once, and does not wait. The answers come among the keys.

export type PixelSize = {readonly width: number; readonly height: number};

/** What the terminal has told of itself. */
export type TerminalFacts = {
	readonly background?: Brightness;
	/** This is its name with its version, such as `XTerm(379)`. */
	readonly name?: string;
	readonly characterSize?: PixelSize;
	readonly takesKittyImages?: boolean;
	readonly sixelColours?: number;
	/** The first number is its class, and the others are its features. */
	readonly attributes?: readonly number[];
};

export type Answer = TerminalFacts & {readonly type: 'answer'};

type Question = {
	readonly text: string;
	/** Every answer begins with this. */
	readonly opening: string;
	/** What may follow the opening. It is strict, so that a key after an answer that broke off is not swallowed. */
	readonly body: RegExp;
	readonly endings: readonly string[];
	/** A key's sequence has the same opening, so only a whole answer counts as one. */
	readonly looksLikeKey?: boolean;
	read(body: string): TerminalFacts;
};

/** The colour comes as rgb:RRRR/GGGG/BBBB, with one to four digits for each part. */
function brightnessOf(colour: string): Brightness {
	const parts = colour.replace(/^.*:/, '').split('/');
	const [red = 0, green = 0, blue = 0] = parts.map(hex => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
	return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}

const numbersIn = (body: string): number[] => body.split(';').map(Number);

function characterSizeOf(body: string): TerminalFacts {
	const [height = 0, width = 0] = numbersIn(body);
	// A terminal without pixels answers with zeros.
	const isPlausible = [width, height].every(side => side >= 4 && side <= 200);
	return {characterSize: isPlausible ? {width, height} : undefined};
}

const stringEnd = '\x1B\\';

const questions = {
	/** OSC 11. It ends in BEL, because urxvt 9.30 and 9.31 end their answer to the other form with a bare Esc. */
	background: {
		text: '\x1B]11;?\x07',
		opening: '\x1B]11;',
		body: /^(rgba?:[\da-fA-F/]{0,19}|rgba?|rg?)?(\x1B(?=\x1B))?/,
		endings: ['\x07', stringEnd],
		read: body => ({background: brightnessOf(body)}),
	},
	/** XTVERSION. */
	name: {text: '\x1B[>0q', opening: '\x1BP>|', body: /^[ -~]*/, endings: [stringEnd], read: name => ({name})},
	characterSize: {
		text: '\x1B[16t',
		opening: '\x1B[6;',
		body: /^[\d;]*/,
		endings: ['t'],
		looksLikeKey: true,
		read: characterSizeOf,
	},
	/** This offers an image of one pixel, which is neither stored nor shown. */
	kittyImages: {
		text: `\x1B_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${stringEnd}`,
		opening: '\x1B_G',
		body: /^[ -~]*/,
		endings: [stringEnd],
		read: body => ({takesKittyImages: body.endsWith(';OK')}),
	},
	/** XTSMGRAPHICS. Its answer is a status of 0 and the number of colours. */
	sixelColours: {
		text: '\x1B[?1;1;0S',
		opening: '\x1B[?1;',
		body: /^[\d;]*/,
		endings: ['S'],
		read: body => ({sixelColours: body.startsWith('0;') ? numbersIn(body)[1] : 0}),
	},
	/** DA1. Nearly every terminal answers it, and answers come in order, so it is asked last and marks their end. */
	attributes: {
		text: '\x1B[c',
		opening: '\x1B[?',
		body: /^[\d;]*/,
		endings: ['c'],
		read: body => ({attributes: numbersIn(body)}),
	},
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof questions;

const allQuestions: readonly Question[] = Object.values(questions);
const longestAnswer = 200;

/** An answer's `length` in bytes. It has no `answer` if it broke off, and `mayGoOn` if the bytes ran out first. */
export type AnswerFound = {readonly length: number; readonly answer?: Answer; readonly mayGoOn?: boolean};

function answerTo(question: Question, bytes: string, index: number): AnswerFound | undefined {
	if (!bytes.startsWith(question.opening, index)) return undefined;
	const afterOpening = bytes.slice(index + question.opening.length, index + longestAnswer);
	const [body = ''] = question.body.exec(afterOpening) ?? [];
	const rest = afterOpening.slice(body.length);
	const length = question.opening.length + body.length;
	const ending = question.endings.find(text => rest.startsWith(text));
	if (ending) return {length: length + ending.length, answer: {type: 'answer', ...question.read(body)}};
	if (question.looksLikeKey) return undefined;
	const isAtEnd = index + length + rest.length === bytes.length;
	return {length, mayGoOn: isAtEnd && question.endings.some(text => text.startsWith(rest))};
}

export function answerAt(bytes: string, index: number): AnswerFound | undefined {
	if (bytes.charAt(index) !== '\x1B') return undefined;
	const found = allQuestions.flatMap(question => answerTo(question, bytes, index) ?? []);
	return found.find(({answer}) => answer) ?? found[0];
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
	private readonly asked = new Set<QuestionName>();
	private unansweredRounds = 0;
	private awaitedUntil = 0;

	/** Asks those of the questions that have not been asked before. */
	ask(names: readonly QuestionName[]): void {
		const fresh = names.filter(name => !this.asked.has(name));
		if (fresh.length === 0) return;
		for (const name of fresh) this.asked.add(name);
		process.stdout.write([...fresh, 'attributes' as const].map(name => questions[name].text).join(''));
		this.unansweredRounds++;
		this.awaitedUntil = performance.now() + longestWait;
	}

	askAgain(name: QuestionName): void {
		if (this.asked.delete(name)) this.ask([name]);
	}

	noteAnswer(answer: Answer | undefined): void {
		if (answer?.attributes) this.unansweredRounds = Math.max(0, this.unansweredRounds - 1);
	}

	private get isWaiting(): boolean {
		return this.unansweredRounds > 0 && performance.now() < this.awaitedUntil;
	}

	/**
	 * Answers that came after the game had left would be typed into the shell. This reads up to the last one and not a
	 * byte further, since what follows is the player's next command. It runs at exit, so it cannot yield.
	 */
	swallowAnswers(): void {
		if (!this.isWaiting) return;
		try {
			const file = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
			let sequence = '';
			while (this.isWaiting) {
				const byte = readByte(file);
				if (byte === undefined) {
					Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pollInterval);
					continue;
				}
				sequence = byte === '\x1B' ? byte : sequence + byte;
				const found = answerAt(sequence, 0);
				if (found?.length === sequence.length) this.noteAnswer(found.answer);
			}
			closeSync(file);
		} catch {
			// Windows has no such file, and a terminal that has gone away answers nothing.
		}
		this.unansweredRounds = 0;
	}
}
