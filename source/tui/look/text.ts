import wrapAnsi from 'wrap-ansi';
import type {Paint, Theme} from './theme';

const noBreakSpace = '\u00A0';

/** A number is never parted from its unit, as in "1.5 s". */
export function wrap(text: string, width: number): string[] {
	const glued = text.replace(/(\d) (s|MiB)\b/g, `$1${noBreakSpace}$2`);
	return wrapAnsi(glued, width, {hard: true}).replaceAll(noBreakSpace, ' ').split('\n');
}

export function wrapParagraphs(text: string, width: number, paintFirst?: Paint): string[] {
	return text.split('\n').flatMap((paragraph, index) => {
		const lines = wrap(paragraph, width);
		return paintFirst && index === 0 ? lines.map(line => paintFirst(line)) : lines;
	});
}

/** Replaces the arrows in a key's name with the theme's, which may be ASCII. */
export function withThemeArrows(text: string, {glyphs}: Theme): string {
	return text
		.replaceAll('←', glyphs.left)
		.replaceAll('↑', glyphs.up)
		.replaceAll('→', glyphs.right)
		.replaceAll('↓', glyphs.down);
}

/** Draws a progress bar. `share` runs from 0 to 1. */
export function barOf(share: number, columns: number, theme: Theme, paint = theme.accent): string {
	const length = Math.max(0, columns);
	const filled = Math.floor(length * share);
	return paint(theme.glyphs.full.repeat(filled)) + theme.muted(theme.glyphs.empty.repeat(length - filled));
}
