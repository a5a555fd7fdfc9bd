import {type Game, minesLeft, progressOf, type Status, safeCount} from '../../engine/game';
import {kindName} from '../../engine/kind';
import {plural} from '../../engine/text';
import type {Settings} from '../../formats/settings';
import {type Match, outcomeOf} from '../../match/match';
import {clockOf} from '../../match/sentences';
import {clearedSoFar} from '../../match/visible-three-bv';
import {barOf} from '../look/text';
import type {Theme} from '../look/theme';
import {rowsOfCell} from './board';
import type {Look} from './cell-look';
import type {Area} from './layout';

const faces: Record<Status, Look> = {
	playing: {tile: 'restart', glyph: ':)', icon: 'smile', isRaised: true},
	won: {tile: 'restart', glyph: 'B)', icon: 'cool', isRaised: true},
	lost: {tile: 'restart', glyph: 'X(', icon: 'dead', isRaised: true},
};
const faceWidth = 4;

/** The face that restarts the game. */
export const faceArea = (header: Area): Area => ({
	...header,
	x: header.x + ((header.columns - faceWidth) >> 1),
	columns: faceWidth,
});

/** A time limit always shows, since it can lose the game. */
function clockText(match: Match, clock: Settings['clock'], room: number): string {
	const time = clockOf(match);
	if (outcomeOf(match) !== 'playing') return time;
	if (clock === 'off' && match.timeLimit === undefined) return '';
	if (clock !== 'pace') return time;
	const rate = match.elapsed < 1000 ? '-' : ((clearedSoFar(match) * 1000) / match.elapsed).toFixed(2);
	return room > '10.00 3BV/s  10:00'.length ? `${rate} 3BV/s  ${time}` : `${rate}/s ${time}`.slice(-room);
}

export type HeaderParts = {readonly clock?: Settings['clock']; readonly hasFace?: boolean};

/** As on the desktop: the mine count on the left, the face in the middle and the clock on the right. */
export function headerLine(match: Match, {clock, hasFace}: HeaderParts, header: Area, theme: Theme): string {
	const status = outcomeOf(match);
	const leftRoom = faceArea(header).x - header.x;
	const rightRoom = header.columns - leftRoom - faceWidth;
	const mines = plural(status === 'won' ? 0 : minesLeft(match.game), 'mine');
	const count = `${match.game.mineCount} mines left`.length < leftRoom ? `${mines} left` : mines;
	const [face] = hasFace ? rowsOfCell(faces[status], {columns: faceWidth, rows: 1}, theme) : [' '.repeat(faceWidth)];
	const time = clock ? clockText(match, clock, rightRoom) : '';
	return theme.bold(count.padEnd(leftRoom)) + face + theme.bold(time.padStart(rightRoom));
}

export function boardName({daily, kind, aids}: Match): string {
	const name = daily ? `daily ${daily}` : kindName(kind);
	return aids.includes('practice') ? `practice, ${name}` : name;
}

/** Whole words only. */
function shortened(name: string, room: number): string {
	if (name.length <= room) return name;
	const lastSpace = Math.max(0, name.lastIndexOf(' ', room));
	return name.slice(0, lastSpace).replace(/,$/, '');
}

/** Draws something as wide as it is given room for, such as the progress. */
export type Gauge = (columns: number, theme: Theme) => string;

export const progressGauge =
	(game: Game): Gauge =>
	(columns, theme) => {
		const figure = `${progressOf(game)} open`.padStart('100.00% open'.length + 1);
		return barOf(game.openCount / safeCount(game), columns - figure.length, theme) + figure;
	};

const narrowestGauge = 18;

export function statusLines(name: string, gauge: Gauge | undefined, {columns, rows}: Area, theme: Theme): string[] {
	if (rows > 1 || !gauge) return [theme.bold(shortened(name, columns)), gauge?.(columns, theme) ?? ''].slice(0, rows);
	const shown = shortened(name, columns - narrowestGauge - 2);
	const lead = shown && `${shown}  `;
	return [theme.muted(lead) + gauge(columns - lead.length, theme)];
}
