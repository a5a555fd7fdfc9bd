// Cells of 6x3 draw their digits with lines, and so does the logo its letters. Lines end in the middle of a character,
// so a drawing has the same margin on every side.

const sheet = `
	1    2    3    4    5    6    7    8    M    I    N    E    S    W    P    R
	.╺┓. ╺━━┓ ╺━━┓ ╻..╻ ┏━━╸ ┏━━╸ ╺━━┓ ┏━━┓ ┏┳━┓ ╺━┳╸ ┏━┓╻ ┏━━╸ ┏━━╸ ╻..╻ ┏━━┓ ┏━━┓
	..┃. ┏━━┛ .━━┫ ┗━━┫ ┗━━┓ ┣━━┓ ...┃ ┣━━┫ ┃┃.┃ ..┃. ┃.┃┃ ┣━━. ┗━━┓ ┃┃.┃ ┣━━┛ ┣━┳┛
	.╺┻╸ ┗━━╸ ╺━━┛ ...╹ ╺━━┛ ┗━━┛ ...╹ ┗━━┛ ╹..╹ ╺━┻╸ ╹.┗┛ ┗━━╸ ╺━━┛ ┗┻━┛ ╹... ╹.┗╸
`;

const [names = [], ...rows] = sheet
	.trim()
	.split('\n')
	.map(line => line.trim().split(/ +/));

/** Each glyph has three rows of four characters. */
export const largeGlyphs = new Map(
	names.map((name, place) => [name, rows.map(row => (row[place] ?? '').replaceAll('.', ' '))]),
);
