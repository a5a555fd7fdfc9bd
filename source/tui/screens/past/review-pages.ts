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

type Reviewed = Pick<Activity<'review'>, 'match' | 'review' | 'best' | 'fewest'>;

/** The pages after the verdict come in these. */
export type Section = 'advice' | TimePart | 'plot';

export type Page = {
	readonly type: 'reveal' | 'verdict' | 'fewest' | 'other';
	readonly section?: Section;
	/** Put into words only when it is in view, since a long game has thousands of pages. */
	message(): Message;
	/** The board is shown as it was before this move, and can be tried again from there. Without one, it is at its end. */
	readonly move?: number;
	readonly cursor?: number;
	readonly finding?: Finding;
	readonly proof?: Proof;
	readonly picture?: Picture;
	readonly chart?: Chart;
};

const aboutFinding = (finding: Finding | undefined): Partial<Page> =>
	finding ? {finding, move: finding.move, cursor: finding.cell, proof: finding.proof} : {};

const numbered = (name: string, index: number, {length}: readonly unknown[]): string =>
	`${name} ${index + 1} of ${length}`;

function revealPages({match: {game}, review}: Reviewed): Page[] {
	return review.findings.filter(isReveal).map((finding, index, all) => ({
		type: 'reveal',
		...aboutFinding(finding),
		message: () => ({
			title: `${numbered('Reveal', index, all)}, ${cellName(game, finding.cell)}: ${labelText(finding)}`,
			text: detailOf(game, finding),
		}),
	}));
}

function verdictPage({match, review}: Reviewed): Page {
	const fatal = fatalFinding(review);
	const title = verdictTitles[review.verdict];
	const detail = verdictDetail(match.game, review);
	const tally = moveCountsSentence(review);
	const message = fatal ? {title, text: detail, aside: tally} : {title, text: `${detail} ${tally}`};
	return {type: 'verdict', ...aboutFinding(fatal), message: () => message};
}

const pageOf = (message: Message, shows: Partial<Page>): Page => ({type: 'other', message: () => message, ...shows});

const wastedPages = (_: Reviewed, pace: Pace): Page[] => [
	pageOf({title: partTitle(pace, 'wasted'), text: wasteSummary(pace)}, {picture: wastePicture(pace)}),
];

function thoughtPages({match, review}: Reviewed, pace: Pace): Page[] {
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

function travelPages({match: {game}}: Reviewed, pace: Pace): Page[] {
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

const countsPage = ({review}: Reviewed): Page =>
	pageOf({title: 'Where the clicks went', text: clickSentence(review), bars: clickBars(review)}, {});

/** Until the fewest clicks are known, it has only its title. */
function fewestPage({match, review, fewest}: Reviewed): Page {
	const text = fewest ? fewestSentence(match, review, fewest) : '';
	return pageOf({title: 'The fewest clicks', text}, {type: 'fewest', picture: fewestPicture(fewest ?? [])});
}

function clickingPages(reviewed: Reviewed, pace: Pace): Page[] {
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

const partPages: Record<TimePart, (reviewed: Reviewed, pace: Pace) => Page[]> = {
	clicking: clickingPages,
	wasted: wastedPages,
	travel: travelPages,
	thought: thoughtPages,
};

function pacePages(reviewed: Reviewed, pace: Pace): Page[] {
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

/** The reveals in their order, then the verdict, and after it where the time and the clicks went. */
export function pagesOf(reviewed: Reviewed): Page[] {
	const {pace} = reviewed.review;
	const costs = pace ? pacePages(reviewed, pace) : [countsPage(reviewed), fewestPage(reviewed)];
	return [...revealPages(reviewed), verdictPage(reviewed), ...costs];
}
