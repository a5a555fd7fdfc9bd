import {curveOf} from '../../../coach/pace/curve';
import {largestSavings, type Pace} from '../../../coach/pace/pace';
import {
	adviceSentence,
	adviceTitle,
	clickingSummary,
	curveSentence,
	fewestSentence,
	partTitle,
	pauseDetail,
	pauseHeading,
	savingDetail,
	thoughtSummary,
	travelSummary,
	tripDetail,
	tripHeading,
	wasteSummary,
} from '../../../coach/pace/pace-sentences';
import {furthestOverParFirst, type TimePart} from '../../../coach/pace/split';
import type {Proof} from '../../../coach/proof/proof';
import {type Finding, isReveal, type Review} from '../../../coach/review/review';
import {
	clickSentence,
	detailOf,
	fatalFinding,
	labelText,
	moveCountsSentence,
	verdictDetail,
	verdictTitles,
} from '../../../coach/review/review-sentences';
import {cellName} from '../../../engine/grid';
import {plural} from '../../../engine/text';
import type {Activity} from '../../../session/session';
import type {Chart} from '../../board/board-page';
import type {Picture} from '../../board/picture';
import type {Bar, Message} from '../../components/message';
import {curveChart, splitChart} from './pace-charts';
import {
	fewestPicture,
	savingPicture,
	savingsPicture,
	thoughtPicture,
	travelPicture,
	tripPicture,
	wastePicture,
} from './pace-pictures';

type ReviewedGame = Pick<Activity<'review'>, 'match' | 'review' | 'best' | 'fewest'>;

/** The pages after the verdict are grouped into these sections. */
export type Section = 'advice' | TimePart | 'plot';

export type ReviewPage = {
	readonly type: 'reveal' | 'verdict' | 'fewest' | 'other';
	readonly section?: Section;
	/** The message is built on demand, because a long game has thousands of pages. */
	message(): Message;
	/** The page shows the board before this move, and a retry starts there. Without a move it shows the final board. */
	readonly move?: number;
	readonly cursor?: number;
	readonly finding?: Finding;
	readonly proof?: Proof;
	readonly picture?: Picture;
	readonly chart?: Chart;
};

const findingFields = (finding: Finding | undefined): Partial<ReviewPage> =>
	finding ? {finding, move: finding.move, cursor: finding.cell, proof: finding.proof} : {};

const numbered = (name: string, index: number, {length}: readonly unknown[]): string =>
	`${name} ${index + 1} of ${length}`;

function revealPages({match: {game}, review}: ReviewedGame): ReviewPage[] {
	return review.findings.filter(isReveal).map((finding, index, all) => ({
		type: 'reveal',
		...findingFields(finding),
		message: () => ({
			title: `${numbered('Reveal', index, all)}, ${cellName(game, finding.cell)}: ${labelText(finding)}`,
			text: detailOf(game, finding),
		}),
	}));
}

function verdictPage({match, review}: ReviewedGame): ReviewPage {
	const fatal = fatalFinding(review);
	const title = verdictTitles[review.verdict];
	const detail = verdictDetail(match.game, review);
	const tally = moveCountsSentence(review);
	const advice = review.courseAdvice ? `\n${review.courseAdvice.text}` : '';
	const message = fatal ? {title, text: detail + advice, aside: tally} : {title, text: `${detail} ${tally}${advice}`};
	return {type: 'verdict', ...findingFields(fatal), message: () => message};
}

const pageOf = (message: Message, fields: Partial<ReviewPage>): ReviewPage => ({
	type: 'other',
	message: () => message,
	...fields,
});

const wastedPages = (_: ReviewedGame, pace: Pace): ReviewPage[] => [
	pageOf({title: partTitle(pace, 'wasted'), text: wasteSummary(pace)}, {picture: wastePicture(pace)}),
];

