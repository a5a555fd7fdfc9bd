import {kindKey} from '../../engine/kind';
import {countsFor} from '../../match/counts';
import {isGuided, type Match, type Outline, outcomeOf} from '../../match/match';
import type {CourseNote} from '../progress/notes';
import {bestOf} from './sets';
import {type CourseStep, courseSteps, playOn} from './steps';

// Tracks which steps of the course a player has finished, and how many days in a row they have practised.

export type CourseProgress = {readonly lessonsDone: readonly string[]; readonly note: CourseNote};

export function isDone(step: CourseStep, {lessonsDone, note}: CourseProgress): boolean {
	if (step.type === 'set') return bestOf(note, step.topic) !== undefined;
	return (step.type === 'lesson' ? lessonsDone : note.games).includes(step.name);
}

/** The course goes on from the step that was finished last, and so never back to its start. */
export function nextStep(progress: CourseProgress): CourseStep {
	const latest = courseSteps.findIndex(({name}) => name === progress.note.latest);
	return courseSteps.slice(latest + 1).find(step => !isDone(step, progress)) ?? playOn;
}

/** Returns the step that is being played, if this game fits it. A second board after a loss fits too. */
export function stepOfGame(
	game: Pick<Outline, 'kind' | 'daily' | 'isGuided'>,
	{playing}: CourseNote,
): CourseStep | undefined {
	const step = courseSteps.find(({name}) => name === playing);
	if (step?.type !== 'game' || game.daily) return undefined;
	const isAlike = kindKey(step.kind) === kindKey(game.kind) && game.isGuided === (step.way === 'guided');
	return isAlike ? step : undefined;
}

export const stepOfMatch = (match: Match, note: CourseNote): CourseStep | undefined =>
	stepOfGame({...match, isGuided: isGuided(match)}, note);

/** Says what is left of a step after its game. A win from memory, or after undoing a loss, does not count. */
export function leftToDo(step: CourseStep, match: Match): 'nothing' | 'review' | 'win' {
	if (step.type === 'game' && step.way === 'reviewed') return 'review';
	const isOwn = isGuided(match) || countsFor(match, 'mistakes');
	return outcomeOf(match) === 'won' && isOwn ? 'nothing' : 'win';
}

export function withStepDone(note: CourseNote, {type, name}: CourseStep): CourseNote {
	if (type !== 'game') return {...note, latest: name};
	return {...note, latest: name, playing: undefined, games: [...new Set([...note.games, name])]};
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
