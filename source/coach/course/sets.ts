import {sumOf} from '../../engine/collections';
import {type CourseNote, type Stage, setLength, stageNames} from '../progress/notes';
import {type Pattern, patternNames} from '../proof/proof';

// Scores a finished set of drills, keeps the best score and the pass, and moves its patterns up a stage.

export const neededToPass = 7;
export const neededToMoveUp = 9;

/** A topic is what a set drills. Without `patterns` it mixes all, and without `stage` each is at the player's own. */
export type Topic = {readonly patterns?: readonly Pattern[]; readonly stage?: Stage};

/** A try is the first answer to a drill. `rightWithHint` is not right. The player's own positions have no stage. */
export type Try = {
	readonly pattern: Pattern;
	readonly stage?: Stage;
	readonly isRight: boolean;
	readonly rightWithHint?: boolean;
	readonly milliseconds: number;
};

export type SetScore = CourseNote['bests'][string];
export type Promotion = {readonly pattern: Pattern; readonly stage: Stage};

/** `best` is the best score before this set. `stage` is that of the whole set, if it had one. */
export type SetResult = {
	readonly score: SetScore;
	readonly best?: SetScore;
	readonly isBest: boolean;
	readonly stage?: Stage;
	readonly promotions: readonly Promotion[];
};

export const stageOf = (note: CourseNote, pattern: Pattern): Stage => note.stages[pattern]?.stage ?? 'plain';

export const onlyPatternOf = ({patterns}: Topic): Pattern | undefined =>
	patterns?.length === 1 ? patterns[0] : undefined;

export function stageOfSet(note: CourseNote, topic: Topic): Stage | undefined {
	const pattern = onlyPatternOf(topic);
	return topic.stage ?? (pattern && stageOf(note, pattern));
}

/** Sets of one name compete for the best score. The name is stored, so it must not change. */
function nameOfSet(note: CourseNote, topic: Topic): string {
	return [...(topic.patterns ?? ['mixed']), stageOfSet(note, topic)].filter(Boolean).join(' ');
}

export const bestOf = (note: CourseNote, topic: Topic): SetScore | undefined => note.bests[nameOfSet(note, topic)];

export const hasPassed = (note: CourseNote, topic: Topic): boolean => note.passed.includes(nameOfSet(note, topic));

function beats(score: SetScore, best: SetScore | undefined): boolean {
	if (!best) return true;
	return score.right === best.right ? score.milliseconds < best.milliseconds : score.right > best.right;
}

const indexOfStage = (stage: Stage | undefined): number => (stage ? stageNames.indexOf(stage) : -1);

/** Answers below the player's stage say nothing of it. Those of mixed sets add up until there are ten. */
function stageAfter(note: CourseNote, pattern: Pattern, tries: readonly Try[]): CourseNote['stages'][Pattern] {
	const stage = stageOf(note, pattern);
	const counted = tries.filter(some => some.pattern === pattern && indexOfStage(some.stage) >= indexOfStage(stage));
	const last = counted.at(-1);
	if (!last) return note.stages[pattern];
	const earlier = note.stages[pattern]?.recent ?? [];
	const recent = [...earlier, ...counted.map(({isRight}) => isRight)].slice(-setLength);
	const movesUp = recent.length === setLength && recent.filter(Boolean).length >= neededToMoveUp;
	return movesUp ? {stage: stageNames[indexOfStage(last.stage) + 1] ?? 'real', recent: []} : {stage, recent};
}

export function scoreSet(before: CourseNote, topic: Topic, tries: readonly Try[]): [CourseNote, SetResult] {
	const score = {
		right: tries.filter(({isRight}) => isRight).length,
		milliseconds: sumOf(tries, ({milliseconds}) => milliseconds),
	};
	const best = bestOf(before, topic);
	const isBest = beats(score, best);
	const name = nameOfSet(before, topic);
	const bests = isBest ? {...before.bests, [name]: score} : before.bests;
	const passed = score.right >= neededToPass ? [...new Set([...before.passed, name])] : before.passed;
	const stages: CourseNote['stages'] = {};
	for (const pattern of patternNames) {
		const after = stageAfter(before, pattern, tries);
		if (after) stages[pattern] = after;
	}
	const note = {...before, bests, stages, passed};
	const promotions = patternNames
		.map(pattern => ({pattern, stage: stageOf(note, pattern)}))
		.filter(({pattern, stage}) => stage !== stageOf(before, pattern));
	return [note, {score, best, isBest, stage: stageOfSet(before, topic), promotions}];
}
