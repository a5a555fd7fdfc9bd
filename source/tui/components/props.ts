import type {State} from '../state';
import type {Theme} from '../theme';

export type Props = {readonly state: State; readonly theme: Theme};
