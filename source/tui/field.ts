/** The text of a prompt, split at the caret. */
export type Field = {readonly before: string; readonly after: string};

export const fieldOf = (text = ''): Field => ({before: text, after: ''});
export const textOf = ({before, after}: Field): string => before + after;
export const isEmpty = ({before, after}: Field): boolean => before === '' && after === '';
export const isCharacter = (key: string): boolean => /^\P{C}$/u.test(key);

const lastCharacter = (text: string): string => [...text.slice(-2)].at(-1) ?? '';
export const firstCharacter = (text: string): string => [...text.slice(0, 2)][0] ?? '';

export const insert = (field: Field, text: string): Field => ({...field, before: field.before + text});

export function edit(field: Field, key: string): Field {
	if (isCharacter(key)) return key === ' ' && isEmpty(field) ? field : insert(field, key);
	const {before, after} = field;
	const [left, right] = [lastCharacter(before), firstCharacter(after)];
	const [head, tail] = [before.slice(0, before.length - left.length), after.slice(right.length)];
	switch (key) {
		case 'backspace':
			return {before: head, after};
		case 'delete':
			return {before, after: tail};
		case 'left':
			return {before: head, after: left + after};
		case 'right':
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
