/** A typed line, paste or code file may be this long. A real save code has under 50,000 characters. */
export const inputLimit = 1024 * 1024;

/** Replaces control and direction characters, so that a player's text cannot drive the terminal. */
export const printable = (text: string): string =>
	text.replace(/\t/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\p{Co}]/gu, '?');

let segmenter: Intl.Segmenter | undefined;

/** Splits text into graphemes, since an emoji or an accented letter may be several code points. */
export function charactersOf(text: string): string[] {
	if (/^[ -~]*$/.test(text)) return [...text];
	segmenter ??= new Intl.Segmenter();
	const characters: string[] = [];
	// The segmenter's time grows with the square of its text, so it gets a piece at a time.
	const nextPiece = /.{1,256}/suy;
	for (let piece = nextPiece.exec(text); piece; piece = nextPiece.exec(text)) {
		const found = Array.from(segmenter.segment(piece[0]), ({segment}) => segment);
		const lastMayGoOn = nextPiece.lastIndex < text.length && found.length > 1;
		if (lastMayGoOn) nextPiece.lastIndex -= found.pop()?.length ?? 0;
		characters.push(...found);
	}
	return characters;
}

export function quote(text: string, most = 32): string {
	if (text.length <= most) return `"${printable(text)}"`;
	// The last character may have been cut.
	const start = charactersOf(text.slice(0, most - 2)).slice(0, -1);
	return `"${printable(start.join(''))}..."`;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const list = (items: readonly string[], conjunction = 'and'): string =>
	items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

/** Formats a chance, which shows as 0% or 100% only if it is certain. */
export function percent(chance: number, exact = true): string {
	if (chance === 0 || chance === 1) return `${chance * 100}%`;
	const rounded = Math.round(chance * 100);
	const mark = exact ? '' : '~';
	if (rounded < 1) return `${mark}<1%`;
	return rounded > 99 ? `${mark}>99%` : `${mark}${rounded}%`;
}

/** Undoes what editors and chats do to text: full-width forms, odd spaces, invisible marks. */
export const normaliseText = (text: string): string =>
	text
		// Normalising a run of accents takes quadratic time, so it is done in short pieces. ASCII needs none.
		.replace(/.?\P{ASCII}{1,32}/gsu, piece => piece.normalize('NFKC'))
		.replace(/[\u00AD\u200B-\u200F\u2060\uFEFF\x1A]/g, '')
		.trim();

/** Windows saves UTF-16, with or without a byte-order mark; ASCII's zero bytes give it away. */
export function encodingOf([first, second]: Uint8Array): string {
	if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
	if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
	return 'utf-8';
}

export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

const maxPathLength = 70;

/** A long path loses its start, since its end is what tells one file from another. */
export function quotePath(path: string): string {
	const end = charactersOf(path.slice(-maxPathLength)).slice(1).join('');
	return `"${printable(path.length > maxPathLength ? `...${end}` : path)}"`;
}

/** `JSON.stringify` leaves some control and direction characters as they are, and a terminal would obey them. */
export const printableJson = (value: unknown): string =>
	JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, character => {
		return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
	});
