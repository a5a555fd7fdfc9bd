import {sumOf} from '../engine/collections';
import {parseSize} from '../engine/grid';
import {firstMoves, levels} from '../engine/kind';
import {isGuided, type Match, type Outline} from '../match/match';
import {toHex} from './boards/save-code';

// Reads what a list shows of a game from the two ends of its file. That works only if the game wrote the file.

/** The longest header holds three masks of 255x255 cells. */
export const headLength = 50_000;
export const tailLength = 64;

const headPattern =
	/^minesweeper-match [1-4]\nstart (?:(\d+x\d+) )?(seal )?([\dA-F]+) .*\ndeal (\S+)\n((?:[a-z].*\n)*)/;
const tailPattern = /\nclock (\d+)(?: (\d+))?\n$/;

const bitsOfDigit = '0112122312232334';
const bitCount = (hex: string): number => sumOf([...hex], digit => Number(bitsOfDigit[Number.parseInt(digit, 16)]));

export function readOutline(head: string, tail: string): Outline | undefined {
	const [, sizeText = '8x8', seal, layout, deal, details = ''] = headPattern.exec(head) ?? [];
	const [, elapsed, openCount] = tailPattern.exec(tail) ?? [];
	const size = parseSize(sizeText);
	if (!layout || !elapsed || !size?.ok) return undefined;
	const detail = new Map(Array.from(details.matchAll(/^(\w+) ([\w-]+)$/gm), ([, name, value]) => [name, value]));
	const start = firstMoves.find(name => name === deal) ?? 'opening';
	const rules = seal ? 'seal' : 'classic';
	const level = levels.find(name => name === detail.get('level'));
	return {
		kind: {...size.value, mines: bitCount(layout), rules, start, noGuess: deal === 'no-guess', level},
		layout,
		isGuided: /^aids .*guided/m.test(details),
		elapsed: Number(elapsed),
		openCount: openCount === undefined ? undefined : Number(openCount),
		timeLimit: Number(detail.get('limit')) || undefined,
		daily: detail.get('daily'),
	};
}

export function outlineOf({kind, initial, game, elapsed, timeLimit, daily, aids}: Match): Outline {
	const layout = toHex(initial.mineMask);
	return {kind, layout, isGuided: isGuided({aids}), openCount: game.openCount, elapsed, timeLimit, daily};
}
