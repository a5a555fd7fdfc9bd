import wrapAnsi from 'wrap-ansi';
import type {Theme} from './theme';

export const wrap = (text: string, width: number): string[] => wrapAnsi(text, width, {hard: true}).split('\n');

/** Arrows in a key's name become the theme's own, which may be ASCII. */
export function withThemeArrows(text: string, {glyphs}: Theme): string {
	return text
		.replaceAll('←', glyphs.left)
		.replaceAll('↑', glyphs.up)
		.replaceAll('→', glyphs.right)
		.replaceAll('↓', glyphs.down);
}
