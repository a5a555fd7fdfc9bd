import {isDeepStrictEqual} from 'node:util';
import type {Game} from '../../engine/game';
import {cellName, type Grid} from '../../engine/grid';
import {checkMove} from '../../engine/play';
import {quote} from '../../engine/text';
import {frontBoard} from '../../session/activities';
import {parseBoardLine} from '../../session/lines/parse-line';
import {inLatin, mayStartLine, readingOf, startsWithCommand} from '../../session/lines/reading';
import {screenRows} from '../look/geometry';
import type {Context} from '../screens/screen';
import {modeOf} from '../screens/table';
import {type Input, keyOf} from '../terminal/input';
import {frontScreenOf, type View} from '../view';
import type {Action} from './actions';
import {characterOf} from './field';
import {findBinding} from './keys';
import {closesPrompt, effectOf, takesTypedLine} from './routing';

// On the board a letter acts as a key at once, yet it may start a typed line, like the `s` of `save`. So a snapshot is
// taken before each key of the *run*, which is the keys since the last reveal, arrow, click, Esc, `:` or Enter. If the
// run turns out to end in a line, the keys that belong to that line are undone.

/** The part of the store that `TypedLines` uses. */
export type RunTarget<Snapshot> = {
	view(): View;
	perform(input: Input): void;
	/** Performs the input as soon as no job is running, ahead of any other. */
	performNext(input: Input): void;
	/** Takes a snapshot. From here until `endRun`, writes that could not be undone are deferred. */
	snapshot(): Snapshot;
	restore(snapshot: Snapshot): void;
	endRun(): void;
};

/** A key of the run. `before` is the snapshot that undoes it, and is unset if it cannot be undone. */
type Keystroke<Snapshot> = {
	readonly character: string;
	readonly action?: Action;
	readonly canStartLine: boolean;
	readonly isAnswer: boolean;
	readonly before?: Snapshot;
};

/** A typed line. `start` is the index in the run of its first key. */
type TypedLine = {readonly text: string; readonly start: number};

/** The run keeps this many keys, since no line starts with a longer stretch of bound letters. */
const maxRunLength = 32;

export class TypedLines<Snapshot> {
	private keystrokes: Keystroke<Snapshot>[] = [];
	/** The text from the first unbound character on. The prompt is open while there is any. */
	private typed = '';
	/** This is set when Enter finds that the run can be read as two lines, and the player is asked which. */
	private ambiguity?: {readonly line: TypedLine; readonly rival: TypedLine};
	private note?: string;

	constructor(private readonly target: RunTarget<Snapshot>) {}

	get shown(): Context['run'] {
		if (this.ambiguity) return {text: this.typed, note: this.note};
		if (this.typed) return {text: this.reading().text};
		return this.note ? {note: this.note} : undefined;
	}

	private get isTyping(): boolean {
		return this.typed !== '' || this.ambiguity !== undefined;
	}

	take(input: Input): void {
		const key = keyOf(input) ?? '';
		if (this.isTyping) this.takeAtPrompt(input, key);
		else if (characterOf(key)) this.takeCharacter(input, key);
		else if (input.type === 'paste' && this.keystrokes.length > 0) this.takeAtPrompt(input, key);
		else if (key === 'backspace' && this.keystrokes.length > 0) this.undoLast();
		else if (key === 'enter' && this.endsInCommand()) this.submit(input);
		else this.endWith(input);
	}

	/** Adds text to the line, even if its letters are bound keys. */
	type(text: string): void {
		this.typed += text;
		const isUnambiguous = this.leads.length === 0 || startsWithCommand(this.reading().text);
		if (isUnambiguous && !this.ambiguity) this.moveToPrompt(this.reading());
	}

	/** Stops the keys so far from being undone. They may still spell the start of a line. */
	makeFinal(): void {
		this.keystrokes = this.keystrokes.map(keystroke => ({...keystroke, before: undefined}));
	}

	end(): void {
		this.keystrokes = [];
		this.typed = '';
		this.ambiguity = undefined;
		this.note = undefined;
		this.target.endRun();
	}

