import * as v from 'valibot';
import {ruleNames} from '../../engine/kind';
import {patternNames} from '../proof/proof';
import {verdicts} from '../review/review';

export const count = v.pipe(v.number(), v.minValue(0));
export const pattern = v.picklist(patternNames);

/** Counts a player's moves of one pattern. `milliseconds` sums the thinking time before the right ones. */
const tally = v.object({right: count, wrong: count, milliseconds: count});
export type PatternTally = v.InferOutput<typeof tally>;

/** Holds a game's board, the 3BV that it cleared, and the milliseconds of each part of its time. */
const pace = v.object({
	width: count,
	height: count,
	mines: count,
	rules: v.picklist(ruleNames),
	cleared: count,
	clicking: count,
	wasted: count,
	travel: count,
	thought: count,
});

/** Raise this when a study would give another result, so that stored insights are redone. It is stored as `method`. */
export const studyVersion = 2;

/**
 * An insight is the stored summary of a studied game: why it was lost (`verdict`), how well each pattern was played,
 * and where the time went. Without `patterns`, only its last move has been judged.
 */
export const insightSchema = v.object({
	verdict: v.picklist(verdicts),
	isPractice: v.boolean(),
	patterns: v.optional(v.record(pattern, tally)),
	/** This counts the needless guesses and the chords on a wrong seal. */
	errors: v.optional(count),
	pace: v.optional(pace),
	method: v.optional(count),
});

export type Insight = v.InferOutput<typeof insightSchema>;

export const isOutdated = ({method = 1}: Insight): boolean => method < studyVersion;
