import {clamp, sumOf} from '../../engine/collections';
import {distance} from '../../engine/grid';
import type {Match} from '../../match/match';
import {clicksOf, type TimedClick} from './clicks';

// Splits a game's time into four parts, and compares them with par. docs/review.md describes the model.

export const partNames = ['clicking', 'wasted', 'travel', 'thought'] as const;
export type TimePart = (typeof partNames)[number];

/** Each part's time is in milliseconds. */
export type TimeParts = Readonly<Record<TimePart, number>>;

export const eachPart = <Value>(valueFor: (part: TimePart) => Value): Record<TimePart, Value> => ({
	clicking: valueFor('clicking'),
	wasted: valueFor('wasted'),
	travel: valueFor('travel'),
	thought: valueFor('thought'),
});

/** A gap is the time between two clicks, in which the pointer moved `length` cells from the cell `from`. */
type Gap = {readonly click: TimedClick; readonly from: number; readonly length: number; readonly time: number};
export type SplitGap = Gap & TimeParts;

/** The parts are whole milliseconds, and add up to the game's time. */
export type Split = {readonly parts: TimeParts; readonly gaps: readonly SplitGap[]};

const minClicksToSplit = 30;
const maxClickTime = 400;
const maxTravelRate = 300;
/** A click is far if the pointer moved at least this many cells. */
const minFarDistance = 2;

const quantile = (values: readonly number[], share: number): number | undefined =>
	values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

const isFar = ({length}: Gap): boolean => length >= minFarDistance;

/** Estimates the time of a click for which the pointer hardly moves. */
function clickTimeOf(gaps: readonly Gap[]): number {
	const times = gaps.filter(gap => !isFar(gap)).map(({time}) => time);
	return Math.min(maxClickTime, quantile(times, 0.5) ?? maxClickTime);
}

/** Estimates the time that each doubling of the distance adds. It uses the quick clicks, which hold least thought. */
function travelRateOf(gaps: readonly Gap[], clickTime: number): number {
	const rates = gaps.filter(isFar).map(({time, length}) => (time - clickTime) / Math.log2(length));
	return clamp(quantile(rates, 0.25) ?? 0, 0, maxTravelRate);
}

function splitGap(gap: Gap, clickTime: number, travelRate: number): SplitGap {
	const {click, from, length, time} = gap;
	const pressing = Math.min(time, clickTime);
	const travel = Math.min(time - pressing, travelRate * Math.log2(Math.max(1, length)));
	const wasted = click.waste ? pressing : 0;
	return {click, from, length, time, clicking: pressing - wasted, wasted, travel, thought: time - pressing - travel};
}

export function splitOf(match: Match): Split | undefined {
	const clicks = clicksOf(match);
	if (clicks.length < minClicksToSplit) return undefined;
	const whole = clicks.flatMap((click, index): Gap | [] => {
		const before = clicks[index - 1];
		if (!before) return [];
		return {
			click,
			from: before.cell,
			length: distance(match.game, before.cell, click.cell),
			time: click.at - before.at,
		};
	});
	const clickTime = clickTimeOf(whole);
	const travelRate = travelRateOf(whole, clickTime);
	const gaps = whole.map(gap => splitGap(gap, clickTime, travelRate));
	const {clicking, wasted, travel} = eachPart(part => Math.floor(sumOf(gaps, gap => gap[part])));
	return {parts: {clicking, wasted, travel, thought: match.elapsed - clicking - wasted - travel}, gaps};
}

/** Sums the thought before each move, including that before the misses that led up to it. */
export function thoughtByMove({gaps}: Split): Map<number, number> {
	const thoughts = new Map<number, number>();
	for (const {click, thought} of gaps) thoughts.set(click.move, (thoughts.get(click.move) ?? 0) + thought);
	return thoughts;
}

export type TimeSpent = {readonly parts: TimeParts; readonly cleared: number};

/** Par is in milliseconds for each 3BV cleared. These are the medians of eight real expert wins under 50 s. */
export const par: TimeParts = {clicking: 146, wasted: 20, travel: 24, thought: 85};

export const totalOf = (parts: TimeParts): number => sumOf(partNames, part => parts[part]);

export const parFor = (cleared: number): TimeParts => eachPart(part => par[part] * cleared);

const overPar = ({parts, cleared}: TimeSpent, part: TimePart): number => parts[part] - par[part] * cleared;

export const furthestOverParFirst = (spent: TimeSpent): TimePart[] =>
	partNames.toSorted((a, b) => overPar(spent, b) - overPar(spent, a));

/** Returns the part that is furthest over par, if it is over by at least a tenth of the game's time. */
export function adviceFor(spent: TimeSpent): TimePart | undefined {
	const time = totalOf(spent.parts);
	return furthestOverParFirst(spent).find(part => time > 0 && overPar(spent, part) * 10 >= time);
}

/** Past three times par, a player gains more from patterns than from pace. */
export const isFastPace = ({parts, cleared}: TimeSpent): boolean => totalOf(parts) <= 3 * totalOf(parFor(cleared));
