import {marksOfNumbers} from '../../../coach/proof/marks';
import {cellList} from '../../../coach/proof/words';
import type {PositionReport} from '../../../coach/review/position-report';
import {keysOf} from '../../../engine/collections';
import {createGame} from '../../../engine/game';
import {cellCount, cellName, type Grid, sizeName} from '../../../engine/grid';
import {normaliseText, quote} from '../../../engine/text';
import type {Position} from '../../../formats/format';
import {countText, symbolAt} from '../../../formats/positions/typed-position';
import {createMatch, kindOfGame, type Match} from '../../../match/match';
import {namesPosition, parseAnalysisLine} from '../../../session/analysis';
import {type Activity, findActivity} from '../../../session/session';
import {hidden} from '../../../solver/clues';
import {BoardPage, type BoardView, pageTurnBinding, type Turned} from '../../board/board-page';
import {shift} from '../../board/cursor';
import {layoutOf} from '../../board/layout';
import {pictureOf} from '../../board/picture';
import {type Gauge, gaugeArea} from '../../board/status-lines';
import {atCorner, cellUnder, placeBoard, scrollByWheel, type Viewport, withCursor} from '../../board/viewport';
import {type Message, messageAfter} from '../../components/message';
import type {Action} from '../../input/actions';
import {type Field, fieldOf, textOf} from '../../input/field';
import {directions} from '../../look/geometry';
import type {Pointer} from '../../terminal/input';
import {closeBinding, help, quit} from '../common-bindings';
import type {ActivityScreen, Binding, Button, Context, Effect, Mode} from '../screen';
import {lastLine, typeKey, typePaste} from '../typing';
import {explainedStep} from './review-view';

// The board on which any position is typed in, and shows its odds and its next move.

type PositionScreen = {
	readonly type: 'analysis';
	readonly viewport: Viewport;
	/** The prompt's text. Without it the prompt is closed, and characters set cells. */
	readonly field?: Field;
	/** The step of the next move's proof that is in view. */
	readonly step?: number;
	/** What was just typed, where that changes the meaning of the next key. */
	readonly after?: 'row' | 'stray letter';
	readonly hidesOdds?: boolean;
	readonly message?: Message;
	readonly turned?: Turned;
};

type PositionEffect = Effect<PositionScreen>;

function activityOf({session}: Context): Activity<'analysis'> {
	const activity = findActivity(session, 'analysis');
	if (!activity) throw new Error('The analysis screen is open without its activity.');
	return activity;
}

const positionIn = (context: Context): Position => activityOf(context).position;

/** The report on the position before an edit stays for the moment until the next one comes, so that nothing flickers. */
function reportIn(context: Context): PositionReport | undefined {
	const {analysed} = context;
	return analysed && sizeName(analysed.position) === sizeName(positionIn(context)) ? analysed.report : undefined;
}

/** Moves the cursor, and clears what was said about the board before. */
function goTo(screen: PositionScreen, context: Context, cell: number): PositionScreen {
	const viewport = withCursor(screen.viewport, cell, positionIn(context), context);
	return {
		...screen,
		viewport,
		field: undefined,
		after: undefined,
		step: undefined,
		message: undefined,
		turned: undefined,
	};
}

const backToBoard = (screen: PositionScreen, context: Context): PositionEffect => ({
	screen: goTo(screen, context, screen.viewport.cursor),
});

const setCell = (screen: PositionScreen, context: Context, cell: number, symbol: string): PositionEffect => ({
	screen: goTo(screen, context, cell),
	command: {type: 'set-cell', cell, symbol},
});

/** Sets the cell under the cursor and moves on, so that a row is typed as it is read. */
function typeSymbol(screen: PositionScreen, context: Context, symbol: string): PositionEffect {
	const {cursor} = screen.viewport;
	const position = positionIn(context);
	const next = Math.min(cursor + 1, cellCount(position) - 1);
	const after = (cursor + 1) % position.width === 0 ? 'row' : undefined;
	return {screen: {...goTo(screen, context, next), after}, command: {type: 'set-cell', cell: cursor, symbol}};
}

