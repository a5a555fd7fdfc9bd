import {kindName} from '../../engine/kind';
import {plural, printable} from '../../engine/text';
import {parseSettings, type Settings, settingsTemplate, withSettings} from '../../formats/settings';
import {displayOf} from '../../host/display';
import type {SettingsFile} from '../../host/settings-file';
import {countsFor} from '../../match/counts';
import type {Match} from '../../match/match';
import type {Keymap} from '../input/actions';
import {createTheme} from '../look/theme';
import type {Context} from '../screens/screen';
import {graphicsFor, questionsFor} from '../terminal/graphics-support';
import type {QuestionName, TerminalFacts} from '../terminal/questions';
import {rebind, usualKeyLines} from './rebind';

type ActiveSettings = Pick<Context, 'settings' | 'settingsFile' | 'keymap' | 'theme'>;
type LoadedFile = {text: string; settings: Settings; keymap: Keymap; faults: string[]};

function load(file: SettingsFile): LoadedFile {
	const content = file.read();
	const text = content.ok ? content.value : '';
	const {settings, keyLines, faults: badValues} = parseSettings(text);
	const {keymap, faults: badKeys} = rebind(keyLines);
	const inOrder = [...badValues, ...badKeys].sort((a, b) => a.line - b.line);
	const faults = inOrder.map(({line, text: fault}) =>
		`settings.ini, line ${line}: ${fault}`.replace(/(?<![.?])$/, '.'),
	);
	return {text, settings, keymap, faults: content.ok ? faults : [content.message]};
}

/** Holds the settings in force. Flags override the file, and changes made since the start override both. */
export class Preferences {
	current: ActiveSettings;
	private terminalFacts: TerminalFacts = {};

	constructor(
		private readonly file: SettingsFile,
		private readonly env: NodeJS.ProcessEnv,
		flags: Partial<Settings> = {},
	) {
		const {settings, keymap, faults} = load(file);
		this.current = this.activate({...settings, ...flags}, keymap, faults);
	}

	/** The first screen shows this, so that a fault in the file is noticed. */
	get notice(): string | undefined {
		const [first, ...more] = this.current.settingsFile.faults;
		return more.length > 0 ? `${first} Type settings to see ${plural(more.length, 'more fault')}.` : first;
	}

	change(change: Partial<Settings>): ActiveSettings {
		this.current = this.activate({...this.current.settings, ...change}, this.current.keymap, this.save(change));
		return this.current;
	}

	/** The terminal should be asked these, given the settings and what it has answered so far. */
	get questions(): QuestionName[] {
		return questionsFor(this.env, this.current.settings.graphics, this.terminalFacts);
	}

	learnOfTerminal(facts: TerminalFacts): ActiveSettings {
		const {settings, keymap, settingsFile} = this.current;
		this.terminalFacts = {...this.terminalFacts, ...facts};
		this.current = this.activate(settings, keymap, settingsFile.faults);
		return this.current;
	}

	rememberBoard(match: Match | undefined): void {
		if (!match || match.daily || !countsFor(match, 'last-board')) return;
		const last = this.current.settings['last-board'];
		if (!last || kindName(last) !== kindName(match.kind)) this.change({'last-board': match.kind});
	}

	/** Reads the file first, since an editor or another window may have changed it. Returns the faults that prevent saving. */
	private save(change: Partial<Settings>): string[] {
		const {text, faults} = load(this.file);
		if (faults.length > 0) return faults;
		const written = this.file.write(withSettings(text.trim() ? text : settingsTemplate(usualKeyLines()), change));
		return written.ok ? [] : [written.message];
	}

	private activate(settings: Settings, keymap: Keymap, faults: readonly string[]): ActiveSettings {
		const display = displayOf(this.env, settings, this.terminalFacts.background);
		const theme = createTheme(display, graphicsFor(settings.graphics, display.theme, this.terminalFacts));
		return {settings, keymap, theme, settingsFile: {path: printable(this.file.path), faults}};
	}
}
