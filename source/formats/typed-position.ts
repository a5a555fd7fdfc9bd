import {cellCount, cellName, checkSize} from '../engine/grid';
import {fail, ok, type Result} from '../engine/result';
import {plural, quote, tidy} from '../engine/text';
import {type Clues, hidden} from '../solver/clues';
import type {Format} from './format';

const squeeze = (row: string): string => row.replace(/[\s,;|"]/g, '');

/** A seal may be wrong, so it counts as a hidden cell. */
function numberFor(symbol: string): number | undefined {
	if (/[#?sf]/i.test(symbol)) return hidden;
	return /[.0-8]/.test(symbol) ? Number(symbol === '.' ? 0 : symbol) : undefined;
}

export function cluesFromRows(spacedRows: readonly string[], mineCount: number): Result<Clues> {
	const rows = spacedRows.map(row => [...squeeze(tidy(row))]);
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
	if (mineCount >= 1 && mineCount < numbers.length) return ok({...size.value, mineCount, numbers});
	return fail('mine-count', `That board takes 1 to ${numbers.length - 1} mines, not ${mineCount}.`);
}

/** Row numbers look like cells. They are told by the width of the letters above, by a wide gap, or by counting past 3. */
function withoutLabels(rows: readonly string[], letters: number | undefined): readonly string[] {
	const rests = rows.map((row, index) => new RegExp(`^["\\s]*${index + 1}:?(.*)$`).exec(row)?.[1]);
	if (!rests.every(rest => rest !== undefined)) return rows;
	const setApart = rests.every(rest => /^(\s\s|\s?\||\s\S\S+$)/.test(rest));
	const labelled = letters === undefined ? setApart || rows.length > 3 : squeeze(rows[0] ?? '').length !== letters;
	return labelled ? rests : rows;
}

/** A board as line mode prints it. Of a whole transcript, the last board counts. */
function cluesFromText(text: string, mineCount: number): Result<Clues> {
	const lines = text
		.split(/[\r\n]/)
		.map(tidy)
		.filter(squeeze);
	const header = lines.findLastIndex(line => /^AB(C[A-Z]*)?$/i.test(squeeze(line)));
	const below = lines.slice(header + 1);
	const end = below.findIndex(line => /^progress/i.test(line));
	const letters = header < 0 ? undefined : squeeze(lines[header] ?? '').length;
	return cluesFromRows(withoutLabels(end < 0 ? below : below.slice(0, end), letters), mineCount);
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
