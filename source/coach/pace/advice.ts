import {sumOf} from '../../engine/collections';
import {eachPart, partNames, type TimePart, type TimeParts} from './split';

/** Holds what a game's time went to, and the 3BV that it cleared. */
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
export const isFluent = ({parts, cleared}: TimeSpent): boolean => totalOf(parts) <= 3 * totalOf(parFor(cleared));