	private endWith(input: Input): void {
		this.end();
		this.target.perform(input);
	}

	private takeCharacter(input: Input, key: string): void {
		const {context} = this.view;
		const screen = frontScreenOf(this.view);
		const character = characterOf(key) ?? '';
		const action = findBinding(screen, context, key)?.action;
		const isPlaying = takesTypedLine(this.view) && !modeOf(screen, context).isTyping;
		this.note = undefined;
		if (!isPlaying && this.keystrokes.length === 0) this.endWith(input);
		else if (inLatin(character) === ' ') this.takeSpace(input, action);
		else if (action === 'reveal' || action === 'prompt') this.endWith(input);
		else if (action) this.performKey(input, character, action);
		else if (takesTypedLine(this.view) || this.leads.some(lead => mayStartLine(lead + character))) this.type(character);
		else this.endWith(input);
	}

	private takeSpace(space: Input, action?: Action): void {
		const last = this.keystrokes.findLast(({character}) => character !== ' ');
		const maySeal = last?.action?.startsWith('seal') && /^[sf]$/.test(inLatin(last.character));
		if (this.leads.some(startsWithCommand)) this.type(' ');
		else if (!maySeal) this.endWith(space);
		else if (this.hasNoEffect(space)) this.performKey(space, ' ', action);
		else if (last === this.keystrokes.at(-1)) this.holdSpace(space);
		else this.endWith(space);
	}

	/** Whether the input would do nothing: it sends no command, or a reveal that the rules refuse. */
	private hasNoEffect(input: Input): boolean {
		const {command} = effectOf(this.view, input);
		const {game} = this;
		return !command || (command.type === 'move' && game !== undefined && !checkMove(game, 'reveal', command.cell).ok);
	}

	/** Asks for a second space, since this one may belong to `s c5` and a reveal cannot be undone. */
	private holdSpace(space: Input): void {
		const outcome = effectOf(this.view, space).command?.type === 'move' ? 'reveal' : 'go on';
		this.note = `Press space again to ${outcome}, or type the cell to seal.`;
		this.addToRun(' ');
	}

	private performKey(input: Input, character: string, action?: Action): void {
		this.addToRun(character, action);
		this.target.perform(input);
	}

	private addToRun(character: string, action?: Action): void {
		const {context} = this.view;
		const isAnswer = modeOf(frontScreenOf(this.view), context).bindings.some(({actions}) => actions.includes('yes'));
		const snapshot = this.target.snapshot();
		// A snapshot from the middle of a job lacks that job's result.
		const before = context.busy ? undefined : snapshot;
		const keystroke = {character, action, canStartLine: takesTypedLine(this.view), isAnswer, before};
		this.keystrokes = [...this.keystrokes.slice(1 - maxRunLength), keystroke];
	}

	private takeAtPrompt(input: Input, key: string): void {
		const character = characterOf(key);
		if (key === 'enter') this.submit(input);
		else if (this.leavesPrompt(input)) this.closePrompt(input);
		else if (character) this.type(character);
		else if (key === 'backspace') this.typed = [...this.typed].slice(0, -1).join('');
		else if (input.type !== 'pointer' || input.event === 'press') {
			this.moveToPrompt(this.reading());
			this.target.performNext(input);
		}
	}

	private leavesPrompt(input: Input): boolean {
		const {context} = this.view;
		if (input.type === 'pointer') return input.event === 'press' && input.y < screenRows(context.window);
		const key = keyOf(input) ?? '';
		return key === 'escape' || closesPrompt(key, this.typed, context.keymap);
	}

	private closePrompt(input: Input): void {
		if (keyOf(input) === 'escape') this.end();
		else this.endWith(input);
	}

	private submit(enter: Input): void {
		const answer = this.spelledAnswer();
		if (answer) {
			this.undoFrom(answer.start + 1);
			this.end();
			return;
		}
		const {rival, ...line} = this.reading();
		if (rival) this.askWhichLine(line, rival);
		else {
			this.moveToPrompt(line);
			this.target.performNext(enter);
		}
	}

