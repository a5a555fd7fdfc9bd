import type {Game} from '../engine/game';
import {cellName} from '../engine/grid';
import {targetsOf} from '../engine/play';
import {percent, plural} from '../engine/text';
import {advance, isOutOfTime, type Match} from '../match/match';
import {chanceAt} from '../solver/chances';
import {cluesOf} from '../solver/clues';
import {safestCell} from '../solver/guess';
import {LocalLogic} from '../solver/local-logic';
import {analyseReal} from '../solver/odds';
import {type Finding, labels, type Review} from './finding';
import {whySafe} from './reasons';
import {because, marksOf} from './sentences';

type Judgement = Omit<Finding, 'move'>;

/** Adds what it proves to `proven`: a cell that was once safe stays so, and most reveals then need no solver. */
function judgeGuess(
	game: Game,
	targets: readonly number[],
	hit: number | undefined,
	proven: Set<number>,
): Judgement | undefined {
	const isCertain = (safe: readonly number[]): boolean => {
		for (const cell of safe) proven.add(cell);
		return targets.every(cell => proven.has(cell));
	};
	if (isCertain([])) return undefined;
	const clues = cluesOf(game);
	if (isCertain(new LocalLogic(clues).deduce().safeCells)) return undefined;
	const analysis = analyseReal(clues);
	const {provenSafe, exact} = analysis;
	const riskOf = (cell: number): number => chanceAt(analysis, cell);
	if (isCertain(provenSafe)) return undefined;

	// A chord is as good as its worst cell.
	const cell = hit ?? targets.reduce((worst, other) => (riskOf(other) > riskOf(worst) ? other : worst));
	const risk = riskOf(cell);
	const taken = `${cellName(game, cell)} ${risk === 1 ? 'was a proven mine' : `had a risk of ${percent(risk, exact)}`}`;
	const reason = whySafe(clues, provenSafe, cell);
	if (reason) {
		const detail = `${taken}. ${cellName(game, reason.cell)} was safe: ${because(clues, reason)}.`;
		return {cell, risk, label: 'needless guess', detail, marks: marksOf(clues, reason)};
	}
	const safest = safestCell(analysis) ?? cell;
	const lowest = `the lowest was ${percent(riskOf(safest), exact)}, at ${cellName(game, safest)}`;
	const comparison = risk - riskOf(safest) < 1e-9 ? 'none was lower' : lowest;
	return {
		cell,
		risk,
		label: 'forced guess',
		detail: `No cell was ${exact ? '' : 'proven '}safe. ${taken}, and ${comparison}.`,
	};
}

function verdictOf(match: Match, last: Finding | undefined): string {
	if (isOutOfTime(match)) return 'Verdict: lost to the clock, not to a mine.';
	if (match.game.hit === undefined || !last) return 'Verdict: no mine was hit.';
	const wasMistake = last.label === 'needless guess' || last.risk === 1;
	return `Verdict: ${wasMistake ? 'a mistake' : 'bad luck'}. ${last.detail}`;
}

export function reviewOf(match: Match): Review {
	const proven = new Set<number>();
	const findings: Finding[] = [];
	let game = match.initial;
	for (const [index, move] of match.moves.entries()) {
		const next = advance(game, [move]);
		if (move.verb === 'reveal' || move.verb === 'chord') {
			const isFree = findings.length === 0 && match.safeFirst;
			const guess = isFree ? undefined : judgeGuess(game, targetsOf(game, move.cell), next.hit, proven);
			const detail = isFree ? 'The first reveal is never a mine.' : game.open[move.cell] ? 'A chord.' : '';
			findings.push({move: index, ...(guess ?? {cell: move.cell, label: 'certain', risk: 0, detail})});
		}
		game = next;
	}
	const counts = labels.map(
		label => `${findings.filter(finding => finding.label === label).length} ${label.split(' ')[0]}`,
	);
	const tally = `${plural(findings.length, 'reveal')}: ${counts.join(', ')}.`;
	return {verdict: verdictOf(match, findings.at(-1)), tally, findings};
}
