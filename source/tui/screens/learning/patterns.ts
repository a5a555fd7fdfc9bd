import stringWidth from 'fast-string-width';
import {captionOf, gameOfDrawing} from '../../../coach/course/diagrams';
import {ideaRules, ideaTitle, patternsPage, pictureOf} from '../../../coach/course/ideas';
import type {Idea} from '../../../coach/hint/focus';
import {capital} from '../../../coach/proof/words';
import {modalWidth} from '../../components/modal';
import {wrap} from '../../look/text';
import type {Theme} from '../../look/theme';
import {type PageLine, pageScreen} from '../page';
import {diagramLines} from './diagram';

// The `patterns` page has the picture and the rule of every pattern.

type PatternsScreen = {readonly type: 'patterns'; readonly top?: number};

/** The widest picture fits in this many columns. */
const pictureColumns = 22;
const minTextColumns = 30;

/** The text lies beside the picture, or under it in a narrow window. */
function entryLines(idea: Idea, width: number, theme: Theme): PageLine[] {
	const example = pictureOf(idea);
	const game = gameOfDrawing(example.board);
	const picture = diagramLines(example, {columns: pictureColumns, rows: 1 + game.height}, theme);
	const indent = width >= pictureColumns + minTextColumns ? pictureColumns : 0;
	const text = wrap(`${ideaRules[idea]} ${captionOf(example.caption, game).text}`, width - indent);
	const heading: PageLine = {text: capital(ideaTitle(idea)), style: 'heading'};
	if (indent === 0) return [heading, ...picture.map(lead => ({lead})), ...text.map(line => ({text: line}))];
	const rows = Array.from({length: Math.max(picture.length, text.length)}, (_, row) => {
		const cells = picture[row] ?? '';
		return {lead: cells + ' '.repeat(indent - stringWidth(cells)), text: text[row]};
	});
	return [heading, ...rows];
}

export const patterns = pageScreen<PatternsScreen>((_, {window, theme}) => ({
	title: 'Patterns',
	lines: patternsPage.flatMap(idea => [{}, ...entryLines(idea, modalWidth(window), theme)]).slice(1),
}));
