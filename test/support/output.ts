import { Writable } from "node:stream";

/** Stands in for the process's streams. `printed` holds what each was sent. */
export function captureOutput() {
  const printed = { stdout: "", stderr: "" };
  const streamTo = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += chunk;
        done();
      },
    });
  return { printed, output: { stdout: streamTo("stdout"), stderr: streamTo("stderr") } };
}
