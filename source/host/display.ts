import {WriteStream} from 'node:tty';
import type {Settings, ThemeName} from '../formats/settings';

// Detects from the environment which colours and characters the terminal can show.

export type Display = {theme: ThemeName; colours: Exclude<Settings['colours'], 'auto'>; hasUnicode: boolean};

// Over ssh there is only TERM to go by, and Node's own list lacks some terminals and overrates others.
const trueColourTerminals = /direct|kitty|ghostty|alacritty|foot|wezterm/;
const colourlessTerminals = /^vt\d+|-(mono|m)$/;

/** The Linux console's usual fonts lack the block characters, and it has no bright backgrounds. */
const isLinuxConsole = ({TERM = ''}: NodeJS.ProcessEnv): boolean => TERM.startsWith('linux');

/** GNU screen hands on the `COLORTERM` of the terminal around it, but garbles true colour. tmux may use its `TERM`. */
const isInGnuScreen = ({STY, TMUX, TERM = ''}: NodeJS.ProcessEnv): boolean =>
	Boolean(STY) || (TERM.startsWith('screen') && !TMUX);

/** Returns undefined for a terminal without colour. */
function detectColours(env: NodeJS.ProcessEnv): Display['colours'] | undefined {
	// `CI` says nothing about a real terminal, and NO_COLOR is a preference, which `displayOf` applies.
	const {CI: _ci, NO_COLOR: _noColour, ...rest} = env;
	const {TERM = '', COLORTERM = '', WT_SESSION} = env;
	if (isLinuxConsole(env)) return '8';
	const claimsTrueColour = trueColourTerminals.test(TERM) || /^(truecolor|24bit)$/i.test(COLORTERM) || WT_SESSION;
	if (claimsTrueColour) return isInGnuScreen(env) ? '256' : 'truecolor';
	if (TERM.includes('256') || COLORTERM) return '256';
	const bits = colourlessTerminals.test(TERM) ? 1 : WriteStream.prototype.getColorDepth(rest);
	if (bits === 1) return undefined;
	return bits < 8 ? '16' : '256';
}

function suitsUnicode(env: NodeJS.ProcessEnv): boolean {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	// Chinese, Japanese and Korean fonts may draw dots, lines and arrows two columns wide.
	if (/^(ja|zh|ko)([_.-]|$)/i.test(locale) || isLinuxConsole(env)) return false;
	return process.platform === 'win32' || /utf-?8/i.test(locale);
}

/** Combines the settings with what is detected. A chosen theme overrides NO_COLOR and the terminal's `background`. */
export function displayOf(
	env: NodeJS.ProcessEnv,
	{theme = 'auto', colours = 'auto', glyphs = 'auto'}: Partial<Settings> = {},
	background: 'dark' | 'light' = 'dark',
): Display {
	const available = colours === 'auto' ? detectColours(env) : colours;
	const suited = env.NO_COLOR || !available ? 'mono' : background;
	return {
		theme: theme === 'auto' ? suited : theme,
		colours: available ?? '16',
		hasUnicode: glyphs === 'auto' ? suitsUnicode(env) : glyphs === 'unicode',
	};
}
