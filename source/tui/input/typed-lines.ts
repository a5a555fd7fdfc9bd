import {isDeepStrictEqual} from 'node:util';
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
import {frontOf, type View} from '../view';
import type {Action} from './actions';
import {characterOf} from './field';
import {bindingsNow, findBinding} from './keys';
import {closesPrompt, effectOf, takesLine} from './routing';

// On the board a letter acts as its key at once, yet it may be the start of a typed line, like the `s` of `save`.
// So the state before each key is kept until a reveal, an arrow, a click, Esc, `:` or Enter. Those keys are the *run*.
// When the run turns out to end in a line, the keys that belong to the line are taken back.

/** What the run needs of the store. */
export type RunTarget<Snapshot> = {
	view(): View;
	perform(input: Input): void;
	/** Performs the input as soon as no job is running, ahead of any other. */
	performNext(input: Input): void;
	/** From here until `endRun`, nothing is stored for good. */
	snapshot(): Snapshot;
	restore(snapshot: Snapshot): void;
	endRun(): void;
};

/** A key that has acted. It has no `before` if it cannot be taken back. */
type Stroke<Snapshot> = {
	readonly character: string;
	readonly action?: Action;
	readonly canStartLine: boolean;
	readonly isAnswer: boolean;
	readonly before?: Snapshot;
};

/** A typed line, and the place in the run of the first key that it uses. */
type Line = {readonly text: string; readonly start: number};

/** No line starts with more letters that are all keys. */
const mostStrokes = 32;

export class TypedLines<Snapshot> {
	private strokes: Stroke<Snapshot>[] = [];
	/** The text from the first unbound character on. The prompt is open while there is any. */
	private typed = '';
	/** Enter has found that the run can be read as either of two lines. */
	private doubt?: {readonly line: Line; readonly rival: Line};
	private note?: string;

	constructor(private readonly target: RunTarget<Snapshot>) {}

	get shown(): Context['run'] {
		if (this.doubt) return {text: this.typed, note: this.note};
		if (this.typed) return {text: this.reading().text};
		return this.note ? {note: this.note} : undefined;
	}

	private get isTyping(): boolean {
		return this.typed !== '' || this.doubt !== undefined;
	}

	take(input: Input): void {
		const key = keyOf(input) ?? '';
		if (this.isTyping) this.takeAtPrompt(input, key);
		else if (characterOf(key)) this.takeCharacter(input, key);
		else if (input.type === 'paste' && this.strokes.length > 0) this.takeAtPrompt(input, key);
		else if (key === 'backspace' && this.strokes.length > 0) this.takeBackLast();
		else if (key === 'enter' && this.endsInWord()) this.submit(input);
		else this.endWith(input);
	}

	/** Takes a key's letter as text, and not as the key. */
	type(text: string): void {
		this.typed += text;
		const isSettled = this.leads.length === 0 || startsWithCommand(this.reading().text);
		if (isSettled && !this.doubt) this.moveToPrompt(this.reading());
	}

	/** The keys so far can no longer be taken back, though they may still spell a line. */
	makeFinal(): void {
		this.strokes = this.strokes.map(stroke => ({...stroke, before: undefined}));
	}

	end(): void {
		this.strokes = [];
		this.typed = '';
		this.doubt = undefined;
		this.note = undefined;
		this.target.endRun();
	}

	private endWith(input: Input): void {
		this.end();
		this.target.perform(input);
	}

	private takeCharacter(input: Input, key: string): void {
		const {context} = this.view;
		const screen = frontOf(this.view);
		const character = characterOf(key) ?? '';
		const action = findBinding(screen, context, key)?.action;
		const isPlaying = takesLine(this.view) && !modeOf(screen, context).isTyping;
		this.note = undefined;
		if (!isPlaying && this.strokes.length === 0) this.endWith(input);
		else if (inLatin(character) === ' ') this.takeSpace(input, action);
		else if (action === 'reveal' || action === 'prompt') this.endWith(input);
		else if (action) this.act(input, character, action);
		else if (takesLine(this.view) || this.leads.some(lead => mayStartLine(lead + character))) this.type(character);
		else this.endWith(input);
	}

	private takeSpace(space: Input, action?: Action): void {
		const last = this.strokes.findLast(({character}) => character !== ' ');
		const maySeal = last?.action?.startsWith('seal') && /^[sf]$/.test(inLatin(last.character));
		if (this.leads.some(startsWithCommand)) this.type(' ');
		else if (!maySeal) this.endWith(space);
		else if (this.isHarmless(space)) this.act(space, ' ', action);
		else if (last === this.strokes.at(-1)) this.holdSpace(space);
		else this.endWith(space);
	}

	private isHarmless(input: Input): boolean {
		const {command} = effectOf(this.view, input);
		const game = frontBoard(this.view.context.session)?.match.game;
		return !command || (command.type === 'move' && game !== undefined && !checkMove(game, 'reveal', command.cell).ok);
	}

