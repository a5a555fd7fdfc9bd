import {isError, isReveal, type Review} from '../../../coach/review/review';
import {clamp, median} from '../../../engine/collections';
import type {Match} from '../../../match/match';
import type {Gauge} from '../../board/status-lines';

// The bar runs from a game's first move to its end. It goes by moves, so that a long wait does not squeeze the rest.

/** Where several marks share a column, the first of these is drawn. */
const markGlyphs = {mistake: '!', guess: '?', 'long pause': '~'} as const;

export type TimelineMark = {readonly move: number; readonly type: keyof typeof markGlyphs};

const markTypes = Object.keys(markGlyphs);

export const timelineLegend = Object.entries(markGlyphs)
	.map(([type, glyph]) => `${glyph} ${type}`)
	.join(', ');

/** A pause is long if its thought took this many milliseconds, and this many times the game's usual move. */
const longPause = {milliseconds: 1000, timesUsual: 5};

/** Returns the marks in the order of their moves. */
export function timelineMarksOf({moves}: Match, {findings}: Review): TimelineMark[] {
	const usual = median(moves.map(({at}, index) => at - (moves[index - 1]?.at ?? 0)));
	const longThought = Math.max(longPause.milliseconds, longPause.timesUsual * usual);
	const fatalSeal = findings.at(-1)?.wrongSeal?.move;
	return findings.flatMap((finding): TimelineMark[] => {
		const {move, label, guessOdds, thought} = finding;
		const isMistake = isError(finding) || guessOdds?.isPoor || move === fatalSeal;
		const mistakes: TimelineMark[] = isMistake ? [{move, type: 'mistake'}] : [];
		const guesses: TimelineMark[] = isReveal(finding) && label !== 'certain' ? [{move, type: 'guess'}] : [];
		const pauses: TimelineMark[] = thought >= longThought ? [{move, type: 'long pause'}] : [];
		return [...mistakes, ...guesses, ...pauses];
	});
}

export type TimelineBar = {readonly moveCount: number; readonly marks: readonly TimelineMark[]};

const columnOfMove = ({moveCount}: TimelineBar, move: number, columns: number): number =>
	Math.round((move * (columns - 1)) / Math.max(1, moveCount));

function marksByColumn(bar: TimelineBar, columns: number): Map<number, TimelineMark> {
	const gravestFirst = bar.marks.toSorted((a, b) => markTypes.indexOf(a.type) - markTypes.indexOf(b.type));
	return new Map(gravestFirst.reverse().map(mark => [columnOfMove(bar, mark.move, columns), mark]));
}

/** A column may stand for many moves. It leads to the one whose mark it shows, if there is one. */
export function moveAtColumn(bar: TimelineBar, column: number, columns: number): number {
	const nearest = clamp(Math.round((column * bar.moveCount) / Math.max(1, columns - 1)), 0, bar.moveCount);
	return marksByColumn(bar, columns).get(column)?.move ?? nearest;
}

export const timelineGauge =
	(bar: TimelineBar, move: number): Gauge =>
	(columns, theme) => {
		const marks = marksByColumn(bar, columns);
		const current = columnOfMove(bar, move, columns);
		const paints = {mistake: theme.bad, guess: theme.bold, 'long pause': theme.bold};
		return Array.from({length: columns}, (_, column) => {
			const type = marks.get(column)?.type;
			if (column === current) return theme.tiles.cursor.face(type ? markGlyphs[type] : '|');
			if (type) return paints[type](markGlyphs[type]);
			return column < current ? theme.accent(theme.glyphs.full) : theme.muted(theme.glyphs.empty);
		}).join('');
	};
