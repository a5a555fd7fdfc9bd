import type {Random} from '../../engine/random';
import {type Pattern, patternNames} from '../proof/proof';
import type {Insight, PatternTally} from './insight';
import type {Notes} from './notes';

/** `accuracy` is null until there is a try, and the mean `milliseconds` until there is a right one. */
export type Skill = {
	readonly pattern: Pattern;
	readonly tries: number;
	readonly accuracy: number | null;
	readonly milliseconds: number | null;
};

export type Losses = Readonly<Record<'mistakes' | 'poorGuesses' | 'badLuck' | 'outOfTime', number>>;

export const minTries = 20;
/** Weakness below this is ignored. It is that of a pattern that is always right, and takes half a second. */
const minWeakness = 1 / 16;
/** Taking this long over a pattern weighs as much as getting a quarter of them wrong. */
const slowTime = 8000;

const tallyOf = ({isRight, milliseconds}: Notes['drills']['answers'][number]): PatternTally =>
	isRight ? {right: 1, wrong: 0, milliseconds} : {right: 0, wrong: 1, milliseconds: 0};

export function skillsOf(insights: readonly Insight[], drills: Notes['drills'] | undefined): Skill[] {
	return patternNames.map(pattern => {
		const answers = drills?.answers.filter(answer => answer.pattern === pattern) ?? [];
		const fromGames = insights.flatMap(({patterns}) => patterns?.[pattern] ?? []);
		const tallies = [...fromGames, ...answers.map(tallyOf)];
		const total = (field: keyof PatternTally): number => tallies.reduce((sum, tally) => sum + tally[field], 0);
		const right = total('right');
		const tries = right + total('wrong');
		return {
			pattern,
			tries,
			accuracy: tries > 0 ? right / tries : null,
			milliseconds: right > 0 ? Math.round(total('milliseconds') / right) : null,
		};
	});
}

const weaknessOf = ({accuracy, milliseconds}: Skill): number =>
	4 * (1 - (accuracy ?? 1)) + Math.min(2, (milliseconds ?? 0) / slowTime);

export function weakest(skills: readonly Skill[]): Pattern | undefined {
	const weak = skills.filter(skill => skill.tries >= minTries && weaknessOf(skill) >= minWeakness);
	return weak.sort((a, b) => weaknessOf(b) - weaknessOf(a))[0]?.pattern;
}

/** Every pattern keeps a chance. One that is always wrong comes nine times as often as one that is quick and right. */
export function pickPattern(skills: readonly Skill[], random: Random): Pattern {
	const weightOf = (skill: Skill): number => (skill.tries === 0 ? 20 : Math.round(10 + 20 * weaknessOf(skill)));
	const tickets = skills.flatMap(skill => new Array<Pattern>(weightOf(skill)).fill(skill.pattern));
	return tickets[random(tickets.length)] ?? 'one';
}

export function lossesOf(insights: readonly Insight[]): Losses {
	const countOf = (wanted: Insight['verdict']): number => insights.filter(({verdict}) => verdict === wanted).length;
	return {
		mistakes: countOf('mistake'),
		poorGuesses: countOf('poor guess'),
		badLuck: countOf('bad luck'),
		outOfTime: countOf('out of time'),
	};
}
