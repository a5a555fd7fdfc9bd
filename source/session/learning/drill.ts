import {isDone, nextStep} from '../../coach/course/course-progress';
import {courseSetSummary, setHeadline, setSummary, stageMeanings, stepTitle} from '../../coach/course/course-sentences';
import {boardFingerprint} from '../../coach/course/diagrams';
import {onlyPatternOf, type SetResult, stageOfSet, type Topic} from '../../coach/course/sets';
import {type CourseStep, courseSteps, taughtBy} from '../../coach/course/steps';
import type {Answer} from '../../coach/hint/answer';
import type {Idea} from '../../coach/hint/focus';
import {setLength, stageNames} from '../../coach/progress/notes';
import {type Marks, marksOfNumbers, noMarks} from '../../coach/proof/marks';
import {patternNames} from '../../coach/proof/proof';
import {patternTitle} from '../../coach/proof/words';
import type {Game} from '../../engine/game';
import {nthSeed, seededRandom} from '../../engine/random';
import {failQuoting, ok, type Result} from '../../engine/result';
import {list, normaliseText} from '../../engine/text';
import {countsFor} from '../../match/counts';
import {advance} from '../../match/match';
import {duration} from '../../match/sentences';
import type {Behaviour, HandlerContext} from '../behaviour';
import type {Command} from '../commands';
import type {Host} from '../host';
import {afterStudying, latestGames, unstudiedAmong} from '../past/studying';
import type {Feedback} from '../reply';
import {type Activity, openActivity, type Session, updateActivity} from '../session';
import {defer, opened, refuse, type Turn} from '../turn';
import {courseNote, courseProgressIn, recordPractice, recordStepFinished, recordStepOpened} from './course-notes';
import {cappedTime, chooseDrill, type DealtDrill, type DrillSpec, recordAnswer, type Series} from './drill-choice';
import {drillListOf} from './drill-list';
import {type DrillSet, emptySet, isSetDone, missToRepeat, placeInSet, withAnswer} from './drill-set';
import {closeExercise, type Exercise, exerciseBehaviour, exerciseMatch, type TimedMove, withFeedback} from './exercise';
import {openLesson} from './lesson';
import {openMap} from './map';
import {openPicker} from './picker';
import {loadUnfinishedSet, recordScore, recordSetFinished, saveUnfinishedSet} from './set-record';

// The drill activity: it deals positions in sets of ten, judges each answer, and sums up the set.

/** `step` is set if this series is a step of the course. */
type SeriesWithSet = Series & {readonly step?: CourseStep; readonly set: DrillSet<DealtDrill>};

declare module '../session' {
	interface ActivityStates {
		drill: Exercise & {series: SeriesWithSet; spec: DrillSpec; shownAt: number};
	}
}

type Self = Activity<'drill'>;

/** Drills are built from the latest games, so they allow this many times as long for studying those as the stats do. */
const studyEffort = 5;

function titleOf({pattern, stage, own}: DrillSpec, series: SeriesWithSet, {frontEnd}: Session): string {
	if (series.step && frontEnd === 'screen') return stepTitle(series.step);
	if (own) return `Drill: from a game of yours, where you ${own.wasSlow ? 'paused' : 'went wrong'}`;
	const topic = onlyPatternOf(series) ? patternTitle(pattern) : 'mixed patterns';
	return series.isFixed ? `Drill: ${topic}` : `Drill: ${topic}, ${stage}`;
}

function taskOf({stage}: DrillSpec, {set}: SeriesWithSet): string {
	const task = 'Reveal or seal a cell that you can prove.';
	if (missToRepeat(set)) return `You missed this one before. ${task}`;
	return stage === 'disguised' ? `Subtract the sealed mines first. ${task}` : task;
}

const statusOf = (place: string, {streak}: Series): string => `${place}, streak ${streak}`;

