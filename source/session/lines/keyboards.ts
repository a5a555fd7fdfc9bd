import {closest, distance} from 'fastest-levenshtein';
import {type Grid, isCellName, parseCell} from '../../engine/grid';
import {andThen, fail, ok, type Result} from '../../engine/result';
import {quote} from '../../engine/text';

// Players forget to switch from a Cyrillic or Greek layout, so its letters go by their keys.

function paired(letters: string, latin: string): [string, string][] {
	return [...letters].map((letter, place) => [letter, latin.charAt(place)]);
}

const places = new Map([
	...paired('йцукенгшщзфывапролдячсмить', 'qwertyuiopasdfghjklzxcvbnm'),
	// Where the Ukrainian and Belarusian layouts differ from the Russian.
	...paired('іў', 'so'),
	...paired('ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'),
]);

/** By their capitals, since the board shows those. */
const looks = new Map([...paired('авсенкмортуі', 'abcehkmoptyi'), ...paired('αβεζηικμνορτυχ', 'abezhikmnoptyx')]);

function latinOnKey(letter: string): string {
	const lower = letter.toLowerCase();
	const latin = places.get(lower);
	if (!latin) return letter;
	return letter === lower ? latin : latin.toUpperCase();
}

/** What the same keys would have typed in a Latin layout. */
export const byKeyPlace = (text: string): string => text.replace(/[^ -~]/g, latinOnKey);

export const namesCell = (text: string): boolean => isCellName(byKeyPlace(text));

/** A letter whose look and key disagree could mean either of two cells, and one may be a mine. */
function checkLetters(text: string): Result<string> {
	for (const letter of text) {
		const look = looks.get(letter.toLowerCase())?.toUpperCase();
		const key = latinOnKey(letter).toUpperCase();
		if (look === undefined || look === key) continue;
		const doubt = `${quote(letter)} looks like ${look} and is on the ${key} key`;
		return fail('not-a-cell', `${doubt}: type the cell in Latin letters.`);
	}
	return ok(byKeyPlace(text));
}

export function parseTypedCell(grid: Grid, text: string): Result<number> {
	return andThen(checkLetters(text), latin => parseCell(grid, isCellName(latin) ? latin : text));
}

const sortedLetters = (text: string): string => [...text].sort().join('');

/** The known word that was most likely meant, if one is near. */
export function nearest(word: string, known: readonly string[]): string | undefined {
	const typed = word.toLowerCase().slice(0, 20);
	const letters = typed.replace(/^-+/, '').length;
	const completed = known.find(candidate => letters > 1 && candidate.startsWith(typed));
	// Swapped letters cost two edits, and are still the commonest slip.
	const swapped = known.find(
		candidate => sortedLetters(candidate) === sortedLetters(typed) && distance(candidate, typed) <= 2,
	);
	const best = closest(typed, known);
	const mostEdits = Math.min(2, Math.floor(letters / 3));
	return completed ?? swapped ?? (distance(best, typed) <= mostEdits ? best : undefined);
}

/** The sentence that follows the refusal of a word. */
export function suggestion(word: string, known: readonly string[], otherwise: string): string {
	const meant = nearest(word, known);
	return meant ? `Did you mean ${meant}?` : otherwise;
}
