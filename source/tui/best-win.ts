import {kindKey} from '../engine/kind';
import type {Rival} from '../match/race';
import type {Host} from '../session/host';
import {bestWinAsRival} from '../session/past/best-game';
import {findActivity} from '../session/session';
import type {Context} from './screens/screen';

/** Caches the best win of the current game's kind, since finding it reads the whole history. */
export class BestWinCache {
	private key?: string;
	private best?: Rival;

	constructor(private readonly host: Host) {}

	/** Returns the win that the second bar shows. Only `clock = pace` asks for one. */
	bestFor({session, settings}: Context): Rival | undefined {
		const game = findActivity(session, 'game');
		if (!game || game.match.rival || settings.clock !== 'pace') return undefined;
		const mayHaveChanged = game.ending?.ranking.type === 'record' || findActivity(session, 'forget');
		const key = kindKey(game.match.kind);
		if (mayHaveChanged) {
			// The old best stays in view until the next game, which looks again.
			this.key = undefined;
		} else if (key !== this.key) {
			this.key = key;
			this.best = bestWinAsRival(game.match.kind, this.host);
		}
		return this.best;
	}
}
