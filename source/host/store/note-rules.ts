import {courseSteps} from '../../coach/course/steps';
import {type CourseNote, type Mistake, type Notes, type NoteType, stageNames} from '../../coach/progress/notes';
import {groupBy} from '../../engine/collections';
import {byText, interleave} from './interleave';

// The rules that merge two versions of one of the coach's notes. Each is commutative and idempotent.

type MergeRule<Note> = (one: Note, other: Note) => Note;

const union: MergeRule<string[]> = (one, other) => interleave(one, other, byText);

/** Picks the note that wins the first score that differs. A tie is broken by their JSON, so order does not matter. */
function higher<Note>(...scores: ((note: Note) => number)[]): MergeRule<Note> {
	return (one, other) => {
		const difference = scores.map(score => score(one) - score(other)).find(Boolean);
		return (difference ?? byText(JSON.stringify(one), JSON.stringify(other))) > 0 ? one : other;
	};
}

export function mergeOptional<Note>(
	rule: MergeRule<Note>,
	one: Note | undefined,
	other: Note | undefined,
): Note | undefined {
	return one === undefined || other === undefined ? (one ?? other) : rule(one, other);
}

function byKey<Key extends string, Note>(
	rule: MergeRule<Note>,
	one: Partial<Record<Key, Note>>,
	other: Partial<Record<Key, Note>>,
): Record<Key, Note> {
	const keys = Object.keys({...one, ...other}) as Key[];
	return Object.fromEntries(keys.map(key => [key, mergeOptional<Note>(rule, one[key], other[key])])) as Record<
		Key,
		Note
	>;
}

type Answers = Notes['drills']['answers'];

/** Gives each answer a key. It has no date, so the key is its fields and a count of the equal answers so far. */
function answerKeys(answers: Answers): string[] {
	const counts = new Map<string, number>();
	return answers.map(({pattern, isRight, milliseconds}) => {
		const text = JSON.stringify({pattern, isRight, milliseconds});
		const count = (counts.get(text) ?? 0) + 1;
		counts.set(text, count);
		return JSON.stringify([text, count]);
	});
}

/** A full list drops its oldest answers, so an answer that only one list has, before the shared ones, is older. */
const mergeAnswers: MergeRule<Answers> = (one, other) => {
	const ours = answerKeys(one);
	const theirs = answerKeys(other);
	const isShared = (name: string): boolean => ours.includes(name) && theirs.includes(name);
	const keys = interleave(ours, theirs, (a, b) => Number(isShared(a)) - Number(isShared(b)) || byText(a, b));
	return keys.map(name => JSON.parse(JSON.parse(name)[0]));
};

type DayStreak = NonNullable<CourseNote['practised']>;

const dayOf = ({on}: DayStreak): number => Date.parse(on) / 86_400_000;

/** Two streaks of practice days that meet or overlap are joined. */
const latestStreak: MergeRule<DayStreak> = (one, other) => {
	const later = higher(dayOf)(one, other);
	const earlier = later === one ? other : one;
	const gap = dayOf(later) - dayOf(earlier);
	const joined = gap <= later.daysInARow ? gap + earlier.daysInARow : 0;
	return {on: later.on, daysInARow: Math.max(later.daysInARow, joined)};
};

const furtherStep = higher<string>(step => courseSteps.findIndex(({name}) => name === step));

const higherStage = higher<NonNullable<CourseNote['stages'][keyof CourseNote['stages']]>>(
	({stage}) => stageNames.indexOf(stage),
	({recent}) => recent.length,
);

const betterSet = higher<CourseNote['bests'][string]>(
	({right}) => right,
	({milliseconds}) => -milliseconds,
);

const longerSet = higher<CourseNote['unfinishedSets'][string]>(({tries}) => tries.length);

/** `Required` makes a new field fail to compile until it has a line here. */
function course(one: CourseNote, other: CourseNote): Record<keyof Required<CourseNote>, unknown> & CourseNote {
	return {
		games: union(one.games, other.games),
		latest: mergeOptional(furtherStep, one.latest, other.latest),
		playing: mergeOptional(furtherStep, one.playing, other.playing),
		stages: byKey(higherStage, one.stages, other.stages),
		bests: byKey(betterSet, one.bests, other.bests),
		practised: mergeOptional(latestStreak, one.practised, other.practised),
		current: mergeOptional(furtherStep, one.current, other.current),
		tasksDone: byKey(Math.max, one.tasksDone, other.tasksDone),
		unfinishedSets: byKey(longerSet, one.unfinishedSets, other.unfinishedSets),
		passed: union(one.passed, other.passed),
	};
}

/** A type of note without a row does not compile. */
export const noteMergers: {readonly [Type in NoteType]: MergeRule<Notes[Type]>} = {
	insight: higher(({patterns}) => Number(patterns !== undefined)),
	mistake: (one, other) => ({
		...higher<Mistake>()(one, other),
		solvedOn: union(one.solvedOn, other.solvedOn),
	}),
	drills: (one, other) => ({
		bestStreak: Math.max(one.bestStreak, other.bestStreak),
		answers: mergeAnswers(one.answers, other.answers),
	}),
	lessons: (one, other) => ({done: union(one.done, other.done)}),
	course,
};

export type KeyedMistake = {readonly key: string; readonly index: string; readonly note: Mistake};

/** One folder's unsolved mistakes of one game. `isStudied` says that the folder once stored all of them. */
export type GameMistakes = {readonly isStudied: boolean; readonly mistakes: readonly KeyedMistake[]};

/** Solving a mistake removes its note. So if a folder has studied the game and lacks the note, it is solved. */
export function unsolvedMistakes(folders: readonly GameMistakes[]): KeyedMistake[] {
	const isSolved = (index: string): boolean =>
		folders.some(({isStudied, mistakes}) => isStudied && !mistakes.some(mistake => mistake.index === index));
	const unsolved = folders.flatMap(({mistakes}) => mistakes).filter(({index}) => !isSolved(index));
	// A key starts with the time of the study, so two folders can have different keys for one mistake.
	const inOrder = unsolved.sort((a, b) => byText(a.key, b.key));
	return Array.from(groupBy(inOrder, ({index}) => index).values(), same => ({
		...(same[0] as KeyedMistake),
		note: same.map(({note}) => note).reduce(noteMergers.mistake),
	}));
}
