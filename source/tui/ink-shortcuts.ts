// The build puts these in the place of two slow parts under Ink. docs/performance.md lists all such swaps.

// For @alcalzone/ansi-tokenize, which knows every escape sequence and pays for that on each character of each frame.
export {joinCharacters as styledCharsToString, splitCharacters as styledCharsFromTokens} from './styled-text';
export const tokenize = (text: string): string => text;

/** For the Intl.Segmenter that slice-ansi builds at start-up, and needs only to cut a line that is too long. */
class LazySegmenter {
	private real?: Intl.Segmenter;

	segment(text: string): Intl.Segments {
		this.real ??= new globalThis.Intl.Segmenter();
		return this.real.segment(text);
	}
}

export {LazySegmenter as 'Intl.Segmenter'};
