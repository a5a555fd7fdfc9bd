import type {ReactNode} from 'react';
import {clamp, keysOf} from '../../engine/collections';
import type {Action} from '../input/actions';
import {directions, type Point} from '../look/geometry';
import type {Theme} from '../look/theme';
import {isClick} from '../screens/common-bindings';
import type {Binding, Context, Effect, ScreenProps} from '../screens/screen';
import type {Pointer} from '../terminal/input';
import {LinesAt} from './line';
import {ruleOf} from './modal';

// Every list and scrolling page is built from this file. Drawing, keys and clicks share one layout, so they always agree.

/** A row can be selected, and draws itself for either case. */
export type Row = (isSelected: boolean) => string;

/** A string is a line that cannot be selected, such as a heading or a gap. */
export type ListLine = Row | string;

/** `x` and `y` are the top left corner, which is on the upper rule if there is one. */
export type ListContent = Point & {
	readonly width: number;
	/** Rows take clicks only in this many columns, if the rest of the width shows something else. */
	readonly rowWidth?: number;
	readonly lines: readonly ListLine[];
	/** The list scrolls if it has more lines than this. */
	readonly height: number;
	/** This is the index of the selected row. In a list without rows, it is the index of the first visible line. */
	readonly position: number;
	/** A list with a title is drawn between two rules, which carry the scroll marks. */
	readonly title?: string;
	/** The header and the footer lie between the rules, and do not scroll. */
	readonly header?: readonly string[];
	readonly footer?: readonly string[];
	/** These lines are drawn under the lower rule. */
	readonly note?: readonly string[];
	/** A list that is loaded in pages says here whether it has others. */
	readonly hasPreviousPage?: boolean;
	readonly hasNextPage?: boolean;
};

type ListLayout = {
	/** The content's position may be out of range, for example after a resize. This one is not. */
	readonly position: number;
	readonly lastPosition: number;
	readonly selectedRow?: Row;
	readonly visibleLines: readonly ListLine[];
	readonly hasMoreAbove: boolean;
	readonly hasMoreBelow: boolean;
	/** Paging up or down leads to these positions. They are out of range if that end is already visible. */
	readonly pageUp: number;
	readonly pageDown: number;
	readonly lowerRuleY: number;
	/** Returns the index of the row that is drawn at a point of the window. */
	rowAt(point: Point): number | undefined;
};

/** The selected row stays in the middle, except near either end of the list. */
function listLayout(content: ListContent): ListLayout {
	const {x, y, width, rowWidth = width, lines, height, title, header = [], footer = []} = content;
	const rows = lines.filter(line => typeof line !== 'string');
	const maxScroll = Math.max(0, lines.length - height);
	const lastPosition = rows.length > 0 ? rows.length - 1 : maxScroll;
	const position = clamp(content.position, 0, lastPosition);
	const selectedRow = rows[position];
	const wantedScroll = selectedRow ? lines.indexOf(selectedRow) - (height >> 1) : position;
	const scroll = clamp(wantedScroll, 0, maxScroll);
	const visibleLines = lines.slice(scroll, scroll + height);
	const firstLineY = y + (title ? 1 : 0) + header.length;
	return {
		position,
		lastPosition,
		selectedRow,
		visibleLines,
		hasMoreAbove: scroll > 0 || content.hasPreviousPage === true,
		hasMoreBelow: scroll < maxScroll || content.hasNextPage === true,
		pageUp: scroll > 0 ? Math.max(position - height + 1, 0) : -1,
		pageDown: scroll < maxScroll ? Math.min(position + height - 1, lastPosition) : lastPosition + 1,
		lowerRuleY: firstLineY + visibleLines.length + footer.length,
		rowAt(point: Point): number | undefined {
			const line = visibleLines[point.y - firstLineY];
			const isInColumns = point.x >= x && point.x < x + rowWidth;
			return isInColumns && typeof line === 'function' ? rows.indexOf(line) : undefined;
		},
	};
}

/** The upper rule needs six columns for its start, its blanks and the scroll mark. */
export const maxTitleLength = (width: number): number => width - 6;

export function List({content, theme}: {content: ListContent; theme: Theme}): ReactNode {
	const {x, y, width, title, header = [], footer = [], note = []} = content;
	const {visibleLines, selectedRow, hasMoreAbove, hasMoreBelow} = listLayout(content);
	const drawn = visibleLines.map(line => (typeof line === 'string' ? line : line(line === selectedRow)));
	const body = [...header, ...drawn, ...footer];
	const upperRule = ruleOf(hasMoreAbove ? `${title} ${theme.glyphs.up}` : title, width, theme);
	const lowerRule = ruleOf(hasMoreBelow ? `${theme.glyphs.down} more` : undefined, width, theme);
	return <LinesAt x={x} y={y} lines={title ? [upperRule, ...body, lowerRule, ...note] : body} />;
}

