import {kindKey} from '../../engine/kind';
import {countsFor} from '../../match/counts';
import {isGuided, type Match, type Outline, outcomeOf} from '../../match/match';
import type {CourseNote} from '../progress/notes';
import type {Verdict} from '../review/review';
import {hasPassed} from './sets';
import {type CourseStep, courseSteps, playOn, stepNamed} from './steps';

// Tracks which steps of the course a player has finished, and how many days in a row they have practised.

export type CourseProgress = {readonly lessonsDone: readonly string[]; readonly note: CourseNote};

export function isDone(step: CourseStep, {lessonsDone, note}: CourseProgress): boolean {
	if (step.type === 'set') return hasPassed(note, step.topic);
	return (step.type === 'lesson' ? lessonsDone : note.games).includes(step.name);
}

/** The course goes on in the step that was left unfinished, or else after the one that was finished last. */
export function nextStep(progress: CourseProgress): CourseStep {
	const {current, latest} = progress.note;
	const afterLatest = courseSteps.slice(courseSteps.findIndex(({name}) => name === latest) + 1);
	return [stepNamed(current), ...afterLatest].find(step => step && !isDone(step, progress)) ?? playOn;
}

/** Returns the step that is being played, if this game fits it. A second board after a loss fits too. */
export function stepOfGame(
	game: Pick<Outline, 'kind' | 'daily' | 'isGuided'>,
	{playing}: CourseNote,
): CourseStep | undefined {
	const step = stepNamed(playing);
	if (step?.type !== 'game' || game.daily) return undefined;
	const isAlike = kindKey(step.kind) === kindKey(game.kind) && game.isGuided === (step.mode === 'guided');
	return isAlike ? step : undefined;
}

export const stepOfMatch = (match: Match, note: CourseNote): CourseStep | undefined =>
	stepOfGame({...match, isGuided: isGuided(match)}, note);

/** A game from memory, or one that went on after a loss, passes no step. */
const canPass = (match: Match): boolean => isGuided(match) || countsFor(match, 'mistakes');

const isReviewed = (step: CourseStep): boolean => step.type === 'game' && step.mode === 'reviewed';

/** `verdict` is known once the game has been reviewed. */
export function passesStep(step: CourseStep, match: Match, verdict?: Verdict): boolean {
	const isBadLuck = isReviewed(step) && verdict === 'bad luck';
	return canPass(match) && (outcomeOf(match) === 'won' || isBadLuck);
}

/** Enter leads to one of these after a game of the course. `rewind` goes back to before the losing move. */
export type AfterGame = 'map' | 'review' | 'rewind' | 'new board';

export function afterGame(step: CourseStep, match: Match, verdict?: Verdict): AfterGame {
	if (isReviewed(step) && canPass(match) && !verdict) return 'review';
	if (passesStep(step, match, verdict)) return 'map';
	return match.game.hit === undefined ? 'new board' : 'rewind';
}

function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
	const {[key]: _, ...rest} = record;
	return rest;
}

/** Forgets the place in a lesson or set, so that it starts afresh next time. */
export const withoutSavedPlace = (note: CourseNote, {name}: CourseStep): CourseNote => ({
	...note,
	tasksDone: without(note.tasksDone, name),
	unfinishedSets: without(note.unfinishedSets, name),
});

/** Moves the course on past this step. That does not tick a set, which takes a pass. */
export function withStepFinished(note: CourseNote, step: CourseStep): CourseNote {
	const {type, name} = step;
	const finished = {...withoutSavedPlace(note, step), latest: name, current: undefined};
	return type === 'game' ? {...finished, playing: undefined, games: [...new Set([...note.games, name])]} : finished;
}

const dayLength = 86_400_000;

/** Not having practised yet today does not break the streak, and nor does a clock that was set back. */
export function daysInARow({practised}: CourseNote, today: string): number {
	const isUnbroken = practised && Date.parse(today) - Date.parse(practised.on) <= dayLength;
	return isUnbroken ? practised.daysInARow : 0;
}

export const hasPractisedOn = ({practised}: CourseNote, today: string): boolean => practised?.on === today;

export function withPractice(note: CourseNote, today: string): CourseNote {
	const isNewDay = !note.practised || today > note.practised.on;
	return {...note, practised: {on: today, daysInARow: daysInARow(note, today) + Number(isNewDay)}};
}
