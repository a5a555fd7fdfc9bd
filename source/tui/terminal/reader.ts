import {isOtherGamesBoard, looksLikeBoard, readBoard} from '../../formats/formats';
import type {Button} from '../../match/buttons';
import {type Decoded, decode, textOfBytes} from './decode';
import type {Input} from './input';
import {esc} from './key-names';
import {type Answer, answerAt} from './questions';

/** Only silence tells the Esc key from the first byte of a sequence, and an answer that broke off from a slow one. */
const escapeWait = 50;
/** Over a slow link, the rest of a sequence can come this long after its Esc was taken for the key. */
const lateTailWait = 1000;
const sequenceTail = /^(\[(<|M|\?\d|[A-DFHIOZa-d]|\d+[;~$^])|O[A-DFHMP-Sj-y]|\]11;|P>\||_G)/;

/** Where a terminal does not bracket its pastes, a whole link or code in one read can be nothing else. */
function asBarePaste(bytes: string): Input[] | undefined {
	if (bytes.length < 10 || /^:|[^ -~\r\n\t]/.test(bytes)) return undefined;
	const text = textOfBytes(bytes).trimEnd();
	const isLink = !/\s/.test(text) && isOtherGamesBoard(text);
	const isCode = !isOtherGamesBoard(text) && looksLikeBoard(text, true) && readBoard({text}).ok;
	if (!isLink && !isCode) return undefined;
	const paste = {type: 'paste', text} as const;
	return /[\r\n]$/.test(bytes) ? [paste, {type: 'key', name: 'enter'}] : [paste];
}

/** Turns the reads from a terminal into inputs, wherever they were cut. */
export class Reader {
	private pending = '';
	/** The start of a sequence that was given up on. Its rest may still come, over a slow link. */
	private givenUp = '';
	private timer?: NodeJS.Timeout;
	private buttonsDown: Button[] = [];

	constructor(
		private readonly deliver: (inputs: Input[]) => void,
		private readonly onAnswer?: (answer: Answer) => void,
	) {}

	readonly read = (chunk: Uint8Array | string): void => {
		clearTimeout(this.timer);
		const bytes = Buffer.from(chunk).toString('latin1');
		const before = this.resolvePending(bytes);
		const pasted = this.pending ? undefined : asBarePaste(bytes);
		const {inputs, rest} = pasted ? {inputs: pasted, rest: ''} : decode(this.pending + bytes);
		this.pending = rest;
		if (rest === esc || answerAt(rest, 0)) this.timer = setTimeout(this.giveUpWaiting, escapeWait);
		else if (/^\x1B(?!\[200~)/.test(rest)) this.timer = setTimeout(this.giveUpWaiting, lateTailWait);
		for (const input of inputs) if (input.type === 'answer') this.onAnswer?.(input);
		const played = inputs.filter(input => input.type !== 'answer');
		const all = [...before, ...played.map(input => this.withButton(input))];
		if (all.length > 0) this.deliver(all);
	};

	/** Decides what an earlier Esc or the start of an answer was, now that more has come. */
	private resolvePending(bytes: string): Input[] {
		const {givenUp} = this;
		this.givenUp = '';
		if (givenUp === esc && sequenceTail.test(bytes)) {
			this.pending = esc;
			return [{type: 'not-escape'}];
		}
		// One byte by itself is a key, though it may be the `c` that ends an answer.
		if (bytes.length > 1 && givenUp.length > 1 && answerAt(givenUp + bytes, 0)?.answer) this.pending = givenUp;
		// Alt sends its Esc in the same read as its key.
		const wasEscapeKey = this.pending === esc && !/^([[O\]]|P>|_G)/.test(bytes);
		// Ctrl-C gets out of a paste whose end was lost.
		if (wasEscapeKey || bytes === '\x03') this.pending = '';
		return wasEscapeKey ? [{type: 'key', name: 'escape'}] : [];
	}

	private readonly giveUpWaiting = (): void => {
		const start = this.pending;
		this.pending = '';
		this.givenUp = start;
		this.timer = setTimeout(() => {
			this.givenUp = '';
		}, lateTailWait);
		if (start.length <= 2) this.deliver([{type: 'key', name: start === esc ? 'escape' : `alt+${start.slice(1)}`}]);
	};

	/** A release that names no button is of the one that went down last. */
	private withButton(decoded: Exclude<Decoded, Answer>): Input {
		const input = decoded.type === 'some-release' ? decoded.at : decoded;
		if (input.type !== 'pointer' || (input.event !== 'press' && input.event !== 'release')) return input;
		const button = (decoded.type === 'some-release' && this.buttonsDown.at(-1)) || input.button;
		const others = this.buttonsDown.filter(other => other !== button);
		this.buttonsDown = input.event === 'press' ? [...others, button] : others;
		return {...input, button};
	}
}
