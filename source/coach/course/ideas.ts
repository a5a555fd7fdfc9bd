import type {Idea} from '../hint/focus';
import {type Pattern, type Proof, patternNames} from '../proof/proof';
import {patternTitle} from '../proof/words';
import {disguiseExample, type PatternExample, patternExamples} from './diagrams';
import {type Lesson, lessons} from './lessons';

// The rule, name, picture and lesson of each idea that the course teaches.

export const ideaRules: Record<Idea, string> = {
	one: 'If a number touches only as many hidden cells as it counts, they are all mines. Once it has all its mines, its other cells are safe.',
	sealing: 'Seal a cell when the numbers prove that it is a mine. Then you can see which numbers have all their mines.',
	chording: 'When a number has all its seals, reveal the number itself. That opens all its other cells at once.',
	'1-1':
		'If every hidden cell of a 1 also touches the 1 beside it, they share a mine. The other cells of the second 1 are safe.',
	'1-2': 'If a 2 beside a 1 has just one hidden cell that the 1 does not touch, that cell is a mine.',
	'1-2-1': 'Along a wall, a 1-2-1 has a mine in front of each 1.',
	'1-2-2-1': 'Along a wall, a 1-2-2-1 has a mine in front of each 2.',
	reduction: 'Subtract from each number the sealed mines that it touches. Then look for a pattern in what is left.',
	hole: 'If the number in a hole needs as many mines as the number in front of it, the cells behind the hole are safe.',
	count: 'If the numbers need all the mines that are left, every cell that they do not touch is safe.',
	guessing: 'Guess only when nothing can be proven. Compare mines with cells, and reveal where a mine is least likely.',
	pair: 'Any two numbers that share hidden cells limit each other, also when they make no pattern with a name.',
	chain: 'What one or two numbers show about a few cells can be handed on to the next number.',
};

const isPattern = (idea: Idea): idea is Pattern => patternNames.some(name => name === idea);

export function ideaTitle(idea: Idea): string {
	if (isPattern(idea)) return patternTitle(idea);
	return idea === 'reduction' ? 'a pattern in disguise' : idea;
}

/** Pairs and chains have no lesson. */
export const lessonOn = (idea: Idea): Lesson | undefined => lessons.find(({teaches}) => teaches.includes(idea));

/** An idea without an example of its own is pictured by the first task of its lesson. */
export function pictureOf(idea: Idea): PatternExample {
	if (isPattern(idea)) return patternExamples[idea];
	if (idea === 'reduction') return disguiseExample;
	const {board = '', say = []} = lessonOn(idea)?.tasks[0] ?? {};
	return {board, caption: say.join(' ')};
}

/** Returns the idea that it takes to see this proof. */
export function ideaBehind({pattern, reduced}: Proof): Idea {
	const isDisguised = reduced && pattern !== 'one' && pattern !== 'count' && lessonOn(pattern) !== undefined;
	return isDisguised ? 'reduction' : pattern;
}

/** The `patterns` page lists these ideas, in the order of the course. */
export const patternsPage: readonly Idea[] = [
	'one',
	'1-1',
	'1-2',
	'1-2-1',
	'1-2-2-1',
	'reduction',
	'hole',
	'count',
	'pair',
	'chain',
];
