import {courseSteps} from '../../coach/course/steps';
import {type CourseNote, type Mistake, type Notes, type NoteType, stageNames} from '../../coach/progress/notes';
import {groupBy} from '../../engine/collections';
import {byText, interleave} from './interleave';

// How two versions of one of the coach's notes are merged. Either order gives the same, and a second time adds nothing.

type Rule<Note> = (one: Note, other: Note) => Note;

const union: Rule<string[]> = (one, other) => interleave(one, other, byText);

/** The first score that differs decides. Between equals their text does, so that the order does not. */
function higher<Note>(...scores: ((note: Note) => number)[]): Rule<Note> {
	return (one, other) => {
		const lead = scores.map(score => score(one) - score(other)).find(Boolean);
		return (lead ?? byText(JSON.stringify(one), JSON.stringify(other))) > 0 ? one : other;
	};
}

export function either<Note>(rule: Rule<Note>, one: Note | undefined, other: Note | undefined): Note | undefined {
	return one === undefined || other === undefined ? (one ?? other) : rule(one, other);
}

function byKey<Key extends string, Note>(
	rule: Rule<Note>,
	one: Partial<Record<Key, Note>>,
	other: Partial<Record<Key, Note>>,
): Record<Key, Note> {
	const keys = Object.keys({...one, ...other}) as Key[];
	return Object.fromEntries(keys.map(key => [key, either<Note>(rule, one[key], other[key])])) as Record<Key, Note>;
}

type Answers = Notes['drills']['answers'];

/** An answer has no date, but its milliseconds tell it from the others. Like ones are counted. */
function namesOf(answers: Answers): string[] {
	const counts = new Map<string, number>();
	return answers.map(({pattern, isRight, milliseconds}) => {
		const text = JSON.stringify({pattern, isRight, milliseconds});
		const count = (counts.get(text) ?? 0) + 1;
		counts.set(text, count);
		return JSON.stringify([text, count]);
	});
}

/** A list drops its oldest answers. So what only one has, ahead of what both have, is older. */
const allAnswers: Rule<Answers> = (one, other) => {
	const ours = namesOf(one);
	const theirs = namesOf(other);
	const isShared = (name: string): boolean => ours.includes(name) && theirs.includes(name);
	const names = interleave(ours, theirs, (a, b) => Number(isShared(a)) - Number(isShared(b)) || byText(a, b));
	return names.map(name => JSON.parse(JSON.parse(name)[0]));
};

type Run = NonNullable<CourseNote['practised']>;

const dayOf = ({on}: Run): number => Date.parse(on) / 86_400_000;

/** Days in a row that meet or overlap are one run. */
const latestRun: Rule<Run> = (one, other) => {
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
		latest: either(furtherStep, one.latest, other.latest),
		playing: either(furtherStep, one.playing, other.playing),
		stages: byKey(higherStage, one.stages, other.stages),
		bests: byKey(betterSet, one.bests, other.bests),
		practised: either(latestRun, one.practised, other.practised),
		current: either(furtherStep, one.current, other.current),
		tasksDone: byKey(Math.max, one.tasksDone, other.tasksDone),
		unfinishedSets: byKey(longerSet, one.unfinishedSets, other.unfinishedSets),
		passed: union(one.passed, other.passed),
	};
}

/** A type of note without a row does not compile. */
export const noteRules: {readonly [Type in NoteType]: Rule<Notes[Type]>} = {
	insight: higher(({patterns}) => Number(patterns !== undefined)),
	mistake: (one, other) => ({
		...higher<Mistake>()(one, other),
		solvedOn: union(one.solvedOn, other.solvedOn),
	}),
	drills: (one, other) => ({
		bestStreak: Math.max(one.bestStreak, other.bestStreak),
		answers: allAnswers(one.answers, other.answers),
	}),
	lessons: (one, other) => ({done: union(one.done, other.done)}),
	course,
};

export type KeyedMistake = {readonly key: string; readonly place: string; readonly note: Mistake};

/** What one folder knows of one game. `isStudied` says that all its mistakes were stored there once. */
export type GameMistakes = {readonly isStudied: boolean; readonly mistakes: readonly KeyedMistake[]};

/** A solved mistake leaves no note. So one that a folder has studied and no longer has is solved, and stays so. */
export function unsolvedMistakes(folders: readonly GameMistakes[]): KeyedMistake[] {
	const isSolved = (place: string): boolean =>
		folders.some(({isStudied, mistakes}) => isStudied && !mistakes.some(mistake => mistake.place === place));
	const unsolved = folders.flatMap(({mistakes}) => mistakes).filter(({place}) => !isSolved(place));
	// A key starts with the time of the study, which two folders need not share.
	const inOrder = unsolved.sort((a, b) => byText(a.key, b.key));
	return Array.from(groupBy(inOrder, ({place}) => place).values(), same => ({
		...(same[0] as KeyedMistake),
		note: same.map(({note}) => note).reduce(noteRules.mistake),
	}));
}
