import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {hintFor} from '../../source/coach/hint/hint';
import {type Game, statusOf} from '../../source/engine/game';
import {cellsWhere, columnOf, neighboursAt, rowOf} from '../../source/engine/grid';
import {decodeGame, encodeGame} from '../../source/formats/boards/save-code';
import {advance, type Match} from '../../source/match/match';
import {fastWin} from '../../test/support/fast-games';
import {fileOf} from '../../test/support/match-file';
import gatherScratch, {scratchFolder} from '../../test/support/scratch';
import {cleanEnv, cli, RealTerminal} from '../../test/support/terminal';
import {type Frame, rowsOf, svgOf} from './svg';

// Plays the built game in a pseudo-terminal, and writes the pictures of the readme and the manual.

const arrows = {up: '\x1B[A', down: '\x1B[B', right: '\x1B[C', left: '\x1B[D'};
const toTopLeft = '\x1B[H\x1B[5~';

class Camera extends RealTerminal {
	readonly frames: Frame[] = [];

	constructor(args: string[], columns = 80, rows = 24, env = {}) {
		super(args, {columns, rows, env: {COLORTERM: 'truecolor', ...env}});
	}

	/** The frame stays for as long in the picture as it took, so that the game's clock runs true. */
	async press(keys: string, time: number, awaited = ''): Promise<void> {
		this.type(keys);
		await Promise.all([sleep(time), this.shows(awaited)]);
		this.frames.push({rows: rowsOf(this.emulator), time});
	}

	async walk(game: Game, from: number, to: number): Promise<void> {
		const [across, down] = [columnOf(game, to) - columnOf(game, from), rowOf(game, to) - rowOf(game, from)];
		for (let step = 0; step < Math.abs(across); step++) await this.press(across > 0 ? arrows.right : arrows.left, 90);
		for (let step = 0; step < Math.abs(down); step++) await this.press(down > 0 ? arrows.down : arrows.up, 90);
	}

	save(name: string, frames = this.frames.slice(-1)): void {
		writeFileSync(new URL(`${name}.svg`, import.meta.url), svgOf(frames, this.emulator));
		this.pty.kill();
	}
}

/** The board that the flags deal for a first reveal, as line mode tells it. */
function dealt(flags: string[], first: string): Game {
	const output = execFileSync(process.execPath, [cli, ...flags], {input: `${first}\nsave\n`, env: cleanEnv()});
	const game = decodeGame(/Save code: .*/.exec(String(output))?.[0] ?? '');
	if (!game.ok) throw new Error(game.message);
	return game.value;
}

const followHint = (game: Game, {advice, cell}: ReturnType<typeof hintFor>): Game =>
	advance(game, [{verb: advice === 'guess' ? 'reveal' : advice, cell, at: 0}]);

/** A game by keys, with a hint at its first hard move. */
async function film(): Promise<void> {
	const flags = ['--seed', 'picture 37'];
	let cursor = 27;
	let game = dealt(flags, 'D4');
	let hasAsked = false;
	const camera = new Camera(flags);
	await camera.shows('reveal');
	await camera.press(toTopLeft, 600);
	await camera.walk(game, 0, cursor);
	await camera.press(' ', 700);
	while (statusOf(game) === 'playing') {
		const hint = hintFor(game, cursor);
		if (hint.proof?.pattern === 'one' || hasAsked) await camera.walk(game, cursor, hint.cell);
		else for (const time of [2000, 3500, 2500]) await camera.press('t', time);
		hasAsked ||= hint.proof?.pattern !== 'one';
		await camera.press(hint.advice === 'seal' ? 's' : ' ', hint.advice === 'seal' ? 500 : 250);
		game = followHint(game, hint);
		cursor = hint.cell;
	}
	await camera.press('', 3000, 'won');
	camera.save('game', camera.frames);
}

