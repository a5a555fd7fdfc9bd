import {sumOf} from '../../engine/collections';
import {cellName, type Grid} from '../../engine/grid';
import {list, plural} from '../../engine/text';
import {type Match, outcomeOf} from '../../match/match';
import {duration} from '../../match/sentences';
import {proofSentence} from '../proof/proof-sentences';
import {capital, cellList} from '../proof/words';
import type {Review} from '../review/review';
import {detailOf} from '../review/review-sentences';
import type {Waste} from './clicks';
import {type Curve, slowestStretch} from './curve';
import type {PlannedClick} from './fewest-clicks';
import {type BestWin, minTripLength, type Pace, type Pause, type Trip, wastedByCause} from './pace';
import type {Saving} from './savings';
import {
	adviceFor,
	clickingOverPar,
	furthestOverParFirst,
	isFastPace,
	isMeasured,
	parClickTime,
	parFor,
	type TimePart,
} from './split';

export const partMeanings: Record<TimePart, string> = {
	clicking: 'useful clicks',
	wasted: 'useless clicks and seals',
	travel: 'moving the pointer',
	thought: 'looking and deciding',
};

/** Each name follows a count, as in "2 stray clicks". */
export const wasteNames: Record<Waste, readonly [one: string, several: string]> = {
	'short chord': ['chord short of seals', 'chords short of seals'],
	'spent chord': ['chord with nothing left', 'chords with nothing left'],
	'open cell': ['click on an open cell', 'clicks on open cells'],
	'unused seal': ['seal that no chord used', 'seals that no chord used'],
	stray: ['stray click', 'stray clicks'],
};

const wasteTips: Record<Waste, string> = {
	'short chord': 'Chord only once a number has all its seals.',
	'spent chord': 'Chord only where a hidden cell is left to open.',
	'open cell': 'See what a click has opened before you make the next.',
	'unused seal': 'Seal a mine only to chord beside it.',
	stray: 'Aim each click, even if that slows your hand.',
};

const adviceTitles: Record<TimePart, string> = {
	clicking: 'spend less time clicking',
	wasted: 'waste fewer clicks',
	travel: 'travel less',
	thought: 'pause less',
};

export function adviceTitle(pace: Pace): string {
	const part = adviceFor(pace);
	return part ? `Advice: ${adviceTitles[part]}.` : 'No advice: nothing stands out.';
}

const wastedCount = ({gaps}: Pace): number => gaps.filter(({click}) => click.waste).length;
const clicksSaved = (savings: readonly Saving[]): number => sumOf(savings, ({clicks}) => clicks);

const usefulCount = (pace: Pace): number => pace.gaps.length - wastedCount(pace);

function usefulClicks(pace: Pace): string {
	const useful = usefulCount(pace);
	return `${plural(useful, 'useful click')}, ${Math.round(pace.parts.clicking / Math.max(1, useful))} ms each`;
}

function costOf(pace: Pace, part: TimePart): string {
	if (part === 'wasted') return `${plural(wastedCount(pace), 'click')} that did nothing`;
	if (part === 'travel') return partMeanings.travel;
	return part === 'thought' ? part : usefulClicks(pace);
}

function clickingTip(pace: Pace): string {
	const {moreClicks, slowerClicks} = clickingOverPar(pace, usefulCount(pace));
	const shares = `More clicks cost ${duration(moreClicks)}, and slower ones ${duration(slowerClicks)}.`;
	const tip =
		moreClicks > slowerClicks
			? 'Chord where that opens several cells, and seal only for such a chord.'
			: `Keep a quicker beat, towards ${Math.round(parClickTime)} ms.`;
	return `${shares} ${tip}`;
}

function tipFor(pace: Pace, part: TimePart): string {
	switch (part) {
		case 'wasted':
			return wasteTips[wastedByCause(pace)[0]?.waste ?? 'stray'];
		case 'travel':
			return 'Finish the moves near the pointer before you leave.';
		case 'thought':
			return isFastPace(pace)
				? 'Read the next move while you click this one.'
				: 'Drills make the patterns quicker to see.';
		case 'clicking':
			return clickingTip(pace);
	}
}

