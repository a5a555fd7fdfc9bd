import type {Marks} from '../../coach/proof/marks';
import type {MineGroup} from '../../coach/proof/proof';
import {type Face, faceOf, numberAt} from '../../engine/game';
import {cellsWhere, countAround} from '../../engine/grid';
import {percent, plural} from '../../engine/text';
import {chanceAt, type Odds} from '../../solver/odds/odds';
import {rowsOfCell} from './board';
import {faceLook, isCramped, type Look, markLook, proofLook, provenLook, type Scene, spotLook} from './cell-look';

type Entry = readonly [look: Look, meaning: string] | false;

/** What is true of a group's cells together. */
function holding({least, most}: MineGroup): string {
	if (least === most) return `${least === 1 ? 'one mine' : `${least} mines`} among them`;
	return least > 0 ? `at least ${plural(least, 'mine')}` : `at most ${plural(most, 'mine')}`;
}

function markEntries(marks: Marks, scene: Scene): Entry[] {
	const {numbers, safe, mines, group = [], given = [], groupHolds, givenHolds, areSupposed, fatal} = marks;
	const {game, theme, status} = scene;
	const [lit] = numbers;
	const ifSo = areSupposed ? 'then ' : '';
	const others = mines.filter(cell => cell !== fatal);
	const foundSeal: Look = {...faceLook('seal', scene), tile: 'danger'};
	return [
		fatal !== undefined && [markLook('hit'), 'hit'],
		marks.wrongSeal !== undefined && [faceLook('wrongSeal', scene), 'wrong seal'],
		safe.some(cell => cell !== marks.wrongSeal) && [markLook('safe'), status === 'lost' ? 'was safe' : `${ifSo}safe`],
		others.some(cell => !game.seals[cell]) && [markLook('danger'), `${ifSo}mine`],
		group.length > 0 && [markLook('group'), groupHolds ? ifSo + holding(groupHolds) : 'in question'],
		given.length > 0 && [markLook('given'), givenHolds ? ifSo + holding(givenHolds) : 'counted before'],
		lit !== undefined && [proofLook(faceLook(numberAt(game, lit), scene).glyph), 'numbers used'],
		theme.hasColour && others.some(cell => game.seals[cell]) && [foundSeal, 'sealed mine'],
	];
}

function oddsEntries(odds: Odds, scene: Scene): Entry[] {
	const {game} = scene;
	const hidden = cellsWhere(game, cell => !game.open[cell]);
	const isUnsure = (cell: number): boolean => chanceAt(odds, cell) % 1 > 0;
	const untouched = hidden.find(cell => isUnsure(cell) && countAround(game, game.open, cell) === 0);
	const hasDoubtfulSeal = isCramped(scene) && hidden.some(cell => game.seals[cell] && chanceAt(odds, cell) < 1);
	const seal = faceLook('seal', scene);
	return [
		untouched !== undefined && [
			faceLook('hidden', scene),
			`others, ${percent(chanceAt(odds, untouched), odds.exact)} each`,
		],
		[provenLook('safe', scene), 'safe'],
		[provenLook('danger', scene), 'mine'],
		hasDoubtfulSeal && [{...seal, glyph: 'S?'}, 'unproven'],
		hasDoubtfulSeal && [{...seal, glyph: 'S!'}, 'wrong'],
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

/** What each mark on the board means, the most needed first. */
export function legendOf(scene: Scene): string[] {
	const {marks, odds, picture, status, theme} = scene;
	const showsLoss = status === 'lost' && !picture?.fadesBoard;
	const entries = [
		...(showsLoss ? lossCauses(scene) : []),
		...(marks ? markEntries(marks, scene) : []),
		...(odds ? oddsEntries(odds, scene) : []),
		...(picture?.legend.map(([spot, meaning]): Entry => [spotLook(spot, theme), meaning]) ?? []),
		...(showsLoss ? minesShown(scene) : []),
	].filter(entry => entry !== false);
	const distinct = new Map(entries.map(entry => [`${entry[0].glyph} ${entry[1]}`, entry]));
	return [...distinct.values()].map(([look, meaning]) => {
		const columns = look.glyph.length > 1 || theme.graphics ? 2 : 3;
		const [sample] = rowsOfCell(look, {columns, rows: 1}, theme);
		return `${sample} ${theme.muted(meaning)}`;
	});
}