function thoughtPages({match, review}: ReviewedGame, pace: Pace): ReviewPage[] {
	const pauses = pace.pauses.map((pause, index, all) => {
		const {move, pointer, easiest = review.findings[move]?.proof} = pause;
		const title = `${numbered('Pause', index, all)}: ${pauseHeading(match, pause)}`;
		return pageOf({title, text: pauseDetail(match.game, review, pause)}, {move, cursor: pointer, proof: easiest});
	});
	const message = {
		title: partTitle(pace, 'thought'),
		text: `All the thought near each cell, added up. ${thoughtSummary(review)}`,
	};
	return [pageOf(message, {picture: thoughtPicture(match.game, pace)}), ...pauses];
}

function travelPages({match: {game}}: ReviewedGame, pace: Pace): ReviewPage[] {
	const trips = pace.trips.map((trip, index, all) => {
		const {gap, left} = trip;
		const message = {
			title: `${numbered('Trip', index, all)}: ${tripHeading(game, trip)}`,
			text: tripDetail(game, trip),
		};
		return pageOf(message, {move: gap.click.move, cursor: gap.from, proof: left, picture: tripPicture(game, trip)});
	});
	return [
		pageOf({title: partTitle(pace, 'travel'), text: travelSummary(pace)}, {picture: travelPicture(pace)}),
		...trips,
	];
}

function clickBars({clicks, missCount}: Review): Bar[] {
	const counts = {reveals: clicks.left, seals: clicks.right, chords: clicks.double, 'did nothing': missCount};
	return Object.entries(counts).map(([label, value]) => ({label, value, figure: String(value)}));
}

const countsPage = ({review}: ReviewedGame): ReviewPage =>
	pageOf({title: 'Where the clicks went', text: clickSentence(review), bars: clickBars(review)}, {});

/** The page has only its title until the search for the fewest clicks has finished. */
function fewestPage({match, review, fewest}: ReviewedGame): ReviewPage {
	const text = fewest ? fewestSentence(match, review, fewest) : '';
	return pageOf({title: 'The fewest clicks', text}, {type: 'fewest', picture: fewestPicture(fewest ?? [])});
}

function clickingPages(reviewed: ReviewedGame, pace: Pace): ReviewPage[] {
	const savings = largestSavings(pace).map((saving, index, all) => {
		const title = `${numbered('Saving', index, all)}: ${plural(saving.clicks, 'click')}, at move ${saving.move + 1}`;
		return pageOf(
			{title, text: savingDetail(reviewed.match.game, saving)},
			{move: saving.move, picture: savingPicture(saving)},
		);
	});
	const overview = pageOf(
		{title: partTitle(pace, 'clicking'), text: clickingSummary(pace)},
		{picture: savingsPicture(pace)},
	);
	return [overview, fewestPage(reviewed), ...savings, countsPage(reviewed)];
}

const partPages: Record<TimePart, (reviewed: ReviewedGame, pace: Pace) => ReviewPage[]> = {
	clicking: clickingPages,
	wasted: wastedPages,
	travel: travelPages,
	thought: thoughtPages,
};

function pacePages(reviewed: ReviewedGame, pace: Pace): ReviewPage[] {
	const {match, best} = reviewed;
	const curve = curveOf(match);
	const plot = {title: 'Your pace through the game', text: curveSentence(curve, match.elapsed, best)};
	return [
		pageOf({title: adviceTitle(pace), text: adviceSentence(pace)}, {section: 'advice', chart: splitChart(pace)}),
		...furthestOverParFirst(pace).flatMap(section =>
			partPages[section](reviewed, pace).map(page => ({...page, section})),
		),
		pageOf(plot, {section: 'plot', chart: curveChart(curve, match.elapsed, best)}),
	];
}

/** The reveals come first, then the verdict, and then the pages about time and clicks. */
export function pagesOf(reviewed: ReviewedGame): ReviewPage[] {
	const {pace, courseAdvice} = reviewed.review;
	if (courseAdvice) return [...revealPages(reviewed), verdictPage(reviewed)];
	const afterVerdict = pace ? pacePages(reviewed, pace) : [countsPage(reviewed), fewestPage(reviewed)];
	return [...revealPages(reviewed), verdictPage(reviewed), ...afterVerdict];
}
