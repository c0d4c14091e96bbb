const LONGEST_NAME = 60;
const TYPES: Record<string, string> = { csv: "text/csv", html: "text/html", svg: "image/svg+xml" };

export function download(text: string, title: string, ending: string): void {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, LONGEST_NAME);
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: TYPES[ending] ?? "text/plain" }));
  anchor.download = `${name}.${ending}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
