import {type Curve, clearedBy, type ProgressTimes, slowestStretch} from '../../../coach/pace/curve';
import type {BestWin, Pace} from '../../../coach/pace/pace';
import {partMeanings, unmeasuredTravel} from '../../../coach/pace/pace-sentences';
import {adviceFor, furthestOverParFirst, isMeasured, parFor, type TimePart, totalOf} from '../../../coach/pace/split';
import {clamp} from '../../../engine/collections';
import type {Match} from '../../../match/match';
import {timesByOpenCount} from '../../../match/race';
import {openAt, type Rival} from '../../../match/rival';
import {duration} from '../../../match/sentences';
import type {Chart} from '../../board/board-page';
import {legendLines} from '../../components/panel';
import type {Theme} from '../../look/theme';

const nameWidth = 'clicking '.length;

const block = ({hasUnicode}: Theme): string => (hasUnicode ? '█' : '#');

/**
 * Draws each part of the game's time beside par, its target. With few rows, the gaps go first, then the explanations,
 * then par's bars.
 */
export function splitChart(pace: Pace): Chart {
	const pars = parFor(pace.cleared);
	const parts = furthestOverParFirst(pace);
	const most = Math.max(1, ...Object.values(pace.parts), ...Object.values(pars));
	return ({columns, rows}, theme) => {
		const hasParRow = rows >= 8;
		const extraBarRows = clamp(Math.floor((rows - 20) / 6), 0, 3);
		const figureWidth = ` ${duration(most)}  +${duration(most)}`.length;
		const room = Math.max(0, columns - nameWidth - figureWidth);
		const firstThatFits = (...texts: string[]): string => texts.find(text => nameWidth + text.length <= columns) ?? '';
		const lengthOf = (time: number): number => Math.round((time * room) / most);

		function linesOf(part: TimePart): string[] {
			const time = pace.parts[part];
			const over = time - pars[part];
			const paintOver = part === adviceFor(pace) ? theme.bad : theme.accent;
			const within = lengthOf(Math.min(time, pars[part]));
			const bar = theme.accent(block(theme).repeat(within)) + paintOver(block(theme).repeat(lengthOf(time) - within));
			const difference = over > 0 ? paintOver(`+${duration(over)}`) : theme.good(`-${duration(-over)}`);
			const figures = isMeasured(pace, part)
				? `${bar} ${theme.bold(duration(time))}  ${difference}`
				: firstThatFits(unmeasuredTravel, 'hidden in clicking');
			const name = theme.bold(part.padEnd(nameWidth));
			const parBar = theme.glyphs.full.repeat(lengthOf(pars[part]));
			const par = theme.muted(`${'  par'.padEnd(nameWidth)}${parBar} ${duration(pars[part])}`);
			if (rows < 12) return hasParRow ? [name + figures, par] : [name + figures];
			const meaning = theme.muted(firstThatFits(partMeanings[part]));
			const more = new Array<string>(extraBarRows).fill(' '.repeat(nameWidth) + bar);
			return [name + meaning, '  you'.padEnd(nameWidth) + figures, ...more, par];
		}

		const hasGaps = rows >= 15 || rows === 11;
		return parts.flatMap((part, index) => (hasGaps && index > 0 ? ['', ...linesOf(part)] : linesOf(part)));
	};
}

const maxPlotHeight = 44;
const tickSpacing = 9;
const timeIntervals = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600].map(seconds => seconds * 1000);

/** Labels the time axis at round numbers of seconds. */
function timeLabels(span: number, columns: number): string {
	const interval = timeIntervals.find(candidate => (candidate * columns) / span >= tickSpacing) ?? Math.ceil(span / 2);
	let line = '0 s';
	for (let time = interval; time <= span; time += interval) {
		const label = String(Math.round(time / 1000));
		const column = Math.ceil((time * columns) / span) - 1;
		if (column + label.length <= columns) line = line.padEnd(column) + label;
	}
	return line;
}

const clearedIntervals = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** Returns the round 3BV value that falls in a row of the plot. About every third row has one. */
function clearedLabel(bottom: number, top: number): string {
	const interval = clearedIntervals.find(candidate => candidate >= 2.5 * (top - bottom)) ?? Infinity;
	const figure = Math.floor(top / interval) * interval;
	return figure > bottom ? String(figure) : '';
}

