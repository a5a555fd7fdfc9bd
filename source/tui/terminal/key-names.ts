export const esc = '\x1B';

const namedKeys: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\r\n': 'enter',
	'\t': 'tab',
	' ': 'space',
	'\b': 'backspace',
	'\x7F': 'backspace',
	[esc]: 'escape',
};

const arrows: Record<string, string> = {A: 'up', B: 'down', C: 'right', D: 'left'};
const byLetter: Record<string, string> = {H: 'home', F: 'end', Z: 'shift+tab', P: 'f1', Q: 'f2', R: 'f3', S: 'f4'};

/** What the number pad sends after `ESC O`, where another program has left it in application mode. */
const numberPad = new Map([...'*+,-./0123456789'].map((key, place) => [String.fromCharCode(0x6a + place), key]));
numberPad.set('M', 'enter').set('X', '=');

const functionNumbers = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
const byNumber: Record<string, string> = {
	1: 'home',
	2: 'insert',
	3: 'delete',
	4: 'end',
	5: 'pageup',
	6: 'pagedown',
	7: 'home',
	8: 'end',
	...Object.fromEntries(functionNumbers.map((number, index) => [number, `f${index + 1}`])),
};

const words = new Set([namedKeys, arrows, byLetter, byNumber].flatMap(Object.values));

/** Whether a terminal can send a key of this name. Ctrl-H, I, J and M arrive as Backspace, Tab and Enter. */
export const isKeyName = (name: string): boolean =>
	words.has(name) || /^(\P{C}|alt\+[!-~]|ctrl\+[a-gkln-z]|shift\+(left|down|up|right))$/u.test(name);

/** Shift, Ctrl and Alt are alike on an arrow, since each terminal keeps some of them for itself. */
function sequenceName(sequence: string): string | undefined {
	const linuxFunction = /^.\[\[([A-E])$/.exec(sequence)?.[1];
	if (linuxFunction) return `f${'ABCDE'.indexOf(linuxFunction) + 1}`;
	const [, intro, number = '', modifier, final = ''] = /^.([[O])(\d*)(?:;(\d+))?(.)$/.exec(sequence) ?? [];
	if (intro === 'O' && numberPad.has(final)) return numberPad.get(final);
	// Konsole gives the modifier in the number's place.
	const isModified = Number(modifier ?? (intro === 'O' ? number : 1)) > 1;
	const arrow = arrows[final.toUpperCase()];
	// rxvt sends modified arrows in lower case, and ends its other modified keys in $, ^ or @.
	if (arrow) return isModified || final >= 'a' ? `shift+${arrow}` : arrow;
	const name = /[~$^@]/.test(final) ? byNumber[number] : byLetter[final];
	const isFunctionKey = name?.startsWith('f');
	return isFunctionKey && (isModified || /[$^@]/.test(final)) ? `shift+${name}` : name;
}

/** Undefined for a sequence that is no key. */
export function keyNameOf(text: string): string | undefined {
	const named = namedKeys[text];
	if (named) return named;
	if (/^\x1B[[O]./s.test(text)) return sequenceName(text);
	if (text.startsWith(esc)) return `alt+${keyNameOf(text.slice(1))}`;
	return text < ' ' ? `ctrl+${String.fromCharCode(text.charCodeAt(0) + 96)}` : text;
}
