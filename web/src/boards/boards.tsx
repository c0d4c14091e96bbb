/** The registry of boards. A game's scene names its board; a game without one gets the text. */
import type { FunctionComponent, JSX } from "preact";
import { useCall } from "../library";
import type { View } from "../types";
import type { BoardKind, BoardProps, EditorProps } from "./board";
import { heaps } from "./heaps";
import { rithmomachia } from "./rithmomachia";
import { tennis } from "./tennis";
import { text } from "./text";
import { wythoff } from "./wythoff";

/** Each board knows the form of its own scene. */
const KINDS = { heaps, rithmomachia, tennis, wythoff } as Record<string, BoardKind<never>>;

function kindOf(name = ""): BoardKind<never> {
  return KINDS[name] ?? text;
}

export function Board(props: BoardProps<View["scene"]>): JSX.Element {
  const Own = kindOf(props.view.scene?.kind).Board;
  return <Own {...(props as BoardProps<never>)} />;
}

export function editorFor(view: View): FunctionComponent<EditorProps<View["scene"]>> | undefined {
  return kindOf(view.scene?.kind).Editor as
    | FunctionComponent<EditorProps<View["scene"]>>
    | undefined;
}

export function Picture({ game }: { game: string }): JSX.Element {
  const view = useCall<View>({ name: "view", game }).value;
  const Own = kindOf(view?.scene?.kind).Picture;
  return (
    <svg class="picture" viewBox="0 0 240 110" aria-hidden="true">
      {view && <Own view={view as View<never>} />}
    </svg>
  );
}
