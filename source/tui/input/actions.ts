import {capital} from '../../coach/proof/words';
import {keysOf} from '../../engine/collections';

/** Every action by its name, with its usual keys. Screens bind names, so keys, footer and help always agree. */
export const usualKeys = {
	left: ['left', 'h'],
	down: ['down', 'j'],
	up: ['up', 'k'],
	right: ['right', 'l'],
	'jump-left': ['shift+left', 'H'],
	'jump-down': ['shift+down', 'J'],
	'jump-up': ['shift+up', 'K'],
	'jump-right': ['shift+right', 'L'],
	'edge-left': ['home'],
	'edge-down': ['pagedown'],
	'edge-up': ['pageup'],
	'edge-right': ['end'],
	'next-cell': ['tab'],
	'previous-cell': ['shift+tab'],
	reveal: ['space'],
	seal: ['s', 'S'],
	'seal-around': ['f'],
	undo: ['u'],
	hint: ['t'],
	odds: ['o'],
	review: ['r'],
	prompt: [':', 'enter'],
	'last-line': ['ctrl+p'],
	new: ['n'],
	'new-at-once': ['f2'],
	retry: ['ctrl+r'],
	pause: ['p'],
	help: ['?'],
	repaint: ['ctrl+l'],
	graphics: ['ctrl+g'],
	quit: ['q'],
	drill: ['d'],
	analyse: ['a'],
	lesson: ['ctrl+t'],
	challenge: ['f3'],
	// These are no letters, so that a word that is typed on the list neither starts a game nor writes a file.
	race: ['ctrl+r'],
	export: ['ctrl+e'],
	forget: ['delete'],
	accept: ['enter'],
	back: ['escape'],
	yes: ['y', 'Y'],
	'no-guess': ['tab'],
	faster: ['+', '='],
	slower: ['-'],
} satisfies Record<string, string[]>;

export type Action = keyof typeof usualKeys;
export const actionNames = keysOf(usualKeys);

const movements: readonly Action[] = actionNames.filter(name =>
	/^((jump|edge)-)?(left|down|up|right)$|-cell$/.test(name),
);

/** Such an action only moves the cursor. */
export const isMovement = (action?: Action): boolean => action !== undefined && movements.includes(action);

export type Keymap = Readonly<Record<Action, readonly string[]>>;

const arrows: Record<string, string> = {left: '←', up: '↑', right: '→', down: '↓'};

/** As short as it can be, for the footer. */
export function shortKeyName(key: string): string {
	if (key === 'escape' || key === 'delete') return key.slice(0, 3);
	return arrows[key] ?? key.replace(/^ctrl\+(.)$/, (_, letter: string) => `^${letter.toUpperCase()}`);
}

const longNames: Record<string, string> = {...arrows, escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn', space: 'space'};

/** As it is printed on a keyboard: Ctrl-R, PgUp. */
export function keyName(key: string): string {
	if ([...key].length === 1) return key;
	const parts = key.split(/\+(?=.)/);
	return parts.map(part => longNames[part] ?? capital(part)).join('-');
}