export function adviceSentence(pace: Pace): string {
	const part = adviceFor(pace);
	if (!part) return 'No part is far over par, the time that fast players take for as much 3BV.';
	const time = pace.parts[part];
	const par = parFor(pace.cleared)[part];
	const decimals = time < 10_000 || par < 1000 ? 1 : 0;
	const others = `fast players ${part === 'wasted' ? 'lose' : 'take'} ${duration(par, decimals)}`;
	return `${duration(time, decimals)} went to ${costOf(pace, part)}; ${others}. ${tipFor(pace, part)}`;
}

const againstPar = (pace: Pace, part: TimePart): string =>
	isMeasured(pace, part)
		? `${duration(pace.parts[part])} (par ${duration(parFor(pace.cleared)[part])})`
		: unmeasuredTravel;

export const unmeasuredTravel = 'cannot be told from clicking in this game';

export const partTitle = (pace: Pace, part: TimePart): string =>
	`${capital(part)}${isMeasured(pace, part) ? ':' : ''} ${againstPar(pace, part)}`;

export const splitSentence = (pace: Pace): string =>
	`${list(furthestOverParFirst(pace).map(part => `${part} ${againstPar(pace, part)}`))}.`;

const maxCellsNamed = 3;

/** The cells that were clicked most often come first. */
function placesOf(grid: Grid, cells: readonly number[]): string {
	const counts = new Map<number, number>();
	for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
	const cellNames = [...counts].sort((a, b) => b[1] - a[1]).map(([cell]) => cellName(grid, cell));
	const more = cellNames.length > maxCellsNamed ? [`${cellNames.length - maxCellsNamed} more`] : [];
	return list([...cellNames.slice(0, maxCellsNamed), ...more]);
}

const countOfWaste = (waste: Waste, count: number): string => `${count} ${wasteNames[waste][Number(count > 1)]}`;

/** Line mode cannot draw the wasted clicks, so these sentences name their cells. */
export const wasteSentences = (grid: Grid, pace: Pace): string[] =>
	wastedByCause(pace).map(({waste, cells}) => `${countOfWaste(waste, cells.length)}, at ${placesOf(grid, cells)}.`);

export function wasteSummary(pace: Pace): string {
	const causes = wastedByCause(pace).map(({waste, cells}) => countOfWaste(waste, cells.length));
	return causes.length > 0 ? `${list(causes)}. ${tipFor(pace, 'wasted')}` : 'Every click did something.';
}

export function thoughtSummary({findings}: Review): string {
	const long = findings.filter(({thought}) => thought >= 500);
	if (long.length === 0) return 'You never stopped for 0.5 s.';
	return `${plural(long.length, 'stop')} of 0.5 s or more took ${duration(sumOf(long, ({thought}) => thought))}.`;
}

export const pauseHeading = ({game, moves}: Match, {move, thought}: Pause): string =>
	`${duration(thought)} before ${cellName(game, moves[move]?.cell ?? 0)}`;

export function pauseDetail(grid: Grid, {findings}: Review, {move, pointer, easiest}: Pause): string {
	const near = `the pointer at ${cellName(grid, pointer)}`;
	if (easiest) return `Near ${near}, ${proofSentence(grid, easiest, 'was')}`;
	const finding = findings[move];
	return `Nothing easy was near ${near}. ${finding ? detailOf(grid, finding) : ''}`;
}

export function travelSummary(pace: Pace): string {
	const {gaps, leftBehind} = pace;
	const trips = gaps.filter(({length}) => length >= minTripLength).length;
	const far = `of ${minTripLength} cells or more`;
	if (trips === 0) return `You made no trip ${far}.`;
	const made = `You made ${plural(trips, 'trip')} ${far}, and ${leftBehind.length || 'none'} left a safe cell behind.`;
	return isMeasured(pace, 'travel') ? made : `${made} Your quick far clicks took no longer than near ones.`;
}

