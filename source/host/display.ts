import {WriteStream} from 'node:tty';

export const themeNames = ['dark', 'light', 'mono'] as const;
export type ThemeName = (typeof themeNames)[number];

export type Display = {theme: ThemeName; has256Colours: boolean; hasUnicode: boolean};

/** What the terminal can show. A theme that was asked for outranks NO_COLOR. */
export function displayOf(env: NodeJS.ProcessEnv, theme?: ThemeName): Display {
	// `CI` says nothing about a real terminal, and an empty NO_COLOR counts as unset.
	const {CI: _ci, NO_COLOR: noColour, ...rest} = env;
	const depth = WriteStream.prototype.getColorDepth(rest);
	return {
		theme: theme ?? (noColour || depth === 1 ? 'mono' : 'dark'),
		has256Colours: depth >= 8 || /256|direct|kitty|ghostty|alacritty|foot/.test(env.TERM ?? '') || !!env.COLORTERM,
		hasUnicode: process.platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || ''),
	};
}