	/** This may be the space of `s c5`, and a reveal could not be taken back. */
	private holdSpace(space: Input): void {
		const deed = effectOf(this.view, space).command?.type === 'move' ? 'reveal' : 'go on';
		this.note = `Press space again to ${deed}, or type the cell to seal.`;
		this.remember(' ');
	}

	private act(input: Input, character: string, action?: Action): void {
		this.remember(character, action);
		this.target.perform(input);
	}

	private remember(character: string, action?: Action): void {
		const {context} = this.view;
		const isAnswer = bindingsNow(frontOf(this.view), context).some(({actions}) => actions.includes('yes'));
		const snapshot = this.target.snapshot();
		// A snapshot from the middle of a job lacks that job's result.
		const before = context.busy ? undefined : snapshot;
		const stroke = {character, action, canStartLine: takesLine(this.view), isAnswer, before};
		this.strokes = [...this.strokes.slice(1 - mostStrokes), stroke];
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
			this.takeBackFrom(answer.start + 1);
			this.end();
			return;
		}
		const {rival, ...line} = this.reading();
		if (rival) this.ask(line, rival);
		else {
			this.moveToPrompt(line);
			this.target.performNext(enter);
		}
	}

	private ask(line: Line, rival: Line): void {
		this.note = questionAbout(line.text, rival.text, this.grid);
		this.doubt = {line, rival};
		this.typed = '';
	}

	/** Takes back the keys of the line, and hands its text to the screen's own prompt. */
	private moveToPrompt({text, start}: Line): void {
		this.takeBackFrom(start);
		this.end();
		if (text) this.target.perform({type: 'paste', text});
	}

	/** A typist corrects a first letter with Backspace. A hint or the odds have been seen, so their aid stays. */
	private takeBackLast(): void {
		const {action} = this.strokes.at(-1) ?? {};
		if (action === 'hint' || action === 'odds') this.makeFinal();
		this.takeBackFrom(this.strokes.length - 1);
		this.strokes = this.strokes.slice(0, -1);
		this.note = undefined;
	}

	private takeBackFrom(start: number): void {
		const before = this.strokes.slice(start).find(stroke => stroke.before)?.before;
		if (before) this.target.restore(before);
	}

	private reading(): Line & {readonly rival?: Line} {
		if (this.doubt) return this.answerToDoubt(this.doubt);
		const {lead, rivalLead} = readingOf(this.leads, this.typed, this.grid);
		const rival = rivalLead === undefined ? undefined : this.lineWith(rivalLead);
		return this.spelledAnswer() ?? {...this.lineWith(lead), rival};
	}

	private answerToDoubt({line, rival}: {line: Line; rival: Line}): Line {
		const [typed, meant] = [this.typed, rival.text].map(text => parseBoardLine(text, this.grid));
		if (this.typed === '') return line;
		return {text: this.typed, start: isDeepStrictEqual(typed, meant) ? rival.start : this.strokes.length};
	}

	/** One key answers a question, but players type `yes` or `no` and Enter. */
	private spelledAnswer(): Line | undefined {
		const start = this.strokes.findLastIndex(({isAnswer}) => isAnswer);
		const text = this.keysFrom(start) + this.typed;
		return start >= 0 && !this.doubt && /^(y|ye|yes|n|no)$/.test(inLatin(text)) ? {text, start} : undefined;
	}

	private endsInWord(): boolean {
		return this.leads.some(startsWithCommand) || this.spelledAnswer() !== undefined;
	}

	/** The endings of the run with which a line could start, longest first. */
	private get leads(): string[] {
		const endings = this.strokes.flatMap(({canStartLine}, start) => (canStartLine ? this.keysFrom(start) : []));
		return takesLine(this.view) ? [...endings, ''] : endings;
	}

	private keysFrom(start: number): string {
		const characters = this.strokes.slice(start).map(({character}) => character);
		return characters.join('');
	}

	private lineWith(lead: string): Line {
		return {text: lead + this.typed, start: this.strokes.length - [...lead].length};
	}

	private get view(): View {
		return this.target.view();
	}

	private get grid(): Grid {
		return frontBoard(this.view.context.session)?.match.game ?? {width: 0, height: 0};
	}
}

function questionAbout(line: string, rival: string, grid: Grid): string {
	const [short, long] = [line, rival].map(text => parseBoardLine(text, grid)).map(read => read.ok && read.value);
	const isSealOrReveal = short && long && short.type === 'move' && long.type === 'move' && short.cell === long.cell;
	if (!isSealOrReveal) return `Enter again runs ${quote(line)}. If you meant ${quote(rival)}, type that again.`;
	const cell = cellName(grid, short.cell);
	return `Reveal or seal ${cell}? Enter again reveals it, and s ${cell.toLowerCase()} seals it.`;
}
