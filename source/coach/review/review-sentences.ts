import {cellName, type Grid} from '../../engine/grid';
import {list, percent, plural} from '../../engine/text';
import {duration} from '../../match/sentences';
import {proofSentence} from '../proof/proof-sentences';
import {mineOrSafe, patternTitle} from '../proof/words';
import {type Finding, type GuessOdds, isReveal, patternOf, type Review} from './review';

function wrongSealDetail(grid: Grid, finding: Finding, seal: NonNullable<Finding['wrongSeal']>): string {
	const {cell, proof} = finding;
	const {move, at = 0} = seal;
	const name = cellName(grid, seal.cell);
	const origin = move === undefined ? 'came with the board' : `you set at ${duration(at)} (move ${move + 1})`;
	const blame = `The chord at ${cellName(grid, cell)} trusted a wrong seal on ${name}, which ${origin}.`;
	const isDisproved = proof?.cell === seal.cell;
	const doubt = !isDisproved && `No number had proven that ${name} was a mine.`;
	return [blame, doubt, proof && proofSentence(grid, proof, 'was')].filter(Boolean).join(' ');
}

function comparison(grid: Grid, {risk, exact, safest, lowestRisk, isPoor}: GuessOdds): string {
	if (percent(risk) === percent(lowestRisk)) return 'and no other cell was safer';
	const lowest = `${percent(lowestRisk, exact)} on ${cellName(grid, safest)}`;
	return isPoor ? `but only ${lowest}` : `and the lowest was ${lowest}`;
}

function guessDetail(grid: Grid, {proof}: Finding, guessOdds: GuessOdds): string {
	const name = cellName(grid, guessOdds.cell);
	const reason = proof ? proofSentence(grid, proof, 'was') : '';
	if (proof?.isMine) return reason;
	if (guessOdds.isFiftyFifty) return `${name} was a 50/50 that no number could ever settle, so you had to guess.`;
	const chance = `The chance of a mine was ${percent(guessOdds.risk, guessOdds.exact)} on ${name}`;
	if (proof) return `${chance}, and there was no need to guess. ${reason}`;
	const lack = guessOdds.exact ? 'No cell was sure to be safe, so you had to guess' : 'The coach found no safe cell';
	return `${lack}. ${chance}, ${comparison(grid, guessOdds)}.`;
}

/** Explains what the player could have known about the move. */
export function detailOf(grid: Grid, finding: Finding): string {
	const {cell, verb, proof, guessOdds, wrongSeal, label, isUnsealing} = finding;
	const name = cellName(grid, cell);
	if (finding.correction) return finding.correction;
	if (finding.isSafeFirstReveal) return 'The first reveal is never a mine.';
	if (wrongSeal) return wrongSealDetail(grid, finding, wrongSeal);
	const prefix = verb === 'chord' ? `You chorded on ${name}. ` : '';
	if (guessOdds) return prefix + guessDetail(grid, finding, guessOdds);
	if (proof) return prefix + proofSentence(grid, proof, 'was');
	if (label === 'unproven') return `The numbers did not prove that ${name} was ${mineOrSafe(!isUnsealing)}.`;
	return 'The review reached its work limit here, and looked only at the numbers nearby.';
}

export function labelText(finding: Finding): string {
	const pattern = patternOf(finding);
	if (pattern) return `certain, by ${patternTitle(pattern)}`;
	if (finding.wrongSeal) return 'a chord on a wrong seal';
	const {proof, guessOdds, label} = finding;
	return proof?.isMine && proof.cell === guessOdds?.cell ? 'a proven mine' : label;
}

export const findingSentence = (grid: Grid, finding: Finding): string =>
	`${cellName(grid, finding.cell)}: ${finding.label}. ${detailOf(grid, finding)}`;

const countOf = ({findings}: Review, label: Finding['label']): number =>
	findings.filter(finding => isReveal(finding) && finding.label === label).length;

const guesses = (count: number): string => `${count} ${count === 1 ? 'guess' : 'guesses'}`;

export function moveCountsSentence(review: Review, subject = 'You'): string {
	const labels = ['certain', 'forced guess', 'needless guess'] as const;
	const [certain = 0, forced = 0, needless = 0] = labels.map(label => countOf(review, label));
	const parts = [
		certain > 0 && `${plural(certain, 'move')} that could not fail`,
		forced > 0 && `${guesses(forced)} that you had to make`,
		needless > 0 && `${guesses(needless)} that you could have avoided`,
	].filter(part => part !== false);
	const rough = review.findings.filter(({isApproximate}) => isApproximate).length;
	const caveat = rough > 0 ? ` Past the work limit, ${rough} were judged by nearby numbers alone.` : '';
	return parts.length > 0 ? `${subject} opened cells with ${list(parts)}.${caveat}` : `${subject} opened no cell.`;
}

function guessSummary(review: Review): string {
	const needless = countOf(review, 'needless guess');
	const times = ['once', 'twice'][needless - 1] ?? `${needless} times`;
	if (needless > 0) return `though you guessed ${times} while another cell was sure to be safe`;
	return countOf(review, 'forced guess') > 0 ? 'and guessed only when you had to' : 'without a guess';
}

export const verdictTitles = {
	mistake: 'Verdict: a mistake.',
	'poor guess': 'Verdict: a poor guess.',
	'bad luck': 'Verdict: bad luck.',
	won: 'Verdict: no mine was hit.',
	unfinished: 'Verdict: no mine was hit.',
	'out of time': 'Verdict: lost to the clock, not to a mine.',
} as const;

export const fatalFinding = ({verdict, findings}: Review): Finding | undefined =>
	['mistake', 'poor guess', 'bad luck'].includes(verdict) ? findings.at(-1) : undefined;

export function verdictDetail(grid: Grid, review: Review): string {
	const fatal = fatalFinding(review);
	if (fatal) return detailOf(grid, fatal);
	const isFlawless = countOf(review, 'certain') === review.findings.filter(isReveal).length;
	if (review.verdict === 'won') return `You won${isFlawless ? '' : ','} ${guessSummary(review)}.`;
	return review.verdict === 'unfinished' ? 'The game is unfinished.' : 'You ran out of time.';
}

export const verdictText = (grid: Grid, review: Review): string =>
	`${verdictTitles[review.verdict]} ${verdictDetail(grid, review)}`;

export function clickSentence({clicks: {left, right, double}, missCount, cleared, threeBV}: Review): string {
	const total = left + right + double;
	const counts = `${plural(left, 'reveal')}, ${plural(right, 'seal')} and ${plural(double, 'chord')}`;
	const share = Math.round((cleared * 100) / total);
	const work = `${plural(cleared, 'plain reveal')} (${cleared === threeBV ? 'the' : `of the board's ${threeBV}`} 3BV)`;
	const worth = `That did the work of ${work}, so your efficiency was ${share}%.`;
	const efficiency = cleared > 0 ? ` ${worth}` : '';
	const wasted = missCount > 0 ? `, of which ${missCount} changed nothing` : '';
	return `You made ${counts}${wasted}.${efficiency}`;
}