const toggleSeal = (screen: PositionScreen, context: Context, cell: number): PositionEffect =>
	setCell(screen, context, cell, positionIn(context).seals[cell] ? '#' : 'S');

function undo(screen: PositionScreen, context: Context): PositionEffect {
	const cell = activityOf(context).undos.at(-1)?.cell ?? screen.viewport.cursor;
	return {screen: goTo(screen, context, cell), command: {type: 'undo'}};
}

/** Goes to the cell of the next move or of a conflict, and from there through the steps of the proof. */
function explain(screen: PositionScreen, context: Context): PositionEffect {
	const {hint, conflict} = reportIn(context) ?? {};
	const next = (screen.step ?? -1) + 1;
	const step = next < (hint?.proof?.steps.length ?? 0) ? next : undefined;
	return {screen: {...goTo(screen, context, hint?.cell ?? conflict?.cells[0] ?? screen.viewport.cursor), step}};
}

const toggleOdds = (screen: PositionScreen): PositionEffect => ({
	screen: {...screen, hidesOdds: !screen.hidesOdds, step: undefined},
});

const notACell: Message = {text: 'A cell is 1 to 8, . for empty, # for hidden, or - for any number.', tone: 'bad'};

const notAKey = (letter: string): Message => ({
	...notACell,
	title: `${quote(letter)} is no key here, so the rest of the line is ignored.`,
	aside: 'A command starts with a colon, as in :mines 5.',
});

