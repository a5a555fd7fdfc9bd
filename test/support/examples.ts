import {createGame} from '../../source/engine/game';
import {parseCell} from '../../source/engine/grid';
import {createMatch, kindOfGame, makeMove} from '../../source/match/match';

// For the unit tests, which load once for each mutant, so this imports little.

export const beginner = {width: 9, height: 8, mines: 10, rules: 'classic', start: 'opening', noGuess: false};

/** A line of the history: an unaided win, unless told. */
export const entry = (details = {}) => ({
	version: 2,
	ended: '2026-03-01T10:00:00.000Z',
	...beginner,
	won: true,
	milliseconds: 8000,
	threeBV: 21,
	cleared: 20,
	moves: 30,
	aids: [],
	...details,
});

export const times = (count, make) => Array.from({length: count}, (_, index) => make(index));

/** Rows with spaces between them. A cell is `o` open, `#` hidden, `*` a mine, `S` a sealed mine or `s` a wrong seal. */
export function board(picture) {
	const rows = picture.split(' ');
	const mask = marks => Uint8Array.from(rows.join(''), mark => Number(marks.includes(mark)));
	return createGame({width: rows[0].length, height: rows.length}, 'classic', mask('*S'), mask('o'), mask('sS'));
}

/** A move is "C5" or "seal C5", and takes a second unless it ends as in "C5 +250". */
export function played(picture, moves = [], details = {}) {
	const initial = board(picture);
	let match = createMatch('id', kindOfGame(initial), initial, details);
	for (const move of moves) {
		const [action, took = 1000] = move.split(' +');
		const [name, verb = 'reveal'] = action.split(' ').reverse();
		const moved = makeMove({...match, elapsed: match.elapsed + Number(took)}, verb, parseCell(initial, name).value);
		if (!moved.ok) throw new Error(`${move}: ${moved.message}`);
		match = moved.value;
	}
	return match;
}

/** A host whose notebook is in memory, and whose archive has only what it is given. */
export function memoryHost(archive = {}) {
	const notes = {insight: new Map(), mistake: new Map(), drills: new Map(), lessons: new Map(), course: new Map()};
	const notebook = {
		read: (type, key = '') => notes[type].get(key),
		keys: type => [...notes[type].keys()].sort().reverse(),
		update(type, key, change) {
			const note = change(notes[type].get(key));
			if (note) notes[type].set(key, note);
			else notes[type].delete(key);
		},
	};
	return {
		notes,
		notebook,
		date: () => '2026-03-10T10:00:00.000Z',
		dayStart: () => '2026-03-10T00:00:00.000Z',
		archive: {finished: () => [], history: () => [], ...archive},
	};
}
