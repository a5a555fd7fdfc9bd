import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {formatOf} from '../../../formats/formats';
import {findActivity} from '../../../session/session';
import {linesOfLooks} from '../../board/board';
import type {Look} from '../../board/cell-look';
import {cellSizes} from '../../board/layout';
import {createList, List, type ListContent, type ListLine, type Row} from '../../components/list';
import {type Message, MessageRows, messageAfter, withBanners} from '../../components/message';
import {PromptRow} from '../../components/prompt';
import type {Field} from '../../input/field';
import {centredX, screenRows} from '../../look/geometry';
import type {Theme} from '../../look/theme';
import {commandBinding, help, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {lastLine, nothingTyped, submit, typeKey, typePaste} from '../typing';
import {initialSelection, type MenuRow, menuOf} from './menu';

type WelcomeScreen = {
	readonly type: 'welcome';
	/** Until the player moves it, the selection follows what they have been doing. */
	readonly selected?: number;
	readonly field?: Field;
	readonly message?: Message;
};

const promptHint = 'Or type a number of mines (1 to 63), a size, or loads for a save code.';

function menuRow(row: MenuRow, width: number, theme: Theme): Row {
	const headingWidth = width >= 60 ? 8 : 0;
	const heading = theme.accent((row.heading ?? '').padEnd(headingWidth).slice(0, headingWidth));
	return isSelected => {
		const label = ` ${isSelected ? theme.glyphs.pointer : ' '} ${row.label.padEnd(14)}`;
		const room = width - headingWidth - label.length;
		const description = row.descriptions.find(({length}) => length <= room) ?? '';
		const rest = description.padEnd(room);
		return heading + (isSelected ? theme.tiles.cursor.face(label + rest) : theme.bold(label) + theme.muted(rest));
	};
}

/** `bannerRows` is the height of the logo with the greeting, and `messageRows` that of the text above the prompt. */
type WelcomeContent = ListContent & {readonly bannerRows: number; readonly messageRows: number};

/** A low window first shrinks the banner, then drops the gaps between the groups, and then scrolls the menu. */
const selectedRow = ({selected}: WelcomeScreen, context: Context): MenuRow | undefined =>
	menuOf(context)[selected ?? initialSelection(context)];

function contentOf({selected}: WelcomeScreen, context: Context): WelcomeContent {
	const {window, theme} = context;
	const width = Math.min(72, window.columns - 2);
	const messageRows = window.columns < 60 ? 3 : 2;
	const room = screenRows(window) - messageRows - 1;
	const withGaps = menuOf(context).flatMap((row, index): ListLine[] => {
		const hasGapAbove = index > 0 && row.heading !== undefined && row.heading !== 'Option';
		const line = menuRow(row, width, theme);
		return hasGapAbove ? ['', line] : [line];
	});
	const lines = room > withGaps.length ? withGaps : withGaps.filter(line => line !== '');
	const bannerRows = [7, 4].find(rows => room - lines.length >= rows) ?? 1;
	const height = Math.min(lines.length, room - bannerRows);
	const y = bannerRows + ((room - bannerRows - height) >> 1);
	return {
		x: centredX(window, width),
		y,
		width,
		height,
		lines,
		position: selected ?? initialSelection(context),
		bannerRows,
		messageRows,
	};
}

function openSelected(screen: WelcomeScreen, context: Context): Effect<WelcomeScreen> {
	return {screen: {...screen, field: undefined}, command: selectedRow(screen, context)?.command};
}

const list = createList<WelcomeScreen>({
	contentOf,
	withPosition: (screen, selected) => ({...screen, selected, field: undefined}),
	wraps: true,
	onClick: openSelected,
});

function acceptLabel(screen: WelcomeScreen, context: Context): string {
	return nothingTyped(screen) ? (selectedRow(screen, context)?.verb ?? 'open') : 'run';
}

const beforeTyping = {when: nothingTyped, outranksText: true};

const bindings: Binding<WelcomeScreen>[] = [
	list.binding('choose'),
	{
		actions: ['accept'],
		label: acceptLabel,
		act: (screen, context) => (nothingTyped(screen) ? openSelected(screen, context) : submit(screen)),
	},
	{actions: ['reveal'], ...beforeTyping, act: openSelected},
	commandBinding('no-guess', 'no-guess', {type: 'toggle-no-guess'}),
	{
		...commandBinding('back', 'back to the game', {type: 'close'}),
		when: (screen, {session}) => nothingTyped(screen) && findActivity(session, 'game') !== undefined,
	},
	{actions: ['back'], act: screen => ({screen: {...screen, field: undefined, message: undefined}})},
	lastLine(),
	{...help, ...beforeTyping},
	{...quit, ...beforeTyping},
];

/** The logo is the game's name as a row of the board, with MINE in red and the rest in the colours of the numbers. */
function logoLines({theme, window}: Context, bannerRows: number): string[] {
	const tall = bannerRows > 4 && window.columns >= 70 ? '6x3' : '3x1';
	const cell = cellSizes[window.columns > 34 ? tall : '2x1'];
	const looks = [...'MINESWEEPER'].map((glyph, index): Look => {
		const tile = index < 4 ? 'hit' : (`open${index - 3}` as const);
		return {tile, glyph, isRaised: false, isOtherShade: index % 2 === 1};
	});
	return linesOfLooks(looks, {cell, theme});
}

function Welcome({screen, context}: ScreenProps<WelcomeScreen>): ReactNode {
	const {window, theme} = context;
	const content = contentOf(screen, context);
	const {bannerRows, messageRows} = content;
	const days = findActivity(context.session, 'welcome')?.reminder?.days;
	const usualGreeting = bannerRows > 1 ? 'Welcome! Pick a board:' : 'Welcome to Minesweeper!';
	const greeting = days ? `Welcome back: ${days}!` : usualGreeting;
	const banner = bannerRows > 1 ? [...logoLines(context, bannerRows), ' ', greeting] : [greeting];
	const message = withBanners(screen.message, context) ?? {text: promptHint};
	return (
		<>
			<Box
				flexDirection="column"
				alignItems="center"
				marginTop={Math.max(0, content.y - banner.length - 1)}
				flexGrow={1}
			>
				{banner.map((line, index) => (
					<Text key={index}>{line}</Text>
				))}
			</Box>
			<List content={content} theme={theme} />
			<MessageRows {...message} theme={theme} width={window.columns - 2} rows={messageRows} />
			<PromptRow field={screen.field} examples="12, 20x12 40, loads" context={context} />
		</>
	);
}

/** The prompt has one line, so the rows of a position go straight to the analysis board. */
function onPaste(screen: WelcomeScreen, context: Context, text: string): Effect<WelcomeScreen> {
	if (formatOf({text}).holds !== 'position') return typePaste(screen, context, text);
	return {screen: {...screen, field: undefined}, command: {type: 'analyse', argument: text}};
}

export const welcome: ActivityScreen<WelcomeScreen, 'welcome'> = {
	open: () => ({type: 'welcome'}),
	modes: [{bindings, isTyping: true}],
	onKey: typeKey,
	onPaste,
	onPointer: list.onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: Welcome,
};
