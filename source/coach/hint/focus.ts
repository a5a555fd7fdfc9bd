import type {Clues} from '../../solver/clues';
import {byCounting} from '../proof/counting';
import {chainsIn} from '../proof/derive';
import {byNearness, type Found, knowledgeOf, stepsOf, withDeductions} from '../proof/knowledge';
import {numbersIn, numbersOf, type Pattern, type Proof, type ProofStep} from '../proof/proof';
import {compareEase, oneTwos, proofOf} from '../proof/prove';

// Limits the coach to the proofs that a learner can follow, or that a drill is about.

/** An idea is something that a step of the course teaches. `reduction` is subtracting known mines from a pattern. */
export type Idea = Pattern | 'sealing' | 'chording' | 'reduction' | 'guessing';

/** An empty focus leaves the coach free to use any proof. */
export type Focus = {
	/** The coach explains with these ideas only. */
	readonly taught?: readonly Idea[];
	/** A wrong move is explained with this pattern, since it is the one being drilled. */
	readonly pattern?: Pattern;
	/** A hint leads to the cells that a lesson asks for. */
	readonly task?: {readonly cells: readonly number[]; readonly isChord: boolean};
};

const countingWork = 5000;

/** The lesson on the count adds up whole numbers, and never a part of a number's cells. */
function isWholeNumber(step: ProofStep): boolean {
	return step.rule === 'bound' && numbersOf(step)[0]?.cells.length === step.cells.length;
}

/** What one number shows right after a move belongs to that move, as the safe cells of a 1-2-1 do to its mines. */
export function leadingMove(proof: Proof): Proof {
	const [before, last] = proof.steps.slice(-2);
	if (!before || last?.rule !== 'settle' || last.dependsOn.length !== 1) return proof;
	const steps = proof.steps.slice(0, -1);
	// The mines that the move itself has shown are no disguise, but any others are.
	const reduced = numbersIn(proof).some(({found}) => found.some(mine => !before.cells.includes(mine)));
	return {...proof, steps, reduced, isMine: before.least > 0};
}

/** Tells whether a player who knows only these ideas can follow the proof. */
export function isTaught({pattern, steps, reduced, isMine}: Proof, taught?: readonly Idea[]): boolean {
	// Chains are taught last, and with them any proof can be followed.
	if (!taught || taught.includes('chain')) return true;
	if (!taught.includes(pattern)) return false;
	if (pattern === 'count') return steps.every(step => step.rule === 'count' || isWholeNumber(step));
	if (pattern === 'one') return steps.length === 1;
	if (steps.length > 2) return false;
	// The lessons show the mine of a 1-2, and not the safe cell on its other side.
	if (oneTwos.includes(pattern) && !isMine) return false;
	return !reduced || taught.includes('reduction');
}

/** A proof fits a drill only if the pattern is on the board now, and does not wait for other moves. */
export function fitsFocus(proof: Proof, {taught, pattern, task}: Focus): boolean {
	// In a game, the pattern of such a longer proof may be in a disguise that has not been taught.
	const move = pattern || task ? leadingMove(proof) : proof;
	const isDirect = move.steps.every(({dependsOn}) => dependsOn.length === 0);
	return isTaught(move, taught) && (!pattern || (proof.pattern === pattern && isDirect));
}

/** Finds the short proofs that fit the focus, the easiest and nearest first. With a `target`, they are about that cell. */
export function focusedProofs(clues: Clues, found: Found, focus: Focus, near: number, target?: number): Proof[] {
	const knowledge = knowledgeOf(clues, found);
	const unlimited = {work: Infinity};
	const deductions = chainsIn(knowledge, unlimited, target, 2);
	const firstMoves = target === undefined ? [] : chainsIn(knowledge, unlimited, undefined, 2);
	for (const first of firstMoves)
		deductions.push(...chainsIn(withDeductions(knowledge, [first]), unlimited, target, 1));
	const counted = deductions.length === 0 ? byCounting(knowledge, {work: countingWork}, target) : undefined;
	if (counted) deductions.push(counted);
	const proofs = deductions.map(last => proofOf(clues, stepsOf(last), knowledge, target ?? near));
	// Opening cells can leave a 1-1 in the shape of a hole. Its argument is the same, so it keeps the name that is known.
	const holes = proofs.filter(({pattern}) => pattern === 'hole').map((hole): Proof => ({...hole, pattern: '1-1'}));
	const easiestFirst = byNearness(clues, proofs, near).sort(compareEase);
	return [...easiestFirst, ...holes].filter(proof => fitsFocus(proof, focus));
}
