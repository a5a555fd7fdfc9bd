import type {ReactNode} from 'react';
import type {LossVerdict} from '../../coach/review/loss';
import type {Settings} from '../../formats/settings';
import type {Command} from '../../session/commands';
import type {Reply} from '../../session/reply';
import type {Activity, ActivityType, Session} from '../../session/session';
import type {Action, Keymap} from '../input/actions';
import type {Point, Size} from '../look/geometry';
import type {Theme} from '../look/theme';
import type {Pointer} from '../terminal/input';

/** What every screen may read, and none owns. */
export type Context = {
	readonly session: Session;
	readonly window: Size;
	readonly keymap: Keymap;
	readonly theme: Theme;
	readonly settings: Settings;
	/** Where the settings are stored, and what is wrong with that file. */
	readonly settingsFile: {readonly path: string; readonly faults: readonly string[]};
	/** Where a mouse button last went down. */
	readonly pressedAt?: Point;
	/** Whether the mouse, and not the keys, was last used to play. */
	readonly isPointing?: boolean;
	/** What the run of keys shows: the line that it is read as, while that is being typed, and a question about it. */
	readonly run?: {readonly text?: string; readonly note?: string};
	/** What Enter would do with the text at the prompt, where that is not obvious. */
	readonly promptNote?: string;
	/** When a prompt last closed, on the host's clock. */
	readonly promptClosedAt?: number;
	/** The verdict on the latest loss, and the id of that match. It comes a moment after the loss. */
	readonly loss?: LossVerdict & {readonly id: string};
	/** The host's clock at the latest event. */
	readonly now: number;
	readonly lastLine?: string;
	/** What a slow job is doing. */
	readonly busy?: string;
	/** A fault of the stored data. It stays until the player's next command. */
	readonly notice?: string;
};

/** What a key, click or timer does: to the screen's own state, to the session, to the settings. */
export type Effect<State> = {
	readonly screen?: State;
	readonly command?: Command;
	readonly closes?: boolean;
	readonly settings?: Partial<Settings>;
	/** The key only clears a question or a pause away, and then acts again on what that uncovers. */
	readonly repeatsKey?: boolean;
};

/** Taken from a method, so that a binding of one screen passes for one of any, as its other members do. */
type Labeller<State> = {label(screen: State, context: Context): string | undefined}['label'];

export type Binding<State> = {
	readonly actions: readonly Action[];
	/** What the footer says after the key. A label for several directions shows the key of each. */
	readonly label?: string | Labeller<State>;
	readonly labelledKeys?: readonly Action[];
	/** In a mode that is typing, a character is text unless its binding says otherwise. */
	readonly outranksText?: boolean;
	when?(screen: State, context: Context): boolean;
	act(screen: State, context: Context, action: Action): Effect<State>;
	/** Makes its label in the footer a switch, which is never left out, and does this in place of `act`. */
	readonly footerSwitch?: {isOn(screen: State): boolean; flip(screen: State): Effect<State>};
};

/** A place to click that the screen draws itself. One that `standsFor` an action takes that action's label from the footer. */
export type Button<State> = Point & {
	readonly columns: number;
	/** Tells it from another that may come to lie in its place. */
	readonly name: string;
	readonly standsFor?: Action;
	act(screen: State, context: Context): Effect<State>;
};

export type Mode<State> = {readonly bindings: readonly Binding<State>[]; readonly isTyping?: boolean};

export type ScreenProps<State> = {readonly screen: State; readonly context: Context};

/** All that there is to a screen. Its state is its own: no other screen reads or changes it. */
export type ScreenDefinition<State> = {
	readonly modes: readonly [Mode<State>, ...Mode<State>[]];
	/** Without this, the first mode always holds. */
	modeOf?(screen: State, context: Context): Mode<State>;
	buttonsOf?(screen: State, context: Context): readonly Button<State>[];
	/** Changes when a click anywhere on the screen comes to mean something else. */
	phaseOf?(screen: State, context: Context): string;
	/** For a key that no binding takes. */
	onKey?(screen: State, context: Context, key: string): Effect<State>;
	/** Whether a line may be typed straight on the board now. `onPaste` then gets its text. */
	takesLine?(screen: State, context: Context): boolean;
	/** For a screen with a board: the same screen with its prompt closed, if that is open. */
	withoutPrompt?(screen: State): State | undefined;
	onPaste?(screen: State, context: Context, text: string): Effect<State>;
	onPointer?(screen: State, context: Context, pointer: Pointer): Effect<State>;
	/** The screen of the activity in front hears every reply, and so does a page that lies over it. */
	onReply?(screen: State, context: Context, reply: Reply): State;
	/** A command that the screen needs once the keys of a read are done. */
	followUp?(screen: State, context: Context): Command | undefined;
	/** When, on the host's clock, it next changes by itself. */
	wakesAt?(screen: State): number | undefined;
	onWake?(screen: State, context: Context): Effect<State>;
	/** Text for the clipboard. While it shows, the mouse is left to the terminal, to select it with. */
	textToCopy?(screen: State): string;
	/** A modal is drawn over the `Backdrop` of the screen under it. */
	readonly isModal?: boolean;
	Backdrop?(props: ScreenProps<State>): ReactNode;
	Component(props: ScreenProps<State>): ReactNode;
};

/** The screen of an activity opens and closes with it. `replaced` is the same screen, of the activity before. */
export type ActivityScreen<State, Type extends ActivityType> = ScreenDefinition<State> & {
	open(activity: Activity<Type>, context: Context, replaced?: State): State;
};
