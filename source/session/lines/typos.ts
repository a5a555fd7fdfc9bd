import {closest, distance} from 'fastest-levenshtein';
import {type Grid, isCellName, parseCell} from '../../engine/grid';
import {andThen, fail, ok, type Result} from '../../engine/result';
import {quote} from '../../engine/text';

// Tolerates two kinds of typing mistake. Letters typed in a Cyrillic or Greek layout are read by their keys, and a
// misspelt word gets a suggestion.

function paired(letters: string, latin: string): [string, string][] {
	return [...letters].map((letter, index) => [letter, latin.charAt(index)]);
}

const latinByKey = new Map([
	...paired('йцукенгшщзфывапролдячсмить', 'qwertyuiopasdfghjklzxcvbnm'),
	// These are the keys on which the Ukrainian and Belarusian layouts differ from the Russian.
	...paired('іў', 'so'),
	...paired('ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'),
]);

/** The Latin letter that each letter looks like. Capitals are compared, since the board shows those. */
const latinByLook = new Map([...paired('авсенкмортуі', 'abcehkmoptyi'), ...paired('αβεζηικμνορτυχ', 'abezhikmnoptyx')]);

function latinOnKey(letter: string): string {
	const lower = letter.toLowerCase();
	const latin = latinByKey.get(lower);
	if (!latin) return letter;
	return letter === lower ? latin : latin.toUpperCase();
}

/** Gives the text that the same keys would have typed in a Latin layout. */
export const toLatinLayout = (text: string): string => text.replace(/[^ -~]/g, latinOnKey);

export const namesCell = (text: string): boolean => isCellName(toLatinLayout(text));

/** A letter whose look and key disagree could mean either of two cells, and one may be a mine. */
function checkLetters(text: string): Result<string> {
	for (const letter of text) {
		const look = latinByLook.get(letter.toLowerCase())?.toUpperCase();
		const key = latinOnKey(letter).toUpperCase();
		if (look === undefined || look === key) continue;
		const doubt = `${quote(letter)} looks like ${look} and is on the ${key} key`;
		return fail('not-a-cell', `${doubt}: type the cell in Latin letters.`);
	}
	return ok(toLatinLayout(text));
}

export function parseTypedCell(grid: Grid, text: string): Result<number> {
	return andThen(checkLetters(text), latin => parseCell(grid, isCellName(latin) ? latin : text));
}

const sortedLetters = (text: string): string => [...text].sort().join('');

/** Finds the known word that was most likely meant, if any is close enough. */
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

/** Gives the advice that follows an unknown word: the nearest known one, or else `otherwise`. */
export function suggestion(word: string, known: readonly string[], otherwise: string): string {
	const meant = nearest(word, known);
	return meant ? `Did you mean ${meant}?` : otherwise;
}
