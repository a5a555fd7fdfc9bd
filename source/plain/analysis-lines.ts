import {stepLines} from '../coach/proof/step-sentences';
import type {PositionReport} from '../coach/review/position-report';
import type {Position} from '../formats/format';
import {countText} from '../formats/positions/typed-position';
import type {BoardStyle} from './board-text';

/** What `analyse` prints in line mode: the board, its odds, and the next move with its proof. */
export function analysisLines(position: Position, report: PositionReport, style: BoardStyle): string[] {
	const {odds, hint, text, caveat} = report;
	const board = [
		style.position(position),
		`The board has ${countText(position.mineCount)}, and its edges are taken for walls.`,
	];
	if (!odds) return [...board, text];
	const steps = hint?.proof ? stepLines(position, hint.proof) : [];
	return [
		...board,
		style.odds(position, odds),
		caveat ?? 'The exact chance of a mine, in percent.',
		`Next: ${text}`,
		...steps,
	];
}