function onKey(screen: PositionScreen, context: Context, key: string): PositionEffect {
	if (screen.field) return typeKey(screen, context, key);
	if (screen.after === 'stray letter') return key === 'backspace' ? backToBoard(screen, context) : {};
	if (key === 'backspace') return undo(screen, context);
	// An input method types wide digits, and a number pad may have a comma for its point.
	const symbol = normaliseText(key).replace(/^[,。]$/, '.');
	if (/^[-#.0-8]$/.test(symbol)) return typeSymbol(screen, context, symbol);
	if (/^\p{L}$/u.test(symbol)) return {screen: {...screen, after: 'stray letter', message: notAKey(symbol)}};
	return symbol.length === 1 ? {screen: {...screen, message: notACell}} : {};
}

/** The prompt closes after each line, since digits would otherwise be text and not cells. */
function submit(prompting: PositionScreen, context: Context): PositionEffect {
	const text = textOf(prompting.field ?? fieldOf()).trim();
	const screen = {...prompting, field: undefined, after: undefined};
	const parsed = parseAnalysisLine(activityOf(context), text);
	const command = parsed.ok ? parsed.value : undefined;
	if (command?.type === 'why' || command?.type === 'hint') return explain(screen, context);
	if (command?.type === 'odds') return toggleOdds(screen);
	if (command?.type === 'undo') return undo(screen, context);
	if (command?.type !== 'move') return {screen: {...screen, step: undefined}, command: {type: 'line', text}};
	return command.verb === 'reveal'
		? {screen: goTo(screen, context, command.cell)}
		: toggleSeal(screen, context, command.cell);
}

function onPaste(screen: PositionScreen, context: Context, pasted: string): PositionEffect {
	const isRows = /[\r\n]/.test(pasted.trim());
	if (!isRows && (screen.field || !namesPosition(pasted.trim()))) return typePaste(screen, context, pasted);
	// Rows are not trimmed, since those of a spreadsheet may start with a blank cell.
	const argument = isRows ? pasted : pasted.trim();
	return {screen: goTo(screen, context, screen.viewport.cursor), command: {type: 'analyse', argument}};
}

const symbols = [...'#.12345678-S'];

/** A click picks a cell, and another click on it goes through the symbols. A right click seals. */
function onPointer(screen: PositionScreen, context: Context, pointer: Pointer): PositionEffect {
	const position = positionIn(context);
	if (pointer.event === 'wheel') {
		return {screen: {...screen, viewport: scrollByWheel(screen.viewport, pointer, position, context)}};
	}
	const placed = placeBoard(screen.viewport, position, context);
	const cell = cellUnder(pointer, placed, position);
	if (pointer.event !== 'press' || cell === undefined) return {};
	const pointed = {...screen, viewport: {cursor: cell, scroll: placed.scroll}};
	if (pointer.button === 'right' || pointer.isModified) return toggleSeal(pointed, context, cell);
	if (cell !== screen.viewport.cursor) return {screen: goTo(pointed, context, cell)};
	return setCell(pointed, context, cell, symbols[symbols.indexOf(symbolAt(position, cell)) + 1] ?? '#');
}

function cursorBinding(prefix: '' | 'edge-', distance: number): Binding<PositionScreen> {
	const ways = new Map(keysOf(directions).map(name => [`${prefix}${name}` as Action, directions[name]]));
	return {
		actions: [...ways.keys()],
		act(screen, context, action) {
			const cell = shift(positionIn(context), screen.viewport.cursor, ways.get(action) ?? {x: 0, y: 0}, distance);
			return {screen: goTo(screen, context, cell)};
		},
	};
}

function explainLabel({step}: PositionScreen, context: Context): string | undefined {
	const stepCount = reportIn(context)?.hint?.proof?.steps.length;
	if (!stepCount) return undefined;
	if (step === undefined) return 'why';
	return step + 1 < stepCount ? 'next reason' : 'back';
}

const openingPrompt: Binding<PositionScreen> = {
	actions: ['prompt'],
	label: 'mines, size, save',
	outranksText: true,
	act: screen => ({screen: {...screen, field: fieldOf(), message: undefined}}),
};

const editing: Mode<PositionScreen> = {
	yieldsToPlayer: true,
	bindings: [
		// A typist ends a row with Enter, and the next row must not land in the prompt.
		{actions: ['accept'], when: ({after}) => after === 'row', act: backToBoard},
		pageTurnBinding(viewOf, ['hint', 'edge-down']),
		{
			actions: ['hint'],
			label: explainLabel,
			act: explain,
		},
		{actions: ['undo'], label: 'undo', act: undo},
		{actions: ['seal', 'seal-around'], label: 'seal', act: (screen, context) => typeSymbol(screen, context, 'S')},
		{actions: ['odds'], label: 'odds', act: toggleOdds},
		cursorBinding('', 1),
		cursorBinding('edge-', 255),
		openingPrompt,
		{
			actions: ['back'],
			label: 'hide',
			when: ({step}) => step !== undefined,
			act: screen => ({screen: {...screen, step: undefined}}),
		},
		closeBinding('close', 'back'),
		help,
		{...quit, label: undefined},
	],
};

/** A letter that is no key may start a command without its colon, whose other characters must not set cells. */
const ignoring: Mode<PositionScreen> = {
	isTyping: true,
	yieldsToPlayer: true,
	bindings: [
		// The warning stays, since a fast typist has not read it yet.
		{actions: ['accept'], label: 'back to the board', act: screen => ({screen: {...screen, after: undefined}})},
		{actions: ['back'], act: backToBoard},
		openingPrompt,
		cursorBinding('', 1),
	],
};

const prompting: Mode<PositionScreen> = {
	isTyping: true,
	bindings: [
		{actions: ['accept'], label: 'run', act: submit},
		{actions: ['back'], label: 'back to the board', act: backToBoard},
		lastLine(),
	],
};

/** Each symbol is a button of two or three columns, which types it. */
const buttonWidth = (columns: number): number => Math.min(3, Math.floor(columns / symbols.length));

const palette: Gauge = (columns, theme) =>
	symbols.map(symbol => theme.accent(symbol.padStart(2).padEnd(buttonWidth(columns)))).join('');

/** The name gives way where the palette needs its room. */
function nameOf(grid: Grid, context: Context): string {
	const {columns} = gaugeArea(sizeName(grid), layoutOf(context, grid).status);
	return buttonWidth(columns) > 1 ? sizeName(grid) : '';
}

function buttonsOf(_: PositionScreen, context: Context): Button<PositionScreen>[] {
	const position = positionIn(context);
	const {x, y, columns} = gaugeArea(nameOf(position, context), layoutOf(context, position).status);
	return symbols.map((symbol, index) => ({
		x: x + index * buttonWidth(columns),
		y,
		columns: buttonWidth(columns),
		name: symbol,
		act: (screen, later) => typeSymbol(screen, later, symbol),
	}));
}

/** The board is drawn from a match. A position has no mines, so its match has none, and its numbers go beside that. */
const matches = new WeakMap<Position, Match>();

function matchOf(position: Position): Match {
	const known = matches.get(position);
	if (known) return known;
	const open = Uint8Array.from(position.numbers, number => Number(number !== hidden));
	const game = createGame(position, 'classic', new Uint8Array(open.length), open, position.seals);
	const match = createMatch('', kindOfGame(game), game);
	matches.set(position, match);
	return match;
}

const howToStart: Message = {
	title: 'Type a position, or paste one.',
	text: 'Type each row as you read it: 1 to 8, . for empty, # for hidden, s for sealed. In a part cut from a larger board, type - for each number at the cut.',
};

const cutAdvice = 'If this is a part of a larger board, type - for each number at the cut.';

const maxSafeNamed = 3;

/** A seal opens nothing, so cells to click are named beside it. */
function nextMoveTitle(grid: Grid, {hint, safe = [], caveat}: PositionReport): string | undefined {
	if (!hint) return undefined;
	const named = hint.advice === 'seal' ? safe.slice(0, maxSafeNamed) : [];
	const reveals = named.length > 0 ? `, or reveal ${cellList(grid, named, 'or')}` : '';
	return `Next: ${hint.advice} ${cellName(grid, hint.cell)}${reveals}${caveat ? ' (odds estimated)' : ''}`;
}

function reportView(screen: PositionScreen, context: Context): Partial<BoardView> {
	const position = positionIn(context);
	if (matchOf(position).game.openCount === 0 && screen.step === undefined) return {message: howToStart};
	const report = reportIn(context);
	if (!report) return {message: {text: 'Counting...'}};
	const {text, odds, hint, caveat, conflict} = report;
	if (conflict) {
		const picture = pictureOf([{spot: {tile: 'hit'}, cells: conflict.cells}]);
		const title = conflict.cells.length > 0 ? 'The lit numbers disagree.' : undefined;
		return {picture, message: {title, text, tone: 'bad', aside: cutAdvice}};
	}
	const title = nextMoveTitle(position, report);
	return (
		explainedStep(position, hint?.proof, screen.step ?? -1) ?? {
			odds: screen.hidesOdds ? undefined : odds,
			marks: hint?.proof && marksOfNumbers(hint.proof),
			message: {title, text, aside: caveat, tone: hint?.advice === 'unseal' ? 'bad' : undefined},
		}
	);
}

function viewOf(screen: PositionScreen, context: Context): BoardView {
	const position = positionIn(context);
	const {viewport, turned, field, message} = screen;
	return {
		match: matchOf(position),
		numbers: position.numbers,
		viewport,
		turned,
		headings: [countText(position.mineCount), 'edges are walls'],
		name: nameOf(position, context),
		gauge: palette,
		prompt: field && {field, examples: 'mines 40, mines unknown, size 9x9, save FILE, c5'},
		...reportView(screen, context),
		...(message && {message}),
	};
}

export const analysis: ActivityScreen<PositionScreen, 'analysis'> = {
	open: () => ({type: 'analysis', viewport: atCorner}),
	modes: [editing, ignoring, prompting],
	modeOf({field, after}) {
		if (field) return prompting;
		return after === 'stray letter' ? ignoring : editing;
	},
	onKey,
	onPaste,
	onPointer,
	buttonsOf,
	onReply: (screen, _, reply) => ({...screen, message: messageAfter(reply)}),
	positionToAnalyse: ({viewport}, context) => ({position: positionIn(context), near: viewport.cursor}),
	Component: ({screen, context}) => <BoardPage view={viewOf(screen, context)} context={context} />,
};
