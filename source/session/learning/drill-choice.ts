import {lessons} from '../../coach/course/lessons';
import {stageOf, type Topic} from '../../coach/course/sets';
import type {Mistake, Stage} from '../../coach/progress/notes';
import {pickPattern, type Skill, skillsOf} from '../../coach/progress/skills';
import type {Pattern} from '../../coach/proof/proof';
import {type Game, withSymmetry} from '../../engine/game';
import type {Random} from '../../engine/random';
import {decodeGame} from '../../formats/boards/save-code';
import {type Host, todayOf} from '../host';
import {latestGames, skillsNow} from '../past/studying';
import {courseNote, courseProgressIn} from './course-notes';

// Chooses the next drill, and records each answer in the notebook for later choices.

/**
 * The state that carries over from one drill to the next. `mistakesSeen` has the keys of the player's own mistakes that
 * have come up.
 */
export type Series = Topic & {
	/** The sequence is the same in every release: all positions are from real play, and no miss is repeated. */
	readonly isFixed?: boolean;
	readonly streak: number;
	readonly count: number;
	readonly mistakesSeen: readonly string[];
};

/** The drill to show. `own` is set for a position from one of the player's games. Any other is dealt at its `stage`. */
export type DrillSpec = {
	readonly pattern: Pattern;
	readonly stage?: Stage;
	readonly own?: Pick<Mistake, 'wasSlow'> & {readonly key: string; readonly game: Game};
};

export type DealtDrill = {readonly spec: DrillSpec; readonly game: Game};

export type DrillAnswer = {readonly isRight: boolean; readonly milliseconds: number; readonly streak: number};

/** A mistake is dropped once it has been solved on this many different days. */
const daysToSolve = 2;
const mostAnswersKept = 300;
const longestAnswer = 60_000;
/** A board with a longer side is not turned upright, since it would no longer fit the window. */
const longestTurnedSide = 16;

function randomlyTurned(game: Game, random: Random): Game {
	const ways = game.width > longestTurnedSide ? 3 : 7;
	return withSymmetry(game, 1 + random(ways));
}

/** Yields the player's mistakes that have not been solved today, the latest first. */
export function* dueMistakes(host: Host): Generator<Mistake & {key: string}> {
	for (const key of host.notebook.keys('mistake')) {
		const mistake = host.notebook.read('mistake', key);
		if (mistake && !mistake.solvedOn.includes(todayOf(host))) yield {...mistake, key};
	}
}

function ownPosition({patterns, mistakesSeen}: Series, host: Host, random: Random): DrillSpec | undefined {
	for (const {key, pattern, wasSlow, code} of dueMistakes(host)) {
		const isWanted = !mistakesSeen.includes(key) && (patterns?.includes(pattern) ?? true);
		const game = isWanted ? decodeGame(code) : undefined;
		if (game?.ok) return {pattern, own: {key, wasSlow, game: randomlyTurned(game.value, random)}};
	}
	return undefined;
}

/** While the lessons are under way, a pattern is left out until it has been taught or met in a game. */
function skillsToMix({isFixed}: Series, host: Host): Skill[] {
	const skills = skillsNow(latestGames(host), host);
	const {lessonsDone} = courseProgressIn(host);
	const done = lessons.filter(({name}) => lessonsDone.includes(name));
	const taught = done.flatMap(({tasks}) => tasks.flatMap(({pattern}) => pattern ?? []));
	if (isFixed || taught.length === 0 || done.length === lessons.length) return skills;
	return skills.filter(({pattern, tries}) => tries > 0 || taught.includes(pattern));
}

/**
 * Every second drill is one of the player's own mistakes, while any is due. Those come from real play, so they are left
 * out of a set with a named stage, and of a pattern's early stages. With a seed, everyone gets the same drills.
 */
export function chooseDrill(series: Series, isSeeded: boolean, host: Host, random: Random): DrillSpec {
	const {patterns, count} = series;
	const stageFor = (pattern: Pattern): Stage =>
		series.stage ?? (series.isFixed ? 'real' : stageOf(courseNote(host), pattern));
	const named = patterns?.[random(patterns.length)];
	const takesOwn = !isSeeded && !series.stage && count % 2 === 0 && (!named || stageFor(named) === 'real');
	const own = takesOwn ? ownPosition(series, host, random) : undefined;
	if (own) return own;
	const pattern = named ?? pickPattern(isSeeded ? skillsOf([], undefined) : skillsToMix(series, host), random);
	return {pattern, stage: stageFor(pattern)};
}

function markSolved(key: string, host: Host): void {
	host.notebook.update('mistake', key, mistake => {
		if (!mistake) return undefined;
		const solvedOn = [...new Set([...mistake.solvedOn, todayOf(host)])];
		return solvedOn.length < daysToSolve ? {...mistake, solvedOn} : undefined;
	});
}

export const cappedTime = (milliseconds: number): number => Math.min(milliseconds, longestAnswer);

export function recordAnswer(
	{pattern, own}: DrillSpec,
	{isRight, milliseconds, streak}: DrillAnswer,
	host: Host,
): void {
	const answer = {pattern, isRight, milliseconds: cappedTime(milliseconds)};
	host.notebook.update('drills', '', (old = {bestStreak: 0, answers: []}) => ({
		bestStreak: Math.max(old.bestStreak, streak),
		answers: [...old.answers, answer].slice(-mostAnswersKept),
	}));
	if (own && isRight) markSolved(own.key, host);
}
