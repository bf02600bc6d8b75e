import { PLAY_MESSAGES } from "#messages/play.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import { ResultBanner, RouteText } from "../../shared/ui/components/answer.tsx";
import { Button } from "../components/button.tsx";
import { ImproveButton } from "../components/improve-button.tsx";
import { useKeyBindings } from "../components/key-bindings.ts";
import { SeekArea } from "../components/playback.tsx";
import type { ModeProps } from "../components/props.ts";
import { useGame } from "./game.ts";
import { GameBoard } from "./game-board.tsx";
import { GameScore } from "./game-score.tsx";
import { summarizeGame, useAssessment } from "./game-summary.ts";
import { useHints } from "./hints.tsx";
import { ReplayMode } from "./replay.tsx";

export function PlayMode(props: ModeProps) {
  return isInvalidCase(props.timeline.start) ? <ReplayMode {...props} /> : <GameView {...props} />;
}

function GameView(props: ModeProps) {
  const { router, session, navigation, timeline: answer, searchStatus } = props;
  const { caseIndex } = navigation;
  const game = useGame(props);
  const assessment = useAssessment(session.file, answer, game);
  const hints = useHints(props, game, assessment);
  const { timeline, moves, isSolved } = game;

  const nextIndex = session.file.cases.findIndex(
    (other, index) => index > caseIndex && !isInvalidCase(other),
  );
  const openNextLevel =
    isSolved && nextIndex >= 0 ? () => router.pushEntry({ mode: "play", caseIndex: nextIndex }) : undefined;
  useKeyBindings({ n: openNextLevel });
  const openReplay = (): void => router.pushEntry({ mode: "replay", caseIndex, route: moves, step: 0 });
  return (
    <>
      <GameBoard game={game} hints={hints} />
      <div class="card panel">
        <ResultBanner {...summarizeGame(game, assessment, hints.isProvedStuck)} />
        {openNextLevel && (
          <Button class="primary" label={PLAY_MESSAGES.nextLevel} icon="turn" onClick={openNextLevel} />
        )}
        {hints.panel}
        <GameScore game={game} par={assessment.par} />
        <SeekArea onSeek={game.seekTo}>
          {moves && (
            <RouteText
              route={timeline.route.slice(0, timeline.stepCount)}
              step={moves.length}
              messages={VIEW_MESSAGES}
            />
          )}
        </SeekArea>
        {isSolved && moves && (
          <Button
            class={openNextLevel ? "" : "primary"}
            label={PLAY_MESSAGES.shareRoute}
            onClick={openReplay}
          />
        )}
        {isSolved && moves && <ImproveButton {...props} label={PLAY_MESSAGES.improveRoute} route={moves} />}
        {searchStatus}
      </div>
    </>
  );
}
