import {cellsWhere, neighboursOf} from '../engine/grid';
import {type Clues, type Constraint, hidden, isNumber, type Puzzle} from './clues';

export const [undecided, safe, mine] = [0, 1, 2];

/**
 * Deduces what one number, two overlapping numbers or a used-up mine count prove, and keeps up as cells open. No-guess
 * boards are dealt with it, so a change to its rules or their order changes what a seed deals.
 */
export class LocalLogic {
	readonly verdicts: Int8Array;
	readonly numbers: Int8Array;
	/** These hidden cells are proven safe, in the order found. The caller may remove them. */
	readonly safeCells: number[] = [];
	readonly undecidedAround: Int8Array;
	private readonly minesAround: Int8Array;
	private readonly neighbours: readonly (readonly number[])[];
	private cellsLeft: number;
	private minesLeft: number;
	/** These two stacks hold the numbers to check again. `listed` has a bit for each stack that a cell is on. */
	private readonly alone: number[] = [];
	private readonly inPairs: number[] = [];
	private readonly listed: Int8Array;
	/** This scratch table counts the undecided cells that each number shares with the one being checked. */
	private readonly overlaps: Int8Array;

	constructor(
		private readonly clues: Clues,
		private readonly usesPairs = true,
	) {
		const {length} = clues.numbers;
		// The tables share one allocation, since dealing no-guess boards makes thousands of these a second.
		const memory = new ArrayBuffer(length * 6);
		const table = (index: number): Int8Array => new Int8Array(memory, length * index, length);
		this.numbers = table(0);
		this.verdicts = table(1);
		this.listed = table(2);
		this.minesAround = table(3);
		this.undecidedAround = table(4);
		this.overlaps = table(5);
		this.numbers.set(clues.numbers);
		this.neighbours = neighboursOf(clues);
		this.minesLeft = clues.mineCount;
		this.cellsLeft = length;
		for (let cell = 0; cell < length; cell++) {
			this.undecidedAround[cell] += this.neighbours[cell].length;
			if (this.numbers[cell] === hidden) continue;
			this.verdicts[cell] = safe;
			this.cellsLeft--;
			for (const other of this.neighbours[cell]) this.undecidedAround[other]--;
		}
		for (let cell = 0; cell < length; cell++) this.revisit(cell);
	}

	get isSolved(): boolean {
		return this.cellsLeft === 0;
	}

	need(cell: number): number {
		return this.numbers[cell] - this.minesAround[cell];
	}

	undecidedNeighbours(cell: number): number[] {
		return this.neighbours[cell].filter(other => this.verdicts[other] === undecided);
	}

	/** Learns, or corrects, the number on a safe cell. */
	show(cell: number, number: number): void {
		this.numbers[cell] = number;
		this.revisit(cell);
	}

	decide(cell: number, verdict: number): void {
		if (this.verdicts[cell] !== undecided) return;
		this.verdicts[cell] = verdict;
		this.cellsLeft--;
		if (verdict === mine) this.minesLeft--;
		else this.safeCells.push(cell);
		for (const other of this.neighbours[cell]) {
			this.undecidedAround[other]--;
			if (verdict === mine) this.minesAround[other]++;
			this.revisit(other);
		}
	}

	/** Works until nothing more follows or, with `untilSafe`, until there is a safe cell to open. */
	deduce(untilSafe = false): this {
		for (;;) {
			for (let cell = this.alone.pop(); cell !== undefined; cell = this.alone.pop()) this.tryAlone(cell);
			if (untilSafe && this.safeCells.length > 0) return this;
			const cell = this.usesPairs ? this.inPairs.pop() : undefined;
			if (cell === undefined) break;
			this.tryPairs(cell);
		}
		if (this.cellsLeft > 0 && (this.minesLeft === 0 || this.minesLeft === this.cellsLeft)) {
			const verdict = this.minesLeft === 0 ? safe : mine;
			for (let cell = 0; cell < this.verdicts.length; cell++) this.decide(cell, verdict);
		}
		return this;
	}

	/** Opens what is safe, with the numbers that `look` gives, until nothing more follows. */
	openAll(look: (cell: number) => number): this {
		while (this.deduce(true).safeCells.length > 0) {
			for (const cell of this.safeCells.splice(0)) this.show(cell, look(cell));
		}
		return this;
	}

	brokenNumber(): number | undefined {
		const isBroken = (cell: number): boolean => this.need(cell) < 0 || this.need(cell) > this.undecidedAround[cell];
		return cellsWhere(this.clues, cell => isNumber(this.numbers[cell]) && isBroken(cell))[0];
	}

	puzzle(): Puzzle {
		const constraints: Constraint[] = [];
		for (let source = 0; source < this.numbers.length; source++) {
			if (!this.isLive(source)) continue;
			constraints.push({source, cells: this.undecidedNeighbours(source), need: this.need(source)});
		}
		return {constraints, cells: this.cellsLeft, minesLeft: this.minesLeft};
	}

	private isLive(cell: number): boolean {
		return isNumber(this.numbers[cell]) && this.undecidedAround[cell] > 0;
	}

	private revisit(cell: number): void {
		if (!this.isLive(cell)) return;
		if (!(this.listed[cell] & 1)) this.alone.push(cell);
		if (!(this.listed[cell] & 2)) this.inPairs.push(cell);
		this.listed[cell] = 3;
	}

	private tryAlone(cell: number): void {
		this.listed[cell] &= 2;
		const need = this.need(cell);
		if (this.undecidedAround[cell] === 0 || (need !== 0 && need !== this.undecidedAround[cell])) return;
		for (const other of this.neighbours[cell]) this.decide(other, need === 0 ? safe : mine);
	}

	private tryPairs(first: number): void {
		this.listed[first] &= 1;
		if (!this.isLive(first)) return;
		const {overlaps} = this;
		const seconds: number[] = [];
		for (const shared of this.neighbours[first]) {
			if (this.verdicts[shared] !== undecided) continue;
			for (const second of this.neighbours[shared]) {
				if (second !== first && isNumber(this.numbers[second]) && overlaps[second]++ === 0) seconds.push(second);
			}
		}
		const proved = seconds.some(
			second => this.tryPair(first, second, overlaps[second]) || this.tryPair(second, first, overlaps[second]),
		);
		for (const second of seconds) overlaps[second] = 0;
		if (proved) this.revisit(first);
	}

	/** If `more` needs one mine more than `fewer` for each of its own cells, those are mines and `fewer`'s are safe. */
	private tryPair(more: number, fewer: number, overlap: number): boolean {
		const ownOfMore = this.undecidedAround[more] - overlap;
		if (this.need(more) - this.need(fewer) !== ownOfMore) return false;
		if (ownOfMore === 0 && this.undecidedAround[fewer] === overlap) return false;
		for (const cell of this.neighbours[more]) if (!this.neighbours[fewer].includes(cell)) this.decide(cell, mine);
		for (const cell of this.neighbours[fewer]) if (!this.neighbours[more].includes(cell)) this.decide(cell, safe);
		return true;
	}
}
