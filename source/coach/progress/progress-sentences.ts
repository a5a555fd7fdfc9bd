import {plural} from '../../engine/text';
import {duration} from '../../match/sentences';
import {gauge, plot, type Row, type Table, type TableStyle} from '../../match/stats/stats-sentences';
import {minGamesForTrend, type Trend} from '../../match/stats/trend';
import {partNames, type TimePart} from '../pace/split';
import type {PaceProgress} from './pace-trend';
import type {Progress} from './progress';
import {minTries} from './skills';

const asPercent = (share: number): string => `${Math.round(share * 100)}%`;
const directions = {better: 'better', worse: 'worse', steady: 'no clear change'};

function trendRow(name: string, trend: Trend | null, show: (value: number) => string, style: TableStyle): Row {
	if (!trend) return [name, `too few wins yet: it takes ${minGamesForTrend}`];
	const {series, before, lately, direction} = trend;
	return [name, `${plot(series, style)}was ${show(before)}, now ${show(lately)}: ${directions[direction]}`];
}

/** Shows the last played kind that has enough games, preferring one on the board that is shown first. */
function improvingTable({kinds, board}: Progress, style: TableStyle): Table {
	const usable = kinds.filter(({rated, speed}) => rated.trend ?? speed.milliseconds);
	const chosen = usable.find(kind => kind.board === board) ?? usable[0];
	const span = chosen?.rated.trend ?? chosen?.speed.milliseconds;
	if (!chosen || !span) {
		const reason = `too few games: a trend takes ${minGamesForTrend} unaided games of one kind`;
		return {title: 'Am I improving?', rows: [['not known', reason]], hasTooFewGames: true};
	}
	const {milliseconds, rate} = chosen.speed;
	const winRate = chosen.rated.trend;
	const plots = milliseconds && milliseconds.from !== span.from ? `; the wins from ${milliseconds.from}` : '';
	return {
		title: `Am I improving? (${chosen.kind})`,
		rows: [
			trendRow('time', milliseconds, duration, style),
			trendRow('3BV/s', rate, value => value.toFixed(2), style),
			...(winRate ? [trendRow('win rate', winRate, asPercent, style)] : []),
			['', `left to right: ${span.from} to ${span.to}${plots}`],
		],
	};
}

/** Converts milliseconds for one 3BV into seconds for 100. */
const perHundred = (milliseconds: number): string => (milliseconds / 10).toFixed(1);

function partRow(pace: PaceProgress, part: TimePart, style: TableStyle): Row {
	const {milliseconds, par, recent, trend} = pace[part];
	const series = trend?.series ?? recent;
	// A full block would run into the row above.
	const bars = series.length > 1 ? plot(series, style).replaceAll('█', '▇') : '';
	const [was, now] = [trend?.before, trend?.lately ?? milliseconds].map(value => perHundred(value ?? 0).padStart(4));
	const figures = trend ? `was ${was}, now ${now}` : now;
	const direction = trend && trend.direction !== 'steady' ? `: ${trend.direction}` : '';
	return [part, `${bars}${figures} (par ${perHundred(par)})${direction}`];
}

function paceTables({pace}: Progress, style: TableStyle): Table[] {
	if (!pace) return [];
	const {board, games, advice} = pace;
	const latest = pace.thought.recent.length;
	const basis = latest > 1 ? `the median of your latest ${latest}` : 'your one game';
	const rows: Row[] = [
		...partNames.map(part => partRow(pace, part, style)),
		['', `seconds for 100 3BV, in ${plural(games, 'game')}${games > 1 ? '; oldest on the left' : ''}`],
		['work on', `${advice ? `${advice}: furthest` : 'nothing: no part is far'} over par, by ${basis}`],
	];
	return [{title: `Where do my seconds go? (${board})`, rows}];
}

const minLosses = 3;
const barLength = 20;

function lossTable({losses}: Progress, style: TableStyle): Table {
	const total = Object.values(losses).reduce((sum, count) => sum + count, 0);
	const causes: [string, number][] = [
		['mistakes', losses.mistakes],
		['poor guesses', losses.poorGuesses],
		['bad luck', losses.badLuck],
	];
	if (losses.outOfTime > 0) causes.push(['out of time', losses.outOfTime]);
	const stroke = style.isSpoken ? '' : (style.hasUnicode && '━') || '=';
	const bar = (count: number): string => stroke.repeat(Math.round((barLength * count) / total));
	const rows =
		total === 0
			? []
			: causes.map(([name, count]): Row => [name, `${String(count).padStart(3)} ${bar(count)}`.trimEnd()]);
	const caveat: Row[] =
		total < minLosses ? [['not known', `too few losses: ${total || 'none'} among the latest games`]] : [];
	// The full screen shows one board at a time, so it has to say that the losses are from all boards.
	const basis: Row[] = style.isFullScreen && total >= minLosses ? [['', 'in your latest games, on all boards']] : [];
	return {title: 'Why do I lose?', rows: [...rows, ...basis, ...caveat], hasTooFewGames: total < minLosses};
}

function skillTable({patterns, weakest}: Progress, style: TableStyle): Table {
	const rows = patterns
		.filter(({tries}) => tries > 0)
		.map(({pattern, tries, accuracy, milliseconds}): Row => {
			const time = milliseconds === null ? '' : `, ${duration(milliseconds, 2)} each`;
			return [
				pattern,
				`${gauge(accuracy ?? 0, style)}${asPercent(accuracy ?? 0).padStart(4)} right in ${plural(tries, 'move')}${time}`,
			];
		});
	if (weakest) return {title: `What should I practise? drill ${weakest}`, rows};
	const isAnyJudged = patterns.some(({tries}) => tries >= minTries);
	const lack = isAnyJudged ? 'none is weak so far' : 'too few moves';
	const reason = `${lack}: a pattern is judged after ${minTries} moves. Try drill.`;
	return {title: 'What should I practise?', rows: [...rows, ['not known', reason]], hasTooFewGames: !isAnyJudged};
}

export function progressTables(progress: Progress, style: TableStyle): Table[] {
	const hasAny = progress.kinds.length > 0 || progress.patterns.some(({tries}) => tries > 0);
	return hasAny
		? [
				improvingTable(progress, style),
				...paceTables(progress, style),
				lossTable(progress, style),
				skillTable(progress, style),
			]
		: [];
}
