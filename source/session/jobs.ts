import {dealCourseBoard} from '../coach/course/course-board';
import {courseReviewOf} from '../coach/course/course-review';
import {dealDrill} from '../coach/course/drill';
import {dealSmallDrill} from '../coach/course/small-drill';
import {answerTo} from '../coach/hint/answer';
import {firstHint, hintFor} from '../coach/hint/hint';
import {fewestClicks} from '../coach/pace/fewest-clicks';
import {studyGames} from '../coach/progress/study';
import {reviewOf} from '../coach/review/judge';
import {lossVerdictOf} from '../coach/review/loss';
import {reportOn} from '../coach/review/position-report';
import type {Game} from '../engine/game';
import {playGames} from '../solver/bot';
import {cluesOf} from '../solver/clues';
import {dealNoGuess} from '../solver/no-guess';
import {analyseGamePosition, type Odds} from '../solver/odds/odds';

// The slow work that a command can defer. Other files import only the types from here, so that an ordinary game never
// loads the solver or the coach.

function oddsFor(game: Game): Odds {
	const {exact, chances} = analyseGamePosition(cluesOf(game));
	return {exact, chances};
}

/** Each job takes and returns plain data, so a front end may run it on another thread. */
const table = {
	playGames,
	answerTo,
	dealDrill,
	dealSmallDrill,
	studyGames,
	dealNoGuess,
	dealCourseBoard,
	firstHint,
	hintFor,
	oddsFor,
	reviewOf,
	courseReviewOf,
	lossVerdictOf,
	fewestClicks,
	reportOn,
};

export type JobName = keyof typeof table;
type Inputs = {[Name in JobName]: Parameters<(typeof table)[Name]>};
export type JobResults = {[Name in JobName]: ReturnType<(typeof table)[Name]>};
export type Job<Name extends JobName> = {readonly name: Name; readonly input: Inputs[Name]};

export type RunJob = <Name extends JobName>(job: Job<Name>) => JobResults[Name] | Promise<JobResults[Name]>;

const jobs: {[Name in JobName]: (...input: Inputs[Name]) => JobResults[Name]} = table;

export const runJob = <Name extends JobName>({name, input}: Job<Name>): JobResults[Name] => jobs[name](...input);