export const tripHeading = (grid: Grid, {gap: {from, click}}: Trip): string =>
	`${cellName(grid, from)} to ${cellName(grid, click.cell)}`;

export function tripDetail(grid: Grid, {gap, left, openedAt}: Trip): string {
	const time = openedAt === undefined ? 'good' : duration(openedAt - gap.click.at);
	const leaving = `You went ${Math.round(gap.length)} cells, and left ${cellName(grid, left.cell)} for ${time}.`;
	return `${leaving} ${proofSentence(grid, left, 'was')}`;
}

export function clickingSummary(pace: Pace): string {
	const {savings} = pace;
	const savedBy = (way: Saving['by']): number => clicksSaved(savings.filter(({by}) => by === way));
	const ways = [
		savedBy('chord') > 0 && `${plural(savedBy('chord'), 'click')} by more chords`,
		savedBy('no seal') > 0 && `${plural(savedBy('no seal'), 'click')} by fewer seals`,
	].filter(way => way !== false);
	const saved =
		ways.length > 0 ? `You could have saved ${list(ways)}.` : 'No other chord or seal would have saved one.';
	return `${usefulClicks(pace)}. ${saved}`;
}

function sealsAndChords(grid: Grid, {seals, chords}: Saving): string {
	const on = (noun: string, cells: readonly number[]): string =>
		`${cells.length > 1 ? `${noun}s` : `a ${noun}`} on ${cellList(grid, cells)}`;
	return seals.length > 0 ? `${on('seal', seals)}, then ${on('chord', chords)},` : on('chord', chords);
}

export function savingDetail(grid: Grid, saving: Saving): string {
	const {by, cells, clicks} = saving;
	const chording = capital(sealsAndChords(grid, saving));
	const opened = cellList(grid, cells);
	return by === 'chord'
		? `${chording} would have opened ${opened} in ${plural(cells.length - clicks, 'click')}. You took ${cells.length}.`
		: `${chording} took ${cells.length + clicks} clicks. Revealing ${opened} takes ${cells.length}.`;
}

export function fewestSentence(match: Match, review: Review, fewest: readonly PlannedClick[]): string {
	const made = match.moves.length + match.misses.length;
	const enough = plural(fewest.length, 'click');
	const isWon = outcomeOf(match) === 'won';
	const isWhole = isWon && review.cleared === review.threeBV;
	const ratio = (made / fewest.length).toFixed(1);
	if (isWhole) return `Knowing the mines, it takes ${enough} (ZiNi). You made ${made}, ${ratio} times that.`;
	if (isWon)
		return `Knowing the mines, it takes ${enough} from all hidden. You made ${made}, from a start that came open.`;
	return `Knowing the mines, ${enough} would clear all ${review.threeBV} 3BV. Your ${plural(made, 'click')} cleared ${review.cleared}.`;
}

export const plannedMoves = (grid: Grid, fewest: readonly PlannedClick[]): string =>
	fewest.map(({verb, cell}) => `${verb} ${cellName(grid, cell)}`).join(', ');

export const speedText = (cleared: number, milliseconds: number): string =>
	milliseconds > 0 ? ((cleared * 1000) / milliseconds).toFixed(2) : '-';

export function curveSentence(curve: Curve, milliseconds: number, best: BestWin | undefined): string {
	const against = best && `, against ${speedText(best.curve.length, best.milliseconds)} in your best other win`;
	const overall = `You cleared ${speedText(curve.length, milliseconds)} 3BV/s${against ?? ''}.`;
	const slowest = slowestStretch(curve);
	if (!slowest) return overall;
	const {from, to, cleared} = slowest;
	return `${overall} You were slowest from ${duration(from)} to ${duration(to)}, at ${speedText(cleared, to - from)}.`;
}
