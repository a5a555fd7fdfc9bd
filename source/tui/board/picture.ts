import type {TileName} from '../look/palettes';

/** A spot is one character on a coloured cell. `tile` names the colour, or is a level of the heat map from 0 to 4. */
export type Spot = {
	readonly tile: TileName | number;
	/** This character replaces what the cell shows. Without it, the cell only changes its tile. */
	readonly glyph?: string;
	/** On an open number, the glyph then stands beside the digit. */
	readonly keepsDigit?: boolean;
};

/** Spots that are laid over the board, and what they mean. With `fadesBoard`, the other cells give way to them. */
export type Picture = {
	readonly spots: ReadonlyMap<number, Spot>;
	readonly legend: readonly (readonly [Spot, meaning: string])[];
	readonly fadesBoard?: boolean;
	/** The cell to have in sight, where the board does not fit. */
	readonly focus?: number;
};

export type Layer = {readonly spot: Spot; readonly meaning?: string; readonly cells: readonly number[]};

/** The first layer lies on top. One without a meaning, or of which nothing shows, gets no place in the legend. */
export function pictureOf(layers: readonly Layer[], fadesBoard = false): Picture {
	const spots = new Map<number, Spot>();
	for (const {spot, cells} of layers.toReversed()) for (const cell of cells) spots.set(cell, spot);
	const inSight = new Set(spots.values());
	const legend = layers.flatMap(({spot, meaning}) => (meaning && inSight.has(spot) ? [[spot, meaning] as const] : []));
	return {spots, legend, fadesBoard, focus: layers.flatMap(({cells}) => cells)[0]};
}
