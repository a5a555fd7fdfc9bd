import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {columnName, columnOf, rowOf} from '../../engine/grid';
import {Line} from '../components/line';
import type {Direction, Point, Size} from '../look/geometry';
import type {Theme} from '../look/theme';
import {type Look, lookOf, type Scene} from './cell-look';
import {textRowsOf} from './cell-text';
import {glyphPlace, type Layout} from './layout';
import {placeholderRowsOf} from './placeholders';

/** The rows of one cell, from the top. Only this function chooses between text and an image. */
export function rowsOfCell(look: Look, cell: Size, theme: Theme): readonly string[] {
	return (theme.graphics && placeholderRowsOf(look, cell)) || textRowsOf(look, cell, theme);
}

/** The lines that show some cells of one row, after a margin of one column. */
export function linesOfCells(first: number, count: number, scene: Scene): string[] {
	const looks = Array.from({length: count}, (_, place) => lookOf(first + place, scene));
	return linesOfLooks(looks, scene);
}

export function linesOfLooks(looks: readonly Look[], {cell, theme}: Pick<Scene, 'cell' | 'theme'>): string[] {
	const cells = looks.map(look => rowsOfCell(look, cell, theme));
	return Array.from({length: cell.rows}, (_, row) => ` ${cells.map(rows => rows[row]).join('')}`);
}

type RowProps = Scene & {first: number; count: number; label: string; labelWidth: number; arrow: string};

/** Its props hold the cursor and the pressed cells only if they are in this row, so the other rows are not redrawn. */
const CellRow = memo(({first, count, label, labelWidth, arrow, ...scene}: RowProps): ReactNode => {
	const {cell, theme} = scene;
	// Without colour, a rule shows where small cells end.
	const isRuled = !theme.hasColour && !theme.graphics && cell.rows === 1;
	const rule = theme.hasUnicode ? '│' : '|';
	return linesOfCells(first, count, scene).map((cells, line) => {
		const isLabelled = line === glyphPlace(cell).y;
		const lead = isLabelled ? label : ' '.repeat(labelWidth + 1);
		const body = isRuled ? rule + cells.slice(1) + rule : `${cells} `;
		return <Line key={line} text={`${lead}${body}${isLabelled ? arrow : ''}`} />;
	});
});

const labelOf = (text: string, isLit: boolean, theme: Theme): string => (isLit ? theme.accent : theme.muted)(text);

function lettersOf({cell, letterRows, shown}: Layout, firstColumn: number): string[][] {
	const names = Array.from({length: shown.width}, (_, index) => columnName(firstColumn + index));
	const rows = letterRows > 1 ? [names.map(name => name.slice(0, -1)), names.map(name => name.slice(-1))] : [names];
	return rows.map(row => row.map(name => name.padStart(glyphPlace(cell).x + 1).padEnd(cell.columns)));
}

export function Board({scene, layout, scroll}: {scene: Scene; layout: Layout; scroll: Point}): ReactNode {
	const {game, cursor = -1, pressed, theme} = scene;
	const {shown, labelWidth, origin, letterRows} = layout;
	const arrow = (isMore: boolean, way: Direction): string => (isMore ? theme.accent(theme.glyphs[way]) : '');

	const letterLines = lettersOf(layout, scroll.x).map((inSight, index) => {
		const lit = columnOf(game, cursor) - scroll.x;
		const text = lit < 0 ? [inSight] : [inSight.slice(0, lit), inSight.slice(lit, lit + 1), inSight.slice(lit + 1)];
		const labels = text.map((part, place) => labelOf(part.join(''), place === 1, theme)).join('');
		const isLast = index === letterRows - 1;
		const left = arrow(isLast && scroll.x > 0, 'left') || ' ';
		const right = arrow(isLast && scroll.x + shown.width < game.width, 'right');
		return <Line key={index} text={`${' '.repeat(labelWidth)}${left} ${labels} ${right}`} />;
	});

	const cellRows = Array.from({length: shown.height}, (_, index) => {
		const row = scroll.y + index;
		const isInRow = (some: number): boolean => rowOf(game, some) === row;
		const above = arrow(index === 0 && row > 0, 'up');
		const below = arrow(index === shown.height - 1 && row < game.height - 1, 'down');
		const number = labelOf(String(row + 1).padStart(labelWidth), isInRow(cursor), theme);
		return (
			<CellRow
				key={index}
				// No spread comes first: see docs/performance.md.
				first={row * game.width + scroll.x}
				{...scene}
				cursor={isInRow(cursor) ? cursor : undefined}
				pressed={pressed?.some(isInRow) ? pressed : undefined}
				count={shown.width}
				label={` ${number}`}
				labelWidth={labelWidth}
				arrow={above || below}
			/>
		);
	});

	return (
		<Box
			position="absolute"
			flexDirection="column"
			marginLeft={origin.x - labelWidth - 2}
			marginTop={origin.y - letterRows}
		>
			{letterLines}
			{cellRows}
		</Box>
	);
}
