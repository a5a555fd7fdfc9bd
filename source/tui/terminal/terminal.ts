import {isDeepStrictEqual} from 'node:util';
import type {Settings} from '../../formats/settings';
import type {Size} from '../look/geometry';
import type {Graphics} from './graphics-support';
import {type Painter, TextPainter} from './painter';
import {Questions} from './questions';

const mode = (on: boolean, ...numbers: number[]): string => numbers.map(n => `\x1B[?${n}${on ? 'h' : 'l'}`).join('');

/** Undoes the colours, character set and scrolling region that stray output may have left. */
const plainState = '\x1B[0m\x1B(B\x0F\x1B[r';
const [autoWrap, caret, alternateScreen, bracketedPaste] = [7, 25, 1049, 2004];
/** Presses and releases, moves while a button is held, the focus, and the form of report with no limit on its columns. */
const mouseReports = [1000, 1002, 1004, 1006];
const everyMove = 1003;
const reportsFor = {off: [], on: mouseReports, hover: [...mouseReports, everyMove]};

/** The one owner of the terminal's modes, and of what is on its screen. */
export class Terminal {
	private active = false;
	readonly questions = new Questions();
	private mouse: Settings['mouse'] = 'off';
	private graphics?: Graphics;
	/** There is no painter while the code for images is being loaded. */
	private painter?: Painter = new TextPainter();
	private frame = '';
	private isStale = true;

	get size(): Size {
		return {columns: process.stdout.columns || 80, rows: process.stdout.rows || 24};
	}

	enter(): void {
		// Node skips a mode that it believes to be set, and the shell may have changed it in the meantime.
		process.stdin.setRawMode(false).setRawMode(true);
		this.active = true;
		this.write(mode(true, alternateScreen));
		this.repaint();
	}

	/** Sets the modes and draws the frame again, whatever has happened to the screen. */
	repaint(): void {
		this.write(plainState + mode(true, bracketedPaste, ...reportsFor[this.mouse]) + mode(false, caret, autoWrap));
		this.invalidate();
		this.show(this.frame);
	}

	leave(): void {
		if (!this.active) return;
		// Where there is no alternate screen, the last frame would stay.
		this.write(`\x1B[0m${this.painter?.clear() ?? ''}`);
		this.write(`${mode(false, ...reportsFor.hover, bracketedPaste, alternateScreen)}${mode(true, caret, autoWrap)}`);
		this.active = false;
		this.questions.swallowAnswers();
		process.stdin.setRawMode(false);
	}

	setMouse(mouse: Settings['mouse']): void {
		if (mouse !== this.mouse) this.write(mode(false, ...reportsFor[this.mouse]) + mode(true, ...reportsFor[mouse]));
		this.mouse = mouse;
	}

	/** OSC 52. Many terminals ignore it, and none says so. */
	offerToClipboard(text: string): void {
		this.write(`\x1B]52;c;${Buffer.from(text).toString('base64')}\x07`);
	}

	async setGraphics(graphics: Graphics | undefined): Promise<void> {
		if (isDeepStrictEqual(graphics, this.graphics)) return;
		this.graphics = graphics;
		this.write(this.painter?.clear() ?? '');
		// The last frame was made for the old painter, and Ink is about to send a new one.
		this.frame = '';
		this.painter = graphics ? undefined : new TextPainter();
		if (!graphics) return;
		const {ImagePainter} = await import('../graphics/image-painter');
		if (graphics !== this.graphics) return;
		this.painter = new ImagePainter(graphics);
		this.show(this.frame);
	}

	show(frame: string): void {
		this.frame = frame;
		if (!this.painter) return;
		const clear = this.isStale ? this.painter.clear() : '';
		this.write(clear + this.painter.paint(frame, this.size));
		this.isStale = false;
	}

	/** xterm keeps only its latest images, and loses the others where another window has covered them. */
	restoreImages(): void {
		if (this.graphics?.protocol !== 'sixel') return;
		this.invalidate();
		this.show(this.frame);
	}

	/** The screen no longer holds what was drawn, so the next frame is drawn whole. */
	invalidate(): void {
		this.isStale = true;
	}

	private write(text: string): void {
		if (this.active && text) process.stdout.write(text);
	}
}
