import type {ReactNode} from 'react';
import type {LossVerdict} from '../../coach/review/loss';
import type {PositionReport} from '../../coach/review/position-report';
import type {Position} from '../../formats/format';
import type {Settings} from '../../formats/settings';
import type {Rival} from '../../match/rival';
import type {Command} from '../../session/commands';
import type {Reply} from '../../session/reply';
import type {Activity, ActivityType, Session} from '../../session/session';
import type {Action, Keymap} from '../input/actions';
import type {Point, Size} from '../look/geometry';
import type {Theme} from '../look/theme';
import type {Pointer} from '../terminal/input';

/** The state that every screen may read. Only the store changes it. */
export type Context = {
	readonly session: Session;
	readonly window: Size;
	readonly keymap: Keymap;
	readonly theme: Theme;
	readonly settings: Settings;
	/** The path of the settings file, and the errors in it. */
	readonly settingsFile: {readonly path: string; readonly faults: readonly string[]};
	/** The place of the latest mouse press. */
	readonly pressedAt?: Point;
	/** Whether the mouse, and not the keys, was last used to play. */
	readonly isPointing?: boolean;
	/** The state of `input/typed-lines.ts`: the line that is being typed, and a question about it. */
	readonly run?: {readonly text?: string; readonly note?: string};
	/** A note that says what Enter would do with the prompt's text, where that is not obvious. */
	readonly promptNote?: string;
	/** The host's time at which a prompt last closed. */
	readonly promptClosedAt?: number;
	/** The verdict on the latest loss, and the id of that match. It comes a moment after the loss. */
	readonly loss?: LossVerdict & {readonly id: string};
	/** The latest report on a `positionToAnalyse`. For a moment after a change, it is still on the position before. */
	readonly analysed?: {readonly position: Position; readonly report: PositionReport};
	/** With `clock = pace`, the best win of the current game's kind. */
	readonly bestWin?: Rival;
	/** The host's clock at the latest event. */
	readonly now: number;
	readonly lastLine?: string;
	/** The text that is shown while a slow job runs, such as "Reviewing...". */
	readonly busy?: string;
	/** A warning about the stored data. It stays until the player's next command. */
	readonly notice?: string;
};

/** The result of a key, click or timer. It can change the screen's state, the session and the settings. */
export type Effect<State> = {
	readonly screen?: State;
	readonly command?: Command;
	readonly closes?: boolean;
	readonly settings?: Partial<Settings>;
	/** The key dismisses a question or a pause, and is then handled again by the screen beneath. */
	readonly dispatchesKeyAgain?: boolean;
};

/** A method's type is bivariant, which lets one screen's binding be used as a binding of any screen. */
type Labeller<State> = {label(screen: State, context: Context): string | undefined}['label'];

export type Binding<State> = {
	readonly actions: readonly Action[];
	/** The text that the footer shows after the key. */
	readonly label?: string | Labeller<State>;
	/** The footer shows a key for each of these actions. By default it shows only the first action's. */
	readonly labelledKeys?: readonly Action[];
	/** While text is typed, a character key triggers this binding only if this is set. */
	readonly outranksText?: boolean;
	/** A player's keys may be older than this binding, so its usual key gives way to theirs. */
	readonly yieldsToPlayer?: boolean;
	when?(screen: State, context: Context): boolean;
	act(screen: State, context: Context, action: Action): Effect<State>;
	/** Makes the footer's label a switch that is always shown. A click on it calls `flip` instead of `act`. */
	readonly footerSwitch?: {isOn(screen: State): boolean; flip(screen: State): Effect<State>};
};

/** A clickable area that the screen draws itself. */
export type Button<State> = Point & {
	readonly columns: number;
	/** The name tells this button from another that later appears in the same place. */
	readonly name: string;
	/** The footer leaves this action out, since the button already shows it. */
	readonly standsFor?: Action;
	act(screen: State, context: Context): Effect<State>;
};

/** A set of bindings that are active together, such as those of the prompt or of a question. */
export type Mode<State> = {
	readonly bindings: readonly Binding<State>[];
	readonly isTyping?: boolean;
	/** Here a clash is no fault, since a player's keys may be older than the mode. A usual key gives way to theirs. */
	readonly yieldsToPlayer?: boolean;
};

export type ScreenProps<State> = {readonly screen: State; readonly context: Context};

/** Defines a screen. No other screen reads or changes its state. */
export type ScreenDefinition<State> = {
	readonly modes: readonly [Mode<State>, ...Mode<State>[]];
	/** Chooses the active mode. By default it is the first. */
	modeOf?(screen: State, context: Context): Mode<State>;
	buttonsOf?(screen: State, context: Context): readonly Button<State>[];
	/** Returns a name that changes whenever clicks change their meaning, so that `aim.ts` can drop late ones. */
	phaseOf?(screen: State, context: Context): string;
	/** Handles a key that has no binding. */
	onKey?(screen: State, context: Context, key: string): Effect<State>;
	/** Whether a line may be typed now without opening the prompt first. `onPaste` then gets its text. */
	takesTypedLine?(screen: State, context: Context): boolean;
	/** Returns the screen with its prompt closed, or undefined if it is not open. Only boards have this. */
	withoutPrompt?(screen: State): State | undefined;
	onPaste?(screen: State, context: Context, text: string): Effect<State>;
	onPointer?(screen: State, context: Context, pointer: Pointer): Effect<State>;
	/** Gets every reply while this screen's activity is in front, or while this page is. */
	onReply?(screen: State, context: Context, reply: Reply): State;
	/** Returns a command to send after each batch of inputs, such as one that refreshes the odds. */
	followUp?(screen: State, context: Context): Command | undefined;
	/** Returns a position to analyse in the background, so that no key waits for it. Its hint is near that cell. */
	positionToAnalyse?(screen: State, context: Context): {position: Position; near: number} | undefined;
	/** Returns the host's time at which `onWake` must next run. */
	wakesAt?(screen: State): number | undefined;
	onWake?(screen: State, context: Context): Effect<State>;
	/** Returns text for the clipboard. While it is shown, the mouse is left to the terminal for selecting it. */
	textToCopy?(screen: State): string;
	/** A modal is drawn over the `Backdrop` of the screen under it. */
	readonly isModal?: boolean;
	Backdrop?(props: ScreenProps<State>): ReactNode;
	Component(props: ScreenProps<State>): ReactNode;
};

/** An activity's screen opens and closes with it. `replaced` is the previous screen, if it had the same type. */
export type ActivityScreen<State, Type extends ActivityType> = ScreenDefinition<State> & {
	open(activity: Activity<Type>, context: Context, replaced?: State): State;
};
