import {WriteStream} from 'node:tty';
import type {Settings, ThemeName} from '../formats/settings';

export type Display = {theme: ThemeName; has256Colours: boolean; hasUnicode: boolean};

// Over ssh there is only TERM to go by, and Node's own list lacks some names and flatters others.
const richTerminals = /256|direct|kitty|ghostty|alacritty|foot|wezterm/;
const colourlessTerminals = /^vt\d+|-(mono|m)$/;

function colourDepth(env: NodeJS.ProcessEnv): number {
	// `CI` says nothing about a real terminal, and NO_COLOR is a wish, not a limit.
	const {CI: _ci, NO_COLOR: _noColour, ...rest} = env;
	const name = env.TERM ?? '';
	if (richTerminals.test(name) || env.COLORTERM) return 8;
	return colourlessTerminals.test(name) ? 1 : WriteStream.prototype.getColorDepth(rest);
}

function suitsUnicode(env: NodeJS.ProcessEnv): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	// Chinese, Japanese and Korean fonts may draw dots, lines and arrows two columns wide.
	if (/^(ja|zh|ko)([_.-]|$)/i.test(locale)) return false;
	return process.platform === 'win32' || /utf-?8/i.test(locale);
}

/** What the terminal can show. A theme that was asked for outranks NO_COLOR. */
export function displayOf(env: NodeJS.ProcessEnv, {theme = 'auto', glyphs = 'auto'}: Partial<Settings> = {}): Display {
	const depth = colourDepth(env);
	const suited = env.NO_COLOR || depth === 1 ? 'mono' : 'dark';
	return {
		theme: theme === 'auto' ? suited : theme,
		has256Colours: depth >= 8,
		hasUnicode: glyphs === 'auto' ? suitsUnicode(env) : glyphs === 'unicode',
	};
}
