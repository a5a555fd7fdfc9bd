import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {findActivity} from '../../../session/session';
import {linesOfLooks} from '../../board/board';
import {cellSizes} from '../../board/layout';
import {LinesAt} from '../../components/line';
import {type Message, MessageRows, messageAfter, withBanners} from '../../components/message';
import {PromptRow} from '../../components/prompt';
import type {Field} from '../../input/field';
import {directions} from '../../look/geometry';
import type {Theme} from '../../look/theme';
import type {Pointer} from '../../terminal/input';
import {help, isClick, quit, sending} from '../common-bindings';
import type {ActivityScreen, Binding, Context, Effect, ScreenProps} from '../screen';
import {lastLine, nothingTyped, submit, typeKey, typePaste} from '../typing';
import {firstChoice, type MenuLayout, type MenuRow, menuLayoutOf, menuOf} from './menu';

type WelcomeScreen = {
	readonly type: 'welcome';
	/** The lit row. */
	readonly choice: number;
	readonly field?: Field;
	readonly message?: Message;
};

const question = 'Or type a number of mines (1 to 63), a size, or loads for a save code.';

function choose(screen: WelcomeScreen, context: Context, by: number): Effect<WelcomeScreen> {
	const {length} = menuOf(context);
	return {screen: {...screen, field: undefined, choice: (screen.choice + length + by) % length}};
}

function pick(screen: WelcomeScreen, context: Context): Effect<WelcomeScreen> {
	return {screen: {...screen, field: undefined}, command: menuOf(context)[screen.choice]?.command};
}

function acceptLabel(screen: WelcomeScreen, context: Context): string {
	return nothingTyped(screen) ? (menuOf(context)[screen.choice]?.verb ?? 'open') : 'run';
}

const beforeTyping = {when: nothingTyped, outranksText: true};

const bindings: Binding<WelcomeScreen>[] = [
	{
		actions: ['up', 'down'],
		label: 'choose',
		labelledKeys: ['up', 'down'],
		act: (screen, context, action) => choose(screen, context, action === 'up' ? -1 : 1),
	},
	{
		actions: ['accept'],
		label: acceptLabel,
		act: (screen, context) => (nothingTyped(screen) ? pick(screen, context) : submit(screen)),
	},
	{actions: ['reveal'], ...beforeTyping, act: pick},
	sending('no-guess', 'no-guess', {type: 'toggle-no-guess'}),
	{
		...sending('back', 'back to the game', {type: 'close'}),
		when: (screen, {session}) => nothingTyped(screen) && findActivity(session, 'game') !== undefined,
	},
	{actions: ['back'], act: screen => ({screen: {...screen, field: undefined, message: undefined}})},
	lastLine(),
	{...help, ...beforeTyping},
	{...quit, ...beforeTyping},
];

function onPointer(screen: WelcomeScreen, context: Context, pointer: Pointer): Effect<WelcomeScreen> {
	if (pointer.event === 'wheel') return choose(screen, context, directions[pointer.way].y);
	const {left, width, top, lines} = menuLayoutOf(context, screen.choice);
	const choice = lines[pointer.y - top];
	const isOnMenu = pointer.x >= left && pointer.x < left + width && choice !== undefined;
	return isOnMenu && isClick(pointer, context) ? pick({...screen, choice}, context) : {};
}

/** The name as a row of the board: four tiles still hidden, the rest open. */
function logoLines({theme, window}: Context, bannerRows: number): string[] {
	const tall = bannerRows > 4 && window.columns >= 70 ? '6x3' : '3x1';
	const cell = cellSizes[window.columns > 34 ? tall : '2x1'];
	const looks = [...'MINESWEEPER'].map((glyph, place) => {
		const number = theme.numbers[place < 4 ? -1 : place - 3];
		const tile = number ?? theme.tiles.seal;
		return {tile: (place % 2 === 1 && tile.other) || tile, glyph, drawing: glyph, isRaised: !number};
	});
	return linesOfLooks(looks, {cell, theme});
}

/** As many whole words as fit. */
function clipped(text: string, room: number): string {
	return text.length <= room ? text : text.slice(0, Math.max(0, text.lastIndexOf(' ', room))).replace(/[,;:]$/, '');
}

function menuLine(row: MenuRow, isLit: boolean, {width, headingWidth}: MenuLayout, theme: Theme): string {
	const heading = theme.accent((row.heading ?? '').padEnd(headingWidth).slice(0, headingWidth));
	const lead = ` ${isLit ? theme.glyphs.pointer : ' '} ${row.label.padEnd(14)}`;
	const room = width - headingWidth - lead.length;
	const rest = clipped(row.detail, room).padEnd(room);
	return heading + (isLit ? theme.tiles.cursor.face(lead + rest) : theme.bold(lead) + theme.muted(rest));
}

function Welcome({screen, context}: ScreenProps<WelcomeScreen>): ReactNode {
	const {window, theme} = context;
	const layout = menuLayoutOf(context, screen.choice);
	const {bannerRows, messageRows, left, top} = layout;
	const menu = menuOf(context);
	const lines = layout.lines.map(place => {
		const row = menu[place ?? -1];
		return row ? menuLine(row, place === screen.choice, layout, theme) : '';
	});
	const days = findActivity(context.session, 'welcome')?.reminder?.days;
	const usualGreeting = bannerRows > 1 ? 'Welcome! Pick a board:' : 'Welcome to Minesweeper!';
	const greeting = days ? `Welcome back: ${days}!` : usualGreeting;
	const banner = bannerRows > 1 ? [...logoLines(context, bannerRows), ' ', greeting] : [greeting];
	const message = withBanners(screen.message, context) ?? {text: question};
	return (
		<>
			<Box flexDirection="column" alignItems="center" marginTop={Math.max(0, top - banner.length - 1)} flexGrow={1}>
				{banner.map((line, index) => (
					<Text key={index}>{line}</Text>
				))}
			</Box>
			<LinesAt x={left} y={top} lines={lines} />
			<MessageRows {...message} theme={theme} width={window.columns - 2} rows={messageRows} />
			<PromptRow field={screen.field} examples="12, 20x12 40, loads" context={context} />
		</>
	);
}

export const welcome: ActivityScreen<WelcomeScreen, 'welcome'> = {
	open: (_, context) => ({type: 'welcome', choice: firstChoice(context)}),
	modes: [{bindings, isTyping: true}],
	onKey: typeKey,
	onPaste: typePaste,
	onPointer,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	Component: Welcome,
};
