import {captionOf, gameOfDrawing, type PatternExample} from '../../../coach/course/diagrams';
import {columnName} from '../../../engine/grid';
import {linesOfCells} from '../../board/board';
import {cellSizes, glyphPlace} from '../../board/layout';
import type {Size} from '../../look/geometry';
import type {Theme} from '../../look/theme';

/** The row's number, and the margin of its cells. */
const labelColumns = 2;

/** With its letters and numbers, in the largest cells that fit. Where none do, there is no picture. */
export function pictureLines({board, caption}: PatternExample, room: Size, theme: Theme): string[] {
	const game = gameOfDrawing(board);
	const {width, height} = game;
	const fits = ({columns, rows}: Size): boolean =>
		labelColumns + width * columns <= room.columns && 1 + height * rows <= room.rows;
	const cell = [cellSizes['6x3'], cellSizes['4x2'], cellSizes['3x1']].find(fits);
	if (!cell) return [];
	const {x, y} = glyphPlace(cell);
	const scene = {game, status: 'playing', marks: captionOf(caption, game).marks, theme, cell} as const;
	const letters = Array.from({length: width}, (_, column) =>
		columnName(column)
			.padStart(x + 1)
			.padEnd(cell.columns),
	);
	const rows = Array.from({length: height}, (_, row) =>
		linesOfCells(row * width, width, scene).map((line, place) => theme.muted(place === y ? `${row + 1}` : ' ') + line),
	);
	return [' '.repeat(labelColumns) + theme.muted(letters.join('')), ...rows.flat()];
}
