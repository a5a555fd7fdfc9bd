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

/** `stage` is `look`, `move`, or the place of a step. `hasWarned` is set once a reveal of its mine was refused. */
export type ShownHint = Hint & {
	readonly stage: 'look' | 'move' | number;
	readonly hasWarned?: boolean;
	readonly lessonOn?: Idea;
};

/** A proof by one number is told whole by the move's sentence. */
const hasSteps = ({proof}: Hint): boolean =>
	proof !== undefined && !(proof.pattern === 'one' && proof.steps.length === 1);

export function shownAt(hint: Hint, depth: HintDepth): ShownHint {
	const hasRiddle = hint.proof !== undefined || hint.advice === 'guess';
	if (depth === 'look' && hasRiddle) return {...hint, stage: 'look'};
	return {...hint, stage: depth === 'steps' && hasSteps(hint) ? 0 : 'move'};
}

/** After the last step comes the move again. */
export function nextStage(hint: ShownHint): ShownHint {
	const {stage, proof} = hint;
	if (stage === 'look' || !hasSteps(hint)) return {...hint, stage: 'move'};
	const next = stage === 'move' ? 0 : stage + 1;
	return {...hint, stage: next < (proof?.steps.length ?? 0) ? next : 'move'};
}

/** What the hint key does next, for the footer. */
export function nextStageLabel(hint: ShownHint): string | undefined {
	const {stage} = nextStage(hint);
	if (stage === hint.stage) return undefined;
	if (stage === 'move') return 'the move';
	return stage === 0 ? 'why' : 'next step';
}

/** Where to look must not give the answer away, so the cursor goes to a number. */
export function cursorFor({stage, cell, proof}: ShownHint): number | undefined {
	return stage === 'look' ? proof && numbersIn(proof).at(-1)?.cell : cell;
}

export function hintMarks({stage, proof}: ShownHint): Marks | undefined {
	if (!proof) return undefined;
	const step = typeof stage === 'number' ? proof.steps[stage] : undefined;
	if (step) return marksOfStep(proof, step);
	return stage === 'look' ? marksOfNumbers(proof) : marksOfProof(proof);
}

export function stepMessage(grid: Grid, proof: Proof, place: number): Message | undefined {
	const step = proof.steps[place];
	return step && {title: `Step ${place + 1} of ${proof.steps.length}`, text: stepSentence(grid, proof, step)};
}

const deeds = {
	reveal: ['reveal', 'reveals it'],
	guess: ['reveal', 'reveals it'],
	chord: ['reveal', 'chords on it'],
	seal: ['seal', 'seals it'],
	unseal: ['seal', 'unseals it'],
} as const;

export function hintMessage(hint: ShownHint, grid: Grid, keymap: Keymap): Message | undefined {
	const {stage, proof, advice, text} = hint;
	if (typeof stage === 'number') return proof && stepMessage(grid, proof, stage);
	const stages = hasSteps(hint) ? 3 : 2;
	if (stage === 'move') {
		const [action, does] = deeds[advice];
		const place = proof || advice === 'guess' ? ` 2 of ${stages}` : '';
		return {title: `Hint${place}: ${keyName(keymap[action][0] ?? action)} ${does}`, text};
	}
	if (!proof)
		return {
			title: 'Hint 1 of 2: a guess',
			text: 'Nothing more can be proven. Which cell is the least likely to be a mine?',
		};
	const warning = advice === 'unseal' ? 'One of your seals is wrong. ' : '';
	return {title: `Hint 1 of ${stages}: ${patternTitle(proof.pattern)}`, text: warning + whereToLook(grid, proof)};
}
