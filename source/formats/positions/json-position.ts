import * as v from 'valibot';
import {malformed, mapResult, type Result} from '../../engine/result';
import {normaliseText, quote} from '../../engine/text';
import {unknownCount} from '../../solver/clues';
import type {Format, Position} from '../format';
import {cluesFromRows} from './typed-position';

const badMines = '"mines" must be a whole number, or null if it is unknown.';
const badRows = '"rows" must be a list of strings.';

const positionSchema = v.object(
	{
		mines: v.nullable(
			v.pipe(v.union([v.number(), v.string()], badMines), v.toString(), v.regex(/^-?\d{1,15}$/, badMines)),
		),
		rows: v.array(v.string(badRows), badRows),
		hint: v.optional(v.unknown()),
	},
	issue => (issue.expected === '"rows"' ? badRows : badMines),
);

export function cluesFromJson(text: string): Result<Position> {
	const json = v.safeParse(v.pipe(v.string(), v.parseJson()), normaliseText(text));
	if (!json.success) return malformed(`${quote(text)} is not JSON.`);
	const position = v.safeParse(positionSchema, json.output);
	if (!position.success) return malformed(position.issues[0].message);
	const {rows, mines, hint} = position.output;
	return mapResult(cluesFromRows(rows, Number(mines ?? unknownCount)), seen => ({...seen, wantsHint: hint === true}));
}

export const jsonPosition: Format = {
	name: 'a position in JSON',
	holds: 'position',
	recognise: ({text}) => (/^(\{\s*("|\}|$)|\[\s*[{"\]])/.test(normaliseText(text)) ? 'surely' : undefined),
	read({text}) {
		if (/\}\s*\{/.test(text)) return malformed('It holds several positions: give one, or use solve.');
		const isArray = normaliseText(text).startsWith('[');
		return isArray ? malformed('A JSON array is no position: give one object a line.') : cluesFromJson(text);
	},
};
