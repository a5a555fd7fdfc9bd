import stringWidth from 'fast-string-width';
import type {Size} from '../look/geometry';
import {barOf, wrap, wrapParagraphs} from '../look/text';
import type {Paint, Theme} from '../look/theme';
import type {Bar, Message} from './message';

// The panel lies beside the board or under it. It shows messages, the coach's text and the result of a game.

/** `needsLegend` is set when the board's marks mean nothing without the legend, which is then never shortened. */
export type PanelContent = {
	readonly message?: Message;
	readonly legend: readonly string[];
	readonly needsLegend?: boolean;
};
type PanelSize = Size & {readonly isBeside: boolean};

const legendGap = '  ';
const maxBarLength = 24;

function titleLines({title, tone}: Message, width: number, theme: Theme): string[] {
	const paint: Paint = tone ? theme[tone] : theme.accent;
	return title ? wrap(title, width).map(line => paint(line)) : [];
}

/** The tone colours the title, or the first paragraph if there is no title. */
function textLines({text, title, tone}: Message, width: number, theme: Theme): string[] {
	return text ? wrapParagraphs(text, width, tone && !title ? theme[tone] : undefined) : [];
}

function barLines(bars: readonly Bar[], width: number, theme: Theme): string[] {
	const [labelWidth = 0, figureWidth = 0] = (['label', 'figure'] as const).map(part =>
		Math.max(...bars.map(bar => bar[part].length)),
	);
	const length = Math.min(maxBarLength, width - labelWidth - figureWidth - 2);
	const most = Math.max(1, ...bars.map(({value}) => value));
	const lineOf = ({label, figure, value}: Bar): string =>
		`${label.padEnd(labelWidth)} ${barOf(value / most, length, theme)} ${figure.padStart(figureWidth)}`;
	return length > 2 ? bars.map(lineOf) : [];
}

/** Puts as many entries on each line as fit, and wraps one that is too long for a line. */
export function legendLines(entries: readonly string[], width: number): string[] {
	const lines: string[] = [];
	for (const entry of entries) {
		const longer = `${lines.at(-1)}${legendGap}${entry}`;
		if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
		else lines.push(...(stringWidth(entry) > width ? wrap(entry, width) : [entry]));
	}
	return lines;
}

/** Saves a row by putting the legend to the right of the title. */
function withLegendBeside(title: readonly string[], legend: readonly string[], width: number): string[] {
	const [first = '', ...rest] = title;
	const room = width - stringWidth(first) - legendGap.length;
	const fitting = legend.filter(entry => stringWidth(entry) <= room);
	const [beside] = legendLines(fitting, room);
	if (!beside) return [...title];
	const gap = first ? ' '.repeat(width - stringWidth(first) - stringWidth(beside)) : '';
	return [first + gap + beside, ...rest];
}

/** Each page repeats the heading, if that leaves room for text. Every page but the last ends in a pointer glyph. */
function paginate(heading: readonly string[], message: Message, {columns, rows}: Size, theme: Theme): string[][] {
	const repeated = heading.length < rows - 1 ? heading : [];
	const mark = ` ${theme.accent(theme.glyphs.pointer)}`;
	const lines = [...heading.slice(repeated.length), ...textLines(message, columns - 2, theme)];
	const length = Math.max(1, rows - repeated.length);
	return Array.from({length: Math.ceil(lines.length / length)}, (_, page) => {
		const part = [...repeated, ...lines.slice(page * length, (page + 1) * length)];
		const isLast = (page + 1) * length >= lines.length;
		const fitsMark = stringWidth(part.at(-1) ?? '') <= columns - 2;
		return isLast || !fitsMark ? part : part.with(-1, part.at(-1) + mark);
	});
}

const withGaps = (parts: readonly (readonly string[])[]): string[] =>
	parts.filter(({length}) => length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));

/** A low panel drops the gaps, then the legend's own row, then the bars and the aside. After that it splits into pages. */
export function pagesOfPanel(content: PanelContent, room: PanelSize, theme: Theme): string[][] {
	const {message = {text: ''}, legend, needsLegend} = content;
	const {columns, rows} = room;
	const title = titleLines(message, columns, theme);
	const text = textLines(message, columns, theme);
	const bars = barLines(message.bars ?? [], columns, theme);
	const muted = (note?: string): string[] => (note ? wrap(note, columns).map(line => theme.muted(line)) : []);
	const aside = muted(message.aside);
	const parts = [title, text, bars, aside, legendLines(legend, columns)];
	const notes = [...aside, ...muted(message.footnote)];
	const withFootnote = parts.with(parts.indexOf(aside), notes);
	const isLegendCut = stringWidth([title[0] ?? '', ...legend].join(legendGap)) > columns;
	const heading =
		needsLegend && isLegendCut ? [...title, ...legendLines(legend, columns)] : withLegendBeside(title, legend, columns);
	const candidates = [
		...(room.isBeside ? [withGaps(withFootnote)] : []),
		withFootnote.flat(),
		...(message.footnote ? [[...heading, ...text, ...notes], parts.flat()] : []),
		...(needsLegend ? [[...title, ...text, ...legendLines(legend, columns)]] : []),
		[...heading, ...text, ...bars, ...aside],
		[...heading, ...text, ...aside],
		[...heading, ...text],
	];
	const whole = candidates.find(candidate => candidate.length <= rows);
	return whole ? [whole] : paginate(heading, message, room, theme);
}
