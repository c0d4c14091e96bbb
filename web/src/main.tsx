import "./style/all.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sentence, useCall } from "./library";
import { link, type Route, readRoute, readSitting, wholeNumber } from "./link";
import { Damaged } from "./pages/damaged";
import { Home } from "./pages/home";
import { Lesson } from "./pages/lesson";
import { Numbers } from "./pages/numbers";
import { Puzzle } from "./pages/puzzle";
import { Button, useMedia } from "./parts";
import { Play } from "./play/play";
import { recall, remember } from "./storage";
import type { Rules } from "./types";

function GamePage({ route: { page, fields } }: { route: Route }): JSX.Element | null {
  const rules = useCall<Rules>({
    name: "rules",
    game: fields.get("game") ?? "",
    rules: fields.get("rules") ?? "",
  });
  if (rules.error) return <Damaged why={rules.error} />;
  if (!rules.value) return null;
  try {
    if (page === "play") return <Play rules={rules.value} first={readSitting(fields)} />;
    if (page === "learn")
      return (
        <Lesson
          rules={rules.value}
          first={wholeNumber(fields, "lesson", 1, rules.value.lessons.length, 1)}
        />
      );
    const first = {
      theme: fields.get("theme") ?? "",
      difficulty: wholeNumber(fields, "difficulty", 1, 3, 1),
      seed: wholeNumber(fields, "seed", 0, Number.MAX_SAFE_INTEGER, -1),
    };
    return <Puzzle rules={rules.value} first={first} />;
  } catch (cause) {
    return <Damaged why={sentence(cause)} />;
  }
}

function Page({ route }: { route: Route }): JSX.Element {
  if (route.page === "") return <Home />;
  if (route.page === "numbers") return <Numbers />;
  if (["play", "learn", "puzzle"].includes(route.page)) return <GamePage route={route} />;
  return <Damaged why={`There is no page '${route.page.slice(0, 40)}'.`} />;
}

function App(): JSX.Element {
  const [visit, setVisit] = useState({ count: 0, route: readRoute(location.hash) });
  const [chosen, setChosen] = useState(recall().theme);
  const dark = useMedia("(prefers-color-scheme: dark)");
  const theme = chosen ?? (dark ? "dark" : "light");
  const other = theme === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  useEffect(() => {
    window.onhashchange = () => {
      setVisit(({ count }) => ({ count: count + 1, route: readRoute(location.hash) }));
      document.querySelector("main")?.focus();
      scrollTo(0, 0);
    };
  }, []);
  function switchTheme(): void {
    setChosen(other);
    remember((stored) => {
      stored.theme = other;
    });
  }
  return (
    <>
      <header class="top">
        <a class="brand" href={link("")}>
          <svg viewBox="0 0 46 16" aria-hidden="true">
            <circle cx="7" cy="8" r="6.500" />
            <path d="M22.500 1 30 14.500H15z" />
            <rect x="32.500" y="2" width="12.500" height="12.500" />
          </svg>
          Arithmo
        </a>
        <nav aria-label="Pages">
          <a href={link("")}>Games</a>
          <a href={link("numbers")}>Numbers</a>
          <Button onClick={switchTheme} label={`Use the ${other} theme`}>
            ◐
          </Button>
        </nav>
      </header>
      <main tabIndex={-1}>
        <Page key={visit.count} route={visit.route} />
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
