/** The worker that plays a balance test's games, so that they hold up no table. */

import { startPython } from "./python";

const started = startPython().then((python) => ({ lab: python.pyimport("underhall.worker.lab") }));

self.onmessage = async ({ data: job }: MessageEvent<Uint8Array>) => {
  try {
    const result = (await started).lab.play_job(job);
    postMessage(result.toJs());
    result.destroy();
  } catch (error) {
    postMessage(new Error((error as Error).message));
  }
};
