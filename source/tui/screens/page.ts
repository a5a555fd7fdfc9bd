import {createList, type ListContent} from '../components/list';
import {modalCorner, modalWidth} from '../components/modal';
import {screenRows} from '../look/geometry';
import {wrap} from '../look/text';
import type {Theme} from '../look/theme';
import {closeBinding, quit} from './common-bindings';
import type {Context, ScreenDefinition} from './screen';

// A page is text in the middle of the window. It scrolls if it does not fit.

/** A bold `lead` or a muted `label` is drawn before the text. */
export type PageLine = {
	readonly lead?: string;
	readonly label?: string;
	readonly text?: string;
	readonly style?: 'heading' | 'code' | 'aside';
};

export type PageContent = {
	readonly title: string;
	readonly lines: readonly PageLine[];
	readonly width?: number;
	/** The page leaves this many rows free at the bottom, for a prompt. */
	readonly reservedRows?: number;
};

/** `top` is the index of the first visible line. */
type Scrolled = {readonly top?: number};

/** A page shows at most this many lines between its two rules. */
export const pageRows = ({window}: Context): number => screenRows(window) - 2;

export const paragraph = (text: string, width: number): PageLine[] => wrap(text, width).map(line => ({text: line}));

export function table(title: string, rows: readonly (readonly [string, string])[], width: number): PageLine[] {
	const indent = width >= 50 ? 20 : 2;
	const lines = rows.flatMap(([lead, text]): PageLine[] => {
		const body = wrap(text, width - indent).map(line => ({lead: ' '.repeat(indent), text: line}));
		const fitsBeside = lead.length < indent - 1;
		if (fitsBeside) return body.with(0, {text: body[0]?.text ?? '', lead: lead.padEnd(indent)});
		return [...wrap(lead, width).map(line => ({lead: line})), ...body];
	});
	return [...wrap(title, width).map((text): PageLine => ({text, style: 'heading'})), ...lines];
}

export function paintLine({lead = '', label, text = '', style}: PageLine, theme: Theme): string {
	const paint = style && {heading: theme.accent, code: theme.bold, aside: theme.muted}[style];
	const withLitBars = text.replace(/[━▁-█]+/g, bar => theme.accent(bar)).replace(/─+/g, rest => theme.muted(rest));
	return (label ? theme.muted(label) : theme.bold(lead)) + (paint ? paint(text) : withLitBars) || ' ';
}

function centredList(page: PageContent, top: number, context: Context): ListContent {
	const {window, theme} = context;
	const {title, lines, width = modalWidth(window), reservedRows = 0} = page;
	const height = pageRows(context) - reservedRows;
	const rows = Math.min(lines.length, height);
	return {
		...modalCorner({columns: width, rows}, window),
		width,
		height,
		title,
		lines: lines.map(line => paintLine(line, theme)),
		position: top,
	};
}

export function pageScreen<State extends Scrolled>(
	pageOf: (screen: State, context: Context) => PageContent,
): ScreenDefinition<State> {
	const list = createList<State>({
		contentOf: (screen, context) => centredList(pageOf(screen, context), screen.top ?? 0, context),
		withPosition: (screen, top) => ({...screen, top}),
	});
	return {
		modes: [{bindings: [closeBinding('close', 'back', 'accept', 'reveal', 'help'), list.binding('scroll'), quit]}],
		onPointer: list.onPointer,
		Component: list.Component,
	};
}
