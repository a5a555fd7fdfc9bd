import {sumOf} from '../../engine/collections';
import {eachPart, type Part, type Parts, partNames} from './split';

/** Holds what a game's time went to, and the 3BV that it cleared. */
export type Effort = {readonly parts: Parts; readonly cleared: number};

/** Par is in milliseconds for each 3BV cleared. These are the medians of eight real expert wins under 50 s. */
export const par: Parts = {clicking: 146, wasted: 20, travel: 24, thought: 85};

export const totalOf = (parts: Parts): number => sumOf(partNames, part => parts[part]);

export const parFor = (cleared: number): Parts => eachPart(part => par[part] * cleared);

const overPar = ({parts, cleared}: Effort, part: Part): number => parts[part] - par[part] * cleared;

export const furthestOverParFirst = (effort: Effort): Part[] =>
	partNames.toSorted((a, b) => overPar(effort, b) - overPar(effort, a));

/** Returns the part that is furthest over par, if it is over by at least a tenth of the game's time. */
export function adviceFor(effort: Effort): Part | undefined {
	const time = totalOf(effort.parts);
	return furthestOverParFirst(effort).find(part => time > 0 && overPar(effort, part) * 10 >= time);
}

/** Past three times par, a player gains more from patterns than from pace. */
export const isFluent = ({parts, cleared}: Effort): boolean => totalOf(parts) <= 3 * totalOf(parFor(cleared));
