import type {Game} from '../../engine/game';
import {cellsWhere, neighboursAt} from '../../engine/grid';
import {cellsOpenedBy, isSealing, mutableCopyOf, playInPlace} from '../../engine/play';
import {advance, isOutOfTime, type Match, type Move, outcomeOf} from '../../match/match';
import {clearedThreeBVOf} from '../../match/stats/history';
import {isFiftyFifty} from '../../solver/guess/fifty-fifty';
import {bestGuess, safestCell} from '../../solver/guess/guess';
import {type Analysis, chanceAt} from '../../solver/odds/odds';
import {easiestSafe} from '../hint/hint';
import {PaceTracker} from '../pace/pace-tracker';
import {splitOf} from '../pace/split';
import {rankOf} from '../proof/patterns';
import type {Claim} from '../proof/proof';
import {ReplaySolver} from './replay-solver';
import type {Finding, GuessOdds, Review, Verdict} from './review';

// Replays a match, and judges each move by what could be proven when it was made.

type Judgement = Omit<Finding, 'move' | 'verb' | 'cell' | 'thought'>;

/** A guess is poor if its chance to be safe is under this share of the safest cell's. */
const fairShare = 0.85;

/** The solver may pass its work limit to explain a loss. */
const ignoresLimit = true;

function guessOddsOf(cell: number, analysis: Analysis): GuessOdds {
	const safest = safestCell(analysis) ?? cell;
	const risk = chanceAt(analysis, cell);
	const lowestRisk = chanceAt(analysis, safest);
	const isFiftyFiftyCell = isFiftyFifty(analysis, cell);
	const isRisky = lowestRisk > 0 && !isFiftyFiftyCell && 1 - risk < fairShare * (1 - lowestRisk);
	const isPoor = isRisky && bestGuess(analysis)?.cell !== cell;
	return {cell, risk, exact: analysis.exact, safest, lowestRisk, isFiftyFifty: isFiftyFiftyCell, isPoor};
}

function judgeCertain(claims: readonly Claim[], solver: ReplaySolver): Judgement {
	const proofs = claims.flatMap(claim => solver.proofOf(claim) ?? []);
	for (const proof of proofs) solver.learn(proof);
	const [hardest] = proofs.sort((a, b) => rankOf(b.pattern) - rankOf(a.pattern));
	return {label: 'certain', proof: hardest};
}

/** A chord is as good as its worst cell. */
function judgeGuess(unproven: readonly number[], isFatal: boolean, solver: ReplaySolver): Judgement {
	const analysis = solver.analysis(isFatal);
	if (!analysis) return {label: solver.hasEasySafeCell() ? 'needless guess' : 'forced guess', isApproximate: true};
	const cell = unproven.reduce((worst, other) =>
		chanceAt(analysis, other) > chanceAt(analysis, worst) ? other : worst,
	);
	const guessOdds = guessOddsOf(cell, analysis);
	if (guessOdds.risk === 1)
		return {label: 'needless guess', guessOdds, proof: solver.proofOf({cell, isMine: true}, ignoresLimit)};
	if (guessOdds.isFiftyFifty || guessOdds.lowestRisk > 0) return {label: 'forced guess', guessOdds};
	return {label: 'needless guess', guessOdds, proof: easiestSafe(analysis, cell, new Set(solver.found))};
}

function judgeSeal(game: Game, cell: number, solver: ReplaySolver): Judgement {
	const claim = {cell, isMine: !game.seals[cell]};
	if (!solver.isProven(claim)) return {label: 'unproven', isUnsealing: !claim.isMine};
	if (claim.isMine) solver.found.add(cell);
	return judgeCertain([claim], solver);
}

