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
import {courseNote, standingIn} from './course-notes';

// Which drill comes next, and what an answer leaves in the notebook for later choices.

/** What lasts from one position to the next. `mistakesSeen` has the keys of the player's own that have come up. */
export type Run = Topic & {
	/** Every position is from real play, and no miss comes again. */
	readonly isFixed?: boolean;
	readonly streak: number;
	readonly count: number;
	readonly mistakesSeen: readonly string[];
};

/** `own` is set for a position from one of the player's games. Any other is still to be dealt, at its `stage`. */
export type Choice = {
	readonly pattern: Pattern;
	readonly stage?: Stage;
	readonly own?: Pick<Mistake, 'wasSlow'> & {readonly key: string; readonly game: Game};
};

export type DrillAnswer = {readonly isRight: boolean; readonly milliseconds: number; readonly streak: number};

const daysToSolve = 2;
const mostAnswersKept = 300;
const longestAnswer = 60_000;
/** A board with a longer side is not turned upright, since it would no longer fit the window. */
const longestTurnedSide = 16;

function disguised(game: Game, random: Random): Game {
	const ways = game.width > longestTurnedSide ? 3 : 7;
	return withSymmetry(game, 1 + random(ways));
}

/** The latest first. */
export function* dueMistakes(host: Host): Generator<Mistake & {key: string}> {
	for (const key of host.notebook.keys('mistake')) {
		const mistake = host.notebook.read('mistake', key);
		if (mistake && !mistake.solvedOn.includes(todayOf(host))) yield {...mistake, key};
	}
}

function ownPosition({patterns, mistakesSeen}: Run, host: Host, random: Random): Choice | undefined {
	for (const {key, pattern, wasSlow, code} of dueMistakes(host)) {
		const isWanted = !mistakesSeen.includes(key) && (patterns?.includes(pattern) ?? true);
		const game = isWanted ? decodeGame(code) : undefined;
		if (game?.ok) return {pattern, own: {key, wasSlow, game: disguised(game.value, random)}};
	}
	return undefined;
}

/** Part of the way through the lessons, a pattern waits until it has been taught, or met in a game. */
function skillsToMix({isFixed}: Run, host: Host): Skill[] {
	const skills = skillsNow(latestGames(host), host);
	const {lessonsDone} = standingIn(host);
	const done = lessons.filter(({name}) => lessonsDone.includes(name));
	const taught = done.flatMap(({tasks}) => tasks.flatMap(({pattern}) => pattern ?? []));
	if (isFixed || taught.length === 0 || done.length === lessons.length) return skills;
	return skills.filter(({pattern, tries}) => tries > 0 || taught.includes(pattern));
}

/**
 * Every other position is one of the player's own, while any is due. Those are from real play, so they stay out of a
 * set with a named stage, and of a pattern's small stages. With a seed, everyone gets the same.
 */
export function chooseDrill(run: Run, isSeeded: boolean, host: Host, random: Random): Choice {
	const {patterns, count} = run;
	const stageFor = (pattern: Pattern): Stage =>
		run.stage ?? (run.isFixed ? 'real' : stageOf(courseNote(host), pattern));
	const named = patterns?.[random(patterns.length)];
	const takesOwn = !isSeeded && !run.stage && count % 2 === 0 && (!named || stageFor(named) === 'real');
	const own = takesOwn ? ownPosition(run, host, random) : undefined;
	if (own) return own;
	const pattern = named ?? pickPattern(isSeeded ? skillsOf([], undefined) : skillsToMix(run, host), random);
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

export function keepAnswer({pattern, own}: Choice, {isRight, milliseconds, streak}: DrillAnswer, host: Host): void {
	const answer = {pattern, isRight, milliseconds: cappedTime(milliseconds)};
	host.notebook.update('drills', '', (old = {bestStreak: 0, answers: []}) => ({
		bestStreak: Math.max(old.bestStreak, streak),
		answers: [...old.answers, answer].slice(-mostAnswersKept),
	}));
	if (own && isRight) markSolved(own.key, host);
}
