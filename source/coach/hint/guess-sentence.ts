import {cellName} from '../../engine/grid';
import {percent} from '../../engine/text';
import {type Guess, safestCell} from '../../solver/guess/guess';
import {chanceAt} from '../../solver/odds/chances';
import type {Analysis} from '../../solver/odds/odds';

export function guessSentence(analysis: Analysis, {cell, why, winChance = 0}: Guess): string {
	const {clues, exact} = analysis;
	const risk = chanceAt(analysis, cell);
	const prefix = exact ? 'No cell is certain to be safe.' : 'No cell is proven safe, and the odds are estimates.';
	const name = cellName(clues, cell);
	const guess = `${prefix} Best guess: ${name}, ${percent(risk, exact)} risk of a mine.`;
	const safest = safestCell(analysis) ?? cell;
	const lowestRisk = chanceAt(analysis, safest);
	if (why === 'fifty-fifty') return `${guess} No number will ever show if it is safe, so waiting will not help.`;
	if (risk - lowestRisk < 1e-9) return guess;
	const merit = {
		endgame: `${name} gives the best chance to win the game (${percent(winChance)})`,
		'safest-is-dead': 'its number would tell you nothing new',
		'averts-fifty-fifty': `${name} makes a 50/50 guess later on less likely`,
		prospects: `${name} is likely to make your next move safer`,
	}[why];
	const lower = percent(lowestRisk);
	const safer = lower === percent(risk) ? 'slightly safer' : `safer (${lower} risk)`;
	return `${guess} ${cellName(clues, safest)} is ${safer}, but ${merit}.`;
}
