import type { JSX } from "preact";
import { Picture } from "../boards/boards";
import { useCall } from "../library";
import { link, USUAL_LEVEL } from "../link";
import { Problem, useTitle } from "../parts";
import { OpenRecord } from "../play/records";
import { recall } from "../storage";
import type { GameInfo, Rules } from "../types";

/** A game's first preset is the one for a newcomer. */
function Links({ info }: { info: GameInfo }): JSX.Element {
  const { game, title } = info;
  const rules = useCall<Rules>({ name: "rules", game }).value;
  const stored = recall();
  const saved = stored.games[game];
  const lesson = Math.min(stored.lessons[game] ?? 1, rules?.lessons.length ?? 1);
  const settings = rules?.presets[0]?.settings ?? "";
  return (
    <div class="row">
      {rules && (
        <a
          class="button primary"
          aria-label={`Play ${title}`}
          href={link("play", { v: 1, game, rules: settings, computer: 2, level: USUAL_LEVEL })}
        >
          Play
        </a>
      )}
      {!!rules?.lessons.length && (
        <a class="button" aria-label={`Learn ${title}`} href={link("learn", { game, lesson })}>
          Learn
        </a>
      )}
      <a class="button" aria-label={`Puzzles for ${title}`} href={link("puzzle", { game })}>
        Puzzles
      </a>
      {saved?.startsWith("#/play?") && (
        <a class="button" aria-label={`Continue ${title}`} href={saved}>
          Continue
        </a>
      )}
    </div>
  );
}

export function Home(): JSX.Element {
  useTitle("");
  const { value, error } = useCall<{ games: GameInfo[] }>({ name: "games" });
  return (
    <>
      <div class="welcome">
        <h1>Games played with numbers</h1>
        <p>Play them, learn them, and see why each move wins or loses.</p>
      </div>
      <Problem text={error} />
      <ul class="games">
        {value?.games.map((info) => (
          <li key={info.game} class="card">
            <Picture game={info.game} />
            <h2>{info.title}</h2>
            <p>{info.summary}</p>
            <Links info={info} />
          </li>
        ))}
      </ul>
      <div class="welcome">
        <OpenRecord />
      </div>
    </>
  );
}
