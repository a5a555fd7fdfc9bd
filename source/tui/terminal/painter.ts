import type {Size} from '../look/geometry';
import {joinCharacters, type StyledCharacter, splitCharacters} from './styled-text';

const blank: StyledCharacter = {value: ' ', styles: ''};
/** Writing this many unchanged cells again costs less than a jump over them. */
const bridge = 4;
/** Characters that every terminal draws one column wide, so that they can be addressed one by one. */
const narrow = /^[\x1B -~·←-↓─-▸●✓]*$/;

const moveTo = (x: number, y: number): string => `\x1B[${y + 1};${x + 1}H`;
const differ = (a = blank, b = blank): boolean => a.value !== b.value || a.styles !== b.styles;

function rowChanges(old: string, row: string, y: number, columns: number): string {
	if (!old || !narrow.test(old) || !narrow.test(row)) return `${moveTo(0, y)}\x1B[K${row}`;
	const before = splitCharacters(old);
	const after = [...splitCharacters(row)];
	while (after.length < before.length) after.push(blank);
	const end = Math.min(columns, after.length);
	let output = '';
	for (let x = 0; x < end; x++) {
		if (!differ(before[x], after[x])) continue;
		const start = x;
		for (let next = x + 1; next < end && next <= x + bridge; next++) if (differ(before[next], after[next])) x = next;
		output += moveTo(start, y) + joinCharacters(after.slice(start, x + 1));
	}
	return output;
}

/**
 * What to write to turn one of Ink's frames into the next: only the cells that differ, each by its position.
 * Ink's own writer sends whole rows, and wipes the scrollback when a frame is as tall as the window.
 */
export function changesBetween(before: string, after: string, window: Size): string {
	const [oldRows, rows] = [before.split('\n'), after.split('\n')];
	let output = '';
	for (let y = 0; y < window.rows; y++) {
		const [old, row] = [oldRows[y] ?? '', rows[y] ?? ''];
		if (old !== row) output += rowChanges(old, row, y, window.columns);
	}
	return output;
}
