import type {Hint} from '../coach/hint/hint';
import type {PlannedClick} from '../coach/pace/fewest-clicks';
import {adviceFor} from '../coach/pace/split';
import type {Cite, Proof, ProofStep} from '../coach/proof/proof';
import {stepSentence} from '../coach/proof/step-sentences';
import {patternOf, type Review} from '../coach/review/review';
import {detailOf, verdictText} from '../coach/review/review-sentences';
import {cellName, type Grid} from '../engine/grid';
import {encodeGame} from '../formats/boards/save-code';
import type {Match} from '../match/match';

// The JSON of hints and reviews, as docs/command-line.md describes it. Fields may be added, but none may change.

function citeJson(grid: Grid, cite: Cite): string | number {
	if (cite.type === 'step') return cite.index;
	return cite.type === 'count' ? 'count' : cellName(grid, cite.cell);
}

function stepJson(grid: Grid, proof: Proof, step: ProofStep): object {
	const {from, dependsOn, cells, least, most, supposed} = step;
	const cites = from.map(cite => citeJson(grid, cite));
	const earlier = [...new Set([...dependsOn, ...cites.filter(cite => typeof cite === 'number')])];
	return {
		text: stepSentence(grid, proof, step),
		from: [...earlier.sort((a, b) => a - b), ...cites.filter(cite => typeof cite === 'string')],
		cells: cells.map(cell => cellName(grid, cell)),
		least,
		most,
		if: supposed && {cell: cellName(grid, supposed.cell), mine: supposed.isMine},
	};
}

export function hintJson(grid: Grid, hint: Hint | undefined): object | null {
	const proof = hint?.proof;
	if (!proof) return null;
	const {cell, isMine, pattern, reduced} = proof;
	const steps = proof.steps.map(step => stepJson(grid, proof, step));
	return {cell: cellName(grid, cell), mine: isMine, pattern, reduced, text: hint.text, steps};
}

export function reviewJson(match: Match, review: Review, fewest: readonly PlannedClick[]): object {
	const {verdict, findings, threeBV, clicks, missCount} = review;
	const grid = match.game;
	const moves = findings.map(finding => ({
		at: match.moves[finding.move]?.at,
		action: finding.verb,
		cell: cellName(grid, finding.cell),
		label: finding.label,
		pattern: patternOf(finding) ?? null,
		risk: finding.guessOdds?.risk,
		text: detailOf(grid, finding),
	}));
	const start = encodeGame(match.initial);
	const text = verdictText(grid, review);
	const pace = review.pace ? {...review.pace.parts, advice: adviceFor(review.pace) ?? null} : null;
	const fewestClicks = fewest.map(({verb, cell}) => ({action: verb, cell: cellName(grid, cell)}));
	return {
		verdict,
		text,
		start,
		milliseconds: match.elapsed,
		threeBV,
		clicks,
		misses: missCount,
		moves,
		pace,
		fewestClicks,
	};
}
