import {cellCount, cellName, checkSize, columnName, type Grid} from '../../engine/grid';
import {andThen, type Failure, fail, malformed, mapResult, ok, type Result} from '../../engine/result';
import {normaliseText, plural, quote} from '../../engine/text';
import {hidden, unknownCount, unnumbered} from '../../solver/clues';
import {parseCode, startsWithSize} from '../boards/save-code';
import {type Format, type Position, reconcileMineCount} from '../format';

// Reads a position from rows of text: as typed, as line mode prints it, as a spreadsheet saves it or as a chat shows it.

/** The last two marks make an emoji of a digit. */
const withoutSeparators = (row: string): string => row.replace(/[\s,;|"'`]|\uFE0F|\u20E3/g, '');

/** Stands for a field that a spreadsheet left empty. It is a noncharacter, which no text holds. */
const blank = '\uFFFF';

/** A seal may be wrong, so it counts as a hidden cell. */
export function numberFor(symbol: string): number | undefined {
	if (/[#?sf]/i.test(symbol)) return hidden;
	// Editors and chats turn a hyphen into a dash or a minus.
	if (/[-\u2010\u2013\u2212]/.test(symbol)) return unnumbered;
	if (symbol === '.' || symbol === blank) return 0;
	return /[0-8]/.test(symbol) ? Number(symbol) : undefined;
}

const isBlank = (symbols: readonly string[]): boolean => symbols.every(symbol => symbol === blank);

function fieldsOf(row: string): string[] {
	const fields = row.split(/[,;\t]/).map(field => withoutSeparators(normaliseText(field)));
	return fields.map(field => field.replace(/^(\d)\.0+$/, '$1') || blank);
}

/** A spreadsheet leaves an empty cell blank, and only its separators show that it is there. */
function withBlanksMarked(rows: readonly string[]): readonly string[] {
	const all = rows.map(fieldsOf);
	const isTable = all.every(fields => fields.length > 1 && fields.every(field => /^(\d+|.)$/.test(field)));
	if (!isTable) return rows;
	const isAsWide = (fields: readonly string[]): boolean => fields.length === all[0]?.length;
	// Blank rows of another width at the end cannot be part of the board.
	const table = all.slice(0, all.findLastIndex(fields => isAsWide(fields) || !isBlank(fields)) + 1);
	// A separator may end a row. If the last column is truly empty, nothing is lost with it.
	const keepsLast = table.every(isAsWide) && table.some(fields => fields.at(-1) !== blank);
	const trimmed = table.map(fields => (keepsLast || fields.at(-1) !== blank ? fields : fields.slice(0, -1)));
	return trimmed.map(fields => fields.join(' '));
}

type Lines = readonly (readonly string[])[];

/** Finds blank rows or columns at either end that lie next to a hidden cell, and returns their first and last. */
function doubtfulMargin(lines: Lines): [first: number, last: number] | undefined {
	const hasHidden = (index: number): boolean => lines[index]?.some(symbol => numberFor(symbol) === hidden) ?? false;
	const firstFilled = lines.findIndex(line => !isBlank(line));
	const lastFilled = lines.findLastIndex(line => !isBlank(line));
	if (lastFilled < lines.length - 1 && hasHidden(lastFilled)) return [lastFilled + 1, lines.length - 1];
	return firstFilled > 0 && hasHidden(firstFilled) ? [0, firstFilled - 1] : undefined;
}

/** A spreadsheet may save a margin. Taken for open cells, it would make others look safe. */
function marginFault(lines: Lines, noun: string, nameOf: (index: number) => string): Failure | undefined {
	const margin = doubtfulMargin(lines);
	if (!margin) return undefined;
	const [first, last] = margin.map(nameOf);
	const subject = first === last ? `${noun} ${first} is` : `${noun}s ${first} to ${last} are`;
	const advice = 'Delete what is not part of the board, or put 0 in each open cell.';
	return malformed(`${subject} blank, next to hidden cells. ${advice}`);
}

export function cluesFromRows(spacedRows: readonly string[], mineCount: number): Result<Position> {
	const rows = withBlanksMarked(spacedRows).map(row => [...withoutSeparators(normaliseText(row))]);
	const width = rows[0]?.length ?? 0;
	for (const [index, {length}] of rows.entries()) {
		if (length === width) continue;
		return malformed(`Row ${index + 1} has ${plural(length, 'cell')}, and row 1 has ${width}.`);
	}
	const size = checkSize({width, height: rows.length});
	if (!size.ok) return size;
	const columns = Array.from({length: width}, (_, column) => rows.map(row => row[column] ?? blank));
	const fault = marginFault(rows, 'Row', row => String(row + 1)) ?? marginFault(columns, 'Column', columnName);
	if (fault) return fault;
	const numbers = new Int8Array(cellCount(size.value));
	for (const [cell, symbol] of rows.flat().entries()) {
		const number = numberFor(symbol);
		if (number === undefined) {
			const subject = `${cellName(size.value, cell)} holds ${quote(symbol)}`;
			return malformed(`${subject}: a cell is # for hidden, . for empty, 1 to 8, S for sealed or - for any number.`);
		}
		numbers[cell] = number;
	}
	const seals = Uint8Array.from(rows.flat(), symbol => Number(/[sf]/i.test(symbol)));
	return mapResult(checkCount(size.value, mineCount), () => ({...size.value, mineCount, numbers, seals}));
}

export function checkCount(grid: Grid, mineCount: number): Result<number> {
	if (mineCount === unknownCount || (mineCount >= 1 && mineCount < cellCount(grid))) return ok(mineCount);
	return fail('mine-count', `That board takes 1 to ${cellCount(grid) - 1} mines, not ${mineCount}.`);
}

function afterLabel(row: string, label: string): string | undefined {
	const bare = row.replace(/^["\s]+/, '');
	return bare.startsWith(label) ? bare.slice(label.length).replace(/^:/, '') : undefined;
}

/** Strips row numbers. No column of cells can count up from 1, as its last would have too few neighbours. */
function withoutLabels(rows: readonly string[], letters: number | undefined): readonly string[] {
	// Among numbered rows, a blank one without a number is no part of the board.
	const filled = rows.filter(row => !isBlank([...withoutSeparators(row)]));
	const rests = filled.map((row, index) => afterLabel(row, String(index + 1)));
	if (rests.length < 2 || !rests.every(rest => rest !== undefined)) return rows;
	const setApart = rests.every(rest => /^[\s|]/.test(rest));
	const labelled =
		letters === undefined ? setApart || rests.length > 3 : withoutSeparators(filled[0] ?? '').length !== letters;
	return labelled ? rests : rows;
}

/** A chat puts rows in a fenced block, a quotation or a table with a rule under its heading. */
const isChatMarkup = (line: string): boolean => /^(```\w*|\|?( ?:?-{3,}:? ?\|)+ ?:?-{3,}:? ?\|?)$/.test(line.trim());

function linesOf(text: string): string[] {
	// A row of a spreadsheet may be all separators.
	return text
		.replace(/^\W*sep=.*/i, '')
		.split(/[\r\n]/)
		.map(line => line.replace(/^\uFEFF?> ?/, ''))
		.filter(line => !isChatMarkup(line) && (withoutSeparators(normaliseText(line)) || /[,;\t]/.test(line)));
}

/** Reads a line such as `10 mines`, `mines: 10` or `unknown mines`. */
function countOn(line: string): number | undefined {
	if (!/mine/i.test(line)) return undefined;
	const [, before, after] =
		/^(?:(\d{1,5}|unknown)mines?|mines[:=]?(\d{1,5}|unknown))$/i.exec(withoutSeparators(normaliseText(line))) ?? [];
	const count = before ?? after;
	if (count === undefined) return undefined;
	return /\d/.test(count) ? Number(count) : unknownCount;
}

/** Reads a line such as `10 mines left` or `Mines left: 10`. A game's counter shows the mines less the seals. */
export function countFromMinesLeft(line: string, {seals}: Position): number | undefined {
	const [, before, after] = /^(?:(-?\d{1,5}) mines? left|mines left:? (-?\d{1,5}))\b/i.exec(normaliseText(line)) ?? [];
	const left = before ?? after;
	return left === undefined ? undefined : seals.reduce((sum, seal) => sum + seal, Number(left));
}

/** A title or a question has several letters that no cell has. A row with one wrong symbol does not. */
const isProse = (line: string): boolean => new Set(line.toLowerCase().match(/[^\P{L}sf]/gu)).size > 2;

function withoutProseAround(lines: readonly string[]): readonly string[] {
	const isRow = (line: string): boolean => !isProse(line);
	return lines.some(isRow) ? lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1) : lines;
}

/** A board may have 255 rows, and a spreadsheet may save many blank ones after it. */
const maxLines = 10_000;

/** Reads a board as line mode prints it. In a whole transcript, the last board counts. */
function cluesFromLines(lines: readonly string[], mineCount: number): Result<Position> {
	const header = lines.findLastIndex(line => /^AB(C[A-Z]*)?$/i.test(withoutSeparators(normaliseText(line))));
	const below = lines.slice(header + 1);
	const end = below.findIndex(line => /^progress/i.test(normaliseText(line)));
	const board = withoutProseAround(end < 0 ? below : below.slice(0, end));
	if (board.length > maxLines) return fail('size', `It has ${board.length} rows, and a board has at most 255.`);
	const rows = withBlanksMarked(board).map(normaliseText).filter(withoutSeparators);
	if (rows.length === 0) return fail('empty', 'It has no rows of cells.');
	const letters = header < 0 ? undefined : withoutSeparators(normaliseText(lines[header] ?? '')).length;
	return cluesFromRows(withoutLabels(rows, letters), mineCount);
}

export const countText = (mineCount: number): string =>
	mineCount === unknownCount ? 'unknown mines' : plural(mineCount, 'mine');

export function symbolAt({numbers, seals}: Position, cell: number): string {
	const number = numbers[cell];
	if (number === hidden) return seals[cell] ? 'S' : '#';
	return number === unnumbered ? '-' : String(number || '.');
}

/** Writes the mine count, and then a line for each row. */
export function encodePosition(position: Position): string {
	const {width, height, mineCount} = position;
	const rowText = (row: number): string =>
		Array.from({length: width}, (_, column) => symbolAt(position, row * width + column)).join('');
	return [countText(mineCount), ...Array.from({length: height}, (_, row) => rowText(row))].join('\n');
}

const lacksCount = fail('mine-count', 'A board needs its mine count: add --mines N, or --mines unknown.');

const lacksHidden = malformed(
	'No cell of these rows is hidden. Put # in each hidden cell: a blank one counts as open.',
);

/** Without a count, only a hidden cell shows that the rows are written as they are read here. */
function cluesWithoutCount(lines: readonly string[]): Result<Position> {
	const position = cluesFromLines(lines, unknownCount);
	if (!position.ok) return position;
	if (!position.value.numbers.includes(hidden)) return lacksHidden;
	const counts = lines.map(line => countFromMinesLeft(line, position.value));
	const count = checkCount(position.value, counts.findLast(found => found !== undefined) ?? unknownCount);
	return mapResult(count, mineCount => ({...position.value, mineCount}));
}

const isCode = (text: string): boolean => startsWithSize(text) || parseCode(text).ok;

export const typedPosition: Format = {
	name: 'a position without its mines',
	holds: 'position',
	recognise({text, mineCount, mayLackCount}) {
		if (!/[\r\n]/.test(text.trim())) return undefined;
		// `save` writes the count first.
		if (/^(\d{1,5}|unknown) mines?\s/i.test(normaliseText(text.slice(0, 40)))) return 'surely';
		const isRows = mineCount !== undefined || /[#?]/.test(text) || (mayLackCount && !isCode(text));
		return isRows ? 'perhaps' : undefined;
	},
	read(source) {
		const lines = linesOf(source.text);
		const counts = lines.map(countOn);
		const stated = counts.findLast(count => count !== undefined);
		const isCounted = stated !== undefined || source.mineCount !== undefined;
		if (!isCounted) return source.mayLackCount ? cluesWithoutCount(lines) : lacksCount;
		const rows = lines.filter((_, index) => counts[index] === undefined);
		return andThen(reconcileMineCount(source, stated ?? unknownCount, 'file'), count => cluesFromLines(rows, count));
	},
};
