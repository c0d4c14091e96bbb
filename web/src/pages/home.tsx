import type { JSX } from "preact";
import { Picture } from "../boards/boards";
import { OpenRecord } from "../keeping/records";
import { savedGames, settings, useStorage } from "../keeping/storage";
import type { SavedGame } from "../keeping/tree";
import { useCall } from "../library";
import { link, savedGameLink, USUAL_LEVEL } from "../link";
import { Problem, useTitle } from "../parts";
import type { GameInfo, Rules } from "../types";

/** A game's first preset is the one for a newcomer. */
export function newcomersGame({ game, presets }: Rules, level: number): string {
  return link("play", { game, rules: presets[0]?.settings ?? "", computer: 2, level });
}

/** The lesson that was last open, or the next that is unsolved if that one is done. */
function LearnLink({ rules }: { rules: Rules }): JSX.Element {
  const { game, title, lessons } = rules;
  const { last = 1, solved = [] } = settings().lessons[game] ?? {};
  let lesson = Math.min(last, lessons.length);
  while (lesson < lessons.length && solved.includes(lesson)) lesson++;
  return (
    <a class="button" aria-label={`Learn ${title}`} href={link("learn", { game, lesson })}>
      Learn
      {solved.length > 0 && (
        <small>
          {solved.length}/{lessons.length} ✓
        </small>
      )}
    </a>
  );
}

/** A sum is named by its games alone. */
function nameOf(game: string): string {
  return game.includes("+") && !/^rule:[^"]/.test(game) ? "sum" : (game.split(":")[0] ?? "");
}

function Links({ info, latest }: { info: GameInfo; latest?: SavedGame }): JSX.Element {
  const { game, title } = info;
  const rules = useCall<Rules>({ call: "rules", game }).value;
  return (
    <div class="row">
      {rules && (
        <a
          class="button primary"
          aria-label={`Play ${title}`}
          href={newcomersGame(rules, USUAL_LEVEL)}
        >
          Play
        </a>
      )}
      {!!rules?.lessons.length && <LearnLink rules={rules} />}
      <a class="button" aria-label={`Puzzles for ${title}`} href={link("puzzle", { game })}>
        Puzzles
      </a>
      {latest && (
        <a class="button" aria-label={`Continue ${title}`} href={savedGameLink(latest.id)}>
          Continue
        </a>
      )}
    </div>
  );
}

export function Home(): JSX.Element {
  useTitle("");
  const { value, error } = useCall<{ games: GameInfo[] }>({ call: "games" });
  useStorage();
  const saved = savedGames();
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
            <Links info={info} latest={saved.find(({ game }) => nameOf(game) === info.game)} />
          </li>
        ))}
      </ul>
      <div class="welcome">
        <OpenRecord />{" "}
        <a class="button" href={link("lessons")}>
          Lessons from a file
        </a>
      </div>
    </>
  );
}
