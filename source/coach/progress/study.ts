import {encodeGame} from '../../formats/boards/save-code';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import {seek, timelineOf} from '../../match/timeline';
import type {Pause} from '../pace/pace';
import {isFastPace} from '../pace/split';
import type {Proof} from '../proof/proof';
import {quickVerdictOf, reviewOf} from '../review/judge';
import {disproofOf, type Finding, isError, patternOf, type Review} from '../review/review';
import {excerptFor} from './excerpt';
import {type Insight, studyVersion} from './insight';
import type {Mistake} from './notes';

// Studies stored games for the progress page, and picks the positions from them that come back as drills.

/** The result of studying a game: its summary for the stats, and the positions that become drills. */
export type Study = {readonly insight: Insight; readonly mistakes: readonly Mistake[]};

/** Pauses are in milliseconds of thinking time. */
const longPause = 5000;
/** For a fast player this is a long pause. For anyone, an easy move that fails sooner is a slip. */
const shortPause = 1000;
const maxThoughtMs = 30_000;
const maxErrors = 2;
/** In a longer game, only the last move is judged. */
const maxMovesStudied = 3000;

/** A move counts for the pattern that proves it right, or against the pattern that proves it wrong. */
function talliesOf(findings: readonly Finding[]): NonNullable<Insight['patterns']> {
	const tallies: NonNullable<Insight['patterns']> = {};
	for (const finding of findings) {
		const pattern = patternOf(finding) ?? disproofOf(finding)?.pattern;
		if (!pattern) continue;
		const {right, wrong, milliseconds} = tallies[pattern] ?? {right: 0, wrong: 0, milliseconds: 0};
		tallies[pattern] = isError(finding)
			? {right, wrong: wrong + 1, milliseconds}
			: {right: right + 1, wrong, milliseconds: milliseconds + Math.min(finding.thought, maxThoughtMs)};
	}
	return tallies;
}

/** A moment may become a drill. It has the proof that the player missed or was slow to see. */
type Moment = Pick<Finding, 'move' | 'thought'> & {readonly proof: Proof; readonly wasSlow: boolean};

/**
 * Returns the review's pauses, each with the easiest move near the pointer. A short game has no `pace`, so there every
 * move is a candidate.
 */
function pausesIn({findings, pace}: Review): Moment[] {
	const pauses: readonly Omit<Pause, 'pointer'>[] = pace?.pauses ?? findings;
	return pauses.flatMap(({move, thought, easiest}) => {
		const finding = findings[move];
		const proof = finding && !isError(finding) && (easiest ?? finding.proof);
		return proof ? {move, thought, proof, wasSlow: true} : [];
	});
}

const errorsIn = ({findings}: Review): Moment[] =>
	findings.filter(isError).flatMap(({move, thought, proof}) => (proof ? {move, thought, proof, wasSlow: false} : []));

/** Makes drills of a game's longest pause and its last errors. */
function mistakesOf(match: Match, review: Review): Mistake[] {
	const isFast = review.pace !== undefined && isFastPace(review.pace);
	// A fast player can read a single number (the pattern `one`), so a drill of that would teach nothing.
	const isWorthDrilling = ({proof, thought}: Moment): boolean =>
		proof.pattern !== 'one' || (!isFast && thought >= shortPause);
	const pauses = pausesIn(review).filter(({thought}) => thought >= (isFast ? shortPause : longPause));
	const longest = pauses.filter(isWorthDrilling).sort((a, b) => b.thought - a.thought);
	const errors = errorsIn(review).filter(isWorthDrilling).slice(-maxErrors);
	const timeline = timelineOf(match);
	return [...longest.slice(0, 1), ...errors].flatMap(({move, proof, wasSlow}) => {
		const excerpt = excerptFor(seek(timeline, move).game, proof);
		return excerpt ? {code: encodeGame(excerpt), pattern: proof.pattern, wasSlow, solvedOn: []} : [];
	});
}

function skillsShownBy(match: Match, {findings, pace}: Review): Pick<Insight, 'patterns' | 'pace'> {
	if (!countsFor(match, 'skills')) return {patterns: {}};
	const {width, height, mines, rules} = match.kind;
	const paced = pace && {width, height, mines, rules, cleared: pace.cleared, ...pace.parts};
	return {patterns: talliesOf(findings), pace: paced};
}

/**
 * Without `isThorough` it judges only the last move, which is far less work. Callers do not study a game again once its
 * insight has `patterns`, so a game that needs no more study gets an empty one.
 */
function studyOf(match: Match, isThorough: boolean): Study {
	const isPractice = !countsFor(match, 'mistakes');
	const needsFullStudy = !isPractice && match.moves.length <= maxMovesStudied;
	if (!isThorough || !needsFullStudy) {
		const patterns = needsFullStudy ? undefined : {};
		return {insight: {verdict: quickVerdictOf(match), isPractice, patterns, method: studyVersion}, mistakes: []};
	}
	const review = reviewOf(match);
	const errors = review.findings.filter(isError).length;
	const insight = {verdict: review.verdict, isPractice, ...skillsShownBy(match, review), errors, method: studyVersion};
	return {insight, mistakes: mistakesOf(match, review)};
}

export const studyGames = (games: readonly {match: Match; isThorough: boolean}[]): Study[] =>
	games.map(({match, isThorough}) => studyOf(match, isThorough));