function show(session: Session, series: SeriesWithSet, {spec, game}: DealtDrill, host: Host): Session {
	return openActivity(closeExercise(session), {
		type: 'drill',
		match: exerciseMatch(game),
		focus: {pattern: spec.pattern, taught: series.step && taughtBy(series.step)},
		title: titleOf(spec, series, session),
		task: taskOf(spec, series),
		status: statusOf(placeInSet(series.set), series),
		tries: series.set.tries,
		series,
		spec,
		shownAt: host.now(),
	});
}

/** Deals the next drill. In line mode it comes with the `feedback` on the last one, and with the `summary` of a set. */
function deal(session: Session, series: SeriesWithSet, host: Host, feedback?: Feedback, summary?: string): Turn {
	const miss = missToRepeat(series.set);
	if (miss) return withFeedback(show(session, series, miss, host), feedback);
	const seed = nthSeed(session.seed, session.deals);
	const spec = chooseDrill(series, session.seeded, host, seededRandom(seed));
	const {pattern, stage, own} = spec;

	function begin(later: Session, game: Game): Turn {
		const mistakesSeen = own ? [...series.mistakesSeen, own.key] : series.mistakesSeen;
		const set = {...series.set, seen: [...series.set.seen, boardFingerprint(game)]};
		const next = {...series, count: series.count + 1, mistakesSeen, set};
		return withFeedback(show({...later, deals: session.deals + 1}, next, {spec, game}, host), feedback, summary);
	}

	if (own) return begin(session, own.game);
	if (stage === 'real') return defer(session, 'Dealing...', {name: 'dealDrill', input: [pattern, seed]}, begin);
	// A seed keeps its boards, even in the course.
	const taught = series.step && !session.seeded ? taughtBy(series.step) : undefined;
	const input = [pattern, stage === 'plain', seed, series.set.seen, taught] as const;
	return defer(session, 'Dealing...', {name: 'dealSmallDrill', input: [...input]}, begin);
}

export function startSet(session: Session, topic: Topic, host: Host, step?: CourseStep): Turn {
	// A script or a seed gets the sequence that every release has dealt.
	const isFixed = !topic.stage && (session.seeded || session.frontEnd === 'piped');
	if (step && session.frontEnd === 'screen') recordStepOpened(step, host);
	const set = step ? loadUnfinishedSet(step, topic, session, host) : emptySet;
	const streak = set.tries.length - 1 - set.tries.findLastIndex(({isRight}) => !isRight);
	const series = {...topic, step, isFixed, streak, count: 0, mistakesSeen: [], set};
	const unstudied = session.seeded || topic.stage ? [] : unstudiedAmong(latestGames(host), host, studyEffort);
	return afterStudying(session, unstudied, host, later => deal(later, series, host));
}

/** Reads `121` and `1 2 1` as `1-2-1`. */
const patternWord = (text: string): string =>
	/^\d[\d\s-]*$/.test(text) ? [...text.replace(/\D/g, '')].join('-') : text;

/** Parses a pattern, a stage, both in either order, or neither. `today` is the set that mixes all patterns. */
function parseTopic(argument: string): Result<Topic> {
	const words: readonly string[] =
		normaliseText(argument)
			.toLowerCase()
			.match(/[^\s,]+/g) ?? [];
	const stage = stageNames.find(name => words.includes(name));
	const rest = patternWord(words.filter(word => word !== stage).join(' '));
	if (rest === '' || rest === 'today') return ok({stage});
	const pattern = patternNames.find(name => name === rest);
	if (pattern) return ok({patterns: [pattern], stage});
	const advice = `They are ${list(patternNames)}. One stage may follow: ${list(stageNames, 'or')}.`;
	return failQuoting('unknown', argument, `is no pattern. ${advice}`);
}

