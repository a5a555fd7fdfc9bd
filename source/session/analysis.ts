import type {Game} from '../engine/game';
import {cellCount, columnOf, type Grid, isOnBoard, parseSize, rowOf, sizeName} from '../engine/grid';
import {chooseKind} from '../engine/kind';
import {andThen, fail, mapResult, ok, type Result} from '../engine/result';
import {normaliseText} from '../engine/text';
import {type Position, positionOf} from '../formats/format';
import {looksLikeBoard, readPosition} from '../formats/formats';
import {
	checkCount,
	countFromMinesLeft,
	encodePosition,
	numberFor,
	typedPosition,
} from '../formats/positions/typed-position';
import {isOver, withHint} from '../match/match';
import {blankClues, hidden, unknownCount} from '../solver/clues';
import type {Behaviour, HandlerContext} from './behaviour';
import type {Command} from './commands';
import {withMatch} from './game/current-game';
import {isSurely, writeSafely, writtenText} from './game/save';
import type {Host} from './host';
import {parseKindWords} from './lines/kind-words';
import {parseBoardLine, parseCommandWord} from './lines/parse-line';
import {pathOf, readTextOrFile} from './player-files';
import {type Activity, openActivity, type Session, updateActivity} from './session';
import {defer, refuse, respond, type Turn} from './turn';

// The `analyse` command, and the activity in which the full screen edits a position.

/** An undo goes back to `position`. `cell` is the one that the edit set, if it set just one. */
type Undo = {readonly position: Position; readonly cell?: number};

declare module './session' {
	interface ActivityStates {
		/** The latest undo comes last. */
		analysis: {position: Position; undos: readonly Undo[]};
	}
}

type Self = Activity<'analysis'>;

/** Each undo holds a whole position, so their number has a limit. */
const maxUndos = 1000;

const blankPosition = (grid: Grid, mineCount: number): Position => ({
	...blankClues(grid, mineCount),
	seals: new Uint8Array(cellCount(grid)),
});

/** Reads words such as `9x9`, `9x9 10` or `expert`. It returns undefined for any other text. */
function blankPositionNamed(text: string, mineCount?: number): Result<Position> | undefined {
	const request = parseKindWords(normaliseText(text));
	if (!request.ok) return request.cause === 'size' ? request : undefined;
	const {size, preset, rules, mines} = request.value;
	if (!size && !preset && !rules) return undefined;
	return andThen(chooseKind(request.value), kind => {
		const count = mineCount ?? (size && mines === undefined ? unknownCount : kind.mines);
		return mapResult(checkCount(kind, count), () => blankPosition(kind, count));
	});
}

