import {cellCount, cellName, checkSize, columnName} from '../../engine/grid';
import {type Failure, fail, malformed, ok, type Result} from '../../engine/result';
import {plural, quote, tidy} from '../../engine/text';
import {hidden} from '../../solver/clues';
import type {Format, Position} from '../format';

// Reads a position from rows of text, as typed, as line mode prints it, or as a spreadsheet saves it.

const withoutSeparators = (row: string): string => row.replace(/[\s,;|"]/g, '');

/** Stands for a field that a spreadsheet left empty. It is a noncharacter, which no text holds. */
const blank = '\uFFFF';

/** A seal may be wrong, so it counts as a hidden cell. */
function numberFor(symbol: string): number | undefined {
	if (/[#?sf]/i.test(symbol)) return hidden;
	if (symbol === '.' || symbol === blank) return 0;
	return /[0-8]/.test(symbol) ? Number(symbol) : undefined;
}

const isBlank = (symbols: readonly string[]): boolean => symbols.every(symbol => symbol === blank);

function fieldsOf(row: string): string[] {
	const fields = row.split(/[,;\t]/).map(field => withoutSeparators(tidy(field)));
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
	const rows = withBlanksMarked(spacedRows).map(row => [...withoutSeparators(tidy(row))]);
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
			return malformed(`${subject}: a cell is # for hidden, . for empty, or 1 to 8.`);
		}
		numbers[cell] = number;
	}
	const seals = Uint8Array.from(rows.flat(), symbol => Number(/[sf]/i.test(symbol)));
	if (mineCount >= 1 && mineCount < numbers.length) return ok({...size.value, mineCount, numbers, seals});
	return fail('mine-count', `That board takes 1 to ${numbers.length - 1} mines, not ${mineCount}.`);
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

/** Reads a board as line mode prints it. In a whole transcript, the last board counts. */
function cluesFromText(text: string, mineCount: number): Result<Position> {
	// A row of a spreadsheet may be all separators.
	const lines = text
		.replace(/^\W*sep=.*/i, '')
		.split(/[\r\n]/)
		.filter(line => withoutSeparators(tidy(line)) || /[,;\t]/.test(line));
	const header = lines.findLastIndex(line => /^AB(C[A-Z]*)?$/i.test(withoutSeparators(tidy(line))));
	const below = lines.slice(header + 1);
	const end = below.findIndex(line => /^progress/i.test(tidy(line)));
	const rows = withBlanksMarked(end < 0 ? below : below.slice(0, end))
		.map(tidy)
		.filter(withoutSeparators);
	const letters = header < 0 ? undefined : withoutSeparators(tidy(lines[header] ?? '')).length;
	return cluesFromRows(withoutLabels(rows, letters), mineCount);
}

export const typedPosition: Format = {
	name: 'a position without its mines',
	holds: 'position',
	recognise({text, mineCount}) {
		const hasRows = /[\r\n]/.test(text.trim());
		return hasRows && (mineCount !== undefined || /[#?]/.test(text)) ? 'perhaps' : undefined;
	},
	read({text, mineCount}) {
		if (mineCount === undefined) return fail('mine-count', 'A board needs its mine count: add --mines N.');
		return cluesFromText(text, mineCount);
	},
};
