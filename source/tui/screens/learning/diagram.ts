import {captionOf, gameOfDrawing, type PatternExample} from '../../../coach/course/diagrams';
import {columnName} from '../../../engine/grid';
import {linesOfCells} from '../../board/board';
import {cellSizes, glyphPlace} from '../../board/layout';
import type {Size} from '../../look/geometry';
import type {Theme} from '../../look/theme';

/** A row of a diagram starts with its number and a margin. */
const rowNumberColumns = 2;

/** Draws a small labelled board in the largest cells that fit. Returns no lines if even the smallest do not. */
export function diagramLines({board, caption}: PatternExample, room: Size, theme: Theme): string[] {
	const game = gameOfDrawing(board);
	const {width, height} = game;
	const fits = ({columns, rows}: Size): boolean =>
		rowNumberColumns + width * columns <= room.columns && 1 + height * rows <= room.rows;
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
		linesOfCells(row * width, width, scene).map(
			(line, lineIndex) => theme.muted(lineIndex === y ? `${row + 1}` : ' ') + line,
		),
	);
	return [' '.repeat(rowNumberColumns) + theme.muted(letters.join('')), ...rows.flat()];
}
