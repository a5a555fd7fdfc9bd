import type {Verb} from '../../engine/play';
import type {Click} from '../../match/buttons';
import type {Idea} from '../hint/focus';
import type {Pace} from '../pace/pace';
import type {Pattern, Proof} from '../proof/proof';

/** The first three are for reveals and chords. A seal or unseal is `certain` or `unproven`. */
type Label = 'certain' | 'forced guess' | 'needless guess' | 'unproven';

export const verdicts = ['mistake', 'poor guess', 'bad luck', 'won', 'out of time', 'unfinished'] as const;
export type Verdict = (typeof verdicts)[number];

/** Records what could be known of a cell's risk when the player guessed it. */
export type GuessOdds = {
	/** For a chord, this is its riskiest cell. */
	readonly cell: number;
	readonly risk: number;
	readonly exact: boolean;
	readonly safest: number;
	readonly lowestRisk: number;
	readonly isFiftyFifty: boolean;
	readonly isPoor: boolean;
};

export type Finding = {
	/** This is an index into the match's moves. */
	readonly move: number;
	readonly verb: Verb;
	readonly cell: number;
	/** This is the thought before the move, in milliseconds. A game too short to split counts all the time as thought. */
	readonly thought: number;
	readonly label: Label;
	/** This proves the cell safe or a mine. Failing that, it proves another cell safe. */
	readonly proof?: Proof;
	readonly guessOdds?: GuessOdds;
	/** A chord trusted this wrong seal. It has no `move` or `at` if it came with the board. */
	readonly wrongSeal?: {readonly cell: number; readonly move?: number; readonly at?: number};
	/** In the course, this explains an error with only the ideas that have been taught. */
	readonly correction?: string;
	readonly isSafeFirstReveal?: boolean;
	readonly isUnsealing?: boolean;
	/** The work limit was passed, so the move was judged only by the numbers near it. */
	readonly isApproximate?: boolean;
};

export type Review = {
	readonly verdict: Verdict;
	readonly findings: readonly Finding[];
	/** The counts include the clicks that changed nothing. */
	readonly clicks: Readonly<Record<Click, number>>;
	readonly missCount: number;
	readonly threeBV: number;
	/** The player's moves cleared this much of the 3BV. */
	readonly cleared: number;
	/** A short game has no pace. */
	readonly pace?: Pace;
	/** In the course, this takes the place of all that is said about time and clicks. */
	readonly courseAdvice?: {readonly missed?: Idea; readonly text: string};
};

export const isReveal = ({verb}: Finding): boolean => verb === 'reveal' || verb === 'chord';

export function patternOf({label, proof}: Finding): Pattern | undefined {
	return label === 'certain' ? proof?.pattern : undefined;
}

/** An error is a needless guess, or a chord on a wrong seal. */
export const isError = ({label, wrongSeal}: Finding): boolean => label === 'needless guess' || wrongSeal !== undefined;

/** Returns the proof only if it shows the move itself to be wrong, and not just another cell to be safe. */
export function disproofOf({label, proof, wrongSeal}: Finding): Proof | undefined {
	return label !== 'certain' && (proof?.isMine || proof?.cell === wrongSeal?.cell) ? proof : undefined;
}
