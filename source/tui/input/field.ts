import stringWidth from 'fast-string-width';
import {charactersOf} from '../../engine/text';

/** The text of a prompt, split at the caret. */
export type Field = {readonly before: string; readonly after: string};

export const fieldOf = (text = ''): Field => ({before: text, after: ''});
export const textOf = ({before, after}: Field): string => before + after;
export const isEmpty = ({before, after}: Field): boolean => before === '' && after === '';

/** Returns the character that a key types, or undefined for a key such as an arrow. */
export function characterOf(key: string): string | undefined {
	if (key === 'space') return ' ';
	return /^[\P{C}\u200D]$/u.test(key) ? key : undefined;
}

export const startsText = (key: string): boolean => /\S/.test(characterOf(key) ?? '');

/** No character takes more code units than this. */
const maxCharacterLength = 32;

const lastCharacter = (text: string): string => charactersOf(text.slice(-maxCharacterLength)).at(-1) ?? '';
export const firstCharacter = (text: string): string => charactersOf(text.slice(0, maxCharacterLength))[0] ?? '';

/** Returns as many whole characters from the start or the end of the text as fit in the columns. */
export function partThatFits(text: string, columns: number, end: 'start' | 'end'): string {
	const maxCodeUnits = Math.max(1, columns) * maxCharacterLength;
	const inOrder =
		end === 'start' ? charactersOf(text.slice(0, maxCodeUnits)) : charactersOf(text.slice(-maxCodeUnits)).reverse();
	const kept: string[] = [];
	let room = columns;
	for (const character of inOrder) {
		room -= Math.max(1, stringWidth(character));
		if (room < 0) break;
		kept.push(character);
	}
	return (end === 'start' ? kept : kept.reverse()).join('');
}

export const insert = (field: Field, text: string): Field => ({...field, before: field.before + text});

export function edit(field: Field, key: string): Field {
	const character = characterOf(key);
	if (character) return startsText(key) || !isEmpty(field) ? insert(field, character) : field;
	const {before, after} = field;
	const left = lastCharacter(before);
	const right = firstCharacter(after);
	const head = before.slice(0, before.length - left.length);
	const tail = after.slice(right.length);
	switch (key) {
		case 'backspace':
			return {before: head, after};
		case 'delete':
			return {before, after: tail};
		case 'left':
		case 'ctrl+b':
			return {before: head, after: left + after};
		case 'right':
		case 'ctrl+f':
			return {before: before + right, after: tail};
		case 'home':
		case 'ctrl+a':
			return {before: '', after: before + after};
		case 'end':
		case 'ctrl+e':
			return fieldOf(before + after);
		case 'ctrl+u':
			return {before: '', after};
		case 'ctrl+w':
			return {before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after};
		default:
			return field;
	}
}