type Benchmark = {
	readonly name: string;
	readonly milliseconds: number;
	readonly total: number;
	clearedAt(time: number): number;
};

function benchmarkOf(total: number, best: BestWin | undefined): Benchmark {
	if (best) {
		const {milliseconds, curve} = best;
		return {name: 'your best other win', milliseconds, total: curve.length, clearedAt: time => clearedBy(curve, time)};
	}
	const milliseconds = totalOf(parFor(total));
	return {name: 'par', milliseconds, total, clearedAt: time => Math.min(total, (total * time) / milliseconds)};
}

/** Plots the 3BV cleared against the best game, or else against par. */
export const curveChart = (curve: Curve, elapsed: number, best: BestWin | undefined): Chart =>
	progressChart(curve, elapsed, benchmarkOf(curve.length, best), '3BV');

/** Plots the open cells, since a race does not know the rival's 3BV. */
export function raceChart(match: Match, rival: Rival): Chart {
	const [, ...times] = timesByOpenCount(match).map(at => ({at}));
	const {milliseconds, openAtEnd} = rival;
	const clearedAt = (time: number): number => openAt(rival, time);
	return progressChart(times, match.elapsed, {name: 'your rival', milliseconds, total: openAtEnd, clearedAt}, 'open');
}

/** Plots progress over time. This game is an area, and the benchmark is a dotted line. */
function progressChart(curve: ProgressTimes, elapsed: number, benchmark: Benchmark, unit: string): Chart {
	const span = Math.max(1, elapsed, benchmark.milliseconds);
	const top = Math.max(1, curve.length, benchmark.total);
	const slowest = slowestStretch(curve);
	return ({columns, rows}, theme) => {
		const [dot = '', side = '', corner = ''] = theme.hasUnicode ? '●│└' : 'o|+';
		const fills = theme.hasUnicode ? ' ▁▂▃▄▅▆▇█' : ' .:#';
		const labelWidth = Math.max(unit.length, String(top).length);
		const width = columns - labelWidth - 1;
		const entries = [
			`${theme.accent(block(theme))} this game`,
			`${theme.bold(dot)} ${benchmark.name}, ${duration(benchmark.milliseconds)}`,
			slowest ? `${theme.bad('^')} slowest` : '',
		];
		const legend = legendLines(entries.filter(Boolean), width);
		const height = clamp(rows - legend.length - 2, 1, maxPlotHeight);

		const plotColumns = Array.from({length: width}, (_, column) => {
			const [start, end] = [(column * span) / width, ((column + 1) * span) / width];
			const benchmarkLevel = Math.max(1, Math.ceil((benchmark.clearedAt(end) * height) / top));
			return {
				level: start < elapsed ? (clearedBy(curve, end) * height) / top : 0,
				benchmarkLevel: start < benchmark.milliseconds ? benchmarkLevel : 0,
				isSlowest: slowest !== undefined && end > slowest.from && start < slowest.to,
			};
		});

		function rowAt(rowLevel: number): string {
			const marks = plotColumns.map(({level, benchmarkLevel, isSlowest}) => {
				const share = clamp(level - rowLevel + 1, 0, 1);
				const paint = isSlowest ? theme.bad : theme.accent;
				// A dot in the area must not cut a hole in it.
				if (benchmarkLevel === rowLevel) return share >= 0.5 ? paint(theme.inverse(dot)) : theme.bold(dot);
				const fill = fills.charAt(Math.round(share * (fills.length - 1)));
				return fill === ' ' ? fill : paint(fill);
			});
			const label = clearedLabel((top * (rowLevel - 1)) / height, (top * rowLevel) / height);
			return theme.muted(label.padStart(labelWidth) + side) + marks.join('');
		}

		const margin = ' '.repeat(labelWidth);
		const axis = plotColumns.map(({isSlowest}) => (isSlowest ? theme.bad('^') : theme.muted(theme.glyphs.empty)));
		return [
			...legend.map((line, index) => `${index === 0 ? theme.muted(unit.padStart(labelWidth)) : margin} ${line}`),
			...Array.from({length: height}, (_, row) => rowAt(height - row)),
			theme.muted(margin + corner) + axis.join(''),
			theme.muted(`${margin} ${timeLabels(span, width)}`),
		];
	};
}
