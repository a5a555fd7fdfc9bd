import {Box} from 'ink';
import type {ReactNode} from 'react';
import {centredX, type Point, type Size, screenRows} from '../look/geometry';
import type {Theme} from '../look/theme';
import type {Context} from '../screens/screen';
import {LinesAt} from './line';

/** A page fills the window up to this width. */
export const modalWidth = (window: Size): number => Math.min(76, window.columns - 2);

/** A border and a blank lie on either side of a modal's text. */
const sideColumns = 2;

export const widestDialog = (window: Size): number => window.columns - 2 * sideColumns;

/** The text in a modal usually has this width. It is narrower than a page, so that the board shows around it. */
export const dialogWidth = (window: Size): number => Math.min(56, widestDialog(window));

export function ruleOf(label: string | undefined, width: number, theme: Theme): string {
	const line = (length: number): string => theme.muted(theme.glyphs.empty.repeat(length));
	const text = label ? ` ${label} ` : '';
	return line(2) + theme.accent(text) + line(width - 2 - text.length);
}

/** Returns where the upper rule of a centred modal starts, for text of this size. */
export function modalCorner(text: Size, window: Size): Point {
	return {x: centredX(window, text.columns), y: Math.max(0, screenRows(window) - text.rows - 2) >> 1};
}

type BorderProps = {
	title: string;
	text: Size;
	/** Such a row has no border and nothing beside it, so that selecting it with the mouse copies only its text. */
	isOpenRow?(row: number): boolean;
	context: Context;
};

const borders = {unicode: ['╭╮', '││', '╰╯'], ascii: ['++', '||', '++']} as const;

/** Draws the border of a modal, and blanks what it covers. */
export function ModalBorder({title, text, isOpenRow, context: {window, theme}}: BorderProps): ReactNode {
	const {x, y} = modalCorner(text, window);
	const [top, sides, bottom] = borders[theme.hasUnicode ? 'unicode' : 'ascii'];
	const between = ([left = '', right = '']: string, gap: string, middle: string): string =>
		theme.muted(left + gap) + middle + theme.muted(gap + right);
	const rule = (corners: string, label?: string): string =>
		between(corners, theme.glyphs.empty, ruleOf(label, text.columns, theme));
	const rows = Array.from({length: text.rows}, (_, row) => row);
	const body = rows.map(() => between(sides, ' ', ' '.repeat(text.columns)));
	const openRows = rows.filter(row => isOpenRow?.(row));
	return (
		<>
			<LinesAt x={x - sideColumns} y={y} lines={[rule(top, title), ...body, rule(bottom)]} />
			{openRows.map(row => (
				<LinesAt key={row} x={0} y={y + 1 + row} lines={[' '.repeat(window.columns)]} />
			))}
		</>
	);
}

type ModalProps = {title: string; rows: number; context: Context; children: ReactNode};

export function Modal({title, rows, context, children}: ModalProps): ReactNode {
	const text = {columns: dialogWidth(context.window), rows};
	const {x, y} = modalCorner(text, context.window);
	return (
		<>
			<ModalBorder title={title} text={text} context={context} />
			<Box position="absolute" flexDirection="column" marginLeft={x} marginTop={y + 1} width={text.columns}>
				{children}
			</Box>
		</>
	);
}
