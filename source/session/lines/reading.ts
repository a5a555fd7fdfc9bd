import type {Grid} from '../../engine/grid';
import {commandWords, parseBoardLine} from './parse-line';
import {namesCell, nearest, toLatinLayout} from './typos';

// Letters on the board act as keys, and may then turn out to be the start of a typed line. This file says which of
// them belong to the line. It goes by the text alone, never by the speed of typing.

/**
 * `lead` is the keys that belong to the line. `rivalLead` is a longer choice that would make a valid line too, so the
 * player has to be asked.
 */
export type Reading = {readonly lead: string; readonly rivalLead?: string};

/** The text as a Latin keyboard would have typed it, in lower case. */
export const inLatin = (text: string): string => toLatinLayout(text.normalize('NFKC')).toLowerCase();

const lineStarts = [...commandWords, 'http:', 'https:'];

export function startsWithCommand(text: string): boolean {
	const [firstWord = ''] = inLatin(text).split(/[\s,/]/, 1);
	return lineStarts.includes(firstWord);
}

const startsWithCell = (text: string): boolean => namesCell(inLatin(text).split(' ', 1)[0] ?? '');

const isStartOfCommand = (text: string): boolean => lineStarts.some(word => word.startsWith(inLatin(text)));

/** Whether a key and the characters after it are the start of a command word or of a cell. */
export const mayStartLine = (text: string): boolean => isStartOfCommand(text) || /^[a-z][\d,]$/.test(inLatin(text));

/** Matches `s` or `f`, a space, and perhaps column letters that are keys too. */
const isSealCommand = (keys: string): boolean => /^[sf] +[a-z]{0,2}$/.test(inLatin(keys));

/** Matches a typo such as `svae`, whose first letter was no more meant as a key than that of `save`. */
function isMistypedCommand(text: string): boolean {
	const word = /^[a-z]{4,}\b/.exec(inLatin(text))?.[0];
	return word !== undefined && nearest(word, commandWords)?.[0] === word[0];
}

/**
 * `leads` are the endings of the keys that have acted, longest first, and `typed` is the text that came after them.
 * The first rule that fits decides.
 */
export function readingOf(leads: readonly string[], typed: string, grid: Grid): Reading {
	const command = leads.find(lead => startsWithCommand(lead + typed)) ?? leads.findLast(isSealCommand);
	if (command !== undefined || typed === '') return {lead: command ?? ''};

	const ofValidLines = leads.filter(lead => parseBoardLine(lead + typed, grid).ok);
	const shortest = ofValidLines.at(-1);
	if (shortest !== undefined) return {lead: shortest, rivalLead: ofValidLines.slice(0, -1)[0]};

	// The line is unfinished or wrong. If it is entered, it is refused whole, and its keys leave no trace.
	const lead =
		leads.findLast(keys => startsWithCell(keys + typed)) ??
		leads.find(keys => isStartOfCommand(keys + typed)) ??
		leads.find(keys => isMistypedCommand(keys + typed) || isStartOfCommand(keys + typed.charAt(0))) ??
		leads.at(-1);
	return {lead: lead ?? ''};
}
