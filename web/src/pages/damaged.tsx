import type { JSX } from "preact";
import { link } from "../link";
import { Problem, useTitle } from "../parts";

export function Damaged({ why }: { why: string }): JSX.Element {
  useTitle("Damaged link");
  return (
    <div class="prose">
      <h1>This link cannot be opened</h1>
      <Problem text={why} />
      <p>It may have been cut short or changed on its way.</p>
      <a class="button primary" href={link("")}>
        Choose a game
      </a>
    </div>
  );
}
