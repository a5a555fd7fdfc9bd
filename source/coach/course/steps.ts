import {defaultKind, type Kind, type Level, type Preset, presets} from '../../engine/kind';
import type {Pattern} from '../proof/proof';
import {type Lesson, lessons} from './lessons';
import type {Topic} from './sets';

/** A `guided` or `alone` step is finished by a win, and a `reviewed` one by the review of any result. */
type Way = 'guided' | 'alone' | 'reviewed';

export type GameStep = {readonly type: 'game'; readonly kind: Kind; readonly way: Way};

/** Progress is stored by `name`, so a name may not change. `heading` starts a part of the course. */
export type CourseStep = {
	readonly name: string;
	readonly label: string;
	readonly summary: string;
	readonly heading?: string;
} & ({readonly type: 'lesson'; readonly lesson: Lesson} | {readonly type: 'set'; readonly topic: Topic} | GameStep);

function lesson(name: string, label = name): CourseStep {
	const found = lessons.find(some => some.name === name);
	if (!found) throw new Error(`There is no lesson ${name}.`);
	return {type: 'lesson', name, label, summary: found.summary, lesson: found};
}

function plainSet(pattern: Pattern): CourseStep {
	const name = `${pattern} drills`;
	const summary = 'Ten small boards, until you see it at a glance. One that you miss comes again.';
	return {type: 'set', name, label: name, summary, topic: {patterns: [pattern], stage: 'plain'}};
}

const disguisedSet: CourseStep = {
	type: 'set',
	name: 'disguise drills',
	label: 'disguise drills',
	summary: 'Ten small boards. Subtract the sealed mines, and find a pattern that you know.',
	topic: {patterns: ['1-1', '1-2', '1-2-1'], stage: 'disguised'},
};

function game(name: string, way: Way, preset: Preset, level: Level | undefined, summary: string): CourseStep {
	const kind = {...defaultKind, ...presets[preset], noGuess: level !== undefined, level};
	return {type: 'game', name, label: name, summary, way, kind};
}

const part = (heading: string, ...within: CourseStep[]): CourseStep[] =>
	within.map((step, place) => (place === 0 ? {...step, heading} : step));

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
			'One number at a time wins this board. You cannot lose: a move that is not proven is stopped and explained.',
		),
	),
	...part(
		'Patterns',
		...(['1-1', '1-2', '1-2-1'] as const).flatMap(pattern => [lesson(pattern), plainSet(pattern)]),
		game(
			'a game alone',
			'alone',
			'beginner',
			'medium',
			'Win a small board on your own. It needs a pattern, and never a guess. This time a mine ends the game.',
		),
	),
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
		game(
			'a real board, guided',
			'guided',
			'intermediate',
			'medium',
			'An intermediate board that needs no guess. A move that is not proven is stopped and explained.',
		),
		game(
			'a real board, alone',
			'alone',
			'intermediate',
			'medium',
			'Win an intermediate board on your own. It needs no guess, and a mine ends the game.',
		),
		lesson('guessing'),
		game(
			'an ordinary board',
			'reviewed',
			'intermediate',
			undefined,
			'Start anywhere: the first reveal is safe. Later you may have to guess. Won or lost, a review follows.',
		),
	),
];

/** This step repeats for ever after the last one. */
export const playOn = game(
	'play on',
	'alone',
	'intermediate',
	'medium',
	'Another intermediate board that needs no guess. Between games, drill keeps the patterns fresh.',
);
