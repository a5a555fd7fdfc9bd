import {deal} from '../../engine/deal';
import {type Game, numberAt, safeCount} from '../../engine/game';
import {cellCount, cellsWhere, neighboursAt} from '../../engine/grid';
import {defaultKind, type Kind} from '../../engine/kind';
import {type Draft, mutableCopyOf, playInPlace} from '../../engine/play';
import {nthSeed, type Random, seededRandom} from '../../engine/random';
import {cluesOf} from '../../solver/clues';
import {analyseGamePosition} from '../../solver/odds/odds';
import {certainHint} from '../hint/hint';
import {type Found, type Knowledge, knowledgeOf} from '../proof/knowledge';
import {rankOf} from '../proof/patterns';
import {isShort, numbersIn, type Pattern, type Proof} from '../proof/proof';
import {easyProofs} from '../proof/prove';

/** The board is small but as dense as expert, so that its patterns turn up as they do there. */
const drillKind: Kind = {...defaultKind, width: 9, height: 8, mines: 15};

/** Makes one pass of the moves that a single number proves. Returns whether there were any. */
export function playByOneNumber(game: Draft): boolean {
	const before = game.openCount + game.sealCount;
	for (const cell of cellsWhere(game, some => game.open[some])) {
		const hidden = neighboursAt(game, cell).filter(other => !game.open[other]);
		if (hidden.length !== numberAt(game, cell)) playInPlace(game, 'chord', cell);
		else for (const other of hidden) if (!game.seals[other]) playInPlace(game, 'seal', other);
	}
	return game.openCount + game.sealCount > before;
}

/** A dealer seals only what it has proven, so its seals count as found mines. */
export const sealsOf = ({seals}: Game): Found => ({has: cell => seals[cell] === 1});

/** Returns the easiest proofs, all of one rank. `isWorthSearching` can skip the slow search for a hard one. */
export function easiestProofs(game: Game, isWorthSearching = (_: Knowledge): boolean => true): Proof[] {
	const clues = cluesOf(game);
	const knowledge = knowledgeOf(clues, sealsOf(game));
	const easy = easyProofs(game, knowledge, 0);
	const lowest = Math.min(...easy.map(({pattern}) => rankOf(pattern)));
	if (easy.length > 0) return easy.filter(({pattern}) => rankOf(pattern) === lowest);
	if (!isWorthSearching(knowledge)) return [];
	const hard = certainHint(analyseGamePosition(clues), game.seals, 0)?.proof;
	return hard ? [hard] : [];
}

/** A count with no number in it is too plain to be worth a drill. */
export const isDrillFor = (pattern: Pattern, proof: Proof): boolean =>
	proof.pattern === pattern && isShort(proof) && numbersIn(proof).length > 0;

/** Plays the easiest moves, and guesses right, until the pattern is the easiest left. */
function playUpTo(pattern: Pattern, seed: string, random: Random): Game | undefined {
	const first = random(cellCount(drillKind));
	const game = mutableCopyOf(deal(drillKind, seed, first));
	playInPlace(game, 'reveal', first);
	while (game.openCount < safeCount(game)) {
		const mayStop = pattern === 'one' && random(3) === 0;
		if (!mayStop && playByOneNumber(game)) continue;
		const proofs = easiestProofs(game);
		if (proofs.length > 0 && proofs.every(proof => isDrillFor(pattern, proof))) return game;
		const safeCells = cellsWhere(game, cell => !game.open[cell] && !game.mineMask[cell]);
		const proof = proofs.find(other => other.pattern !== pattern) ?? proofs[0];
		const cell = proof?.cell ?? safeCells[random(safeCells.length)] ?? 0;
		playInPlace(game, proof?.isMine ? 'seal' : 'reveal', cell);
	}
	return undefined;
}

/** Deals a drill of the real stage. The loop ends, since every pattern turns up within some dozens of boards. */
export function dealDrill(pattern: Pattern, seed: string): Game {
	const random = seededRandom(`${seed} drill`);
	for (let board = 0; ; board++) {
		const game = playUpTo(pattern, nthSeed(`${seed} ${pattern}`, board), random);
		if (game) return game;
	}
}
