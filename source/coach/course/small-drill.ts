import {createGame, type Game, safeCount, withSymmetry} from '../../engine/game';
import {cellCount, cellsWhere, columnOf, countAround, type Grid, rowOf} from '../../engine/grid';
import {mutableCopyOf, playInPlace, uncover} from '../../engine/play';
import {type Random, seededRandom} from '../../engine/random';
import {cluesOf} from '../../solver/clues';
import {focusedProofs, type Idea} from '../hint/focus';
import {byCounting} from '../proof/counting';
import {chainsIn} from '../proof/derive';
import type {Knowledge} from '../proof/knowledge';
import {rankOf} from '../proof/patterns';
import type {Pattern, Proof} from '../proof/proof';
import {boardFingerprint} from './diagrams';
import {easiestProofs, isDrillFor, playByOneNumber, sealsOf} from './drill';

// Deals the drills of the plain and the disguised stage. Each is filled in at random around a template of the pattern,
// and is kept if the coach finds that pattern in it.

const grid: Grid = {width: 7, height: 5};

/** `*` is a mine, `#` a hidden safe cell and `.` an open one. Chance decides `?`, and all around the template. */
const templates: Record<Pattern, string> = {
	one: '... ...',
	'1-1': '??# ..?',
	'1-2': '#?** ?..?',
	'1-2-1': '#*#*# ?...?',
	'1-2-2-1': '##**## ?....?',
	hole: '### *.# ...',
	pair: '.. ..',
	chain: '?*#? *..? ?..?',
	count: '.. ..',
};

const minePercent = 24;
/** A stray number keeps the pattern from being all that there is to see. */
const openPercent = 5;
/** A longer proof is too much for a player who is new to the pattern. */
const mostSteps = 4;
const searchWork = 5000;
/** Every pattern has far more variants than a set has boards. Should that change, a repeat is better than no board. */
const mostRepeats = 200;

function boardFromTemplate(pattern: Pattern, random: Random): Game {
	const rows = templates[pattern].split(' ');
	// A template may hang over either side by a cell, as a pattern does at the edge of a board.
	const left = random(grid.width - (rows[0]?.length ?? 0) + 3) - 1;
	const top = random(grid.height - rows.length + 1);
	const symbolAt = (cell: number): string => rows[rowOf(grid, cell) - top]?.[columnOf(grid, cell) - left] ?? '?';
	const isMine = (cell: number): boolean =>
		symbolAt(cell) === '?' ? random(100) < minePercent : symbolAt(cell) === '*';
	const mineMask = Uint8Array.from({length: cellCount(grid)}, (_, cell) => Number(isMine(cell)));
	const isBehindWall = (cell: number): boolean => rowOf(grid, cell) >= top + rows.length;
	const isOpen = (cell: number): boolean =>
		symbolAt(cell) === '?' ? isBehindWall(cell) || random(100) < openPercent : symbolAt(cell) === '.';
	const open = cellsWhere(grid, cell => !mineMask[cell] && isOpen(cell));
	return uncover(createGame(grid, 'classic', mineMask), open);
}

/** Each sealed mine becomes an open cell, so that the numbers show what they still need. */
function undisguised(game: Game): Game {
	const mineMask = game.mineMask.map((isMine, cell) => Number(isMine && !game.seals[cell]));
	const open = cellsWhere(game, cell => game.open[cell] || game.seals[cell]);
	return uncover(createGame(game, 'classic', mineMask), open);
}

/** Removes the mines that no number touches, so that the count often proves something. No number changes. */
function withoutInteriorMines(game: Game): Game {
	const mineMask = game.mineMask.map((isMine, cell) => Number(isMine && countAround(game, game.open, cell) > 0));
	return createGame(game, 'classic', mineMask, game.open, game.seals);
}

/** Tells whether a pattern of more than two numbers may be there. It is far quicker than the coach's whole search. */
function mayHold(pattern: Pattern, knowledge: Knowledge): boolean {
	const budget = {work: searchWork};
	if (pattern === 'count') return byCounting(knowledge, budget) !== undefined;
	return pattern === 'chain' && chainsIn(knowledge, budget, undefined, 3).length > 0;
}

function tryDealing(pattern: Pattern, isPlain: boolean, random: Random): Game | undefined {
	const isWanted = (proof: Proof): boolean =>
		isDrillFor(pattern, proof) && proof.reduced !== isPlain && proof.steps.length <= mostSteps;
	let game = mutableCopyOf(boardFromTemplate(pattern, random));
	while (game.openCount < safeCount(game)) {
		if (pattern !== 'one' && playByOneNumber(game)) continue;
		if (isPlain && game.sealCount > 0) {
			game = mutableCopyOf(undisguised(game));
			continue;
		}
		const position = pattern === 'count' && isPlain ? withoutInteriorMines(game) : game;
		const proofs = easiestProofs(position, knowledge => mayHold(pattern, knowledge));
		const other = proofs.find(proof => !isWanted(proof));
		if (!other) return proofs.length > 0 ? position : undefined;
		if (rankOf(other.pattern) >= rankOf('chain')) return undefined;
		playInPlace(game, other.isMine ? 'seal' : 'reveal', other.cell);
	}
	return undefined;
}

/** Deals a drill whose `boardFingerprint` is not among those `seen`. In the course, it needs only what has been `taught`. */
export function dealSmallDrill(
	pattern: Pattern,
	isPlain: boolean,
	seed: string,
	seen: readonly string[],
	taught?: readonly Idea[],
): Game {
	const random = seededRandom(`${seed} ${pattern} small`);
	for (let repeats = 0; ; ) {
		const found = tryDealing(pattern, isPlain, random);
		const game = found && withSymmetry(found, random(8));
		if (!game) continue;
		if (taught && focusedProofs(cluesOf(game), sealsOf(game), {taught, pattern}, 0).length === 0) continue;
		if (!seen.includes(boardFingerprint(game)) || ++repeats > mostRepeats) return game;
	}
}