/** An expert board, played by the hints up to one that needs this pattern. */
function expertBefore(pattern: string): Game {
	let game = dealt(['--preset', 'expert', '--seed', 'picture 2'], 'O8');
	for (let hint = hintFor(game, 0); ; hint = hintFor(game, hint.cell)) {
		if (hint.proof?.pattern === pattern) return game;
		if (statusOf(game) !== 'playing') throw new Error(`This board has no ${pattern}.`);
		game = followHint(game, hint);
	}
}

/** Seals the mines that have no hidden, safe neighbour, as a player would have. */
function withSeals(game: Game): Game {
	const isEnclosed = (cell: number): boolean =>
		neighboursAt(game, cell).every(other => game.open[other] || game.mineMask[other]);
	const cells = cellsWhere(game, cell => game.mineMask[cell] && !game.seals[cell] && isEnclosed(cell));
	return advance(
		game,
		cells.map(cell => ({verb: 'seal', cell, at: 0})),
	);
}

async function proofStep(): Promise<void> {
	const camera = new Camera(['load', encodeGame(expertBefore('1-2'))], 110, 26);
	await camera.shows('reveal');
	for (const key of 'ttt') await camera.press(key, 1500);
	camera.save('hint');
}

/** Follows a win past its middle, and then reveals the first mine that a 1-2 proves. */
function spoilt(win: Match): Match {
	for (let count = Math.floor(win.moves.length / 2); count < win.moves.length; count++) {
		const moves = win.moves.slice(0, count);
		const {advice, cell, proof} = hintFor(advance(win.initial, moves), 0);
		if (advice !== 'seal' || proof?.pattern !== '1-2') continue;
		const at = win.moves[count]?.at ?? 0;
		const misses = win.misses?.filter(miss => miss.at < at);
		return {...win, moves: [...moves, {verb: 'reveal', cell, at}], misses, elapsed: at};
	}
	throw new Error('This game has no 1-2.');
}

async function verdict(): Promise<void> {
	const camera = new Camera(['review', fileOf(spoilt(fastWin('picture 1', 'expert')))], 110, 26);
	await camera.press('', 1500, 'mistake');
	camera.save('review');
}

async function pace(): Promise<void> {
	const camera = new Camera(['review', fileOf(fastWin('picture', 'expert'))]);
	await camera.press('', 500, 'Advice');
	camera.save('pace');
}

async function games(): Promise<void> {
	const env = {MINESWEEPER_HOME: scratchFolder()};
	const presets = ['beginner', 'expert', 'intermediate', 'expert'] as const;
	const paths = presets.map((preset, index) => fileOf(fastWin(`picture ${index}`, preset)));
	execFileSync(process.execPath, [cli, 'import', ...paths], {env: cleanEnv(env)});
	const camera = new Camera(['games'], 80, 12, env);
	await camera.press('', 1500, 'Your games');
	camera.save('games');
}

/** This picture is a screenshot of a real xterm, since the emulator shows no images. */
function tiles(): void {
	const code = encodeGame(withSeals(expertBefore('1-2')));
	const path = fileURLToPath(new URL('tiles.png', import.meta.url));
	const xterm =
		`xterm -u8 -ti vt340 -xrm '*numColorRegisters: 256' -xrm '*allowWindowOps: true' -fa 'DejaVu Sans Mono' -fs 11
		-geometry 126x42+0+0 -b 12 -bg '#16181d' -fg '#d8dee9' -tn xterm-256color`.replace(/\s+/g, ' ');
	const script = `${xterm} -e "$0" "$1" load ${code} & sleep 4; xdotool mousemove 9 9 type --delay 900 tt; sleep 2
		import -window "$(xdotool search --class xterm)" -strip "$2"; kill $!`;
	execFileSync('xvfb-run', ['-a', '-s', '-screen 0 1600x1200x24', 'sh', '-c', script, process.execPath, cli, path], {
		env: cleanEnv(),
	});
}

const removeScratch = gatherScratch();
for (const take of [film, proofStep, verdict, pace, games, tiles]) await take();
removeScratch();
