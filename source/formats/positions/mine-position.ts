import {fail, malformed} from '../../engine/result';
import {normaliseText} from '../../engine/text';
import {type Format, reconcileMineCount} from '../format';
import {cluesFromRows} from './typed-position';

// A .mine position of JSMinesweeper has a line WxHxMINES, then rows. H is hidden, F a flag and ? a hidden mine.

const header = /^(\d+)x(\d+)x(\d+)\s*[\r\n]/i;

export const minePosition: Format = {
	name: 'a .mine position',
	holds: 'position',
	recognise: ({text}) => (header.test(`${normaliseText(text.slice(0, 100))}\n`) ? 'surely' : undefined),
	read(source) {
		const [stated = '', ...lines] = source.text
			.split(/[\r\n]/)
			.map(normaliseText)
			.filter(Boolean);
		const [width, height = 0, mines = 0] = stated.split(/x/i).map(Number);
		const mineCount = reconcileMineCount(source, mines, 'file');
		if (!mineCount.ok) return mineCount;
		if (lines.length < height) {
			return fail('cut-off', `The position is cut off: it has ${lines.length} of its ${height} rows.`);
		}
		const rows = lines.map(row => row.replace(/h/gi, '#'));
		const position = cluesFromRows(rows, mineCount.value);
		if (!position.ok || (position.value.width === width && position.value.height === height)) return position;
		return malformed(`Its rows are not the ${width}x${height} cells that its first line states.`);
	},
};
