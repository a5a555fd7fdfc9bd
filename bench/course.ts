import {appearanceOf} from '../source/coach/course/diagrams';
import {dealDrill} from '../source/coach/course/drill';
import {dealSmallDrill} from '../source/coach/course/small-drill';
import {setLength} from '../source/coach/progress/notes';
import {type Pattern, patternNames} from '../source/coach/proof/proof';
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
function timesInSets(pattern: Pattern, isPlain: boolean): number[] {
	let seen: string[] = [];
	return Array.from({length: deals}, (_, n) => {
		if (n % setLength === 0) seen = [];
		return timed(() => seen.push(appearanceOf(dealSmallDrill(pattern, isPlain, `bench ${n}`, seen))));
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

export const courseBenchmarks = {drills};
