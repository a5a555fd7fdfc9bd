import {keysOf} from './collections';
import {cellCount, checkSize, type Grid, sizeName} from './grid';
import {fail, ok, type Result} from './result';
import {plural} from './text';

export const ruleSets = {
	classic: {smallestSide: 2, mustSealMines: false},
	seal: {smallestSide: 10, mustSealMines: true},
} as const;
export type Rules = keyof typeof ruleSets;
export const ruleNames = keysOf(ruleSets);

export const firstMoves = ['opening', 'safe', 'any'] as const;
type FirstMove = (typeof firstMoves)[number];

export const levels = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof levels)[number];

/** A kind is everything that chooses a board, except the seed. */
export type Kind = Grid & {
	readonly mines: number;
	readonly rules: Rules;
	readonly start: FirstMove;
	readonly noGuess: boolean;
	/** Only a no-guess board has a level. */
	readonly level?: Level;
};

export const presets = {
	classic: {width: 8, height: 8, mines: 10, rules: 'classic'},
	seal: {width: 10, height: 10, mines: 12, rules: 'seal'},
	beginner: {width: 9, height: 9, mines: 10, rules: 'classic'},
	intermediate: {width: 16, height: 16, mines: 40, rules: 'classic'},
	expert: {width: 30, height: 16, mines: 99, rules: 'classic'},
} as const;
export type Preset = keyof typeof presets;
export const presetNames = keysOf(presets);

export const defaultKind: Kind = {...presets.classic, start: 'opening', noGuess: false};

export type KindRequest = {
	preset?: Preset;
	size?: Grid;
	mines?: number;
	rules?: Rules;
	start?: FirstMove;
	noGuess?: boolean;
	level?: Level;
};

const usualDensity = 10 / 64;

const fits = (grid: Grid, rules: Rules): boolean => Math.min(grid.width, grid.height) >= ruleSets[rules].smallestSide;

export function checkRules(grid: Grid, rules: Rules): Result<Rules> {
	if (fits(grid, rules)) return ok(rules);
	const side = ruleSets[rules].smallestSide;
	return fail('size', `The ${rules} rules need a size of ${side}x${side} or more, not ${sizeName(grid)}.`);
}

/** Fills in what the request leaves out from the current kind. */
export function chooseKind(request: KindRequest, current: Kind = defaultKind): Result<Kind> {
	const preset = request.preset ?? (request.size ? undefined : request.rules);
	const base = preset ? presets[preset] : current;
	const size = checkSize(request.size ?? base);
	if (!size.ok) return size;
	const keepsRules = preset !== undefined || fits(size.value, base.rules);
	const rules = checkRules(size.value, request.rules ?? (keepsRules ? base.rules : 'classic'));
	if (!rules.ok) return rules;

	const cells = cellCount(size.value);
	const usualMines = request.size ? Math.round(cells * usualDensity) : base.mines;
	const mines = request.mines ?? usualMines;
	if (!Number.isInteger(mines) || mines < 1 || mines >= cells) {
		return fail('mine-count', `A board of ${sizeName(size.value)} takes 1 to ${cells - 1} mines, not ${mines}.`);
	}
	if (request.level && request.noGuess === false) return fail('usage', `A ${request.level} board is a no-guess board.`);
	const level = request.level ?? (request.noGuess === undefined ? current.level : undefined);
	const noGuess = level !== undefined || (request.noGuess ?? current.noGuess);
	// A no-guess board comes with its opening, whatever first move was asked for.
	const start = noGuess ? 'opening' : (request.start ?? current.start);
	return ok({...size.value, mines, rules: rules.value, start, noGuess, ...(level && {level})});
}

/** Each kind has its own name, such as "expert 30x16" or "20x12, 40 mines, seal rules, no-guess". */
export function kindName(kind: Kind): string {
	const preset = presetNames.find(name => {
		const {width, height, mines, rules} = presets[name];
		return width === kind.width && height === kind.height && mines === kind.mines && rules === kind.rules;
	});
	return [
		preset ? `${preset} ${sizeName(kind)}` : `${sizeName(kind)}, ${plural(kind.mines, 'mine')}`,
		!preset && kind.rules !== 'classic' && `${kind.rules} rules`,
		kind.start !== 'opening' && `start ${kind.start}`,
		kind.noGuess && 'no-guess',
		kind.level,
	]
		.filter(Boolean)
		.join(', ');
}

/** Names how a board is dealt in one word: its level, "no-guess" or its first move. */
export const dealName = ({level, noGuess, start}: Kind): string => level ?? (noGuess ? 'no-guess' : start);

/** Each kind has its own key, which is safe to use in a file name. */
export const kindKey = (kind: Kind): string => `${sizeName(kind)}-${kind.mines}-${kind.rules}-${dealName(kind)}`;
