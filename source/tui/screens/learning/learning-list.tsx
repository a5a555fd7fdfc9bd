import type {ReactNode} from 'react';
import type {Picker, PickerActivity, PickerRow} from '../../../session/learning/picker';
import {findActivity} from '../../../session/session';
import {LinesAt} from '../../components/line';
import {createList, List, type ListContent, maxTitleLength} from '../../components/list';
import {type Message, messageAfter, withBanners} from '../../components/message';
import {centredX, type Point, type Size, screenRows} from '../../look/geometry';
import {wrap, wrapParagraphs} from '../../look/text';
import type {Theme} from '../../look/theme';
import {closeBinding, help, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {diagramLines} from './diagram';

// This screen shows both the course and the list of drills. It has rows on the left, and a panel about the selected one.

type LearningListScreen = {
	readonly type: PickerActivity['type'];
	/** The player's own selection holds only while the activity still suggests `suggestedRow`. */
	readonly selection?: {readonly row: number; readonly suggestedRow: number};
	readonly message?: Message;
};

function activityOf({type}: LearningListScreen, {session}: Context): Picker {
	const activity = findActivity(session, type);
	if (!activity) throw new Error(`The ${type} screen is open without its activity.`);
	return activity;
}

function selectedIndex(screen: LearningListScreen, context: Context): number {
	const {next} = activityOf(screen, context);
	return screen.selection?.suggestedRow === next ? screen.selection.row : next;
}

const selectedRow = (screen: LearningListScreen, context: Context): PickerRow | undefined =>
	activityOf(screen, context).rows[selectedIndex(screen, context)];

const start = (screen: LearningListScreen, context: Context): Effect<LearningListScreen> => ({
	command: selectedRow(screen, context)?.command,
});

const labelColumns = 30;
const headingColumns = 9;
const panelGap = 3;
const minPanelWidth = 24;
/** A short list is padded to this height, so that its panel has room. */
const minHeight = 19;

function drawRow(row: PickerRow, isSelected: boolean, headingWidth: number, rowWidth: number, theme: Theme): string {
	const {heading = '', label, isDone, figure = ''} = row;
	const tick = theme.hasUnicode ? '✓' : '+';
	const mark = isDone ? tick : ' ';
	const name = ` ${label}`.padEnd(rowWidth - headingWidth - figure.length - 4);
	const lead = theme.accent(heading.padEnd(headingWidth).slice(0, headingWidth));
	if (isSelected) return lead + theme.tiles.cursor.face(`${theme.glyphs.pointer} ${mark}${name}${figure} `);
	return `${lead}  ${theme.good(mark)}${isDone ? theme.muted(name) : name}${theme.muted(figure)}`;
}

/** The panel lies beside the rows, or under them in a narrow window. */
function contentOf(screen: LearningListScreen, context: Context): ListContent & {panel: Point & Size} {
	const {window, theme} = context;
	const {title, status, rows} = activityOf(screen, context);
	const width = Math.min(96, window.columns - 2);
	const innerHeight = Math.min(screenRows(window) - 2, Math.max(rows.length, minHeight));
	const x = centredX(window, width);
	const y = (screenRows(window) - innerHeight - 2) >> 1;
	const headingWidth = width >= 74 ? headingColumns : 0;
	const isPanelBeside = width >= labelColumns + panelGap + minPanelWidth;
	const rowWidth = isPanelBeside ? headingWidth + labelColumns : width;
	const height = Math.min(rows.length, isPanelBeside ? innerHeight : Math.max(3, innerHeight - 6));
	const longTitle = `${title}: ${status}`;
	return {
		x,
		y,
		width,
		rowWidth,
		height,
		title: longTitle.length <= maxTitleLength(width) ? longTitle : title,
		lines: rows.map(row => isSelected => drawRow(row, isSelected, headingWidth, rowWidth, theme)),
		position: selectedIndex(screen, context),
		footer: new Array<string>(innerHeight - height).fill(''),
		panel: isPanelBeside
			? {x: x + rowWidth + panelGap, y: y + 1, columns: width - rowWidth - panelGap, rows: innerHeight}
			: {x, y: y + 1 + height, columns: width, rows: innerHeight - height},
	};
}

function panelLines(row: PickerRow, message: Message | undefined, {columns, rows}: Size, theme: Theme): string[] {
	const title = wrap(row.title, columns).map(line => theme.accent(line));
	const text = wrapParagraphs(message?.text ?? row.text, columns, message?.tone && theme[message.tone]);
	const spareRows = rows - title.length - text.length;
	const diagram = row.picture ? diagramLines(row.picture, {columns, rows: spareRows - 2}, theme) : [];
	if (diagram.length > 0) return [...title, '', ...diagram, '', ...text];
	return (spareRows < 0 ? text : [...title, ...text]).slice(0, rows);
}

function LearningList({screen, context}: ScreenProps<LearningListScreen>): ReactNode {
	const {theme} = context;
	const content = contentOf(screen, context);
	const row = selectedRow(screen, context);
	const message = withBanners(screen.message, context);
	return (
		<>
			<List content={content} theme={theme} />
			{row && <LinesAt {...content.panel} lines={panelLines(row, message, content.panel, theme)} />}
		</>
	);
}

const list = createList<LearningListScreen>({
	contentOf,
	withPosition(screen, row, context) {
		const suggestedRow = activityOf(screen, context).next;
		return {type: screen.type, selection: {row, suggestedRow}};
	},
	onClick: (screen, context, {wasSelected}) => (wasSelected ? start(screen, context) : {}),
});

const bindings: Binding<LearningListScreen>[] = [
	{actions: ['accept', 'reveal'], label: 'start', act: start},
	list.binding('choose'),
	closeBinding('close', 'back'),
	help,
	quit,
];

export const learningListScreen = <Type extends PickerActivity['type']>(
	type: Type,
): ActivityScreen<LearningListScreen, Type> => ({
	open: () => ({type}),
	modes: [{bindings}],
	onPointer: list.onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: LearningList,
});
