import type {Idea} from '../hint/focus';
import type {Pattern} from '../proof/proof';

/** A task is one thing to do on its own board (see `gameOfDrawing`). A test has the solver confirm its claims. */
export type Task = {
	readonly board: string;
	/** These captions are shown in turn (see `captionOf`). The last says what to do. */
	readonly say: readonly string[];
	readonly goal: 'reveal' | 'seal' | 'chord' | 'guess' | 'win';
	/** The task is done when all of these are open or sealed. */
	readonly cells?: string;
	/** A guess is right on any cell that has this chance of a mine, which is the lowest. */
	readonly risk?: number;
	/** This is the pattern of the easiest move at the task's start. */
	readonly pattern?: Pattern;
	readonly praise: string;
};

/** A player's progress is stored by `name`, so a name may not change. The first task shows, and the others ask. */
export type Lesson = {
	readonly name: string;
	readonly title: string;
	readonly summary: string;
	/** The recap at the lesson's end has the picture of the first idea. */
	readonly teaches: readonly [Idea, ...Idea[]];
	readonly tasks: readonly [Task, Task, Task];
};

export const lessons: readonly Lesson[] = [
	{
		name: 'numbers',
		title: 'What a number means',
		summary: 'How a number tells you which hidden cells are safe. Start here if you have never played.',
		teaches: ['one'],
		tasks: [
			{
				board: '..... ..... ..*#* ..###',
				goal: 'reveal',
				cells: 'D3',
				pattern: 'one',
				say: [
					'The six cells at the bottom right are hidden. Reveal a mine and you lose; reveal all the others and you win. A cell goes by column and row, like {D3?}.',
					'A number counts the mines in the eight cells that it touches, corners too. The 1 at {B2} touches just one hidden cell, so {C3*} is a mine.',
					'The 1 at {C2} touches that mine at {C3*} too, and it counts only one. So its other hidden cell is safe: reveal {D3+}.',
				],
				praise: 'Once a number has all its mines, every other cell that it touches is safe.',
			},
			{
				board: '*.#*# ..##*',
				goal: 'reveal',
				cells: 'C1 C2',
				pattern: 'one',
				say: ['Your turn. Find a 1 that touches just one hidden cell. Then reveal the two cells that must be safe.'],
				praise: 'The mine at A1 was all that the 1s beside it counted.',
			},
			{
				board: '**#*# ..... .....',
				goal: 'reveal',
				cells: 'C1',
				pattern: 'one',
				say: ['A 2 touches two mines, and an empty cell touches none. Reveal the cell that the 2s show to be safe.'],
				praise: 'The 2 at A2 needed both A1 and B1, and so the 2 at B2 had its mines.',
			},
		],
	},
	{
		name: 'sealing',
		title: 'Sealing mines',
		summary: 'Mark the mines that you have found, so that you need not remember them.',
		teaches: ['sealing'],
		tasks: [
			{
				board: '*..*# ...*# ...##',
				goal: 'seal',
				cells: 'A1 D1 D2',
				pattern: 'one',
				say: [
					'The 1 at {A2} touches just one hidden cell, so {A1*} is a mine. A move is proven when the numbers leave no doubt, as here.',
					'The 2 at {C1} touches just two hidden cells, so {D1*} and {D2*} are both mines.',
					'A seal marks a mine, and keeps you from revealing it by a slip. Seal {A1*}, {D1*} and {D2*}.',
				],
				praise: 'The count of mines left goes down with each seal.',
			},
			{
				board: '..... ..... **... #*...',
				goal: 'seal',
				cells: 'A3 B3 B4',
				pattern: 'one',
				say: ['Your turn. Look for numbers that need every hidden cell they touch, and seal three mines.'],
				praise: 'When a number has only as many hidden cells as mines, they are all mines.',
			},
			{
				board: '..... .*... .#... *#*..',
				goal: 'win',
				pattern: 'one',
				say: ['Now win this board. Seal the mines if it helps you, and reveal the two safe cells.'],
				praise: 'That is the whole game: find what must be a mine, and reveal what cannot be one.',
			},
		],
	},
	{
		name: 'chording',
		title: 'Chording',
		summary: 'Open all the safe cells around a number in one move.',
		teaches: ['chording'],
		tasks: [
			{
				board: '..#### .S.### ..###*',
				goal: 'chord',
				cells: 'C1 D1 D2 C3 D3',
				pattern: 'one',
				say: [
					'The 1 at {C2} has its mine, sealed at {B2*}. So {C1+}, {D1+}, {D2+}, {C3+} and {D3+} are all safe.',
					'Reveal a number that has all its seals, and its other cells open at once. That is called a chord. Chord on the 1 at {C2}.',
				],
				praise: 'A cell that touches no mine is empty, and opens the cells around it by itself.',
			},
			{
				board: '.S### ..### S.### ####*',
				goal: 'chord',
				cells: 'C1 C2 C3',
				pattern: 'one',
				say: ['Your turn. Find a number that has all its seals, and hidden cells left to open. Chord on it.'],
				praise: 'A chord trusts your seals, so seal only what is proven.',
			},
			{
				board: '*##.. ##.*. ###..',
				goal: 'chord',
				cells: 'B1 C1 B2 B3 C3',
				pattern: 'one',
				say: ['Seal the mine that you can prove. Then open five cells with one chord.'],
				praise: 'Seal a mine, then chord beside it: that is how most of a board is played.',
			},
		],
	},
	{
		name: '1-1',
		title: 'The 1-1 pattern',
		summary: 'When no number is enough by itself, two 1s side by side may be.',
		teaches: ['1-1'],
		tasks: [
			{
				board: '*##*# ..... .....',
				goal: 'reveal',
				cells: 'C1',
				pattern: '1-1',
				say: [
					'A straight line of hidden cells beside open ones is called a wall. Along this wall no number is enough by itself, so take two: {A2} and {B2}.',
					'The 1 at {A2} has its mine in {A1?} or {B1?}. You cannot tell which.',
					'The 1 at {B2} touches both {A1?} and {B1?}, so that mine is its mine too. Its third cell is safe: reveal {C1+}.',
				],
				praise: 'You never learnt which cell held the mine, and you did not need to.',
			},
			{
				board: '*##. ##*. *### ##*#',
				goal: 'reveal',
				cells: 'C3 D3',
				pattern: '1-1',
				say: ['Your turn. It works in any direction, where two 1s start at an edge. Reveal the two safe cells.'],
				praise: 'The cells that only the second 1 touches are safe.',
			},
			{
				board: '...... ...... *#*##* ##*###',
				goal: 'reveal',
				cells: 'D3',
				pattern: '1-1',
				say: ['Find the two 1s that start at an edge, and reveal the cell that they show to be safe.'],
				praise: 'When no number is enough by itself, look for a 1-1 at each end of a wall.',
			},
		],
	},
	{
		name: '1-2',
		title: 'The 1-2 pattern',
		summary: 'A 1 beside a 2 along a wall gives away a mine.',
		teaches: ['1-2'],
		tasks: [
			{
				board: '#**#*# ....#*',
				goal: 'seal',
				cells: 'C1',
				pattern: '1-2',
				say: [
					'The 2 at {B2} needs two mines among {A1?}, {B1?} and {C1?}.',
					'The 1 at {A2} touches {A1?} and {B1?}, so only one of those two can be a mine.',
					'That leaves one place for the second mine of the 2 at {B2}. Seal {C1*}.',
				],
				praise: 'The cell that the 2 touches, and the 1 does not, is a mine.',
			},
			{
				board: '*##. ##*. *#*. ###. ##*. *###',
				goal: 'seal',
				cells: 'C3',
				pattern: '1-2',
				say: ['Your turn. Here the wall stands upright. Find a 1 beside a 2, and seal the mine.'],
				praise: 'The mine lies past the 2, on the side away from the 1.',
			},
			{
				board: '..... ..... *#**# ###*#',
				goal: 'seal',
				cells: 'C3',
				pattern: '1-2',
				say: ['Find a 1 beside a 2 once more, and seal the mine that they prove.'],
				praise: 'Look for a 1-2 along every wall, from both ends.',
			},
		],
	},
	{
		name: '1-2-1',
		title: 'The 1-2-1 and the 1-2-2-1',
		summary: 'A 1-2 from both sides gives away two mines at once.',
		teaches: ['1-2-1', '1-2-2-1'],
		tasks: [
			{
				board: '#*#*#* #...##',
				goal: 'seal',
				cells: 'B1 D1',
				pattern: '1-2-1',
				say: [
					'The 1 at {B2} and the 2 at {C2} are a 1-2. Only the 2 touches {D1*}, so that is a mine.',
					'From the right, the 1 at {D2} and the 2 at {C2} are a 1-2 as well. Of these two, only the 2 touches {B1*}.',
					'So a 1-2-1 has a mine in front of each 1. Seal {B1*} and {D1*}.',
				],
				praise: 'Now the 2 has both its mines, so the cell between them is safe.',
			},
			{
				board: '*### ##*. ###. ##*. *###',
				goal: 'seal',
				cells: 'C2 C4',
				pattern: '1-2-1',
				say: ['Your turn. Seal the two mines of this 1-2-1.'],
				praise: 'The mines of a 1-2-1 always face its 1s.',
			},
			{
				board: '##**##* #....##',
				goal: 'seal',
				cells: 'C1 D1',
				pattern: '1-2-2-1',
				say: ['This is a 1-2-2-1. Read it as a 1-2 from each end, and seal its two mines.'],
				praise: 'The mines of a 1-2-2-1 face its 2s.',
			},
		],
	},
	{
		name: 'reduction',
		title: 'Patterns in disguise',
		summary: 'Subtract the mines that you have found, and larger numbers turn into patterns that you know.',
		teaches: ['reduction'],
		tasks: [
			{
				board: '*##*# ...## S..*#',
				goal: 'reveal',
				cells: 'C1',
				pattern: '1-1',
				say: [
					'The 2 at {A2} touches the sealed mine at {A3*}. Subtract that mine: the 2 needs only one more, so it counts as a 1.',
					'The 2 at {B2} touches {A3*} too. Subtract it there as well, and that 2 also counts as a 1.',
					'So {A2} and {B2} are a 1-1 in disguise. The mine in {A1?} or {B1?} is all that both need: reveal {C1+}.',
				],
				praise: 'Most patterns in real games come in disguise.',
			},
			{
				board: '*#* ... .S. ...',
				goal: 'seal',
				cells: 'A1 C1',
				pattern: '1-2-1',
				say: [
					'Your turn. Subtract the sealed mine from each number in row 2. Which pattern is left? Seal its two mines.',
				],
				praise: 'Subtract one mine from each number of a 2-3-2, and it is a 1-2-1.',
			},
			{
				board: '#**#*# ....#* .S..*#',
				goal: 'seal',
				cells: 'C1',
				pattern: '1-2',
				say: ['Subtract the sealed mine from the numbers that touch it. Find the pattern, and seal its mine.'],
				praise: 'With one mine subtracted from each, that 2-3 was a 1-2.',
			},
		],
	},
	{
		name: 'hole',
		title: 'The hole',
		summary: 'One open cell in a wall often opens the three behind it.',
		teaches: ['hole'],
		tasks: [
			{
				board: '*###* #*.#* .....',
				goal: 'reveal',
				cells: 'B1 C1 D1',
				pattern: 'hole',
				say: [
					'An open cell in a wall is called a hole. The 1 at {C2} sits in one.',
					'The 1 at {C3}, in front of the hole, has its mine in {B2?} or {D2?}.',
					'The 1 at {C2} touches both {B2?} and {D2?}, so that mine is its mine too. Reveal {B1+}, {C1+} and {D1+}.',
				],
				praise: 'When the number in a hole needs as many mines as the one in front, the cells behind it are safe.',
			},
			{
				board: '.#* .*# ..# .## .**',
				goal: 'reveal',
				cells: 'C2 C3 C4',
				pattern: 'hole',
				say: ['Your turn. This wall has a hole too. Reveal the three cells behind it.'],
				praise: 'A hole is often the way into a new area.',
			},
			{
				board: '#...* #*.## *###* ##*##',
				goal: 'reveal',
				cells: 'B3 C3 D3',
				pattern: 'hole',
				say: ['Find the hole, and reveal the three cells that are safe.'],
				praise: 'The two numbers share their mine, just as in a 1-1.',
			},
		],
	},
	{
		name: 'count',
		title: 'The mine count',
		summary: 'Near the end, the number of mines left is one more clue.',
		teaches: ['count'],
		tasks: [
			{
				board: '.*# ###',
				goal: 'reveal',
				cells: 'C1 C2',
				pattern: 'count',
				say: [
					'The 1 at {A1} has its mine in {B1?}, {A2?} or {B2?}. No number says more than that.',
					'But the count of mines left is just one, and the 1 at {A1} needs it. No mine is left for {C1+} and {C2+}: reveal them.',
				],
				praise: 'When the numbers need all the mines that are left, every cell that they do not touch is safe.',
			},
			{
				board: '.*##. ####*',
				goal: 'reveal',
				cells: 'C1 C2',
				pattern: 'count',
				say: ['Your turn. Add up the mines that the numbers need, and compare the mines left. Reveal two cells.'],
				praise: 'The two 1s share no cell, so they need both mines. None was left for the middle.',
			},
			{
				board: '.** ##*',
				goal: 'seal',
				cells: 'C1 C2',
				pattern: 'count',
				say: ['The count can prove mines too. How many of those left can the number take? Seal the others.'],
				praise: 'The 1 takes one mine of the three, and just two cells were left for the other two.',
			},
		],
	},
	{
		name: 'guessing',
		title: 'How to guess',
		summary: 'Outside no-guess games there may be nothing to prove. Then take the smallest risk.',
		teaches: ['guessing'],
		tasks: [
			{
				board: '.*#### ###### ####*# ######',
				goal: 'guess',
				risk: 1 / 20,
				say: [
					'Nothing can be proven here. The 1 at {A1} has its mine in {B1?}, {A2?} or {B2?}, so each is a mine one time in three.',
					'Two mines are left, and the second has twenty cells to hide in. Those are far safer. A corner is the likeliest to open an area: guess {F1?} or {A4?}.',
				],
				praise: 'One in twenty is a far smaller risk than one in three.',
			},
			{
				board: '.**### *#*#.# #*###*',
				goal: 'guess',
				risk: 1 / 8,
				say: [
					'Your turn, on a crowded board. For each number, compare its mines with its cells. Make the safest guess.',
				],
				praise: 'The 1 has one mine in eight cells. On a crowded board, a low number is the best neighbour.',
			},
			{
				board: '.**## *#### ##### ###*#',
				goal: 'guess',
				risk: 1 / 8,
				say: [
					'Is it safer beside the number here, or away from it? Look at the mines left, and make the safest guess.',
				],
				praise: 'Even the best guess can lose. After a game, its review tells bad luck from a poor guess.',
			},
		],
	},
];
