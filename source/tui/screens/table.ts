import type {ActivityType} from '../../session/session';
import {analysis} from './analysis/position';
import {review} from './analysis/review';
import {rows} from './analysis/rows';
import {game} from './game/game';
import {load} from './game/load';
import {pause} from './game/pause';
import {save} from './game/save';
import {help} from './help';
import {exerciseScreen} from './learning/exercise';
import {learningListScreen} from './learning/learning-list';
import {patterns} from './learning/patterns';
import {forget} from './past/forget';
import {games} from './past/games';
import {stats} from './past/stats';
import {prompting} from './play/bindings';
import type {ActivityScreen, Context, Mode, ScreenDefinition, ScreenProps} from './screen';
import {settings} from './settings';
import {welcome} from './welcome/welcome';

/** Each activity has the screen of its name. The others are pages, which the session does not know of. */
export const screens = {
	welcome,
	game,
	pause,
	load,
	replay: review,
	review,
	analysis,
	lesson: exerciseScreen('lesson'),
	drill: exerciseScreen('drill'),
	course: learningListScreen('course'),
	drills: learningListScreen('drills'),
	games,
	forget,
	help,
	patterns,
	stats,
	save,
	rows,
	settings,
};

type StateOf<Type extends keyof typeof screens> =
	Parameters<(typeof screens)[Type]['Component']>[0] extends ScreenProps<infer State> ? State : never;

export type Screen = StateOf<keyof typeof screens>;

const activityScreens: {readonly [Type in ActivityType]: ActivityScreen<StateOf<Type>, Type>} = screens;

export const definitionOf = (screen: Screen): ScreenDefinition<Screen> => screens[screen.type];

export const screenFor = (type: ActivityType): ActivityScreen<Screen, ActivityType> => activityScreens[type];

export function modeOf(screen: Screen, context: Context): Mode<Screen> {
	if (context.run?.text !== undefined) return prompting;
	const definition = definitionOf(screen);
	return definition.modeOf?.(screen, context) ?? definition.modes[0];
}
