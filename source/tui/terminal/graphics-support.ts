import type {Settings, ThemeName} from '../../formats/settings';
import type {Brightness} from '../look/palettes';
import type {PixelSize, QuestionName, TerminalFacts} from './questions';

// Decides whether cells are shown as images, and by which protocol. When in doubt, the answer is text.

export type Graphics = {
	readonly protocol: 'kitty' | 'sixel';
	readonly characterSize: PixelSize;
	readonly brightness: Brightness;
};

type Setting = Settings['graphics'];

/** Other terminals speak these protocols too, but each replaces or stores images in a way of its own. */
const kittyTerminals = /^(kitty|ghostty|konsole)\b/i;
const sixelTerminals = /^(xterm\(|foot\b|mlterm\b)/i;

const sixelAttribute = 4;
/** mlterm gives no name. Windows Terminal and others that give none are of another class. */
const mltermClass = 63;
export const sixelColoursNeeded = 256;

const isXterm = ({name = ''}: TerminalFacts): boolean => name.startsWith('XTerm(');

/** Multiplexers claim sixel whatever the terminal around them can do, and Apple's terminal prints some questions. */
function mayShowImages({TMUX, STY, ZELLIJ, TERM = '', TERM_PROGRAM}: NodeJS.ProcessEnv): boolean {
	return !TMUX && !STY && !ZELLIJ && !/^(screen|tmux)/.test(TERM) && TERM_PROGRAM !== 'Apple_Terminal';
}

/** Some questions are safe only once the terminal has given its name: others print them, or take them for a title. */
export function questionsFor(
	env: NodeJS.ProcessEnv,
	setting: Setting = 'auto',
	facts: TerminalFacts = {},
): QuestionName[] {
	// These would print a part of any question.
	if (/^(linux|vt\d+)/.test(env.TERM ?? '')) return [];
	if (setting === 'off' || (setting === 'auto' && !mayShowImages(env))) return ['background'];
	const names: QuestionName[] = ['background', 'name', 'characterSize'];
	if (setting === 'kitty' || kittyTerminals.test(facts.name ?? '')) names.push('kittyImages');
	if (isXterm(facts)) names.push('sixelColours');
	return names;
}

/** xterm may have only 16 colours for its images, depending on how it was started. */
function takesSixel(facts: TerminalFacts): boolean {
	const {attributes = [], sixelColours = isXterm(facts) ? 0 : sixelColoursNeeded} = facts;
	return attributes.includes(sixelAttribute, 1) && sixelColours >= sixelColoursNeeded;
}

function preferredProtocol({name, attributes}: TerminalFacts): Graphics['protocol'] | undefined {
	if (name === undefined) return attributes?.[0] === mltermClass ? 'sixel' : undefined;
	if (kittyTerminals.test(name)) return 'kitty';
	return sixelTerminals.test(name) ? 'sixel' : undefined;
}

/** Even a protocol that the player has chosen is used only if the terminal says that it takes it. */
export function graphicsFor(setting: Setting, theme: ThemeName, facts: TerminalFacts): Graphics | undefined {
	const {characterSize, background = 'dark'} = facts;
	if (!characterSize || setting === 'off' || (setting === 'auto' && theme === 'mono')) return undefined;
	const protocol = setting === 'auto' ? preferredProtocol(facts) : setting;
	const isTaken = protocol === 'kitty' ? facts.takesKittyImages : takesSixel(facts);
	if (!protocol || !isTaken) return undefined;
	return {protocol, characterSize, brightness: theme === 'mono' ? background : theme};
}
