/** The worker that plays a balance test's games, so that they hold up no table. */

import { startPython, withBytes } from "./python";

const started = startPython().then((python) => ({
  python,
  lab: python.pyimport("underhall.worker.lab"),
}));

self.onmessage = async ({ data: job }: MessageEvent<Uint8Array>) => {
  try {
    const { python, lab } = await started;
    const result = withBytes(python, job, (bytes) => lab.play_job(bytes));
    postMessage(result.toJs());
    result.destroy();
  } catch (error) {
    postMessage(new Error((error as Error).message));
  }
};