/** Only here is a hidden mine looked at, and only one that the loss has shown. */
function blameSeal(match: Match, game: Game, chord: number, solver: ReplaySolver): Omit<Judgement, 'label'> {
	const wrong = neighboursAt(game, chord).filter(cell => game.seals[cell] && !game.mineMask[cell]);
	const disproved = wrong.find(cell => solver.isProven({cell, isMine: false}, ignoresLimit));
	const cell = disproved ?? wrong[0] ?? chord;
	const move = match.moves.findLastIndex(earlier => earlier.cell === cell);
	const wrongSeal = move < 0 ? {cell} : {cell, move, at: match.moves[move]?.at};
	const proof = disproved === undefined ? undefined : solver.proofOf({cell, isMine: false}, ignoresLimit);
	return {wrongSeal, proof};
}

function judgeReveal(match: Match, game: Game, {cell}: Move, isFatal: boolean, solver: ReplaySolver): Judgement {
	const claims = cellsOpenedBy(game, cell).map(target => ({cell: target, isMine: false}));
	const unproven = claims.filter(claim => !solver.isProven(claim, isFatal)).map(claim => claim.cell);
	if (unproven.length === 0) return judgeCertain(claims, solver);
	const guess = judgeGuess(unproven, isFatal, solver);
	if (!isFatal || !game.open[cell]) return guess;
	const {wrongSeal, proof = guess.proof} = blameSeal(match, game, cell, solver);
	return {label: guess.label, wrongSeal, proof};
}

function findingsOf(match: Match, solver: ReplaySolver, tracker?: PaceTracker): Finding[] {
	const game = mutableCopyOf(match.initial);
	const sealedAtStart = cellsWhere(game, cell => game.seals[cell]);
	for (const cell of sealedAtStart) if (solver.isProven({cell, isMine: true})) solver.found.add(cell);

	function judge(move: Move, index: number): Judgement {
		if (isSealing(move.verb)) return judgeSeal(game, move.cell, solver);
		if (match.safeFirst && game.openCount === 0) return {label: 'certain', isSafeFirstReveal: true};
		const isFatal = match.game.hit !== undefined && index === match.moves.length - 1;
		return judgeReveal(match, game, move, isFatal, solver);
	}

	return match.moves.map((move, index) => {
		const verb = game.open[move.cell] ? 'chord' : move.verb;
		const took = move.at - (match.moves[index - 1]?.at ?? 0);
		const thought = tracker ? tracker.thoughtBefore(index) : took;
		tracker?.beforeMove(index, game, solver);
		const finding = {move: index, verb, cell: move.cell, thought, ...judge(move, index)};
		const opened = playInPlace(game, move.verb, move.cell);
		if (opened.ok && game.hit === undefined) solver.see(game, opened.value);
		return finding;
	});
}

function verdictOf(match: Match, last: Judgement | undefined): Verdict {
	if (isOutOfTime(match)) return 'out of time';
	if (!last || match.game.hit === undefined) return outcomeOf(match) === 'won' ? 'won' : 'unfinished';
	if (last.wrongSeal || last.label === 'needless guess') return 'mistake';
	return last.guessOdds?.isPoor ? 'poor guess' : 'bad luck';
}

/** Returns the same verdict as a full review, but judges only the last move. */
export function quickVerdictOf(match: Match): Verdict {
	const move = match.moves.at(-1);
	if (!move || match.game.hit === undefined) return verdictOf(match, undefined);
	const before = advance(match.initial, match.moves.slice(0, -1));
	return verdictOf(match, judgeReveal(match, before, move, true, new ReplaySolver(before)));
}

const clickFor = {reveal: 'left', chord: 'double', seal: 'right', unseal: 'right'} as const;

export function reviewOf(match: Match): Review {
	const solver = new ReplaySolver(match.initial);
	const split = splitOf(match);
	const tracker = split && new PaceTracker(match, split);
	const findings = findingsOf(match, solver, tracker);
	const threeBV = clearedThreeBVOf(match);
	const clicks = {left: 0, right: 0, double: 0};
	for (const {verb} of [...findings, ...match.misses]) clicks[clickFor[verb]]++;
	return {
		verdict: verdictOf(match, findings.at(-1)),
		findings,
		clicks,
		missCount: match.misses.length,
		...threeBV,
		pace: tracker?.paceOf(threeBV.cleared, solver),
	};
}
