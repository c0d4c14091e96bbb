/** Lessons from a teacher's own file. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick, sentence, useCall } from "../library";
import { Button, Choice, Problem, useTitle } from "../parts";
import type { Attempt, Rules } from "../types";
import { Exercise } from "./exercise";

/** One more than the library takes, so that it can refuse a larger file. */
const MOST_BYTES = 2 ** 20 + 1;

interface Loaded {
  lessons: string[];
  text: string;
}

function OwnLesson({ lessons, text, onClose }: Loaded & { onClose(): void }): JSX.Element | null {
  const [lesson, setLesson] = useState(1);
  const request = { call: "lessons", text, lesson };
  const opened = useCall<Attempt>({ ...request, view: true });
  const view = opened.latest?.view;
  const rules = useCall<Rules>(
    !!view && { call: "rules", game: view.shown.game, rules: view.rules },
  ).latest;
  if (opened.error && !rules)
    return (
      <div class="welcome">
        <Problem text={opened.error} />
        <Button onClick={onClose}>Open another file</Button>
      </div>
    );
  if (!rules) return null;

  const last = lesson === lessons.length;
  const next = (
    <Button primary onClick={last ? onClose : () => setLesson(lesson + 1)}>
      {last ? "Finish" : "Next lesson"}
    </Button>
  );
  return (
    <Exercise
      rules={rules}
      request={request}
      heading={`Lesson ${lesson} of ${lessons.length}`}
      next={next}
    >
      <Choice
        label="Go to a lesson"
        value={lesson}
        set={(value) => setLesson(Number(value))}
        options={lessons.map((title, index) => [index + 1, `${index + 1}. ${title}`])}
      />
    </Exercise>
  );
}

export function Course(): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded>();
  const [problem, setProblem] = useState<string>();
  useTitle("Lessons from a file");

  async function open(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    try {
      const file = new Uint8Array(await chosen.slice(0, MOST_BYTES).arrayBuffer());
      setLoaded(await quick.call<Loaded>({ call: "lessons", file }));
      setProblem(undefined);
    } catch (cause) {
      setProblem(`${chosen.name} cannot be opened. ${sentence(cause)}`);
    }
    input.value = "";
  }

  if (loaded) return <OwnLesson {...loaded} onClose={() => setLoaded(undefined)} />;
  return (
    <div class="welcome">
      <h1>Lessons from a file</h1>
      <p>A teacher can write lessons in any of the games, in a plain text file like this one.</p>
      <pre class="card sample">
        {
          "game: nim\n\n= Two heaps\nposition: 3,5\nsay: Two equal heaps are lost.\ntask: Leave a losing position.\ndone: Now copy each move."
        }
      </pre>
      <label class="button primary">
        Open a file of lessons
        <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <Problem text={problem} />
    </div>
  );
}
