import {defaultKind, type Kind, type Level, type Preset, presets} from '../../engine/kind';
import type {Idea} from '../hint/focus';
import type {Pattern} from '../proof/proof';
import {patternTitle} from '../proof/words';
import {type Lesson, lessons} from './lessons';
import {neededToPass, type Topic} from './sets';

/** A win passes any of these. A `reviewed` game ends in its review, and is also passed by a loss that was bad luck. */
type GameMode = 'guided' | 'alone' | 'reviewed';

type GameStep = {readonly type: 'game'; readonly kind: Kind; readonly mode: GameMode};

/** Progress is stored by `name`, so a name may not change. `heading` starts a part of the course. */
export type CourseStep = {
	readonly name: string;
	readonly label: string;
	readonly summary: string;
	readonly heading?: string;
	/** The step asks for and explains with only these ideas, and those of the steps before it. */
	readonly teaches: readonly Idea[];
} & ({readonly type: 'lesson'; readonly lesson: Lesson} | {readonly type: 'set'; readonly topic: Topic} | GameStep);

function lesson(name: string, label = name): CourseStep {
	const found = lessons.find(some => some.name === name);
	if (!found) throw new Error(`There is no lesson ${name}.`);
	return {type: 'lesson', name, label, summary: found.summary, teaches: found.teaches, lesson: found};
}

const passMark = `Get ${neededToPass} right without a hint to pass.`;

function plainSet(pattern: Pattern): CourseStep {
	const name = `${pattern} drills`;
	const summary = `Ten small boards that drill only ${patternTitle(pattern)}. ${passMark}`;
	return {type: 'set', name, label: name, summary, teaches: [], topic: {patterns: [pattern], stage: 'plain'}};
}

const disguisedSet: CourseStep = {
	type: 'set',
	name: 'disguise drills',
	label: 'disguise drills',
	summary: `Ten small boards. Subtract the sealed mines, and find a pattern that you know. ${passMark}`,
	teaches: [],
	topic: {patterns: ['1-1', '1-2', '1-2-1'], stage: 'disguised'},
};

function game(name: string, mode: GameMode, preset: Preset, level: Level | undefined, summary: string): CourseStep {
	const kind = {...defaultKind, ...presets[preset], noGuess: level !== undefined, level};
	return {type: 'game', name, label: name, summary, teaches: [], mode, kind};
}

const part = (heading: string, ...within: CourseStep[]): CourseStep[] =>
	within.map((step, index) => (index === 0 ? {...step, heading} : step));

export const courseSteps: readonly CourseStep[] = [
	...part(
		'Basics',
		lesson('numbers'),
		lesson('sealing'),
		lesson('chording'),
		game(
			'a first game',
			'guided',
			'beginner',
			'easy',
			'One number at a time wins this board: that is what "no-guess, easy" means. You cannot lose: a move that is not proven is stopped and explained.',
		),
	),
	...part('Patterns', ...(['1-1', '1-2', '1-2-1'] as const).flatMap(pattern => [lesson(pattern), plainSet(pattern)]), {
		...game(
			'a game alone',
			'alone',
			'beginner',
			'medium',
			'Win a small board, with hints if you like. This time a mine ends the game. "No-guess, medium" means that it needs a pattern, and never a guess.',
		),
		label: 'an unguided game',
	}),
	...part(
		'Further',
		lesson('reduction', 'disguises'),
		disguisedSet,
		lesson('hole', 'the hole'),
		plainSet('hole'),
		lesson('count', 'the count'),
		plainSet('count'),
	),
	...part(
		'For real',
		{
			...game(
				'a real board, guided',
				'guided',
				'intermediate',
				'medium',
				'A larger board that needs no guess. A move that is not proven is stopped and explained.',
			),
			label: 'intermediate, guided',
		},
		{
			...game(
				'a real board, alone',
				'alone',
				'intermediate',
				'medium',
				'Win an intermediate board, with hints if you like. It needs no guess, and a mine ends the game.',
			),
			label: 'intermediate, no guessing',
		},
		lesson('guessing'),
		{
			...game(
				'an ordinary board',
				'reviewed',
				'intermediate',
				undefined,
				'Start anywhere: the first reveal is safe. Some moves take three numbers or more, which hints and the review explain, and some take a guess. A win passes, and so does a loss by bad luck.',
			),
			label: 'intermediate',
			teaches: ['pair', 'chain'],
		},
	),
];

export const stepNamed = (name: string | undefined): CourseStep | undefined =>
	courseSteps.find(step => step.name === name);

export function stepOfLesson({name}: Lesson): CourseStep {
	const step = stepNamed(name);
	if (!step) throw new Error(`The lesson ${name} is no step of the course.`);
	return step;
}

export const stepNumber = (step: CourseStep): number => courseSteps.indexOf(step) + 1;

/** Returns the ideas of this step and of all before it. */
export const taughtBy = (step: CourseStep): Idea[] =>
	courseSteps.slice(0, stepNumber(step)).flatMap(({teaches}) => teaches);

/** This step repeats for ever after the last one. */
export const playOn = game(
	'play on',
	'alone',
	'intermediate',
	'medium',
	'Another intermediate board that needs no guess. Between games, drill keeps the patterns fresh.',
);
