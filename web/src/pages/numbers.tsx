/** Boethius's numbers and the proportions. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ManIcon, type Shape } from "../boards/man";
import { useCall } from "../library";
import { Button, Choice, Field, Preformatted, Problem, useTitle } from "../parts";
import type { Player } from "../types";

type Kind = "circles" | "triangles" | "squares";
type Army = Record<Kind, { rows: number[][]; ratios: string[] }> & {
  pyramid: number;
  layers: number[];
};
type Triumphs = Record<string, { numbers: number[]; holds: string[] }[]>;

const KINDS: [Kind, Shape][] = [
  ["circles", "C"],
  ["triangles", "T"],
  ["squares", "S"],
];

const RATIOS = {
  Equality: "the two numbers are the same, as in 3:3.",
  Multiplex: "the larger holds the smaller a whole number of times, as in 6:2.",
  Superparticular: "it holds it once, and one part of it more: 3:2 is once and a half.",
  Superpartient: "it holds it once, and several parts more: 5:3 is once and two thirds.",
  "Multiplex superparticular": "it holds it several times, and one part more, as in 5:2.",
  "Multiplex superpartient": "it holds it several times, and several parts more, as in 8:3.",
};

const PROPORTIONS = {
  Arithmetic: "the gaps are equal, as in 2, 4, 6.",
  Geometric: "the ratios are equal, as in 4, 6, 9.",
  Harmonic: "the gaps are in the ratio of the ends, as in 3, 4, 6.",
};

const TRIUMPHS = {
  "A triumph": "three or four men in the enemy's camp whose numbers are in proportion.",
  "Great, greater and greatest": "it holds one, two or all three kinds of proportion.",
};

function Terms({ terms }: { terms: Record<string, string> }): JSX.Element {
  return (
    <dl class="terms">
      {Object.entries(terms).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}:</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** An old answer does not stay under an error. */
function useWorking(topic: string, numbers: string): { text?: string; error?: string } {
  const { latest, error } = useCall<{ text: string }>({
    call: "numbers",
    topic,
    numbers,
    text: true,
  });
  return error ? { error } : { text: latest?.text };
}

function Ratio(): JSX.Element {
  const [numbers, setNumbers] = useState("3:2");
  const { text, error } = useWorking("ratio", numbers);
  return (
    <section class="card">
      <h2>The kinds of ratio</h2>
      <Terms terms={RATIOS} />
      <Field label="A ratio" value={numbers} set={setNumbers} />
      <Problem text={error} />
      <p class="task" role="status">
        {text}
      </p>
    </section>
  );
}

function Boethius(): JSX.Element {
  const [start, setStart] = useState("1 1 1");
  const [steps, setSteps] = useState("3");
  const { latest, error } = useCall<{ rows: (number | string)[][]; ratios: string[] }>({
    call: "numbers",
    topic: "boethius",
    numbers: start,
    steps,
  });
  return (
    <section class="card">
      <h2>Boethius's rule</h2>
      <p>
        From a, b, c make a, a + b, a + 2b + c. Equality grows into the multiples. Turn a row round
        and go on, and the other kinds of ratio appear.
      </p>
      <div class="row">
        <Field label="Three numbers" value={start} set={setStart} />
        <Choice label="Steps" value={steps} options={["1", "2", "3", "5", "8"]} set={setSteps} />
      </div>
      <Problem text={error} />
      <table hidden={!!error}>
        <thead>
          <tr>
            <th>Row</th>
            <th>Ratio</th>
            <th>Go on from it</th>
          </tr>
        </thead>
        <tbody>
          {!error &&
            latest?.rows.map((row, index) => (
              <tr key={row.join()}>
                <td>{row.join(", ")}</td>
                <td>{latest.ratios[index]}</td>
                <td>
                  <Button
                    label={`Turn round ${row.join(", ")}`}
                    onClick={() => setStart([...row].reverse().join(" "))}
                  >
                    Turn round
                  </Button>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

function Proportions(): JSX.Element {
  const [numbers, setNumbers] = useState("4 6 12");
  const { text, error } = useWorking("proportion", numbers);
  const paragraphs = text?.trim().split("\n\n") ?? [];
  return (
    <section class="card">
      <h2>Proportions</h2>
      <Terms terms={PROPORTIONS} />
      <Field label="Three or four numbers" value={numbers} set={setNumbers} />
      <Problem text={error} />
      <p class="task" role="status">
        {paragraphs.at(-1)}
      </p>
      {paragraphs.length > 2 && (
        <Preformatted label="The working" text={paragraphs.slice(0, -2).join("\n\n")} />
      )}
      <p>{paragraphs.at(-2)}</p>
    </section>
  );
}

function ArmyTable({
  name,
  army,
  player,
}: {
  name: string;
  army: Army;
  player: Player;
}): JSX.Element {
  return (
    <section class="card">
      <h2>{name}'s army</h2>
      {KINDS.map(([kind, shape]) => (
        <div key={kind}>
          <h3>
            The {kind}: {army[kind].ratios[0]?.split(" ").slice(1).join(" ")}
          </h3>
          <ul class="pairs">
            {army[kind].ratios.map((ratio, column) => (
              <li key={ratio}>
                <span>
                  {army[kind].rows.map((row) => (
                    <ManIcon
                      key={row[column]}
                      shape={shape}
                      player={player}
                      number={row[column] ?? 0}
                    />
                  ))}
                </span>
                {ratio.split(" ")[0]}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>
        The square {army.pyramid} is the pyramid: {army.layers.join(" + ")}.
      </p>
    </section>
  );
}

function TriumphList(): JSX.Element {
  const [side, setSide] = useState("all");
  const [grade, setGrade] = useState("greatest");
  const sets =
    useCall<Triumphs>({ call: "numbers", topic: "triumphs", side }).latest?.[grade] ?? [];
  return (
    <section class="card">
      <h2>Triumphs</h2>
      <Terms terms={TRIUMPHS} />
      <div class="row">
        <Choice
          label="Among"
          value={side}
          options={[
            ["all", "all the men"],
            ["odd", "Odd's men"],
            ["even", "Even's men"],
          ]}
          set={setSide}
        />
        <Choice
          label="Kind"
          value={grade}
          options={["great", "greater", "greatest"]}
          set={setGrade}
        />
      </div>
      <p role="status">{sets.length} in all.</p>
      <ul class="sets">
        {sets.map(({ numbers, holds }) => (
          <li key={numbers.join()}>
            <strong>{numbers.join(" ")}</strong>{" "}
            <span class="note">{holds.length < 3 && holds.join(", ")}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Numbers(): JSX.Element {
  useTitle("Numbers");
  const armies = useCall<{ even: Army; odd: Army }>({ call: "numbers", topic: "pieces" }).value;
  return (
    <>
      <div class="welcome">
        <h1>The numbers behind Rithmomachia</h1>
        <p>The game was made to teach Boethius's arithmetic of ratios.</p>
      </div>
      <div class="numbers">
        <Ratio />
        <Boethius />
        {armies && <ArmyTable name="Even" army={armies.even} player={2} />}
        {armies && <ArmyTable name="Odd" army={armies.odd} player={1} />}
        <Proportions />
        <TriumphList />
      </div>
    </>
  );
}
