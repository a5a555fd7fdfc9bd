/** `styles` holds the parameters of the SGR sequence that sets the style after a reset. Ink's own blanks hold `[]`. */
export type StyledCharacter = {readonly value: string; readonly styles: string | readonly never[]};

/** Foreground, background, bold, underline and inverse each have a slot, and a code that empties it. */
const offCodes = [39, 49, 22, 24, 27];

function slotOf(code: number): number {
	if (code >= 30) return (Math.floor(code / 10) + 1) % 2;
	return ([1, 4, 7, 22, 24, 27].indexOf(code) % 3) + 2;
}

/** Reads chalk's sequences, and those of `joinCharacters`. */
export function splitCharacters(text: string): StyledCharacter[] {
	const characters: StyledCharacter[] = [];
	const slots = offCodes.map(() => '');
	for (const [index, piece] of text.split('\x1B[').entries()) {
		const textStart = index === 0 ? 0 : piece.indexOf('m') + 1;
		if (index > 0) {
			const code = Number.parseInt(piece, 10);
			if (code === 0) slots.fill('')[0] = piece.slice(1, textStart - 1);
			else slots[slotOf(code)] = offCodes.includes(code) ? '' : `;${piece.slice(0, textStart - 1)}`;
		}
		if (textStart === piece.length) continue;
		const styles = slots.join('');
		for (const value of piece.slice(textStart)) characters.push({value, styles});
	}
	return characters;
}

export function joinCharacters(characters: readonly StyledCharacter[]): string {
	let text = '';
	let current = '';
	for (const {value, styles} of characters) {
		const style = typeof styles === 'string' ? styles : '';
		text += style === current ? value : `\x1B[0${style}m${value}`;
		current = style;
	}
	return current ? `${text}\x1B[0m` : text;
}
