import type {SetResult, Try} from '../../coach/course/sets';
import {setLength} from '../../coach/progress/notes';

/**
 * A set in progress: ten drills, and then each missed one again. `repeated` counts the misses that have been repeated,
 * `seen` identifies every board so far, and `result` is set from the tenth answer on.
 */
export type DrillSet<Drill> = {
	readonly tries: readonly Try[];
	readonly missed: readonly Drill[];
	readonly repeated: number;
	readonly seen: readonly string[];
	readonly result?: SetResult;
};

export const emptySet: DrillSet<never> = {tries: [], missed: [], repeated: 0, seen: []};

const hasAllTries = ({tries}: DrillSet<unknown>): boolean => tries.length === setLength;

export const missToRepeat = <Drill>(set: DrillSet<Drill>): Drill | undefined =>
	hasAllTries(set) ? set.missed[set.repeated] : undefined;

export const isSetDone = (set: DrillSet<unknown>): boolean => hasAllTries(set) && set.repeated === set.missed.length;

/** Adds an answer. `miss` is the drill, if it is to be repeated. No drill comes a third time. */
export function withAnswer<Drill>(set: DrillSet<Drill>, answer: Try, miss?: Drill): DrillSet<Drill> {
	if (hasAllTries(set)) return {...set, repeated: set.repeated + 1};
	return {...set, tries: [...set.tries, answer], missed: miss ? [...set.missed, miss] : set.missed};
}

/** Numbers the drill that is to be answered next, as in `3 of 10`. */
export function placeInSet(set: DrillSet<unknown>): string {
	if (hasAllTries(set)) return `miss ${set.repeated + 1} of ${set.missed.length}`;
	return `${set.tries.length + 1} of ${setLength}`;
}