export function openDrill({session, host}: HandlerContext, {argument}: Command<'drill'>): Turn {
	if (!argument && session.frontEnd === 'screen' && !session.seeded) {
		const unstudied = unstudiedAmong(latestGames(host), host, studyEffort);
		return afterStudying(session, unstudied, host, later => opened(openPicker(later, 'drills', drillListOf(host))));
	}
	const topic = parseTopic(argument);
	return topic.ok ? startSet(session, topic.value, host) : refuse(session, topic);
}

type Summary = Pick<Self, 'title' | 'task' | 'isFailed'>;

function summaryOf(series: SeriesWithSet, result: SetResult, session: Session, host: Host): Summary {
	const {step, set} = series;
	const title = setHeadline(result);
	if (!step) {
		const stage = series.isFixed ? undefined : stageOfSet(courseNote(host), series);
		return {title, task: setSummary(result, set.tries, stage ? `ten more ${stageMeanings[stage]}` : 'ten more')};
	}
	const progress = courseProgressIn(host);
	const isPassed = isDone(step, progress);
	const isFailed = !isPassed && session.frontEnd === 'screen';
	const next = isFailed
		? 'Next: its lesson once more, and then a new set.'
		: `Next: the course goes on with ${nextStep(progress).label}.`;
	return {title, task: courseSetSummary(set.tries, isPassed, next), isFailed};
}

/** In line mode the `feedback` on the last answer and the `summary` are printed before whatever opens. */
function afterSummary(self: Self, session: Session, host: Host, feedback?: Feedback, summary?: string): Turn {
	const {step} = self.series;
	if (!step) return deal(session, {...self.series, set: emptySet}, host, feedback, summary);
	const before = courseSteps[courseSteps.indexOf(step) - 1];
	if (self.isFailed && before?.type === 'lesson') return withFeedback(openLesson(session, before.lesson, 'map', host));
	return withFeedback(openMap(session, host).session, feedback, summary);
}

/** Continues after an answer, with the next drill or the summary of the set. */
function goOn(self: Self, session: Session, host: Host, feedback?: Feedback): Turn {
	const {series} = self;
	const {result} = series.set;
	if (self.isSummedUp) return afterSummary(self, session, host);
	if (!result || !isSetDone(series.set)) return deal(session, series, host, feedback);
	const summary = summaryOf(series, result, session, host);
	if (session.frontEnd !== 'screen')
		return afterSummary(self, session, host, feedback, `${summary.title} ${summary.task}`);
	return withFeedback(
		updateActivity(session, {...self, ...summary, marks: undefined, isResting: false, isSummedUp: true}),
	);
}

function skipStep({self, session, host}: HandlerContext<Self>): Turn {
	if (self.series.step) recordStepFinished(self.series.step, host);
	return openMap(session, host);
}

/** Stores the set after a first answer. Its score counts from the tenth, so leaving before the repeats loses nothing. */
function recordSet(series: SeriesWithSet, session: Session, host: Host): SeriesWithSet {
	const {step, set} = series;
	if (set.tries.length < setLength) {
		if (step) saveUnfinishedSet(step, set, host);
		return series;
	}
	const result = recordScore(series.isFixed ? {...series, stage: 'real'} : series, set.tries, host);
	if (step) recordSetFinished(step, session, host);
	return {...series, set: {...set, result}};
}

/** Adds an answer to the series and records it. A repeated miss is answered from memory, so it is not recorded. */
function recordDrill({self, session, host}: HandlerContext<Self>, {at}: TimedMove, isProven: boolean): SeriesWithSet {
	const {series, match, spec, shownAt} = self;
	const isRight = isProven && countsFor(match, 'skills');
	const answer = {pattern: spec.pattern, stage: spec.stage, isRight, milliseconds: cappedTime(at - shownAt)};
	const miss = isProven || series.isFixed ? undefined : {spec, game: match.game};
	const set = withAnswer(series.set, {...answer, rightWithHint: isProven && !isRight}, miss);
	if (missToRepeat(series.set)) return {...series, set};
	const streak = isRight ? series.streak + 1 : 0;
	recordAnswer(spec, {...answer, streak}, host);
	recordPractice(host);
	return recordSet({...series, set, streak}, session, host);
}