/** A text row starts with this many columns for the pointer glyph. */
export const rowIndent = 2;

export function textRow(text: string, width: number, theme: Theme): Row {
	return isSelected => {
		const line = `${isSelected ? theme.glyphs.pointer : ' '} ${text}`.padEnd(width).slice(0, width);
		return isSelected ? theme.tiles.cursor.face(line) : line;
	};
}

export type RowClick = {readonly x: number; readonly wasSelected: boolean};

type ListDefinition<State> = {
	contentOf(screen: State, context: Context): ListContent;
	/** Stores a position, which is always in range. */
	withPosition(screen: State, position: number, context: Context): State;
	/** A list that wraps goes from its last row to its first. It has no ends, so it takes only up and down. */
	readonly wraps?: boolean;
	/** Runs when a move leaves the list. The position is infinite for Home and End. With no result, the move stops at the end. */
	onOverflow?(screen: State, position: number): Effect<State> | undefined;
	/** Runs after a click has selected a row. */
	onClick?(screen: State, context: Context, click: RowClick): Effect<State>;
};

const keyTargets: Partial<Record<Action, (layout: ListLayout) => number>> = {
	up: ({position}) => position - 1,
	down: ({position}) => position + 1,
	'edge-up': ({pageUp}) => pageUp,
	'edge-down': ({pageDown}) => pageDown,
	'edge-left': () => -Infinity,
	'edge-right': () => Infinity,
};

const linesPerWheelTurn = 3;

type ListParts<State> = {
	binding(label?: Binding<State>['label']): Binding<State>;
	onPointer(screen: State, context: Context, pointer: Pointer): Effect<State>;
	Component(props: ScreenProps<State>): ReactNode;
};

/** A screen describes its list once, and gets its keys, its clicks and its drawing from that. */
export function createList<State>(definition: ListDefinition<State>): ListParts<State> {
	const {contentOf, withPosition, wraps, onOverflow, onClick} = definition;

	function move(screen: State, context: Context, targetOf: (layout: ListLayout) => number | undefined): Effect<State> {
		const layout = listLayout(contentOf(screen, context));
		const target = targetOf(layout) ?? layout.position;
		const count = layout.lastPosition + 1;
		const position = wraps ? (target + count) % count : clamp(target, 0, layout.lastPosition);
		const overflow = position === target ? undefined : onOverflow?.(screen, target);
		return overflow ?? {screen: withPosition(screen, position, context)};
	}

	function canMove(screen: State, context: Context): boolean {
		const {lastPosition, hasMoreAbove, hasMoreBelow} = listLayout(contentOf(screen, context));
		return lastPosition > 0 || hasMoreAbove || hasMoreBelow;
	}

	function onPointer(screen: State, context: Context, pointer: Pointer): Effect<State> {
		if (pointer.event === 'wheel') {
			const {y} = directions[pointer.way];
			return move(screen, context, ({position, selectedRow}) => position + y * (selectedRow ? 1 : linesPerWheelTurn));
		}
		if (!isClick(pointer, context)) return {};
		const content = contentOf(screen, context);
		const layout = listLayout(content);
		// The whole rule counts as its scroll mark, because a finger would miss one arrow.
		const isOnUpMark = content.title && layout.hasMoreAbove && pointer.y === content.y;
		const isOnDownMark = content.title && layout.hasMoreBelow && pointer.y === layout.lowerRuleY;
		if (isOnUpMark) return move(screen, context, () => layout.pageUp);
		if (isOnDownMark) return move(screen, context, () => layout.pageDown);
		const row = layout.rowAt(pointer);
		if (row === undefined) return {};
		const selected = withPosition(screen, row, context);
		const click = {x: pointer.x, wasSelected: row === layout.position};
		return {screen: selected, ...onClick?.(selected, context, click)};
	}

	return {
		binding: label => ({
			actions: wraps ? ['up', 'down'] : keysOf(keyTargets),
			label,
			labelledKeys: ['up', 'down'],
			when: canMove,
			act: (screen, context, action) => move(screen, context, layout => keyTargets[action]?.(layout)),
		}),
		onPointer,
		Component: ({screen, context}) => <List content={contentOf(screen, context)} theme={context.theme} />,
	};
}
