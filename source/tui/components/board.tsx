import {Box, Transform} from 'ink';
import {memo, type ReactNode} from 'react';
import {columnLetterRows, columnOf, rowOf} from '../../engine/grid';
import {cellLook, type Scene} from '../cell-look';
import type {Layout} from '../layout';

/** Ink keeps the size of every text it has measured, for ever. So it measures one blank, and gets the row after that. */
const Row = memo(({text}: {text: string}): ReactNode => <Transform transform={() => text}> </Transform>);

function cellsOfRow(first: number, count: number, scene: Scene): string {
	let row = '';
	let run = cellLook(first, scene);
	for (let cell = first + 1; cell < first + count; cell++) {
		const look = cellLook(cell, scene);
		if (look.paint === run.paint) {
			run.text += look.text;
			continue;
		}
		row += run.paint(run.text);
		run = look;
	}
	return row + run.paint(run.text);
}

export function Board({scene, layout}: {scene: Scene; layout: Layout}): ReactNode {
	const {game, view, theme} = scene;
	const {shown, labelWidth, cellWidth, origin} = layout;
	const {x, y} = view.scroll;
	const {rim} = theme.glyphs;
	const label = (text: string, lit: boolean): string => (lit ? theme.accent(text) : theme.muted(text));
	const more = (exists: boolean, way: 'left' | 'up' | 'down' | 'right'): string | undefined =>
		exists ? theme.accent(theme.glyphs[way]) : undefined;

	const letterRows = columnLetterRows(game).map(letters => {
		const texts = letters.slice(x, x + shown.width).map(letter => ` ${letter}`.padEnd(cellWidth));
		const lit = columnOf(game, view.cursor) - x;
		const parts = [texts.slice(0, lit), [texts[lit]], texts.slice(lit + 1)];
		return parts.map((part, index) => label(part.join(''), index === 1)).join('');
	});
	const cellRows = Array.from({length: shown.height}, (_, index) => {
		const row = y + index;
		const number = label(String(row + 1).padStart(labelWidth), row === rowOf(game, view.cursor));
		const above = more(index === 0 && y > 0, 'up');
		const below = more(index === shown.height - 1 && row < game.height - 1, 'down');
		return ` ${number}${rim}${cellsOfRow(row * game.width + x, shown.width, scene)}${rim}${above ?? below ?? ''}`;
	});
	const [left, right] = [more(x > 0, 'left'), more(x + shown.width < game.width, 'right')];
	const rows = [
		...letterRows.map((letters, index) => {
			const isLast = index === letterRows.length - 1;
			return `${' '.repeat(labelWidth)}${(isLast && left) || ' '} ${letters} ${(isLast && right) || ''}`;
		}),
		...cellRows,
	];
	return (
		<Box flexDirection="column" marginLeft={origin.x - labelWidth - 2} flexShrink={0}>
			{rows.map((text, index) => (
				<Row key={index} text={text} />
			))}
		</Box>
	);
}
