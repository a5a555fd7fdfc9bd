import type {Game} from '../../engine/game';
import {cellCount, checkSize, type Grid} from '../../engine/grid';
import {presets} from '../../engine/kind';
import {malformed, ok, type Result} from '../../engine/result';
import {quote} from '../../engine/text';
import type {Format, Source} from '../format';
import {asOneWord, checkDigits, gameFromDigits} from './packed-cells';

// Reads the links of LlamaSweeper and JSMinesweeper, in which `b` is the size and `m` the mines in base 32.

const standardSizes = new Map<string, Grid>([
	['1', presets.beginner],
	['2', presets.intermediate],
	['3', presets.expert],
]);

function fieldsOf({text}: Source): {b?: string; m?: string} {
	const address = asOneWord(text);
	const [b, m] = [/(?:^|[?&#;])b=([^&#]*)/, /(?:^|[?&#;])m=([^&#]*)/].map(field => field.exec(address)?.[1]);
	return {b, m};
}

/** The height is padded to the width's digits, never the reverse. In doubt, `m` decides. */
function sizeOf(b: string, m: string): Result<Grid> {
	const standard = standardSizes.get(b);
	if (standard) return ok(standard);
	if (!/^\d{2,6}$/.test(b)) return malformed(`The link's b is ${quote(b)}: not 1, 2, 3, or a width and a height.`);
	const partedAt = (index: number): Grid => ({width: Number(b.slice(0, index)), height: Number(b.slice(index))});
	const middle = b.length >> 1;
	const fitting = [middle, middle - 1]
		.map(partedAt)
		.find(grid => checkSize(grid).ok && Math.ceil(cellCount(grid) / 5) === m.length);
	return checkSize(fitting ?? partedAt(middle));
}

function read(source: Source): Result<Game> {
	const {b, m} = fieldsOf(source);
	if (b === undefined || m === undefined) return malformed('The link needs both b= and m=.');
	const size = sizeOf(b, m);
	if (!size.ok) return size;
	const checked = checkDigits(size.value, m, 5, "The link's m");
	if (!checked.ok) return checked;
	const digits = [...m].map(digit => Number.parseInt(digit, 32));
	return ok(gameFromDigits(size.value, digits, 5));
}

export const link: Format = {
	name: 'a link to a board',
	holds: 'board',
	recognise(source) {
		const {b, m} = fieldsOf(source);
		return (b ?? m) === undefined ? undefined : 'surely';
	},
	read,
};
