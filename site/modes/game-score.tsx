import { PLAY_MESSAGES } from "#messages/play.ts";
import { formatInteger } from "../../shared/messages/formatting.ts";
import type { Game } from "./game.ts";
import { type Par, subtractPar } from "./game-summary.ts";

/** The cost of the game so far, par, and the personal best. */
export function GameScore({ game: { rules, moves, personalBest }, par }: { game: Game; par?: Par }) {
  const bestCost = personalBest && rules.getCost(personalBest);
  const bestText =
    bestCost &&
    (par
      ? PLAY_MESSAGES.personalBestAgainstPar(bestCost, subtractPar(bestCost, par))
      : PLAY_MESSAGES.personalBest(bestCost));
  return (
    <>
      <div class="score">
        {rules.getCost(moves).map(({ count, measure }, index) => (
          <div>
            <strong>{formatInteger(count)}</strong>
            <span class="quiet">{PLAY_MESSAGES.scoreLabel({ count, measure }, par?.cost[index].count)}</span>
          </div>
        ))}
      </div>
      {bestText && <p class="personal-best">{bestText}</p>}
      {par && <p class="quiet par">{par.description}</p>}
    </>
  );
}
