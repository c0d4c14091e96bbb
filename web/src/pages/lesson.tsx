import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link, replaceLink } from "../link";
import { Button, Choice, useTitle } from "../parts";
import { remember } from "../storage";
import type { Rules } from "../types";
import { Exercise } from "./exercise";

export function Lesson({ rules, first }: { rules: Rules; first: number }): JSX.Element {
  const [lesson, setLesson] = useState(first);
  const { game, lessons } = rules;
  useTitle(`Learn ${rules.title}`);
  useEffect(() => {
    replaceLink(link("learn", { game, lesson }));
    remember((stored) => {
      stored.lessons[game] = lesson;
    });
  }, [game, lesson]);
  const play = link("play", {
    v: 1,
    game,
    rules: rules.presets[0]?.settings ?? "",
    computer: 2,
    level: 1,
  });
  const next =
    lesson < lessons.length ? (
      <Button primary onClick={() => setLesson(lesson + 1)}>
        Next lesson
      </Button>
    ) : (
      <a class="button primary" href={play}>
        Play a game
      </a>
    );
  return (
    <Exercise
      rules={rules}
      request={{ name: "lesson", game, args: [lesson - 1] }}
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