/** On one line, spaces or slashes part the rows, as in `### 121`. */
const isRowsInOneLine = (text: string): boolean => /^[-#?.0-8sf /]+$/i.test(text) && /[#?]/.test(text);

function positionNamed({argument, mineCount}: Command<'analyse'>, host: Host): Result<Position> {
	const text = isRowsInOneLine(argument) ? argument.replace(/[ /]+/g, '\n') : argument;
	return (
		blankPositionNamed(text, mineCount) ??
		readTextOrFile(text, host, source => readPosition({...source, mineCount, mayLackCount: true}))
	);
}

/** The position that was edited last is one undo away, so that opening another does not lose it. */
function openBoard(session: Session, position: Position): Turn {
	const {editedPosition = position} = session;
	const undos = editedPosition === position ? [] : [{position: editedPosition}];
	return respond(openActivity(session, {type: 'analysis', position, undos}));
}

/** Line mode prints the analysis and opens nothing, so its next line still goes to the game. */
export function showPosition(session: Session, position: Position): Turn {
	if (session.frontEnd === 'screen') return openBoard(session, position);
	return defer(session, 'Counting...', {name: 'reportOn', input: [position, 0]}, (later, report) => ({
		session: later,
		reply: {type: 'analysis', position, report},
	}));
}

const needsPosition = fail('usage', 'Name a file, a code or rows, as in analyse ### 121.');

/** Without an argument it opens the game in view, or else the position that was edited last, or else an empty board. */
export function analyse({session, host}: HandlerContext, command: Command<'analyse'>, inView?: Game): Turn {
	if (command.argument) {
		const position = positionNamed(command, host);
		return position.ok ? showPosition(session, position.value) : refuse(session, position);
	}
	if (inView) return showPosition(session, positionOf(inView));
	if (session.frontEnd !== 'screen') return refuse(session, needsPosition);
	const mineCount = checkCount(session.kind, command.mineCount ?? unknownCount);
	if (!mineCount.ok) return refuse(session, mineCount);
	return showPosition(session, session.editedPosition ?? blankPosition(session.kind, mineCount.value));
}

/** From a game in progress an analysis is an aid, since the game's position could be typed into any other. */
export function analyseFromGame(context: HandlerContext<Activity<'game'>>, command: Command<'analyse'>): Turn {
	const {match} = context.self;
	const aided = isOver(match) ? context.session : withMatch(context.session, withHint(match));
	const turn = analyse({...context, session: aided}, command, match.game);
	return turn.reply.type === 'error' ? {...turn, session: context.session} : turn;
}

/** A board of another size is opened anew, so that its screen starts again. */
function withPosition({self, session}: HandlerContext<Self>, position: Position, undos: readonly Undo[]): Turn {
	const change = sizeName(position) === sizeName(self.position) ? updateActivity : openActivity;
	return respond(change({...session, editedPosition: position}, {...self, position, undos}));
}

function edit(context: HandlerContext<Self>, position: Result<Position>, cell?: number): Turn {
	const {self, session} = context;
	if (!position.ok) return refuse(session, position);
	return withPosition(context, position.value, [...self.undos.slice(1 - maxUndos), {position: self.position, cell}]);
}

function replacePosition(context: HandlerContext<Self>, command: Command<'analyse'>): Turn {
	if (!command.argument) return respond(context.session);
	const position = positionNamed(command, context.host);
	if (position.ok) return edit(context, position);
	// The message may name a cell, which is not that of the board in view.
	return refuse(context.session, {...position, message: `${position.message} The board stays as it was.`});
}

function setCell(context: HandlerContext<Self>, {cell, symbol}: Command<'set-cell'>): Turn {
	const {position} = context.self;
	const numbers = position.numbers.with(cell, numberFor(symbol) ?? hidden);
	const seals = position.seals.with(cell, Number(symbol === 'S'));
	return edit(context, ok({...position, numbers, seals}), cell);
}

/** The cells keep their names, so the board grows and shrinks at its right and bottom edges. */
function resized(old: Position, grid: Grid): Position {
	const position = blankPosition(grid, old.mineCount);
	for (const [cell, number] of old.numbers.entries()) {
		const [x, y] = [columnOf(old, cell), rowOf(old, cell)];
		if (!isOnBoard(grid, x, y)) continue;
		position.numbers[y * grid.width + x] = number;
		position.seals[y * grid.width + x] = old.seals[cell] ?? 0;
	}
	return position;
}

function setBoard(context: HandlerContext<Self>, {size, mineCount}: Command<'set-board'>): Turn {
	const position = size ? resized(context.self.position, size) : context.self.position;
	const count = checkCount(position, mineCount ?? position.mineCount);
	return edit(context, count.ok ? ok({...position, mineCount: count.value}) : count);
}

function undo(context: HandlerContext<Self>): Turn {
	const {undos} = context.self;
	const latest = undos.at(-1);
	if (!latest) return refuse(context.session, fail('not-now', 'There is no edit to undo.'));
	return withPosition(context, latest.position, undos.slice(0, -1));
}

function save({self, session, host}: HandlerContext<Self>, {argument}: Command<'save'>): Turn {
	const rows = encodePosition(self.position);
	const path = pathOf(argument);
	if (!path) return {session, reply: {type: 'rows', rows}};
	const done = writeSafely(path, `${rows}\n`, isSurely(typedPosition), host);
	return done.ok ? respond(session, `${writtenText(path)} analyse and solve read it.`) : refuse(session, done);
}

/** Parses `mines 40`, `40`, `mines unknown`, `10 mines left` and `size 9x9`. It returns undefined for any other line. */
function parseBoardChange(line: string, position: Position): Result<Command> | undefined {
	const mineCount = countFromMinesLeft(line, position);
	if (mineCount !== undefined) return ok({type: 'set-board', mineCount});
	const text = normaliseText(line).toLowerCase().replaceAll(' ', '');
	const count = /^(?:mines)?(\d{1,5}|unknown)(?:mines?)?$/.exec(text)?.[1];
	if (count) return ok({type: 'set-board', mineCount: count === 'unknown' ? unknownCount : Number(count)});
	const size = parseSize(text.replace(/^size/, ''));
	if (size) return mapResult(size, grid => ({type: 'set-board', size: grid}));
	return /^(mines|size)/.test(text) ? fail('usage', 'Try mines 40, mines unknown or size 9x9.') : undefined;
}

/** Tells a code, rows or a path from a command. */
export const namesPosition = (line: string): boolean =>
	looksLikeBoard(normaliseText(line), true) ||
	isRowsInOneLine(line) ||
	/[/\\]|\.[a-z]/i.test(line) ||
	readPosition({text: line}).ok;

export function parseAnalysisLine({position}: Self, line: string): Result<Command> {
	const command = parseCommandWord(line, position) ?? parseBoardChange(line, position);
	if (command) return command;
	const move = parseBoardLine(line, position);
	const isMove = move.ok && move.value.type === 'move';
	return !isMove && namesPosition(line) ? ok({type: 'analyse', argument: line}) : move;
}

/** These commands must not reach a game that lies under the analysis. */
const needsGame = ({session}: HandlerContext, {type}: Command): Turn =>
	refuse(session, fail('not-now', `A position takes no ${type}, since it is not played.`));

export const analysis: Behaviour<Self> = {
	parseLine: parseAnalysisLine,
	commands: {
		analyse: replacePosition,
		'set-cell': setCell,
		'set-board': setBoard,
		undo,
		save,
		'go-on': ({session}) => respond(session),
		move: needsGame,
		hint: needsGame,
		why: needsGame,
		odds: needsGame,
		look: needsGame,
		row: needsGame,
		board: needsGame,
		retry: needsGame,
		pause: needsGame,
		export: needsGame,
	},
};
