import {type Game, numberAt} from '../../engine/game';
import {cellCount, distance, neighboursAt} from '../../engine/grid';
import {type Clues, cluesOf, hidden} from '../../solver/clues';
import {LocalLogic, mine, safe} from '../../solver/local-logic';
import {type Analysis, analyseGamePosition} from '../../solver/odds/odds';
import {followsFrom} from '../proof/enumerate';
import {knowledgeAround} from '../proof/knowledge';
import {type Claim, minesShownBy, type Proof} from '../proof/proof';
import {easyProofs, localProof, proveClaim} from '../proof/prove';

/** Work on the whole board is counted in cells. A review starts with this much, and each move earns more. */
const freeWork = 1_000_000;
const workForAMove = 100;
const workForANumber = 30;
const nearbyReach = 4;
/** A player is taken to read the numbers within this many cells of the pointer. */
const glanceReach = 3;

/** Follows a replay, and says what could be proven at each move. It is incremental, so large boards stay cheap. */
export class ReplaySolver {
	readonly clues: Clues;
	/** The player is taken to know these mines: those shown by one number, rightly sealed, or used in a proof. */
	readonly found = new Set<number>();
	private readonly logic: LocalLogic;
	/** Caches whether each proven cell is a mine, since a proof stays true. */
	private readonly proven = new Map<number, boolean>();
	private latest?: Analysis;
	private workLeft = freeWork;

	constructor(game: Game) {
		this.clues = cluesOf(game);
		this.logic = new LocalLogic(this.clues).deduce();
		for (let cell = 0; cell < cellCount(game); cell++) this.noticeMinesAround(cell);
	}

	/** Takes in the safe cells that a move has opened. */
	see(game: Game, opened: readonly number[]): void {
		this.workLeft += workForAMove;
		if (opened.length === 0) return;
		this.latest = undefined;
		for (const cell of opened) this.logic.decide(cell, safe);
		for (const cell of opened) {
			this.clues.numbers[cell] = numberAt(game, cell);
			this.logic.show(cell, numberAt(game, cell));
		}
		this.logic.deduce();
		for (const cell of opened) for (const other of [cell, ...neighboursAt(game, cell)]) this.noticeMinesAround(other);
	}

	/** Returns undefined past the work limit, unless `ignoresLimit` is set. */
	analysis(ignoresLimit = false): Analysis | undefined {
		if (this.latest || (this.workLeft <= 0 && !ignoresLimit)) return this.latest;
		this.latest = analyseGamePosition(this.clues);
		this.workLeft -= cellCount(this.clues) + workForANumber * this.latest.puzzle.constraints.length;
		for (const cell of this.latest.provenSafe) this.proven.set(cell, false);
		for (const cell of this.latest.provenMines) this.proven.set(cell, true);
		return this.latest;
	}

	isProven(claim: Claim, ignoresLimit = false): boolean {
		const isKnown = (): boolean =>
			this.logic.verdicts[claim.cell] === (claim.isMine ? mine : safe) || this.proven.get(claim.cell) === claim.isMine;
		if (isKnown()) return true;
		if (this.analysis(ignoresLimit)) return isKnown();
		const {numbers} = knowledgeAround(this.clues, this.found, claim.cell, nearbyReach);
		return followsFrom(claim, numbers, undefined, {work: 20_000});
	}

	hasEasySafeCell(): boolean {
		const {safeCells} = this.logic;
		while (safeCells.length > 0 && this.clues.numbers[safeCells.at(-1) ?? 0] !== hidden) safeCells.pop();
		return safeCells.length > 0;
	}

	/** Returns the cells that one or two numbers prove safe within two cells of the pointer, the nearest first. */
	easySafeCellsNear(pointer: number): number[] {
		const {clues, logic} = this;
		const around = new Set(neighboursAt(clues, pointer).flatMap(cell => [cell, ...neighboursAt(clues, cell)]));
		const cells = [...around].filter(cell => logic.verdicts[cell] === safe && clues.numbers[cell] === hidden);
		return cells.sort((a, b) => distance(clues, a, pointer) - distance(clues, b, pointer));
	}

	/** Returns the proofs by one number or, if there are none, by two. The nearest comes first. */
	easyProofsNear(pointer: number): Proof[] {
		return easyProofs(this.clues, knowledgeAround(this.clues, this.found, pointer, glanceReach), pointer);
	}

	/** Proves a safe cell from the numbers near it. This does not count against the work limit. */
	localProofOf(cell: number): Proof | undefined {
		return localProof(this.clues, this.found, cell);
	}

	/** The claim must pass `isProven`. Past the work limit there may be no proof. */
	proofOf(claim: Claim, ignoresLimit = false): Proof | undefined {
		// A mine is never its own reason.
		const found = {has: (cell: number): boolean => cell !== claim.cell && this.found.has(cell)};
		const nearby = localProof(this.clues, found, claim.cell);
		if (nearby || (this.workLeft <= 0 && !ignoresLimit)) return nearby;
		this.workLeft -= 4 * cellCount(this.clues);
		return proveClaim(this.clues, found, claim);
	}

	/** The player has acted on this proof, so they know the mines that it shows. */
	learn(proof: Proof): void {
		for (const cell of minesShownBy(proof)) this.found.add(cell);
	}

	private noticeMinesAround(cell: number): void {
		const {numbers} = this.clues;
		if ((numbers[cell] ?? hidden) <= 0) return;
		const around = neighboursAt(this.clues, cell).filter(other => numbers[other] === hidden);
		if (around.length === numbers[cell]) for (const other of around) this.found.add(other);
	}
}
