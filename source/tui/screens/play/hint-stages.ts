import type {Idea} from '../../../coach/hint/focus';
import type {Hint} from '../../../coach/hint/hint';
import {type Marks, marksOfNumbers, marksOfProof, marksOfStep} from '../../../coach/proof/marks';
import {numbersIn, type Proof} from '../../../coach/proof/proof';
import {whereToLook} from '../../../coach/proof/proof-sentences';
import {stepSentence} from '../../../coach/proof/step-sentences';
import {patternTitle} from '../../../coach/proof/words';
import type {Grid} from '../../../engine/grid';
import type {HintDepth} from '../../../session/commands';
import type {Message} from '../../components/message';
import {type Keymap, keyName} from '../../input/actions';

/**
 * A hint is shown in stages: `look` says where to look, `move` gives the move, and a number is the index of a step of
 * the proof. `hasWarned` is set once a reveal of the hinted mine was refused. After a wrong move, `lessonOn`
 * names the idea whose lesson is offered.
 */
export type ShownHint = Hint & {
	readonly stage: 'look' | 'move' | number;
	readonly hasWarned?: boolean;
	readonly lessonOn?: Idea;
};

/** A proof from a single number needs no steps, since the move's sentence says it all. */
const hasSteps = ({proof}: Hint): boolean =>
	proof !== undefined && !(proof.pattern === 'one' && proof.steps.length === 1);

export function hintAtDepth(hint: Hint, depth: HintDepth): ShownHint {
	const hasLookStage = hint.proof !== undefined || hint.advice === 'guess';
	if (depth === 'look' && hasLookStage) return {...hint, stage: 'look'};
	return {...hint, stage: depth === 'steps' && hasSteps(hint) ? 0 : 'move'};
}

/** After the last step comes the move again. */
export function nextStage(hint: ShownHint): ShownHint {
	const {stage, proof} = hint;
	if (stage === 'look' || !hasSteps(hint)) return {...hint, stage: 'move'};
	const next = stage === 'move' ? 0 : stage + 1;
	return {...hint, stage: next < (proof?.steps.length ?? 0) ? next : 'move'};
}

/** Returns the footer's label for the next press of the hint key. */
export function nextStageLabel(hint: ShownHint): string | undefined {
	const {stage} = nextStage(hint);
	if (stage === hint.stage) return undefined;
	if (stage === 'move') return 'the move';
	return stage === 0 ? 'why' : 'next reason';
}

/** In the `look` stage the cursor goes to a number, so that it does not give the answer away. */
export function hintCursor({stage, cell, proof}: ShownHint): number | undefined {
	return stage === 'look' ? proof && numbersIn(proof).at(-1)?.cell : cell;
}

export function hintMarks({stage, proof}: ShownHint): Marks | undefined {
	if (!proof) return undefined;
	const step = typeof stage === 'number' ? proof.steps[stage] : undefined;
	if (step) return marksOfStep(proof, step);
	return stage === 'look' ? marksOfNumbers(proof) : marksOfProof(proof);
}

export function stepMessage(grid: Grid, proof: Proof, index: number): Message | undefined {
	const step = proof.steps[index];
	return step && {title: `Reason ${index + 1} of ${proof.steps.length}`, text: stepSentence(grid, proof, step)};
}

const adviceActions = {
	reveal: ['reveal', 'reveals it'],
	guess: ['reveal', 'reveals it'],
	chord: ['reveal', 'chords on it'],
	seal: ['seal', 'seals it'],
	unseal: ['seal', 'unseals it'],
} as const;

export function hintMessage(hint: ShownHint, grid: Grid, keymap: Keymap): Message | undefined {
	const {stage, proof, advice, text} = hint;
	if (typeof stage === 'number') return proof && stepMessage(grid, proof, stage);
	if (stage === 'move') {
		const [action, outcome] = adviceActions[advice];
		return {title: `Hint: ${keyName(keymap[action][0] ?? action)} ${outcome}`, text};
	}
	if (!proof)
		return {
			title: 'Hint: a guess',
			text: 'Nothing more can be proven. Which cell is the least likely to be a mine?',
		};
	const warning = advice === 'unseal' ? 'One of your seals is wrong. ' : '';
	return {title: `Hint: ${patternTitle(proof.pattern)}`, text: warning + whereToLook(grid, proof)};
}
