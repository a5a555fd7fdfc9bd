import type {Marks} from '../../coach/proof/marks';
import type {MineGroup} from '../../coach/proof/proof';
import {type Face, faceOf} from '../../engine/game';
import {cellsWhere, countAround} from '../../engine/grid';
import {percent, plural} from '../../engine/text';
import {chanceAt, type Odds} from '../../solver/odds/odds';
import {faceLook, type Look, markLook, proofLook, provenOdds, type Scene, spotLook} from './cell-look';
import {faceText, isDrawn} from './cell-shapes';

type Entry = readonly [look: Look, meaning: string] | false;

const raised = (tile: Look['tile'], glyph: string): Look => ({tile, glyph, isRaised: true});

/** What is true of a group's cells together. */
function holding({least, most}: MineGroup): string {
	if (least === most) return `${least === 1 ? 'one mine' : `${least} mines`} among them`;
	return least > 0 ? `at least ${plural(least, 'mine')}` : `at most ${plural(most, 'mine')}`;
}

function markEntries(marks: Marks, scene: Scene): Entry[] {
	const {numbers, safe, mines, group = [], given = [], groupHolds, givenHolds, areSupposed, fatal} = marks;
	const {game, theme, status} = scene;
	const ifSo = areSupposed ? 'then ' : '';
	const others = mines.filter(cell => cell !== fatal);
	const foundSeal = {...faceLook('seal', scene), tile: theme.tiles.danger};
	return [
		fatal !== undefined && [markLook('hit', theme), 'hit'],
		marks.wrongSeal !== undefined && [faceLook('wrongSeal', scene), 'wrong seal'],
		safe.some(cell => cell !== marks.wrongSeal) && [
			markLook('safe', theme),
			status === 'lost' ? 'was safe' : `${ifSo}safe`,
		],
		others.some(cell => !game.seals[cell]) && [markLook('danger', theme), `${ifSo}mine`],
		group.length > 0 && [markLook('group', theme), groupHolds ? ifSo + holding(groupHolds) : 'in question'],
		given.length > 0 && [markLook('given', theme), givenHolds ? ifSo + holding(givenHolds) : 'counted before'],
		numbers.length > 0 && [proofLook('#', theme), 'numbers used'],
		theme.hasColour && others.some(cell => game.seals[cell]) && [foundSeal, 'sealed mine'],
	];
}

function oddsEntries(odds: Odds, {game, theme, cell: size}: Scene): Entry[] {
	const hidden = cellsWhere(game, cell => !game.open[cell]);
	const isUnsure = (cell: number): boolean => chanceAt(odds, cell) % 1 > 0;
	const untouched = hidden.find(cell => isUnsure(cell) && countAround(game, game.open, cell) === 0);
	const hasDoubtfulSeal = size.columns < 3 && hidden.some(cell => game.seals[cell] && chanceAt(odds, cell) < 1);
	const {tiles, glyphs} = theme;
	return [
		untouched !== undefined && [
			raised(tiles.hidden, glyphs.hidden),
			`others, ${percent(chanceAt(odds, untouched), odds.exact)} each`,
		],
		[raised(tiles.safe, provenOdds(size).safe), 'safe'],
		[raised(tiles.danger, provenOdds(size).danger), 'mine'],
		hasDoubtfulSeal && [raised(tiles.seal, 'S?'), 'unproven'],
		hasDoubtfulSeal && [raised(tiles.seal, 'S!'), 'wrong'],
	];
}

const hasCell = ({game}: Scene, face: Face): boolean =>
	game.open.some((_, cell) => !game.open[cell] && faceOf(game, cell, true) === face);

const lossCauses = (scene: Scene): Entry[] => [
	scene.game.hit !== undefined && [faceLook('hit', scene), 'hit'],
	hasCell(scene, 'wrongSeal') && [faceLook('wrongSeal', scene), 'wrong seal'],
];

const minesShown = (scene: Scene): Entry[] => [
	hasCell(scene, 'mine') && [faceLook('mine', scene), 'mine'],
	hasCell(scene, 'sealedMine') && [faceLook('sealedMine', scene), 'sealed mine'],
];

/** The nearest that one character comes to a drawing. */
const likenesses: Record<string, string> = {seal: '▸', mine: '●', danger: '●', hit: '*', safe: '✓'};

/** What each mark on the board means, the most needed first. */
export function legendOf(scene: Scene): string[] {
	const {marks, odds, picture, status, theme, cell} = scene;
	const showsLoss = status === 'lost' && !picture?.fadesBoard;
	const entries = [
		...(showsLoss ? lossCauses(scene) : []),
		...(marks ? markEntries(marks, scene) : []),
		...(odds ? oddsEntries(odds, scene) : []),
		...(picture?.legend.map(([spot, meaning]): Entry => [spotLook(spot, theme), meaning]) ?? []),
		...(showsLoss ? minesShown(scene) : []),
	].filter(entry => entry !== false);
	return entries.map(([look, meaning]) => {
		const glyph = (isDrawn(cell, theme) && likenesses[look.drawing ?? '']) || look.glyph;
		const sample = faceText({...look, glyph}, glyph.length > 1 ? 2 : 3);
		return `${look.tile.face(sample)} ${theme.muted(meaning)}`;
	});
}
