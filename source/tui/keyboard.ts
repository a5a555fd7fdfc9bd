import {decode, esc, type Input} from './input';

/** Only silence tells the Esc key from the first byte of a sequence. */
const escapeWait = 50;
const sequenceTail = /^\[(<|[A-DIO]|\d+[;~])/;

/** Makes the function that takes each read from the terminal. */
export function keyboard(deliver: (inputs: Input[]) => void): (chunk: string) => void {
	let pending = '';
	let escapedLast = false;
	let timer: NodeJS.Timeout | undefined;

	function giveUpWaiting(): void {
		const {inputs} = decode(pending.slice(1));
		pending = '';
		escapedLast = true;
		deliver([{type: 'key', name: 'escape'}, ...inputs]);
	}

	return chunk => {
		clearTimeout(timer);
		// Over a slow link the rest of a sequence can come after its Esc was taken for the key.
		if (escapedLast && sequenceTail.test(chunk)) pending = esc;
		// Ctrl-C gets out of a paste whose end was lost.
		if (chunk === '\x03') pending = '';
		escapedLast = false;
		const {inputs, rest} = decode(pending + chunk);
		pending = rest;
		if (rest === esc || rest === `${esc}O`) timer = setTimeout(giveUpWaiting, escapeWait);
		if (inputs.length > 0) deliver(inputs);
	};
}
