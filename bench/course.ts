import {dealCourseBoard} from '../source/coach/course/course-board';
import {boardFingerprint} from '../source/coach/course/diagrams';
import {dealDrill} from '../source/coach/course/drill';
import {dealSmallDrill} from '../source/coach/course/small-drill';
import {type CourseStep, courseSteps, taughtBy} from '../source/coach/course/steps';
import type {Idea} from '../source/coach/hint/focus';
import {setLength} from '../source/coach/progress/notes';
import {type Pattern, patternNames} from '../source/coach/proof/proof';
import {Learner} from '../test/support/course-learner';
import {median, ms, quantile, report, timed} from './report';

const frame = 1000 / 60;
const deals = 200;

function realDrills(): void {
	const slowest = patternNames
		.map(pattern => {
			const durations = Array.from({length: 100}, (_, n) => timed(() => dealDrill(pattern, `bench ${n}`)));
			return {pattern, time: median(durations), slow: quantile(durations, 0.95)};
		})
		.sort((a, b) => b.time - a.time);
	for (const {pattern, time, slow} of slowest.slice(0, 1)) {
		const figures = `median ${(time / frame).toFixed(2)} frames (${ms(time)}; 95th percentile ${ms(slow)})`;
		report(`dealing a real drill of the slowest pattern, ${pattern}`, figures, '<= 3 frames', time <= 3 * frame);
	}
}

/** In whole sets, since a board that the set has had must be dealt again. */
function timesInSets(pattern: Pattern, isPlain: boolean, taught?: readonly Idea[]): number[] {
	let seen: string[] = [];
	return Array.from({length: deals}, (_, n) => {
		if (n % setLength === 0) seen = [];
		return timed(() => seen.push(boardFingerprint(dealSmallDrill(pattern, isPlain, `bench ${n}`, seen, taught))));
	});
}

function smallDrills(stage: 'plain' | 'disguised'): void {
	const slowest = patternNames
		.map(pattern => ({pattern, slow: quantile(timesInSets(pattern, stage === 'plain'), 0.95)}))
		.sort((a, b) => b.slow - a.slow);
	for (const {pattern, slow} of slowest.slice(0, 1)) {
		const figures = `95th percentile ${(slow / frame).toFixed(2)} frames (${ms(slow)})`;
		report(`dealing a ${stage} drill of the slowest pattern, ${pattern}`, figures, '<= 3 frames', slow <= 3 * frame);
	}
}

function drills(): void {
	smallDrills('plain');
	smallDrills('disguised');
	realDrills();
}

/** A lesson's boards are written out, and the last step's is dealt like any other. */
function timesToDeal(step: CourseStep): number[] {
	const taught = taughtBy(step);
	if (step.type === 'set') {
		return (step.topic.patterns ?? []).flatMap(pattern => timesInSets(pattern, step.topic.stage === 'plain', taught));
	}
	if (step.type === 'lesson' || !step.kind.noGuess) return [];
	return Array.from({length: deals}, (_, n) => timed(() => dealCourseBoard(step.kind, `bench ${n}`, taught)));
}

function courseBoards(): void {
	const slowest = courseSteps
		.map(step => ({step, slow: quantile(timesToDeal(step), 0.95) || 0}))
		.sort((a, b) => b.slow - a.slow);
	for (const {step, slow} of slowest.slice(0, 1)) {
		const measure = `dealing a board of the course's slowest step, ${step.label}`;
		report(measure, `95th percentile ${ms(slow)}`, '<= 100 ms', slow <= 100);
	}
}

const learners = 100;
const wrongMovesPerBoard = 8;

function courseLearners(): void {
	const faults: string[] = [];
	let corrections = 0;
	for (let n = 0; n < learners; n++) {
		const learner = new Learner(`bench ${n}`, wrongMovesPerBoard);
		for (const step of courseSteps) learner.takeStep(step);
		faults.push(...learner.faults);
		corrections += learner.corrections;
	}
	const measure = `${learners} simulated learners take the course, and read ${corrections} corrections`;
	report(measure, `stuck or shown a later idea ${faults.length} times`, '0', faults.length === 0);
	for (const fault of faults.slice(0, 10)) console.log(`       ${fault}`);
}

export const courseBenchmarks = {drills, courseBoards, courseLearners};
