import type {Pattern} from '../proof/proof';

/** An example is a small board (see `gameOfDrawing`), and a caption that highlights its cells (see `captionOf`). */
export type PatternExample = {readonly board: string; readonly caption: string};

export const patternExamples: Record<Pattern, PatternExample> = {
	one: {board: '*.#* ..##', caption: 'One number is enough. {A2} needs {A1*}, and then {C1+} and {C2+} are safe.'},
	'1-1': {board: '*##*# .....', caption: 'The mine of {A2} is also the mine of {B2}, so {C1+} is safe.'},
	'1-2': {
		board: '#**#* .....',
		caption: '{B2} needs two mines. {A2} allows one in the cells they share, so {C1*} is the other.',
	},
	'1-2-1': {board: '#*#*# #...#', caption: 'The mines face the 1s: {B1*} faces {B2}, and {D1*} faces {D2}.'},
	'1-2-2-1': {board: '##**## #....#', caption: 'The mines face the 2s: {C1*} faces {C2}, and {D1*} faces {D2}.'},
	hole: {
		board: '*###* #*.#* .....',
		caption: 'The mine of {C3} is also the mine of {C2}, so {B1+}, {C1+} and {D1+} are safe.',
	},
	pair: {
		board: '*#*#* ..*##',
		caption:
			'A pair is any two numbers that share cells. {A2} and {B2} share one mine, so {B2} needs {C1*} and {C2*} too.',
	},
	chain: {
		board: '..*# ..## *### ###*',
		caption: 'A chain takes three numbers or more. {B1} and {A2} give {B2} both its mines, so {C3+} is safe.',
	},
	count: {board: '.*# ###', caption: 'One mine is left, and {A1} needs it. So {C1+} and {C2+} are safe.'},
};
