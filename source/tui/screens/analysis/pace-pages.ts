import {countWhile, curveOf, slowestStretch} from '../../../coach/pace/curve';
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
import type {Review} from '../../../coach/review/review';
import {clickSentence} from '../../../coach/review/review-sentences';
import {type Grid, neighboursAt} from '../../../engine/grid';
import {plural} from '../../../engine/text';
import {raceResult} from '../../../match/race-sentences';
import type {Activity} from '../../../session/session';
import type {Chart} from '../../board/board-page';
import type {Picture} from '../../board/picture';
import type {Bar, Message} from '../../components/message';
import {curveChart, raceChart, splitChart} from './pace-charts';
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

type Place = {readonly cell: number; readonly move: number};

type Page = {
	readonly message: Message;
	/** The page shows the board before this move, and leads to it. Without a move it shows the final board. */
	readonly move?: number;
	/** Each of these cells leads to its move. The first matters most. */
	readonly places?: readonly Place[];
	readonly isFewest?: boolean;
	readonly cursor?: number;
	readonly proof?: Proof;
	readonly picture?: Picture;
	readonly chart?: Chart;
};

export type PacePage = Page & {readonly section: 'race' | 'advice' | TimePart | 'plot'};

const numbered = (name: string, index: number, {length}: readonly unknown[]): string =>
	`${name} ${index + 1} of ${length}`;

const pageOf = (message: Message, fields: Partial<Page>): Page => ({message, ...fields});

function wastedPages(_: ReviewedGame, pace: Pace): Page[] {
	const places = pace.gaps.map(({click}) => click).filter(({waste}) => waste);
	return [pageOf({title: partTitle(pace, 'wasted'), text: wasteSummary(pace)}, {picture: wastePicture(pace), places})];
}

/** The heat of a click spreads to its neighbours, so each cell leads to the longest thought beside it. */
function thoughtPlaces(grid: Grid, {gaps}: Pace): Place[] {
	const longestFirst = gaps.toSorted((a, b) => b.thought - a.thought);
	return longestFirst.flatMap(({click: {cell, move}}) =>
		[cell, ...neighboursAt(grid, cell)].map(near => ({cell: near, move})),
	);
}

function thoughtPages({match, review}: ReviewedGame, pace: Pace): Page[] {
	const pauses = pace.pauses.map((pause, index, all) => {
		const {move, pointer, easiest = review.findings[move]?.proof} = pause;
		const title = `${numbered('Pause', index, all)}: ${pauseHeading(match, pause)}`;
		return pageOf({title, text: pauseDetail(match.game, review, pause)}, {move, cursor: pointer, proof: easiest});
	});
	const message = {
		title: partTitle(pace, 'thought'),
		text: `All the thought near each cell, added up. ${thoughtSummary(review)}`,
	};
	return [
		pageOf(message, {picture: thoughtPicture(match.game, pace), places: thoughtPlaces(match.game, pace)}),
		...pauses,
	];
}

function travelPages({match: {game}}: ReviewedGame, pace: Pace): Page[] {
	const trips = pace.trips.map((trip, index, all) => {
		const {gap, left} = trip;
		const message = {
			title: `${numbered('Trip', index, all)}: ${tripHeading(game, trip)}`,
			text: tripDetail(game, trip),
		};
		return pageOf(message, {move: gap.click.move, cursor: gap.from, proof: left, picture: tripPicture(game, trip)});
	});
	return [
		pageOf(
			{title: partTitle(pace, 'travel'), text: travelSummary(pace)},
			{picture: travelPicture(pace), places: pace.leftBehind},
		),
		...trips,
	];
}

function clickBars({clicks, missCount}: Review): Bar[] {
	const counts = {reveals: clicks.left, seals: clicks.right, chords: clicks.double, 'did nothing': missCount};
	return Object.entries(counts).map(([label, value]) => ({label, value, figure: String(value)}));
}

const countsPage = ({review}: ReviewedGame): Page =>
	pageOf({title: 'Where the clicks went', text: clickSentence(review), bars: clickBars(review)}, {});

/** The page has only its title until the search for the fewest clicks has finished. */
function fewestPage({match, review, fewest}: ReviewedGame): Page {
	const text = fewest ? fewestSentence(match, review, fewest) : '';
	return pageOf({title: 'The fewest clicks', text}, {isFewest: true, picture: fewestPicture(fewest ?? [])});
}

function clickingPages(reviewed: ReviewedGame, pace: Pace): Page[] {
	const savings = largestSavings(pace).map((saving, index, all) => {
		const title = `${numbered('Saving', index, all)}: ${plural(saving.clicks, 'click')}, at move ${saving.move + 1}`;
		return pageOf(
			{title, text: savingDetail(reviewed.match.game, saving)},
			{move: saving.move, picture: savingPicture(saving)},
		);
	});
	const places = pace.savings.flatMap(({move, chords, seals}) => [...chords, ...seals].map(cell => ({cell, move})));
	const overview = pageOf(
		{title: partTitle(pace, 'clicking'), text: clickingSummary(pace)},
		{picture: savingsPicture(pace), places},
	);
	return [overview, fewestPage(reviewed), ...savings, countsPage(reviewed)];
}

const partPages: Record<TimePart, (reviewed: ReviewedGame, pace: Pace) => Page[]> = {
	clicking: clickingPages,
	wasted: wastedPages,
	travel: travelPages,
	thought: thoughtPages,
};

function plotPage({match, best}: ReviewedGame): Page {
	const curve = curveOf(match);
	const slowest = slowestStretch(curve);
	const message = {title: 'Your pace through the game', text: curveSentence(curve, match.elapsed, best)};
	const move = slowest && countWhile(match.moves, ({at}) => at <= slowest.from);
	return pageOf(message, {move, chart: curveChart(curve, match.elapsed, best)});
}

function racePages({match}: ReviewedGame): Page[] {
	const text = raceResult(match);
	return match.rival && text ? [pageOf({title: 'The race', text}, {chart: raceChart(match, match.rival)})] : [];
}

const inSection = (section: PacePage['section'], ...pages: Page[]): PacePage[] =>
	pages.map(page => ({...page, section}));

/** A game that is too short to have a pace has only the pages about its clicks. A game of the course has none. */
export function pacePagesOf(reviewed: ReviewedGame): PacePage[] {
	const {pace, courseAdvice} = reviewed.review;
	if (courseAdvice) return [];
	const race = inSection('race', ...racePages(reviewed));
	if (!pace) return [...race, ...inSection('clicking', countsPage(reviewed), fewestPage(reviewed))];
	return [
		...race,
		...inSection('advice', pageOf({title: adviceTitle(pace), text: adviceSentence(pace)}, {chart: splitChart(pace)})),
		...furthestOverParFirst(pace).flatMap(part => inSection(part, ...partPages[part](reviewed, pace))),
		...inSection('plot', plotPage(reviewed)),
	];
}
