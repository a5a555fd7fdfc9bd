import {createGame, faceOf, type Game, symbolOf} from '../../engine/game';

/** Spaces part the rows. `*` is a hidden mine, `S` a sealed one, `#` a hidden safe cell and `.` an open one. */
export function gameOfDrawing(drawing: string): Game {
	const rows = drawing.split(' ');
	const mask = (symbols: string): Uint8Array =>
		Uint8Array.from(rows.join(''), symbol => Number(symbols.includes(symbol)));
	return createGame({width: rows[0]?.length ?? 0, height: rows.length}, 'classic', mask('*S'), mask('.'), mask('S'));
}

/** Returns a key that is equal for two boards that look the same, wherever their hidden mines are. */
export function appearanceOf(game: Game): string {
	const symbols = Array.from(game.open, (_, cell) => symbolOf(faceOf(game, cell, false)));
	return `${game.width} ${symbols.join('')}`;
}
