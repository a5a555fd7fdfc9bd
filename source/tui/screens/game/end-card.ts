import {list} from '../../../engine/text';
import {type Match, outcomeOf} from '../../../match/match';
import {hadHelp} from '../../../match/race';
import {raceResult} from '../../../match/race-sentences';
import {duration, outcomeSentence} from '../../../match/sentences';
import {type Ending, type Ranking, rankingSentence} from '../../../session/game/ending';
import {type FollowUp, followUpText} from '../../../session/learning/follow-up';
import type {Message} from '../../components/message';
import type {Theme} from '../../look/theme';

function ordinal(rank: number): string {
	const isTeen = Math.floor(rank / 10) % 10 === 1;
	return `${rank}${(!isTeen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

/** Line mode gives the stored name of each aid, and the full screen says what it means. */
const aidReasons: Partial<Record<string, string>> = {
	coached: 'you took a hint',
	undone: 'you undid a move',
	retried: 'you had seen this board',
	seeded: 'the board came from a seed',
	loaded: 'the board was loaded',
	saved: 'you saw its save code',
	paused: 'you paused with the board in view',
};

function rankSentence(ranking: Ranking, theme: Theme): string {
	const sentence = rankingSentence(ranking);
	if (ranking.type === 'record') return theme.good(sentence);
	if (ranking.type === 'aided')
		return `This sets no best time, because ${list(ranking.aids.map(aid => aidReasons[aid] ?? aid))}.`;
	return ranking.type === 'slower'
		? `${ordinal(ranking.rank)} fastest of ${ranking.among} wins. ${sentence}`
		: sentence;
}

/** A win tells its rank first, and a loss its verdict. */
export function endCard(match: Match, ending: Ending, verdict: string | undefined, theme: Theme): Message {
	const {figures, hasSpeed, projectedTime, ranking, share, today} = ending;
	const isWon = outcomeOf(match) === 'won';
	const course = projectedTime !== undefined && `You were on course for ${duration(projectedTime, 0)}.`;
	const race = raceResult(match);
	// A race's result says more than that it set no record, unless the player took help.
	const rank = race && !hadHelp(match) ? undefined : rankSentence(ranking, theme);
	const paragraphs = [race && theme.bold(race), isWon ? rank : verdict, course, share];
	return {
		title: outcomeSentence(match, 2),
		tone: isWon ? 'good' : 'bad',
		text: paragraphs.filter(Boolean).join('\n'),
		aside: hasSpeed ? figures : undefined,
		footnote: today,
	};
}

/** Until the course is done, its games end without a word on speed or records. */
export function courseEndCard(
	card: Message,
	{ranking}: Ending,
	verdict: string | undefined,
	followUp: FollowUp,
): Message {
	const learnerText = ranking.type === 'guided' ? rankingSentence(ranking) : verdict;
	const {text, aside} = followUp.isCourseDone ? card : {text: learnerText, aside: undefined};
	return {...card, text: [text, followUpText(followUp)].filter(Boolean).join('\n'), aside, footnote: undefined};
}
