import wrapAnsi from 'wrap-ansi';
import {commandTable} from '../session/commands';
import {statsTables} from '../session/stats';
import {bindings} from './bindings';
import {bodyRows, type Size} from './layout';
import type {Page} from './state';

/** `lead` is the lit start of the line. */
export type PageLine = {readonly lead?: string; readonly text?: string; readonly style?: 'heading' | 'code'};
export type PageContent = {
	readonly title: string;
	readonly lines: readonly PageLine[];
	readonly width: number;
	/** How many lines are in sight between the two rules. */
	readonly shown: number;
};

const wrap = (text: string, width: number): string[] => wrapAnsi(text, width, {hard: true}).split('\n');
const paragraph = (text: string, width: number): PageLine[] => wrap(text, width).map(line => ({text: line}));

function table(title: string, rows: readonly (readonly [string, string])[], width: number): PageLine[] {
	const indent = width >= 50 ? 20 : 2;
	const lines = rows.flatMap(([lead, text]): PageLine[] => {
		const body = wrap(text, width - indent).map(line => ({lead: ' '.repeat(indent), text: line}));
		return lead.length < indent - 1 ? body.with(0, {...body[0], lead: lead.padEnd(indent)}) : [{lead}, ...body];
	});
	return [...wrap(title, width).map((text): PageLine => ({text, style: 'heading'})), ...lines];
}

function helpLines(width: number): PageLine[] {
	const keys = [...bindings.play, ...bindings.over, ...bindings.prompt].flatMap(({help}) => (help ? [help] : []));
	const mouse = ['mouse', 'left reveals, right seals, middle chords'] as const;
	const commands = commandTable.map(({usage, does}) => [usage, does] as const);
	const goal =
		'Open every cell that is no mine. A number counts the mines around it. Under seal rules, seal every mine too.';
	return [
		...paragraph(goal, width),
		...table('Keys', [...new Set(keys), ['Esc', 'close the prompt or a modal'], mouse], width),
		...table('Commands', commands, width),
	];
}

function codeRows(code: string, width: number): string[] {
	const sized = code.includes('x');
	if (!sized) return wrap(code, width);
	// Pasted row by row, a code loads as soon as it is whole, so no row may end right before the seals.
	const cut = code.lastIndexOf(' ');
	let length = width;
	while (code.length > length && length > width - 9 && (cut % length === 0 || (cut + 1) % length === 0)) length--;
	return code.match(new RegExp(`.{1,${length}}`, 'g')) ?? [];
}

function saveLines(code: string, note: string | undefined, width: number, room: number): PageLine[] {
	const rows = codeRows(code, width).map((text): PageLine => ({text, style: 'code'}));
	const advice = [note, 'Copy this code, and load it to go on. It was also offered to your clipboard.'];
	const above = paragraph(advice.filter(Boolean).join(' '), width);
	if (above.length + rows.length + 2 <= room) return [...above, {}, ...rows, {}];
	if (rows.length <= room) return rows;
	const tooLong = 'The code is too long to show whole: use save FILE. It was also offered to your clipboard.';
	return [...paragraph(note ?? tooLong, width), {}, ...rows];
}

function titleAndLines(page: Page, width: number, room: number, hasUnicode: boolean): [string, PageLine[]] {
	if (page.type === 'help') return ['Help', helpLines(width)];
	if (page.type === 'save') return ['Save code', saveLines(page.code, page.note, width, room)];
	return ['Stats', statsTables(page.stats, hasUnicode).flatMap(({title, rows}) => table(title, rows, width))];
}

export const modalWidth = (window: Size): number => Math.min(76, window.columns - 2);

export function contentOf(page: Page, window: Size, hasUnicode = true): PageContent {
	const room = bodyRows(window) - 1;
	const isLongCode = page.type === 'save' && page.code.length > 76 * 4;
	const width = isLongCode ? window.columns - 2 : modalWidth(window);
	const [title, lines] = titleAndLines(page, width, room, hasUnicode);
	return {title, lines, width, shown: Math.min(room, lines.length)};
}