function praiseFor(self: Self, {streak}: Series, {at}: TimedMove, {proof}: Answer, host: Host): string {
	const how = proof ? `, by ${patternTitle(proof.pattern)}` : ', though that cell is hard to see';
	if (self.isSecondTry || missToRepeat(self.series.set)) return `Right this time${how}.`;
	if (!countsFor(self.match, 'skills')) return 'Right, but with a hint, so it does not score.';
	const best = host.notebook.read('drills')?.bestStreak;
	return `Right, in ${duration(at - self.shownAt)}${how}. Streak ${streak} (best ${best}).`;
}

/** Plays a proven move, and highlights the numbers that prove it. Further moves need not be of the drill's pattern. */
function withProvenMove(self: Self, move: TimedMove, {proof}: Answer, task: string): Self {
	const game = advance(self.match.game, [move]);
	const {numbers} = proof ? marksOfNumbers(proof) : noMarks;
	const marks: Marks = game.seals[move.cell]
		? {...noMarks, numbers, mines: [move.cell]}
		: {...noMarks, numbers: [...numbers, move.cell]};
	const focus = {taught: self.focus.taught};
	return {...self, match: {...self.match, game}, marks, focus, task, isOver: true, isResting: true};
}

/** Judges the moves after a right answer. The player may play on, and nothing is recorded. */
function judgeExtraMove({self, session}: HandlerContext<Self>, move: TimedMove, answer: Answer): Turn {
	const {isProven, text, proof} = answer;
	const {game} = self.match;
	if (isProven) return withFeedback(updateActivity(session, withProvenMove(self, move, answer, `Right too. ${text}`)));
	const stopped = updateActivity(session, {...self, marks: undefined, isResting: false});
	const feedback = {isRight: false, headline: 'Not proven.', text: `${text} Your first answer stands.`, game, proof};
	return withFeedback(stopped, feedback);
}

const ideaOf = ({stage, pattern}: Self['spec']): Idea => (stage === 'disguised' ? 'reduction' : pattern);

/** The lesson on a missed drill stays on offer during the second try. */
export function missedIdeaIn({activities}: Session): Idea | undefined {
	const front = activities.at(-1);
	return front?.type === 'drill' && front.isSecondTry ? ideaOf(front.spec) : undefined;
}

const secondTryTask = 'Your answer was wrong. Try this board again, for no score.';

function judge(context: HandlerContext<Self>, move: TimedMove, answer: Answer): Turn {
	const {self, session, host} = context;
	if (self.isResting) return judgeExtraMove(context, move, answer);
	const {isProven, text, proof} = answer;
	const {match, spec, isSecondTry} = self;
	const {game} = match;
	const series = isSecondTry ? self.series : recordDrill(context, move, isProven);
	const lessonOn = ideaOf(spec);
	const feedback: Feedback = isProven
		? {isRight: true, text: praiseFor(self, series, move, answer, host), game}
		: {isRight: false, headline: 'Wrong.', text, game, proof, lessonOn};
	const status = isSecondTry ? self.status : statusOf(placeInSet(self.series.set), series);
	const answered = {...self, series, tries: series.set.tries, status};
	if (session.frontEnd !== 'screen') return goOn(answered, session, host, feedback);
	if (isProven) return withFeedback(updateActivity(session, withProvenMove(answered, move, answer, feedback.text)));
	const missed = isSecondTry ? {...answered, isOver: true} : {...answered, isSecondTry: true, task: secondTryTask};
	return withFeedback(updateActivity(session, missed), feedback);
}

const exercise = exerciseBehaviour<Self>({judge, goOn: ({self, session, host}) => goOn(self, session, host)});

export const drill: Behaviour<Self> = {
	...exercise,
	commands: {...exercise.commands, 'skip-step': skipStep},
	prompt: () => 'Cell, or seal and a cell: ',
};
