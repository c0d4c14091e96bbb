import type { FunctionComponent } from "preact";
import type { Player, Value, View } from "../types";

export interface BoardProps<Scene> {
  view: View<Scene>;
  sides: [string, string];
  /** Missing while no move may be made. It says whether the move was accepted. */
  onMove?(move: string): Promise<boolean>;
  /** In analysis: the value of each move. */
  values?: Map<string, Value>;
  /** The player whose side is nearest the user. */
  home?: Player;
  /** Start with the helps shown. */
  aid?: boolean;
}

export interface EditorProps<Scene> {
  view: View<Scene>;
  sides: [string, string];
  onChange(position: string): void;
}

export interface BoardKind<Scene> {
  Board: FunctionComponent<BoardProps<Scene>>;
  /** The contents of a picture of 240 by 110, for the home page. */
  Picture: FunctionComponent<{ view: View<Scene> }>;
  Editor?: FunctionComponent<EditorProps<Scene>>;
}