	private askWhichLine(line: TypedLine, rival: TypedLine): void {
		this.note = questionAbout(line.text, rival.text, this.grid, this.game?.open);
		this.ambiguity = {line, rival};
		this.typed = '';
	}

	/** Undoes the keys of the line, and hands its text to the screen's own prompt. */
	private moveToPrompt({text, start}: TypedLine): void {
		this.undoFrom(start);
		this.end();
		if (text) this.target.perform({type: 'paste', text});
	}

	/** Backspace undoes the last key. A hint or the odds have been seen by then, so their aid stays. */
	private undoLast(): void {
		const {action} = this.keystrokes.at(-1) ?? {};
		if (action === 'hint' || action === 'odds') this.makeFinal();
		this.undoFrom(this.keystrokes.length - 1);
		this.keystrokes = this.keystrokes.slice(0, -1);
		this.note = undefined;
	}

	private undoFrom(start: number): void {
		const before = this.keystrokes.slice(start).find(keystroke => keystroke.before)?.before;
		if (before) this.target.restore(before);
	}

	private reading(): TypedLine & {readonly rival?: TypedLine} {
		if (this.ambiguity) return this.resolveAmbiguity(this.ambiguity);
		// A whole command needs no lead, even on a screen that starts no lines, as when `analyse` follows a pause.
		const leads = startsWithCommand(this.typed) ? [...this.leads, ''] : this.leads;
		const {lead, rivalLead} = readingOf(leads, this.typed, this.grid);
		const rival = rivalLead === undefined ? undefined : this.lineWith(rivalLead);
		return this.spelledAnswer() ?? {...this.lineWith(lead), rival};
	}

	private resolveAmbiguity({line, rival}: {line: TypedLine; rival: TypedLine}): TypedLine {
		const [typed, meant] = [this.typed, rival.text].map(text => parseBoardLine(text, this.grid));
		if (this.typed === '') return line;
		return {text: this.typed, start: isDeepStrictEqual(typed, meant) ? rival.start : this.keystrokes.length};
	}

	/** One key answers a question, but players also type `yes` or `no` and Enter. This finds such a word. */
	private spelledAnswer(): TypedLine | undefined {
		const start = this.keystrokes.findLastIndex(({isAnswer}) => isAnswer);
		const text = this.keysFrom(start) + this.typed;
		return start >= 0 && !this.ambiguity && /^(y|ye|yes|n|no)$/.test(inLatin(text)) ? {text, start} : undefined;
	}

	private endsInCommand(): boolean {
		return this.leads.some(startsWithCommand) || this.spelledAnswer() !== undefined;
	}

	/** A lead is an ending of the run with which a line could start. The longest comes first. */
	private get leads(): string[] {
		const endings = this.keystrokes.flatMap(({canStartLine}, start) => (canStartLine ? this.keysFrom(start) : []));
		return takesTypedLine(this.view) ? [...endings, ''] : endings;
	}

	private keysFrom(start: number): string {
		const characters = this.keystrokes.slice(start).map(({character}) => character);
		return characters.join('');
	}

	private lineWith(lead: string): TypedLine {
		return {text: lead + this.typed, start: this.keystrokes.length - [...lead].length};
	}

	private get view(): View {
		return this.target.view();
	}

	private get game(): Game | undefined {
		return frontBoard(this.view.context.session)?.match.game;
	}

	private get grid(): Grid {
		return this.game ?? {width: 0, height: 0};
	}
}

function questionAbout(line: string, rival: string, grid: Grid, open?: Game['open']): string {
	const [short, long] = [line, rival].map(text => parseBoardLine(text, grid)).map(read => read.ok && read.value);
	const isSealOrReveal = short && long && short.type === 'move' && long.type === 'move' && short.cell === long.cell;
	if (!isSealOrReveal) return `Enter again runs ${quote(line)}. If you meant ${quote(rival)}, type that again.`;
	const cell = cellName(grid, short.cell);
	// A chord may open a mine, so it is asked about even though the seal could not be meant.
	if (open?.[short.cell]) return `Chord on ${cell}? Enter again opens the cells around it.`;
	return `Reveal or seal ${cell}? Enter again reveals it, and s ${cell.toLowerCase()} seals it.`;
}
