import {type Match, outcomeOf} from '../../../match/match';
import {duration, outcomeSentence} from '../../../match/sentences';
import {type Ending, type Ranking, rankingSentence} from '../../../session/game/ending';
import type {Message} from '../../components/message';
import type {Theme} from '../../look/theme';

function ordinal(rank: number): string {
	const isTeen = Math.floor(rank / 10) % 10 === 1;
	return `${rank}${(!isTeen && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;
}

function rankSentence(ranking: Ranking, theme: Theme): string {
	const sentence = rankingSentence(ranking);
	if (ranking.type === 'record') return theme.good(sentence);
	if (ranking.type === 'aided') return `${sentence} A best time takes no hint or other aid.`;
	return ranking.type === 'slower'
		? `${ordinal(ranking.rank)} fastest of ${ranking.among} wins. ${sentence}`
		: sentence;
}

/** A win tells its rank first, and a loss its verdict. */
export function endCard(match: Match, ending: Ending, verdict: string | undefined, theme: Theme): Message {
	const {figures, hasSpeed, onCourseFor, ranking, share} = ending;
	const isWon = outcomeOf(match) === 'won';
	const course = onCourseFor !== undefined && `You were on course for ${duration(onCourseFor, 0)}.`;
	const paragraphs = [isWon ? rankSentence(ranking, theme) : verdict, course, share];
	return {
		title: outcomeSentence(match, 2),
		tone: isWon ? 'good' : 'bad',
		text: paragraphs.filter(Boolean).join('\n'),
		aside: hasSpeed ? figures : undefined,
	};
}
