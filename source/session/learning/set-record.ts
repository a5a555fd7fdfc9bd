import {isDone, withoutSavedPlace} from '../../coach/course/course-progress';
import {boardFingerprint} from '../../coach/course/diagrams';
import {type SetResult, scoreSet, type Topic, type Try} from '../../coach/course/sets';
import type {CourseStep} from '../../coach/course/steps';
import {decodeGame, encodeGame} from '../../formats/boards/save-code';
import type {Host} from '../host';
import type {Session} from '../session';
import {courseNote, courseProgressIn, recordStepFinished, recordStepOpened, updateCourseNote} from './course-notes';
import type {DealtDrill} from './drill-choice';
import {type DrillSet, emptySet} from './drill-set';

// Stores a set of drills: its score when it ends. For a step of the course, it also stores the answers so far.

export function saveUnfinishedSet(step: CourseStep, set: DrillSet<DealtDrill>, host: Host): void {
	const missed = set.missed.map(({spec, game}) => ({pattern: spec.pattern, code: encodeGame(game)}));
	const unfinished = {tries: [...set.tries], missed};
	recordStepOpened(step, host);
	updateCourseNote(host, note => ({...note, unfinishedSets: {...note.unfinishedSets, [step.name]: unfinished}}));
}

/** A script or a seed always gets a new set, so that it gets the same boards every time. */
export function loadUnfinishedSet(
	step: CourseStep,
	{stage}: Topic,
	session: Session,
	host: Host,
): DrillSet<DealtDrill> {
	const unfinished = courseNote(host).unfinishedSets[step.name];
	if (!unfinished || session.seeded || session.frontEnd === 'piped') return emptySet;
	const missed = unfinished.missed.flatMap(({pattern, code}) => {
		const game = decodeGame(code);
		return game.ok ? {spec: {pattern, stage}, game: game.value} : [];
	});
	return {...emptySet, tries: unfinished.tries, missed, seen: missed.map(({game}) => boardFingerprint(game))};
}

export function recordScore(topic: Topic, tries: readonly Try[], host: Host): SetResult {
	const [, result] = scoreSet(courseNote(host), topic, tries);
	updateCourseNote(host, note => scoreSet(note, topic, tries)[0]);
	return result;
}

/** After a failed set, the full screen repeats the step. Line mode goes to the next, and leaves this one unpassed. */
export function recordSetFinished(step: CourseStep, session: Session, host: Host): void {
	if (session.frontEnd !== 'screen' || isDone(step, courseProgressIn(host))) recordStepFinished(step, host);
	else updateCourseNote(host, note => withoutSavedPlace(note, step));
}
