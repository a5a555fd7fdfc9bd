import * as v from 'valibot';
import {count, insightSchema, pattern} from './insight';

// Notes are the files that the coach keeps about a player (see docs/formats.md). Each also holds this version.
export const notesVersion = 1;

/** The stages of a drill run from the easiest to the hardest. */
export const stageNames = ['plain', 'disguised', 'real'] as const;
export type Stage = (typeof stageNames)[number];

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
	course: v.object({
		/** These are the names of the finished course steps that are games. */
		games: v.array(v.string()),
		/** `latest` names the step that was finished last, and `playing` the step whose game is being played. */
		latest: v.optional(v.string()),
		playing: v.optional(v.string()),
		/** `recent` says of the latest answers at that stage whether each was right unaided. */
		stages: v.record(pattern, v.object({stage: v.picklist(stageNames), recent: v.array(v.boolean())})),
		bests: v.record(v.string(), v.object({right: count, milliseconds: count})),
		practised: v.optional(v.object({on: v.pipe(v.string(), v.isoDate()), daysInARow: count})),
	}),
};

export type NoteType = keyof typeof noteSchemas;
export type Notes = {[Type in NoteType]: v.InferOutput<(typeof noteSchemas)[Type]>};
export type Mistake = Notes['mistake'];
export type CourseNote = Notes['course'];

export const emptyCourse: CourseNote = {games: [], stages: {}, bests: {}};
