import type {Point, Size} from '../look/geometry';
import {joinCharacters, type StyledCharacter, splitCharacters} from './styled-text';

const blank: StyledCharacter = {value: ' ', styles: ''};
/** Writing this many unchanged cells again costs less than a jump over them. */
const bridge = 4;

/** Every terminal draws these characters one column wide, so they can be addressed one by one. */
export const isNarrow = (row: string): boolean => /^[\x1B -~·←-↓─-▸\uE000-\uF8FF]*$/.test(row);

export const moveTo = ({x, y}: Point): string => `\x1B[${y + 1};${x + 1}H`;
export const clearScreen = '\x1B[H\x1B[J';

const differ = (a = blank, b = blank): boolean => a.value !== b.value || a.styles !== b.styles;

/** A piece of one row that has to be written. */
export type Span = Point & {readonly columns: number; readonly text: string};

function rowChanges(old: string, row: string, y: number, columns: number): Span[] {
	if (!old || !isNarrow(old) || !isNarrow(row)) return [{x: 0, y, columns, text: `\x1B[K${row}`}];
	const before = splitCharacters(old);
	const after = [...splitCharacters(row)];
	while (after.length < before.length) after.push(blank);
	const end = Math.min(columns, after.length);
	const spans: Span[] = [];
	for (let x = 0; x < end; x++) {
		if (!differ(before[x], after[x])) continue;
		const start = x;
		for (let next = x + 1; next < end && next <= x + bridge; next++) if (differ(before[next], after[next])) x = next;
		spans.push({x: start, y, columns: x + 1 - start, text: joinCharacters(after.slice(start, x + 1))});
	}
	return spans;
}

export function changedSpans(before: readonly string[], after: readonly string[], window: Size): Span[] {
	return Array.from({length: window.rows}, (_, y) => {
		const [old, row] = [before[y] ?? '', after[y] ?? ''];
		return old === row ? [] : rowChanges(old, row, y, window.columns);
	}).flat();
}

export const writeSpans = (spans: readonly Span[]): string => spans.map(span => moveTo(span) + span.text).join('');

/** A painter remembers what is on the screen. Its methods return what to write to the terminal. */
export type Painter = {paint(frame: string, window: Size): string; clear(): string};

/**
 * Writes only the characters that differ from the last frame, each by its position.
 * Ink's own writer sends whole rows, and wipes the scrollback when a frame is as tall as the window.
 */
export class TextPainter implements Painter {
	private rows: readonly string[] = [];

	paint(frame: string, window: Size): string {
		const before = this.rows;
		this.rows = frame.split('\n');
		return writeSpans(changedSpans(before, this.rows, window));
	}

	clear(): string {
		this.rows = [];
		return clearScreen;
	}
}
