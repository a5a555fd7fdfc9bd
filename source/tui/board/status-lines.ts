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

export type HeaderParts = {
	readonly clock?: Settings['clock'];
	readonly hasFace?: boolean;
	/** A board that is no game shows these in the place of the mine count and the clock. */
	readonly headings?: readonly [left: string, right: string];
};

/** As on the desktop: the mine count on the left, the face in the middle and the clock on the right. */
export function headerLine(match: Match, {clock, hasFace, headings}: HeaderParts, header: Area, theme: Theme): string {
	if (headings) return theme.bold(headings[0]) + theme.muted(headings[1].padStart(header.columns - headings[0].length));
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

/** On a single row, the name takes what the gauge can spare. */
function nameBeforeGauge(name: string, columns: number): string {
	const shown = shortened(name, columns - narrowestGauge - 2);
	return shown && `${shown}  `;
}

export function gaugeArea(name: string, status: Area): Area {
	if (status.rows > 1) return {...status, y: status.y + 1, rows: 1};
	const {length} = nameBeforeGauge(name, status.columns);
	return {...status, x: status.x + length, columns: status.columns - length};
}

export function statusLines(name: string, gauge: Gauge | undefined, status: Area, theme: Theme): string[] {
	const {columns, rows} = status;
	const drawn = gauge?.(gaugeArea(name, status).columns, theme) ?? '';
	if (rows > 1 || !gauge) return [theme.bold(shortened(name, columns)), drawn].slice(0, rows);
	return [theme.muted(nameBeforeGauge(name, columns)) + drawn];
}
