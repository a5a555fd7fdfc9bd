import {cellCount, cellName, checkSize} from '../engine/grid';
import {fail, ok, type Result} from '../engine/result';
import {plural, quote, tidy} from '../engine/text';
import {hidden} from '../solver/clues';
import type {Format, Position} from './format';

const squeeze = (row: string): string => row.replace(/[\s,;|"]/g, '');

/** A seal may be wrong, so it counts as a hidden cell. */
function numberFor(symbol: string): number | undefined {
	if (/[#?sf]/i.test(symbol)) return hidden;
	return /[.0-8]/.test(symbol) ? Number(symbol === '.' ? 0 : symbol) : undefined;
}

/** A spreadsheet leaves an empty cell blank, and only its separators show that it is there. */
function withBlanksFilled(rows: readonly string[]): readonly string[] {
	const table = rows.map(row => row.split(/[,;\t]/).map(field => squeeze(tidy(field)).replace(/^(\d)\.0+$/, '$1')));
	const isTable = table.every(fields => fields.length > 1 && fields.every(field => /^(\d*|.)$/.test(field)));
	if (!isTable || table.some(({length}) => length !== table[0]?.length)) return rows;
	// A separator may end every row. If the last column is truly empty, nothing is lost with it.
	const width = table.every(fields => fields.at(-1) === '') ? -1 : undefined;
	return table.map(fields =>
		fields
			.slice(0, width)
			.map(field => field || '.')
			.join(' '),
	);
}

export function cluesFromRows(spacedRows: readonly string[], mineCount: number): Result<Position> {
	const rows = withBlanksFilled(spacedRows).map(row => [...squeeze(tidy(row))]);
	const width = rows[0]?.length ?? 0;
	for (const [index, {length}] of rows.entries()) {
		if (length === width) continue;
		return fail('malformed', `Row ${index + 1} has ${plural(length, 'cell')}, and row 1 has ${width}.`);
	}
	const size = checkSize({width, height: rows.length});
	if (!size.ok) return size;
	const numbers = new Int8Array(cellCount(size.value));
	for (const [cell, symbol] of rows.flat().entries()) {
		const number = numberFor(symbol);
		if (number === undefined) {
			const place = `${cellName(size.value, cell)} holds ${quote(symbol)}`;
			return fail('malformed', `${place}: a cell is # for hidden, . for empty, or 1 to 8.`);
		}
		numbers[cell] = number;
	}
	const seals = Uint8Array.from(rows.flat(), symbol => Number(/[sf]/i.test(symbol)));
	if (mineCount >= 1 && mineCount < numbers.length) return ok({...size.value, mineCount, numbers, seals});
	return fail('mine-count', `That board takes 1 to ${numbers.length - 1} mines, not ${mineCount}.`);
}

/** Row numbers look like cells. But no first column can count up from 1: its last number would have too few neighbours. */
function withoutLabels(rows: readonly string[], letters: number | undefined): readonly string[] {
	const rests = rows.map((row, index) => new RegExp(`^["\\s]*${index + 1}:?(.*)$`).exec(row)?.[1]);
	if (!rests.every(rest => rest !== undefined)) return rows;
	const setApart = rests.every(rest => /^[\s|]/.test(rest));
	const labelled = letters === undefined ? setApart || rows.length > 3 : squeeze(rows[0] ?? '').length !== letters;
	return labelled ? rests : rows;
}

/** A board as line mode prints it. Of a whole transcript, the last board counts. */
function cluesFromText(text: string, mineCount: number): Result<Position> {
	// A row of a spreadsheet may be all separators.
	const lines = text
		.replace(/^\W*sep=.*/i, '')
		.split(/[\r\n]/)
		.filter(line => squeeze(tidy(line)) || /[,;\t]/.test(line));
	const header = lines.findLastIndex(line => /^AB(C[A-Z]*)?$/i.test(squeeze(tidy(line))));
	const below = lines.slice(header + 1);
	const end = below.findIndex(line => /^progress/i.test(tidy(line)));
	const rows = withBlanksFilled(end < 0 ? below : below.slice(0, end))
		.map(tidy)
		.filter(squeeze);
	const letters = header < 0 ? undefined : squeeze(tidy(lines[header] ?? '')).length;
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
