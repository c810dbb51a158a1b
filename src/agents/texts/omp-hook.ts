// Adds codenav's notes and outline to the result of each file read. It never blocks or fails a read.
export default function (pi: any): void {
  pi.on("tool_result", async (event: any) => {
    const path = event.input?.path;
    if (event.toolName !== "read" || event.isError || typeof path !== "string") return undefined;
    try {
      const ask = (hook: string) => pi.exec("codenav", ["hook", hook, "--", path], { timeout: 10_000 });
      const runs = await Promise.all([ask("pre-read"), ask("post-read")]);
      const text = runs.map((run) => run.stdout).join("").trim();
      return text ? { content: [...event.content, { type: "text", text }] } : undefined;
    } catch {
      return undefined;
    }
  });
}
