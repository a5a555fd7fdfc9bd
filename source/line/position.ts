import {cellCount, cellName, checkSize} from '../engine/grid';
import {fail, ok, type Result} from '../engine/result';
import {plural, quote, tidy} from '../engine/text';
import {type Clues, hidden} from '../solver/clues';

const squeeze = (row: string): string => row.replace(/[\s,;|"]/g, '');

/** A seal may be wrong, so it counts as a hidden cell. */
function numberFor(symbol: string): number | undefined {
	if (/[#?sf]/i.test(symbol)) return hidden;
	return /[.0-8]/.test(symbol) ? Number(symbol === '.' ? 0 : symbol) : undefined;
}

function cluesFromRows(spacedRows: readonly string[], mines: number): Result<Clues> {
	const rows = spacedRows.map(row => [...squeeze(tidy(row))]);
	const width = rows[0]?.length ?? 0;
	const ragged = rows.findIndex(({length}) => length !== width);
	if (ragged >= 0) {
		return fail('ragged', `Row ${ragged + 1} has ${plural(rows[ragged].length, 'cell')}, and row 1 has ${width}.`);
	}
	const size = checkSize({width, height: rows.length});
	if (!size.ok) return size;
	const numbers = new Int8Array(cellCount(size.value));
	for (const [cell, symbol] of rows.flat().entries()) {
		const number = numberFor(symbol);
		if (number === undefined) {
			const place = `${cellName(size.value, cell)} holds ${quote(symbol)}`;
			return fail('symbol', `${place}: a cell is # for hidden, . for empty, or 1 to 8.`);
		}
		numbers[cell] = number;
	}
	if (mines >= 1 && mines < numbers.length) return ok({...size.value, mines, numbers});
	return fail('mines', `That board takes 1 to ${numbers.length - 1} mines, not ${mines}.`);
}

export function cluesFromJson(text: string): Result<Clues> {
	let position: {mines?: unknown; rows?: unknown} | null;
	try {
		position = JSON.parse(tidy(text));
	} catch {
		return fail('json', `${quote(text)} is not JSON.`);
	}
	const {mines, rows} = position ?? {};
	if (typeof mines === 'object' || !/^-?\d+$/.test(String(mines)))
		return fail('json', '"mines" must be a whole number.');
	const isText = (row: unknown): boolean => typeof row === 'string';
	if (!Array.isArray(rows) || !rows.every(isText)) return fail('json', '"rows" must be a list of strings.');
	return cluesFromRows(rows, Number(mines));
}

/** Row numbers look like cells. They are told by the width of the letters above, by a wide gap, or by counting past 3. */
function withoutLabels(rows: readonly string[], letters: number | undefined): readonly string[] {
	const rests = rows.map((row, index) => new RegExp(`^["\\s]*${index + 1}:?(.*)$`).exec(row)?.[1]);
	if (!rests.every(rest => rest !== undefined)) return rows;
	const setApart = rests.every(rest => /^(\s\s|\s?\||\s\S\S+$)/.test(rest));
	const labelled = letters === undefined ? setApart || rows.length > 3 : squeeze(rows[0]).length !== letters;
	return labelled ? rests : rows;
}

/** A board as line mode prints it. Of a whole transcript, the last board counts. */
export function cluesFromText(text: string, mines: number): Result<Clues> {
	const lines = text.split('\n').map(tidy).filter(squeeze);
	const header = lines.findLastIndex(line => /^AB(C[A-Z]*)?$/i.test(squeeze(line)));
	const below = lines.slice(header + 1);
	const end = below.findIndex(line => /^progress/i.test(line));
	const letters = header < 0 ? undefined : squeeze(lines[header]).length;
	return cluesFromRows(withoutLabels(end < 0 ? below : below.slice(0, end), letters), mines);
}
