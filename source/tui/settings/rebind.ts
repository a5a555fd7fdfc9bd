import {quote} from '../../engine/text';
import type {Fault, KeyLine} from '../../formats/settings';
import {suggestion} from '../../session/lines/typos';
import {type Action, actionNames, type Keymap, usualKeys} from '../input/actions';
import {keysFor} from '../input/binding-keys';
import type {Mode} from '../screens/screen';
import {type Screen, screens} from '../screens/table';
import {isKeyName} from '../terminal/key-names';

type Rebinding = {readonly line: number; readonly action: Action; readonly keys: readonly string[]};

const reservedKeys = ['ctrl+c', 'ctrl+z'];
const keyAliases = new Map(
	Object.entries({esc: 'escape', return: 'enter', pgup: 'pageup', pgdn: 'pagedown', del: 'delete'}),
);

/** The settings file ignores case, so a capital letter is written with Shift. */
function keyOfWord(word: string): string {
	const name = word.replace(/^(["'])(.+)\1$/, '$2').replace(/^(ctrl|shift|alt)-(?=.)/, '$1+');
	return /^shift\+\p{L}$/u.test(name) ? name.slice(-1).toUpperCase() : (keyAliases.get(name) ?? name);
}

const wordOfKey = (key: string): string => (/^\p{Lu}$/u.test(key) ? `shift+${key.toLowerCase()}` : key);

export const usualKeyLines = (): string[] =>
	actionNames.map(action => `key.${action} = ${usualKeys[action].map(wordOfKey).join(' ')}`);

function checkLine({line, action: name, keys: words}: KeyLine): Rebinding | Fault {
	const action = actionNames.find(known => known === name);
	if (!action) return {line, text: `${quote(name)} is no action. ${suggestion(name, actionNames, '')}`.trim()};
	if (words.length === 0) return {line, text: `${action} needs a key, or the word none`};
	const keys = words.filter(word => word !== 'none').map(keyOfWord);
	const unusable = keys.find(key => !isKeyName(key) || reservedKeys.includes(key));
	return unusable ? {line, text: `${quote(unusable)} is no key that can be bound`} : {line, action, keys};
}

/** Two actions may share a key as long as no screen offers both at once. */
function clashOf({line, action}: Rebinding, keymap: Keymap): Fault | undefined {
	const modes = Object.values(screens).flatMap((screen): readonly Mode<Screen>[] => screen.modes);
	for (const mode of modes.filter(({yieldsToPlayer}) => !yieldsToPlayer)) {
		const uses = mode.bindings.flatMap(binding =>
			binding.actions.flatMap(name => keysFor(name, binding, mode, {keymap}).map(key => ({name, key}))),
		);
		const own = uses.filter(({name}) => name === action).map(({key}) => key);
		const other = uses.find(({name, key}) => name !== action && own.includes(key));
		if (other) return {line, text: `${quote(wordOfKey(other.key))} for ${action} clashes with ${other.name}`};
	}
	return undefined;
}

/** Applies the player's keys over the defaults. A wrong line is skipped, and so is the later of two that clash. */
export function rebind(lines: readonly KeyLine[]): {keymap: Keymap; faults: Fault[]} {
	const checked = lines.map(checkLine);
	const faults = checked.filter(result => 'text' in result);
	let kept = checked.filter(result => 'action' in result);
	for (;;) {
		const keymap = {...usualKeys, ...Object.fromEntries(kept.map(({action, keys}) => [action, keys]))};
		const clash = kept.map(rebinding => clashOf(rebinding, keymap)).findLast(Boolean);
		if (!clash) return {keymap, faults};
		faults.push(clash);
		kept = kept.filter(({line}) => line !== clash.line);
	}
}
