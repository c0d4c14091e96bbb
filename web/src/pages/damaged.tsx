import type { JSX } from "preact";
import { link } from "../link";
import { Problem, useTitle } from "../parts";

export function Damaged({ why }: { why: string }): JSX.Element {
  useTitle("Damaged link");
  return (
    <div class="prose">
      <h1>This link cannot be opened</h1>
      <Problem text={why} />
      <p>None of your own games has been changed.</p>
      <a class="button primary" href={link("")}>
        Choose a game
      </a>
    </div>
  );
}
