import * as v from 'valibot';
import {count, insightSchema, pattern} from './insight';

// Notes are the files that the coach keeps about a player (see docs/formats.md). Each also holds this version.
export const notesVersion = 1;

/** The stages of a drill run from the easiest to the hardest. */
export const stageNames = ['plain', 'disguised', 'real'] as const;
export type Stage = (typeof stageNames)[number];

const stage = v.picklist(stageNames);

export const setLength = 10;

const firstAnswer = v.object({
	pattern,
	stage: v.optional(stage),
	isRight: v.boolean(),
	rightWithHint: v.optional(v.boolean()),
	milliseconds: count,
});

/** An unfinished set has its first answers so far, and the save codes of the boards that are to come again. */
const unfinishedSet = v.object({
	tries: v.pipe(v.array(firstAnswer), v.maxLength(setLength - 1)),
	missed: v.array(v.object({pattern, code: v.string()})),
});

const courseSchema = v.object({
	/** These are the names of the finished course steps that are games. */
	games: v.array(v.string()),
	/** `latest` names the step that was finished last, and `playing` the step whose game is being played. */
	latest: v.optional(v.string()),
	playing: v.optional(v.string()),
	/** `recent` says of the latest answers at that stage whether each was right unaided. */
	stages: v.record(pattern, v.object({stage, recent: v.array(v.boolean())})),
	bests: v.record(v.string(), v.object({right: count, milliseconds: count})),
	practised: v.optional(v.object({on: v.pipe(v.string(), v.isoDate()), daysInARow: count})),
	/** This names the lesson or set that the player left unfinished, until they start a game. */
	current: v.optional(v.string()),
	/** These two keep the place in each unfinished lesson and set, by the name of its step. */
	tasksDone: v.optional(v.record(v.string(), count), {}),
	unfinishedSets: v.optional(v.record(v.string(), unfinishedSet), {}),
	/** These sets have reached the pass mark. They are named as in `bests`. */
	passed: v.optional(v.array(v.string())),
});

export const noteSchemas = {
	insight: insightSchema,
	/** A mistake is a position that went wrong or took long, with the days on which it was solved since. */
	mistake: v.object({code: v.string(), pattern, wasSlow: v.boolean(), solvedOn: v.array(v.string())}),
	drills: v.object({
		bestStreak: count,
		answers: v.array(v.object({pattern, isRight: v.boolean(), milliseconds: count})),
	}),
	lessons: v.object({done: v.array(v.string())}),
	/** The course has its own file, since an older release would drop unknown fields from the others. */
	course: v.pipe(
		courseSchema,
		// Older releases have no pass mark, and tick every set that has a score.
		v.transform(note => ({...note, passed: note.passed ?? Object.keys(note.bests)})),
	),
};

export type NoteType = keyof typeof noteSchemas;
export type Notes = {[Type in NoteType]: v.InferOutput<(typeof noteSchemas)[Type]>};
export type Mistake = Notes['mistake'];
export type CourseNote = Notes['course'];

export const emptyCourse: CourseNote = {
	games: [],
	stages: {},
	bests: {},
	tasksDone: {},
	unfinishedSets: {},
	passed: [],
};
