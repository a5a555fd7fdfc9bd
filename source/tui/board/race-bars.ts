import {safeCount} from '../../engine/game';
import {isOver, type Match} from '../../match/match';
import {leadText} from '../../match/race-sentences';
import {openAt, type Rival} from '../../match/rival';
import {duration} from '../../match/sentences';
import type {Size} from '../look/geometry';
import {barOf} from '../look/text';
import type {Paint, Theme} from '../look/theme';

/** An opponent has the second bar. It is the rival of a race, or the player's best win. */
export type Opponent = {readonly name: 'rival' | 'best'; readonly rival: Rival};

const labelWidth = 'rival '.length;
const leadWidth = ' 10.0 s behind'.length;
const percentWidth = ' 100%'.length;
/** A narrower bar leaves its percentage out. */
const fewestColumnsForPercent = 20;

function labelledBar(label: string, share: number, columns: number, theme: Theme, paint: Paint): string {
	const percent = columns >= fewestColumnsForPercent ? `${Math.floor(share * 100)}%`.padStart(percentWidth) : '';
	return label + barOf(share, columns - label.length - percent.length, theme, paint) + percent;
}

/** Draws the player's progress and the opponent's: one over the other, or side by side where there is only one row. */
export function raceBars(match: Match, {name, rival}: Opponent, {columns, rows}: Size, theme: Theme): string[] {
	const {game, elapsed} = match;
	const ownShare = game.openCount / safeCount(game);
	const rivalShare = game.openCount > 0 ? openAt(rival, elapsed) / safeCount(game) : 0;
	const lead = leadText(rival, match);
	const leadColumns = Math.max(leadWidth, lead.length + 1);
	const paintedLead = (isOver(match) ? theme.muted : theme.bold)(lead.padStart(leadColumns));
	const room = columns - leadColumns;
	const ownBar = (label: string, width: number): string => labelledBar(label, ownShare, width, theme, theme.accent);
	const rivalBar = (label: string, width: number): string => labelledBar(label, rivalShare, width, theme, theme.bad);
	if (rows > 1) {
		const result = `${rival.won ? 'won' : 'out'} ${duration(rival.milliseconds)}`;
		return [
			ownBar('you'.padEnd(labelWidth), room) + paintedLead,
			rivalBar(name.padEnd(labelWidth), room) + theme.muted(result.padStart(leadColumns).slice(-leadColumns)),
		];
	}
	// The lead follows the player's bar, so that it is not taken for the opponent's.
	const isNarrow = room < 2 * fewestColumnsForPercent;
	const ownLabel = isNarrow ? '' : 'you ';
	const rivalLabel = isNarrow ? ` ${name} ` : `    ${name} `;
	const length = (room - ownLabel.length - rivalLabel.length) >> 1;
	return [ownBar(ownLabel, ownLabel.length + length) + paintedLead + rivalBar(rivalLabel, rivalLabel.length + length)];
}
