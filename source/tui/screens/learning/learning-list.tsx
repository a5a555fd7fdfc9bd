import type {ReactNode} from 'react';
import {clamp, keysOf} from '../../../engine/collections';
import type {ChoiceRow, Choices, Chooser} from '../../../session/learning/choices';
import {findActivity} from '../../../session/session';
import {LinesAt} from '../../components/line';
import {type Message, messageAfter, withBanners} from '../../components/message';
import {ruleOf} from '../../components/modal';
import type {Action} from '../../input/actions';
import {directions, screenRows} from '../../look/geometry';
import {wrap, wrapParagraphs} from '../../look/text';
import type {Theme} from '../../look/theme';
import type {Pointer} from '../../terminal/input';
import {closing, help, isClick, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {pictureLines} from './picture';

// The map of the course, and the list of drills: rows on the left, and what the chosen one is beside them.

type ChoicesScreen = {
	readonly type: Chooser['type'];
	/** The row that the player has moved to. It holds until another row comes to be the `next`. */
	readonly chosen?: {readonly place: number; readonly next: number};
	readonly message?: Message;
};

function choicesOf({type}: ChoicesScreen, {session}: Context): Choices {
	const choices = findActivity(session, type);
	if (!choices) throw new Error(`The ${type} screen is open without its activity.`);
	return choices;
}

function choiceOf(screen: ChoicesScreen, context: Context): number {
	const {next} = choicesOf(screen, context);
	return screen.chosen?.next === next ? screen.chosen.place : next;
}

function choose(screen: ChoicesScreen, context: Context, place: number): Effect<ChoicesScreen> {
	const {rows, next} = choicesOf(screen, context);
	return {screen: {type: screen.type, chosen: {place: clamp(place, 0, rows.length - 1), next}}};
}

const pick = (screen: ChoicesScreen, context: Context): Effect<ChoicesScreen> => ({
	command: choicesOf(screen, context).rows[choiceOf(screen, context)]?.command,
});

const leaps: Partial<Record<Action, number>> = {
	up: -1,
	down: 1,
	'edge-up': -Infinity,
	'edge-down': Infinity,
	'edge-left': -Infinity,
	'edge-right': Infinity,
};

const bindings: Binding<ChoicesScreen>[] = [
	{actions: ['accept', 'reveal'], label: 'start', act: pick},
	{
		actions: keysOf(leaps),
		label: 'choose',
		labelledKeys: ['up', 'down'],
		act: (screen, context, action) => choose(screen, context, choiceOf(screen, context) + (leaps[action] ?? 0)),
	},
	closing('close', 'back'),
	help,
	quit,
];

const listColumns = 27;
const headingColumns = 9;
const gap = 3;
const narrowestPanel = 24;
/** The least height of the whole, so that a short list leaves its panel room. */
const fewestRows = 19;

/** `x` and `y` are the corner of the upper rule. `rows` lie between the rules, and `shown` of them are the list's. */
type Layout = Record<'x' | 'y' | 'width' | 'rows' | 'shown' | 'first' | 'headingWidth' | 'listWidth', number>;

function layoutOf(screen: ChoicesScreen, context: Context): Layout {
	const {window} = context;
	const {length} = choicesOf(screen, context).rows;
	const width = Math.min(96, window.columns - 2);
	const rows = Math.min(screenRows(window) - 2, Math.max(length, fewestRows));
	const headingWidth = width >= 74 ? headingColumns : 0;
	const hasPanel = width >= listColumns + gap + narrowestPanel;
	// Without a panel, what the chosen row is goes under the list.
	const shown = Math.min(length, hasPanel ? rows : Math.max(3, rows - 6));
	return {
		x: (window.columns - width) >> 1,
		y: (screenRows(window) - rows - 2) >> 1,
		width,
		rows,
		shown,
		first: clamp(choiceOf(screen, context) - (shown >> 1), 0, length - shown),
		headingWidth,
		listWidth: hasPanel ? headingWidth + listColumns : width,
	};
}

/** A click picks a row, and a click on the picked one starts it. */
function onPointer(screen: ChoicesScreen, context: Context, pointer: Pointer): Effect<ChoicesScreen> {
	const choice = choiceOf(screen, context);
	if (pointer.event === 'wheel') return choose(screen, context, choice + directions[pointer.way].y);
	const {x, y, first, shown, listWidth} = layoutOf(screen, context);
	const line = pointer.y - y - 1;
	const isOnList = line >= 0 && line < shown && pointer.x >= x && pointer.x < x + listWidth;
	if (!isOnList || !isClick(pointer, context)) return {};
	return first + line === choice ? pick(screen, context) : choose(screen, context, first + line);
}

function lineOf(row: ChoiceRow, isLit: boolean, {headingWidth, listWidth}: Layout, theme: Theme): string {
	const {heading = '', label, isDone, figure = ''} = row;
	const tick = theme.hasUnicode ? '✓' : '+';
	const mark = isDone ? tick : ' ';
	const name = ` ${label}`.padEnd(listWidth - headingWidth - figure.length - 4);
	const lead = theme.accent(heading.padEnd(headingWidth).slice(0, headingWidth));
	if (isLit) return lead + theme.tiles.cursor.face(`${theme.glyphs.pointer} ${mark}${name}${figure} `);
	return `${lead}  ${theme.good(mark)}${isDone ? theme.muted(name) : name}${theme.muted(figure)}`;
}

function panelLines(
	row: ChoiceRow,
	message: Message | undefined,
	columns: number,
	rows: number,
	theme: Theme,
): string[] {
	const title = wrap(row.title, columns).map(line => theme.accent(line));
	const text = wrapParagraphs(message?.text ?? row.text, columns, message?.tone && theme[message.tone]);
	const spare = rows - title.length - text.length;
	const picture = row.picture ? pictureLines(row.picture, {columns, rows: spare - 2}, theme) : [];
	if (picture.length > 0) return [...title, '', ...picture, '', ...text];
	return (spare < 0 ? text : [...title, ...text]).slice(0, rows);
}

function ChoicesPage({screen, context}: ScreenProps<ChoicesScreen>): ReactNode {
	const {theme} = context;
	const {title, status, rows: all} = choicesOf(screen, context);
	const layout = layoutOf(screen, context);
	const {x, y, width, rows, shown, first, listWidth} = layout;
	const chosen = all[choiceOf(screen, context)];
	const list = all.slice(first, first + shown).map(row => lineOf(row, row === chosen, layout, theme));
	const panel =
		listWidth < width
			? {x: x + listWidth + gap, y: y + 1, columns: width - listWidth - gap, rows}
			: {x, y: y + 1 + shown, columns: width, rows: rows - shown};
	const message = withBanners(screen.message, context);
	const heading = `${title}: ${status}`;
	const more = first + shown < all.length ? `${theme.glyphs.down} more` : undefined;
	return (
		<>
			<LinesAt x={x} y={y} lines={[ruleOf(heading.length + 4 <= width ? heading : title, width, theme), ...list]} />
			{chosen && <LinesAt {...panel} lines={panelLines(chosen, message, panel.columns, panel.rows, theme)} />}
			<LinesAt x={x} y={y + rows + 1} lines={[ruleOf(more, width, theme)]} />
		</>
	);
}

export const choicesScreen = <Type extends Chooser['type']>(type: Type): ActivityScreen<ChoicesScreen, Type> => ({
	open: () => ({type}),
	modes: [{bindings}],
	onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: ChoicesPage,
});
